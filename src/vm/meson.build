core_sources += files('batch.c', 'calls.c', 'lanes.c', 'muster.c', 'ops.c', 'plan.c', 'scalar.c', 'vm.c')

# The lane loops again, for AVX2. Which copy runs is decided when a world loads.
if host_machine.cpu_family() == 'x86_64' and cc.has_argument('-mavx2')
  core_arguments += '-DONDO_HAVE_AVX2'
  core_parts += static_library(
    'ondo-avx2',
    'lanes.c',
    c_args: ['-mavx2', '-mpopcnt', '-mno-vzeroupper', '-DONDO_LANES=ondo_lanes_avx2'],
    include_directories: private_headers,
    dependencies: core_dependencies,
    gnu_symbol_visibility: 'hidden',
  )
endif
