core_sources += files('drawing.c', 'present.c')
