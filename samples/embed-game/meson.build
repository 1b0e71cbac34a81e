embed_game = executable(
  'embed-game',
  files('blocks.c', 'entities.c', 'hud.c', 'main.c', 'physics.c', 'scene.c', 'sound.c'),
  dependencies: [ondo_sdl_dep, maths],
)
