core_sources += files('builds.c', 'delivery.c', 'handover.c', 'integrity.c', 'mend.c', 'scene.c', 'settle.c', 'simulation.c')
