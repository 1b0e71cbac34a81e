core_sources += files(
  'binding.c',
  'bindings_file.c',
  'controls.c',
  'devices.c',
  'entry.c',
  'events.c',
  'input.c',
  'map.c',
  'readings.c',
  'rebind.c',
  'rebind_json.c',
  'snapshot.c',
)
