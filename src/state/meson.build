core_sources += files('pool.c', 'schema.c', 'state.c', 'walk.c')
