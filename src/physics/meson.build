core_sources += files('bodies.c', 'motion.c')
