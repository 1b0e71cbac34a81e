core_sources += files('assemble.c', 'builds.c', 'parse.c', 'print.c', 'symmetry.c', 'target.c')
