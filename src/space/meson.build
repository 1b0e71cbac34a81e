core_sources += files('query.c')
