core_sources += files('drawing.c')
