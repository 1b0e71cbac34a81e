core_sources += files('file.c', 'game.c', 'input.c', 'physics.c', 'present.c', 'profile.c', 'world.c', 'write.c')
