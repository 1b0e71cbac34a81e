core_sources += files('json.c', 'pool.c', 'schema.c', 'state.c', 'walk.c')
