core_sources += files('bodies.c')
