core_sources += files('build.c', 'part.c', 'target.c')
