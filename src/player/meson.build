player_sources = files(
  'blob.c',
  'console.c',
  'data.c',
  'engine.c',
  'escape.c',
  'interrupt.c',
  'moment.c',
  'options.c',
  'paths.c',
  'player.c',
  'progress.c',
  'quote.c',
  'recorder.c',
  'replay.c',
  'shell.c',
  'stats.c',
  'tape.c',
  'timeline.c',
  'trace.c',
  'window.c',
)
player_dependencies = [ondo_sdl_dep, ondo_chipmunk_dep, jansson, maths]
player_arguments = []

embed = executable('embed', 'embed.c', native: true)

subdir('new')
subdir('show')
subdir('inspector')
subdir('tools')

# All but main, so that tests can run the player in their own process.
player_arguments += ['-D_XOPEN_SOURCE=700', '-DONDO_VERSION="@0@"'.format(meson.project_version())]
player_dep = declare_dependency(
  link_with: static_library('player', player_sources, c_args: player_arguments, dependencies: player_dependencies),
  compile_args: player_arguments,
  dependencies: player_dependencies,
  include_directories: '.',
)
