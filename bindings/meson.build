core_sources += files('call.c', 'heap.c', 'native.c', 'records.c', 'snippets.c', 'state.c', 'values.c')
