core_sources += files('call.c', 'data.c', 'heap.c', 'native.c', 'records.c', 'snippets.c', 'state.c', 'values.c')
