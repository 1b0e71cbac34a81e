core_sources += files('settle.c', 'simulation.c')
