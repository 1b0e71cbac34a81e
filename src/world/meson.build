core_sources += files('delivery.c', 'scene.c', 'settle.c', 'simulation.c')
