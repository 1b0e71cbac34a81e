/* Bindings, wherever they are written: in a profile if the bytes have a "format", in bindings.json if they have a
 * brace, and otherwise in a script, which games/bindings.lua makes of their lines. */
#include "rig.h"
#include "targets.h"

enum { TICKS = 6 };

bool fuzz_bindings(const char *bytes, size_t size) {
  static rig model;
  if (!model.files[0].path) {
    rig_borrow(&model, "controls.lua", "fuzz/games/controls.lua");
    rig_borrow(&model, "bindings.lua", "fuzz/games/bindings.lua");
  }
  const bool in_a_file = strchr(bytes, '{');
  rig r = {.files = {model.files[0], model.files[1]}, .data_folder = "data/"};
  if (in_a_file)
    r.files[2] = (rig_file){strstr(bytes, "\"format\"") ? "data/profile.json" : "data/bindings.json", bytes, size};
  rig_open(&r);
  if (!in_a_file) ondo_set_argument(r.world, "lines", bytes);
  const ondo_status status = ondo_load(r.world, in_a_file ? "controls.lua" : "bindings.lua");
  /* A player's file never keeps the game from starting. */
  REQUIRE(status == ONDO_OK || (!in_a_file && r.complaints));
  const bool accepted = !r.complaints;
  if (status == ONDO_OK) rig_play(&r, TICKS);
  rig_close(&r);
  return accepted;
}
