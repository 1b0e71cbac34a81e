core_sources += files('clock.c', 'format.c', 'lifecycle.c', 'mail.c', 'pose.c', 'runtime.c', 'saves.c')
