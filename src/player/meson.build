player_sources = files(
  'blob.c',
  'console.c',
  'data.c',
  'engine.c',
  'interrupt.c',
  'main.c',
  'options.c',
  'paths.c',
  'player.c',
  'recorder.c',
  'replay.c',
  'stats.c',
  'tape.c',
  'timeline.c',
  'window.c',
)
player_dependencies = [ondo_sdl_dep, ondo_chipmunk_dep, jansson, maths]
player_arguments = []

subdir('show')
subdir('tools')
