core_sources += files('file.c', 'game.c', 'input.c', 'profile.c', 'world.c', 'write.c')
