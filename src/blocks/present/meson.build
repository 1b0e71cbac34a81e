core_sources += files('animation.c', 'draw.c')
