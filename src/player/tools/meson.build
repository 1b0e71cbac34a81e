deck_sources = files('deck.c', 'hands.c', 'history.c')
player_sources += [deck_sources, files('notices.c')]
