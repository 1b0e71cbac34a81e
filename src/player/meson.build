player_sources = files(
  'console.c',
  'data.c',
  'engine.c',
  'interrupt.c',
  'main.c',
  'options.c',
  'player.c',
  'stats.c',
  'timeline.c',
  'window.c',
)
player_dependencies = [ondo_sdl_dep, ondo_chipmunk_dep, maths]
player_arguments = []

subdir('show')
