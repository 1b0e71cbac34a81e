core_sources += files('graves.c', 'record.c', 'steps.c', 'travel.c')
