soak = executable(
  'soak',
  files('soak.c', 'monkey.c'),
  embed_game_engine,
  c_args: '-DONDO_ROOT="@0@"'.format(meson.project_source_root()),
  include_directories: '../../samples/embed-game',
  dependencies: player_dep,
)
test('soak', soak, args: ['--minutes', '2'], protocol: 'tap', timeout: 600)
