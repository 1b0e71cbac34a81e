#include "stock.h"

typedef struct stock {
  rig rig;
  blob moments[STOCK_MOMENTS];
} stock;

static stock *find(stock_game game) {
  static const char *const paths[] = {"fixtures/keepsake/main.lua", "fixtures/midway/main.lua", "fuzz/games/works.lua",
                                      "fuzz/games/works.lua"};
  static const int ticks_between[STOCK_MOMENTS] = {2, 5, 3, 15};
  static stock stocks[STOCK_GAMES];
  stock *s = &stocks[game];
  if (s->rig.world) return s;

  s->rig.data_folder = "data/";
  rig_borrow(&s->rig, "main.lua", paths[game]);
  rig_borrow(&s->rig, "build.json", game == WORKS_3D ? "fixtures/build-3d-1.json" : "fixtures/build-1.json");
  rig_open(&s->rig);
  if (game == WORKS_3D) REQUIRE(ondo_set_argument(s->rig.world, "space", "3d") == ONDO_OK);
  REQUIRE(ondo_load(s->rig.world, "main.lua") == ONDO_OK);
  for (int moment = 0; moment < STOCK_MOMENTS; moment++) {
    REQUIRE(rig_play(&s->rig, ticks_between[moment]));
    rig_take_snapshot(&s->rig, &s->moments[moment]);
  }
  return s;
}

const blob *stock_snapshot(stock_game game, int moment) { return &find(game)->moments[moment]; }

rig *stock_at(stock_game game, int moment) {
  stock *s = find(game);
  REQUIRE(ondo_snapshot_restore(s->rig.world, s->moments[moment].bytes, s->moments[moment].size) == ONDO_OK);
  s->rig.complaints = 0;
  return &s->rig;
}
