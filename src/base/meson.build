core_sources += files('arena.c', 'array.c', 'map.c', 'memory.c', 'report.c', 'suggest.c', 'texts.c')
