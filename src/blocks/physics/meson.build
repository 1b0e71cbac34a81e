core_sources += files('body.c', 'collision.c', 'force.c')
