core_sources += files('arguments.c', 'callback.c', 'data.c', 'service.c')
