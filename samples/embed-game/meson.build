embed_game_engine = files('blocks.c', 'entities.c', 'physics.c')
embed_game = executable(
  'embed-game',
  embed_game_engine,
  files('hud.c', 'main.c', 'scene.c', 'sound.c'),
  dependencies: [ondo_sdl_dep, maths],
)
