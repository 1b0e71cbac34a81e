fuzz_sources = files(
  'bindings.c',
  'blocks.c',
  'files.c',
  'playback.c',
  'rig.c',
  'signatures.c',
  'states.c',
  'stock.c',
  'targets.c',
  'writer.c',
)
fuzz_needs = declare_dependency(
  compile_args: '-DONDO_TESTS_FOLDER="@0@"'.format(meson.project_source_root() / 'tests'),
  dependencies: [ondo_private_dep, player_dep],
)
fuzz_targets = static_library('fuzz-targets', fuzz_sources, dependencies: fuzz_needs)

test(
  'corpus',
  executable('corpus_test', 'corpus_test.c', link_with: fuzz_targets, dependencies: [fuzz_needs, cmocka]),
  env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'},
  protocol: 'tap',
  suite: 'unit',
  timeout: 300,
)

# Only scripts/fuzz builds it, with Clang.
executable(
  'fuzzer',
  files('fuzzer.c', 'mutate.c'),
  link_with: fuzz_targets,
  dependencies: fuzz_needs,
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
