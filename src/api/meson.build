core_sources += files('file.c', 'game.c', 'world.c')
