core_sources += files(
  'carry.c',
  'carry_meanings.c',
  'check.c',
  'json.c',
  'pool.c',
  'save_parse.c',
  'save_print.c',
  'schema.c',
  'snapshot.c',
  'state.c',
  'walk.c',
)
