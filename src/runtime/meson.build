core_sources += files('clock.c', 'format.c', 'lifecycle.c', 'pose.c', 'runtime.c')
