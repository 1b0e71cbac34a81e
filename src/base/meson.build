core_sources += files('arena.c', 'array.c', 'easing.c', 'encoding.c', 'map.c', 'maths.c', 'memory.c', 'report.c', 'sort.c', 'suggest.c', 'texts.c')
