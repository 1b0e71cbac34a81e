player_sources = files(
  'console.c',
  'data.c',
  'interrupt.c',
  'main.c',
  'mesh.c',
  'options.c',
  'paint.c',
  'player.c',
  'screenshot.c',
  'stats.c',
  'timeline.c',
  'window.c',
)
