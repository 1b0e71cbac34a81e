core_sources += files('delivery.c', 'handover.c', 'integrity.c', 'mend.c', 'scene.c', 'settle.c', 'simulation.c')
