core_sources += files('animation.c', 'audio.c', 'camera.c', 'draw.c', 'particles.c', 'show.c', 'sketch.c', 'widgets.c')
