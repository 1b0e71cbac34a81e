/* Saves and snapshots. What is refused must change nothing; what is accepted must run, and be saved again. */
#include "api/world.h"
#include "stock.h"
#include "targets.h"

#include <inttypes.h>
#include <stdio.h>

enum { TICKS = 6 };

static void play_on(rig *r) {
  const char *bytes;
  size_t size;
  rig_play(r, TICKS);
  const ondo_status status = ondo_save_encode(r->world, &bytes, &size);
  REQUIRE(status == ONDO_OK || status == ONDO_ERROR_MEMORY);
}

/* ---- Saves. Those of the corpus have no checksum, which would refuse every change. ---- */

static stock_game game_of(const char *save) {
  if (strstr(save, "\"works-3d\"")) return WORKS_3D;
  if (strstr(save, "\"works\"")) return WORKS;
  return strstr(save, "\"midway\"") ? MIDWAY : KEEPSAKE;
}

bool fuzz_save(const char *bytes, size_t size) {
  /* It stands for the game's own hash. With any other, the save is taken for that of an earlier version. */
  static const char unedited[] = "the-same-version";
  rig *r = stock_at(game_of(bytes), 0);
  char *save = malloc(size + !size), source[sizeof unedited];
  const char *place = strstr(bytes, unedited);
  REQUIRE(save);
  memcpy(save, bytes, size);
  snprintf(source, sizeof source, "%016" PRIx64, r->world->game->source);
  if (place) memcpy(save + (place - bytes), source, sizeof source - 1);

  const uint64_t before = rig_hash(r);
  const ondo_status status = ondo_save_decode(r->world, "save.json", save, size);
  free(save);
  if (status == ONDO_OK)
    play_on(r);
  else
    REQUIRE((status == ONDO_ERROR_FORMAT || status == ONDO_ERROR_MEMORY) && r->complaints && rig_hash(r) == before);
  return status == ONDO_OK;
}

/* ---- Snapshots. They suit only one build, so the bytes choose a real one and then say how to spoil it. ---- */

/* Places count from the end, where the cells are, so that cells stay whole after texts of any length. */
static char *choose_place(choices *from, const blob *snapshot, size_t width) {
  return snapshot->bytes + snapshot->size - width * (1 + (size_t)choose(from, 1 << 16) % (snapshot->size / width));
}

static void spoil(choices *from, blob *snapshot) {
  enum { SET_CELL, NUDGE_CELL, COPY_CELL, SWAP_CELLS, SET_INT, NUDGE_INT, SET_BYTE, EDIT_COUNT };
  const int edit = choose(from, EDIT_COUNT);
  char *place = choose_place(from, snapshot, edit <= SWAP_CELLS ? sizeof(double) : edit == SET_BYTE ? 1 : sizeof(int));
  double cell;
  uint32_t integer;
  if (edit == SET_BYTE) {
    *place = (char)choose(from, 256);
  } else if (edit >= SET_INT) {
    /* Here the start counts, since the counts come first. */
    place = snapshot->bytes + (snapshot->bytes + snapshot->size - place - sizeof integer);
    memcpy(&integer, place, sizeof integer);
    integer = (edit == NUDGE_INT ? integer : 0) + (uint32_t)(int8_t)choose(from, 256);
    memcpy(place, &integer, sizeof integer);
  } else if (edit >= COPY_CELL) {
    char *other = choose_place(from, snapshot, sizeof cell);
    memcpy(&cell, other, sizeof cell);
    if (edit == SWAP_CELLS) memmove(other, place, sizeof cell);
    memcpy(place, &cell, sizeof cell);
  } else {
    memcpy(&cell, place, sizeof cell);
    cell = edit == SET_CELL ? awkward_numbers[choose(from, AWKWARD_COUNT)] : cell + choose(from, 9) - 4;
    memcpy(place, &cell, sizeof cell);
  }
}

bool fuzz_snapshot(const char *bytes, size_t size) {
  choices from = {bytes, size};
  const stock_game game = (stock_game)choose(&from, STOCK_GAMES);
  const blob *whole = stock_snapshot(game, choose(&from, STOCK_MOMENTS));
  blob snapshot = {malloc(whole->size), whole->size};
  REQUIRE(snapshot.bytes);
  memcpy(snapshot.bytes, whole->bytes, whole->size);
  while (from.left) spoil(&from, &snapshot);

  rig *r = stock_at(game, 0);
  const uint64_t before = rig_hash(r);
  const ondo_status status = ondo_snapshot_validate(r->world, snapshot.bytes, snapshot.size);
  REQUIRE((status == ONDO_OK || r->complaints || status == ONDO_ERROR_MEMORY) && rig_hash(r) == before);
  if (status == ONDO_OK) REQUIRE(ondo_snapshot_restore(r->world, snapshot.bytes, snapshot.size) == ONDO_OK);
  blob_free(&snapshot);
  if (status == ONDO_OK) play_on(r);
  return status == ONDO_OK;
}
