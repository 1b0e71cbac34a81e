deck_sources = files('deck.c', 'hands.c', 'history.c')
# What the deck's test needs of the rest of the player.
deck_support = files('../blob.c', '../moment.c', '../tape.c')
player_sources += [deck_sources, files('notices.c')]
