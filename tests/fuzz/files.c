/* The JSON files of a game: a build if it has "commands", and otherwise a data file. */
#include "stock.h"
#include "targets.h"

enum { TICKS = 6 };

static bool try_build(const char *bytes, size_t size) {
  const bool deep = strstr(bytes, "\"dimensions\": 3") || strstr(bytes, "\"dimensions\":3");
  rig *r = stock_at(deep ? WORKS_3D : WORKS, STOCK_MOMENTS - 1);
  ondo_symbol message;
  r->files[RIG_FILES - 1] = (rig_file){"other.json", bytes, size};
  REQUIRE(ondo_symbol_get(r->world, size % 4 ? "Open" : "Unfold", &message) == ONDO_OK);
  REQUIRE(ondo_message_broadcast(r->world, message, NULL, 0) == ONDO_OK && ondo_tick(r->world) == ONDO_OK);
  const bool accepted = !r->complaints;
  if (accepted) rig_play(r, TICKS);
  r->files[RIG_FILES - 1] = (rig_file){0};
  return accepted;
}

static bool try_data(const char *bytes, size_t size) {
  static rig model;
  if (!model.files[0].path) rig_borrow(&model, "main.lua", "fuzz/games/data.lua");
  rig r = {.files = {model.files[0], {"data.json", bytes, size}}};
  rig_open(&r);
  const ondo_status status = ondo_load(r.world, "main.lua");
  REQUIRE(status == ONDO_OK || r.complaints);
  if (status == ONDO_OK) rig_play(&r, TICKS);
  rig_close(&r);
  return status == ONDO_OK;
}

bool fuzz_file(const char *bytes, size_t size) {
  return strstr(bytes, "\"commands\"") ? try_build(bytes, size) : try_data(bytes, size);
}
