core_sources += files('arena.c', 'array.c', 'map.c', 'maths.c', 'memory.c', 'report.c', 'suggest.c', 'texts.c')
