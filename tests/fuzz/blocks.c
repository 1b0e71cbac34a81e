/* Block tables. The bytes choose a game's blocks, links and arguments. One mistake refuses a whole game, so the lines
 * that errors point at are struck out and it is tried again. */
#include "api/world.h"
#include "targets.h"
#include "writer.h"

enum { TRIES = 3, TICKS = 6 };

static const rig *model(void) {
  static rig empty = {{{"main.lua", ""}}};
  if (empty.world) return &empty;
  rig_borrow(&empty, "prelude.lua", "fuzz/games/prelude.lua");
  rig_open(&empty);
  REQUIRE(ondo_compile(empty.world, "main.lua") == ONDO_OK);
  return &empty;
}

static ondo_status load(rig *r, const ondo_buffer *game, ondo_execution execution) {
  *r = (rig){{{"main.lua", game->bytes, game->size}, model()->files[1]}, .execution = execution};
  rig_open(r);
  const ondo_status status = ondo_load(r->world, "main.lua");
  REQUIRE(status == ONDO_OK || status == ONDO_ERROR_MEMORY || (status == ONDO_ERROR_SCRIPT && r->complaints));
  if (status != ONDO_OK) rig_close(r);
  return status;
}

/* False if there was none. */
static bool strike_out_blamed_lines(ondo_buffer *game, const rig *r) {
  bool struck = false;
  char *line = game->bytes;
  for (int number = 1; line < game->bytes + game->size; number++, line = strchr(line, '\n') + 1) {
    if (!r->blamed[number] || *line != ' ') continue;
    line[0] = line[1] = '-';
    struck = true;
  }
  return struck;
}

static void compare_with_scalar(rig *r, const ondo_buffer *game) {
  rig scalar;
  REQUIRE(load(&scalar, game, ONDO_EXECUTION_SCALAR) == ONDO_OK);
  if (rig_play(&scalar, TICKS)) REQUIRE(rig_hash(&scalar) == rig_hash(r) && scalar.log_hash == r->log_hash);
  rig_close(&scalar);
}

/* Whatever state a script can bring about must be fit to keep. */
static void keep_and_take_back(rig *r) {
  const char *bytes;
  size_t size;
  blob kept = {0};
  rig_take_snapshot(r, &kept);
  REQUIRE(ondo_snapshot_validate(r->world, kept.bytes, kept.size) == ONDO_OK);
  kept.size = 0;
  REQUIRE(ondo_save_encode(r->world, &bytes, &size) == ONDO_OK && blob_append(&kept, bytes, size));
  REQUIRE(ondo_save_decode(r->world, "save.json", kept.bytes, kept.size) == ONDO_OK);
  blob_free(&kept);
}

static void explain(rig *r) {
  const char *text;
  REQUIRE(ondo_explain(r->world, ONDO_EXPLAIN_TEXT, &text) == ONDO_OK);
  REQUIRE(ondo_explain(r->world, ONDO_EXPLAIN_DOT, &text) == ONDO_OK);
}

bool fuzz_blocks(const char *bytes, size_t size) {
  enum { EXPLAIN, COMPARE, KEEP, RELOAD, ENDINGS };
  ondo_memory memory = {0};
  ondo_buffer game = {&memory};
  choices from = {bytes, size};
  const int ending = choose(&from, ENDINGS);
  write_game(&game, &model()->world->game->catalog, &from);
  rig_show(ondo_buffer_text(&game));

  rig r;
  bool loaded = false;
  for (int try = 0; try < TRIES && !loaded && (try == 0 || strike_out_blamed_lines(&game, &r)); try++)
    loaded = load(&r, &game, ONDO_EXECUTION_FASTEST) == ONDO_OK;
  if (loaded && rig_play(&r, TICKS) && ondo_running(r.world)) {
    if (ending == EXPLAIN) explain(&r);
    if (ending == COMPARE) compare_with_scalar(&r, &game);
    if (ending == KEEP) keep_and_take_back(&r);
    if (ending == RELOAD) REQUIRE(ondo_reload(r.world, NULL) == ONDO_OK);
    rig_play(&r, 2);
  }
  if (loaded) rig_close(&r);
  ondo_buffer_free(&game);
  return loaded;
}
