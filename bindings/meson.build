core_sources += files(
  'budget.c',
  'call.c',
  'data.c',
  'heap.c',
  'libraries.c',
  'native.c',
  'records.c',
  'snippets.c',
  'state.c',
  'values.c',
)
