core_sources += files('bodies.c', 'joints.c', 'motion.c')
