core_sources += files('arguments.c', 'callback.c', 'service.c')
