core_sources += files(
  'binding.c',
  'controls.c',
  'devices.c',
  'entry.c',
  'events.c',
  'input.c',
  'map.c',
  'readings.c',
  'rebind.c',
)
