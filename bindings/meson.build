core_sources += files('call.c', 'native.c', 'records.c', 'snippets.c', 'state.c', 'values.c')
