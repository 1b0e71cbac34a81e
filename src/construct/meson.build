core_sources += files('assemble.c', 'builds.c', 'parse.c', 'plan.c', 'print.c', 'skim.c', 'symmetry.c', 'target.c')
