core_sources += files('assemble.c', 'builds.c', 'outline.c', 'parse.c', 'plan.c', 'print.c', 'symmetry.c', 'target.c')
