player_sources += files('deck.c', 'hands.c', 'history.c', 'notices.c')
