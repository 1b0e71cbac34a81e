player_sources += files('assets.c', 'mesh.c', 'paint.c', 'screenshot.c')
player_dependencies += [sdl_image]
