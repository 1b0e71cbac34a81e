core_sources += files('batch.c', 'calls.c', 'chunk.c', 'lanes.c', 'muster.c', 'ops.c', 'plan.c', 'scalar.c', 'vm.c')

# The batch's loops again, for wider vectors. Which copy runs is decided when a world loads.
wide_copies = {
  'avx2': ['-mavx2', '-mpopcnt'],
  'avx512': ['-mavx512vbmi2', '-mavx512dq', '-mavx512vl', '-mavx512bw', '-mbmi2', '-mpopcnt', '-mprefer-vector-width=512'],
}
if host_machine.cpu_family() == 'x86_64' and cc.has_multi_arguments(wide_copies['avx512'])
  core_arguments += '-DONDO_HAVE_WIDE_LANES'
  foreach copy, arguments : wide_copies
    foreach file, more : {'lanes': '-mno-vzeroupper', 'chunk': []}
      core_parts += static_library(
        'ondo-@0@-@1@'.format(file, copy),
        file + '.c',
        c_args: [arguments, more, '-DONDO_COPY=' + copy],
        include_directories: private_headers,
        dependencies: core_dependencies,
        gnu_symbol_visibility: 'hidden',
      )
    endforeach
  endforeach
endif
