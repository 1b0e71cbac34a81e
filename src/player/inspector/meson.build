inspector_sources = files('inspector.c', 'marks.c', 'panel.c', 'report.c', 'sketch.c', 'target.c', 'timings.c')
player_sources += inspector_sources

test(
  'inspector',
  executable(
    'inspector_test',
    meson.project_source_root() / 'tests/unit/inspector_test.c',
    inspector_sources,
    '../blob.c',
    '../stats.c',
    c_args: ['-D_XOPEN_SOURCE=700', player_arguments],
    dependencies: [ondo_private_dep, sdl, show_dependencies, test_library],
    include_directories: '..',
    implicit_include_directories: false,
  ),
  env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'},
  protocol: 'tap',
  suite: 'unit',
  timeout: 300,
)
