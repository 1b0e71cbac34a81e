core_sources += files('service.c')
