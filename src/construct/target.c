/* Comparing the build with the target.
 *
 * The target's parts are *places*, sorted by their quantised positions. A part looks in every cell that its tolerance
 * reaches, so nothing changes at a cell's edge. Where several parts could take several places, one that finds none
 * free asks the others to move over, and so the number that are correct never depends on the order of building. */
#include "base/hash.h"
#include "base/maths.h"
#include "construct/builds.h"

/* So that a part which is exactly at the tolerance is within it, however its numbers were rounded. */
#define ALLOWANCE 1e-9

enum { TOLERANCES_PER_CELL = 8 };

typedef struct place {
  ondo_point position;
  ondo_turn turn;
  int script;
  bool disabled;
  uint64_t search; /* the last that came by */
} place;

/* A part, and the step by which a search came to it: `from` wants its place. */
typedef struct step {
  double part;
  int place, from;
} step;

typedef struct seeker {
  int script;
  ondo_point position;
  ondo_turn turn;
  bool disabled;
} seeker;

static int place_count(const ondo_builds *builds) { return ONDO_BUFFER_COUNT(&builds->places, place); }
static place *place_at(const ondo_builds *builds, int index) {
  return &ONDO_BUFFER_ITEMS(&builds->places, place)[index];
}
static ondo_pool *matches_of(const ondo_runtime *runtime) {
  return &runtime->state.pools[runtime->builds->model->match_table];
}
static double *match_at(const ondo_runtime *runtime, int index) {
  return ondo_pool_column(matches_of(runtime), 0) + index;
}

/* ---- The grid ---- */

static double reach_of(const ondo_build_model *model) { return model->distance + ALLOWANCE; }

static int64_t quantise(const ondo_build_model *model, double coordinate) {
  /* Half a cell over, so that whole numbers of cells, where parts like to be, lie in the middle of one. */
  return (int64_t)fmax(-0x1p62, fmin(floor(coordinate / (reach_of(model) * TOLERANCES_PER_CELL) + 0.5), 0x1p62));
}

static uint64_t key_of(int script, const int64_t cell[3]) {
  uint64_t key = (uint64_t)script;
  for (int i = 0; i < 3; i++) key = ondo_hash_scramble(key * 0x9e3779b97f4a7c15U + (uint64_t)cell[i]);
  return key;
}

/* ---- Matches ---- */

/* -1 for none. */
static int place_of(const ondo_runtime *runtime, double handle) {
  const ondo_buffer *by_slot = &runtime->builds->places_by_slot;
  const int slot = ondo_slot_index(handle);
  const int index = slot < ONDO_BUFFER_COUNT(by_slot, int) ? ONDO_BUFFER_ITEMS(by_slot, int)[slot] : -1;
  return index >= 0 && index < matches_of(runtime)->count && *match_at(runtime, index) == handle ? index : -1;
}

static void set_match(ondo_runtime *runtime, int index, double handle) {
  *match_at(runtime, index) = handle;
  ONDO_BUFFER_ITEMS(&runtime->builds->places_by_slot, int)[ondo_slot_index(handle)] = index;
}

static bool have_room_for_all_slots(ondo_runtime *runtime) {
  return ondo_buffer_need(&runtime->builds->places_by_slot, ONDO_BUFFER_COUNT(&runtime->state.slots, ondo_slot),
                          sizeof(int));
}

double ondo_target_match(const ondo_runtime *runtime, int index) {
  const double handle = index < matches_of(runtime)->count ? *match_at(runtime, index) : 0;
  return ondo_object_find(&runtime->state, handle) ? handle : 0;
}

bool ondo_target_has_matched(const ondo_runtime *runtime, double handle) {
  return runtime->builds->has_target && ondo_object_find(&runtime->state, handle) && place_of(runtime, handle) >= 0;
}

bool ondo_target_prepare(ondo_runtime *runtime) {
  ondo_builds *builds = runtime->builds;
  ondo_pool *matches = matches_of(runtime);
  const int dimensions = runtime->state.schema->dimensions, count = ondo_plan_part_count(&builds->target);
  ondo_buffer_clear(&builds->places);
  ondo_buffer_clear(&builds->grid);
  for (int i = 0; i < count; i++) {
    const ondo_planned_part *part = ondo_plan_part(&builds->target, i);
    const place added = {ondo_point_from_cells(part->pose.cells, dimensions), ondo_turn_of(&part->pose, dimensions),
                         part->script, part->disabled};
    int64_t cell[3];
    for (int k = 0; k < 3; k++) cell[k] = quantise(builds->model, added.position.at[k]);
    ondo_buffer_append(&builds->places, &added, sizeof added);
    ondo_buffer_append(&builds->grid, &(ondo_keyed){key_of(part->script, cell), .index = i}, sizeof(ondo_keyed));
  }
  if (builds->places.failed || builds->grid.failed || !ondo_sort(&builds->grid) || !have_room_for_all_slots(runtime))
    return false;
  while (matches->count < count)
    if (ondo_pool_append(matches, runtime->state.memory) < 0) return false;
  matches->count = count;
  for (int i = 0; i < count; i++)
    if (ondo_target_match(runtime, i) != 0) set_match(runtime, i, *match_at(runtime, i));
  return true;
}

/* ---- Checking ---- */

static seeker seeker_of(const ondo_runtime *runtime, double handle) {
  const int dimensions = runtime->state.schema->dimensions;
  const ondo_slot *object = ondo_object_find(&runtime->state, handle);
  const ondo_pool *pool = &runtime->state.pools[object->script];
  const ondo_pose pose = ondo_pose_read(pool, ONDO_COLUMN_TRANSFORM, object->row, dimensions);
  return (seeker){object->script, ondo_point_from_cells(pose.cells, dimensions), ondo_turn_of(&pose, dimensions),
                  ondo_object_is_disabled(pool, object->row)};
}

static bool fits(const ondo_build_model *model, const seeker *part, const place *wanted) {
  const ondo_point apart = ondo_point_add(part->position, wanted->position, -1);
  return part->script == wanted->script && part->disabled == wanted->disabled &&
         ondo_point_dot(apart, apart) <= reach_of(model) * reach_of(model) &&
         ondo_symmetry_relates(&model->by_script[part->script].symmetry, part->turn, wanted->turn, model->cosine);
}

/* Gives a free place that the part of this step fits, or -1 once the parts in the others are on the trail. */
static int search_cell(ondo_runtime *runtime, int from, const seeker *part, uint64_t key) {
  ondo_builds *builds = runtime->builds;
  const ondo_keyed *grid = ONDO_BUFFER_ITEMS(&builds->grid, ondo_keyed);
  const int count = place_count(builds), first = ondo_first_at_least(grid, count, key);
  for (int i = first; i < count && grid[i].key == key; i++)
    if (*match_at(runtime, grid[i].index) == 0 && fits(builds->model, part, place_at(builds, grid[i].index)))
      return grid[i].index;
  for (int i = first; i < count && grid[i].key == key; i++) {
    place *taken = place_at(builds, grid[i].index);
    if (taken->search == builds->search || !fits(builds->model, part, taken)) continue;
    taken->search = builds->search;
    ondo_buffer_append(&builds->trail, &(step){*match_at(runtime, grid[i].index), grid[i].index, from}, sizeof(step));
  }
  return -1;
}

static int search_around(ondo_runtime *runtime, int from) {
  const ondo_build_model *model = runtime->builds->model;
  const seeker part = seeker_of(runtime, ONDO_BUFFER_ITEMS(&runtime->builds->trail, step)[from].part);
  int64_t ends[2][3];
  unsigned straddled = 0;
  for (int i = 0; i < 3; i++) {
    ends[0][i] = quantise(model, part.position.at[i] - 2 * reach_of(model));
    ends[1][i] = quantise(model, part.position.at[i] + 2 * reach_of(model));
    straddled |= (unsigned)(ends[0][i] != ends[1][i]) << i;
  }
  int found = -1;
  for (unsigned corner = 0; found < 0 && corner < 8; corner++) {
    const int64_t cell[] = {ends[corner & 1][0], ends[corner >> 1 & 1][1], ends[corner >> 2][2]};
    if (!(corner & ~straddled)) found = search_cell(runtime, from, &part, key_of(part.script, cell));
  }
  return found;
}

/* The marks of a search that fails stay, since no way leads on from there until the matches change. */
static bool find_place(ondo_runtime *runtime, double handle) {
  ondo_builds *builds = runtime->builds;
  ondo_buffer_clear(&builds->trail);
  ondo_buffer_append(&builds->trail, &(step){handle, -1, -1}, sizeof(step));
  for (int at = 0; at < ONDO_BUFFER_COUNT(&builds->trail, step); at++) {
    int vacant = search_around(runtime, at);
    if (vacant < 0) continue;
    for (const step *trail = ONDO_BUFFER_ITEMS(&builds->trail, step); at >= 0; at = trail[at].from) {
      set_match(runtime, vacant, trail[at].part);
      vacant = trail[at].place;
    }
    builds->search++;
    return true;
  }
  return false;
}

/* Lists the parts that have left their places: one that goes straight to another has been correct all along. */
static void drop_stale_matches(ondo_runtime *runtime, ondo_buffer *moved) {
  for (int i = 0; i < place_count(runtime->builds); i++) {
    const double handle = ondo_target_match(runtime, i);
    const bool stands = handle != 0 && place_of(runtime, handle) == i &&
                        ondo_part_id(runtime, ondo_object_find(&runtime->state, handle)) != 0;
    const seeker part = stands ? seeker_of(runtime, handle) : (seeker){0};
    if (stands && fits(runtime->builds->model, &part, place_at(runtime->builds, i))) continue;
    *match_at(runtime, i) = 0;
    if (stands) ondo_buffer_append(moved, &handle, sizeof handle);
  }
}

bool ondo_target_check(ondo_runtime *runtime) {
  ondo_builds *builds = runtime->builds;
  ondo_buffer *moved = &builds->cells;
  const size_t room = (size_t)place_count(builds) + 2;
  ondo_buffer_clear(moved);
  ondo_buffer_clear(&runtime->subjects);
  if (!ondo_parts_list(runtime) || !have_room_for_all_slots(runtime) ||
      !ondo_buffer_reserve(&builds->trail, sizeof(step) * room) || !ondo_buffer_reserve(moved, sizeof(double) * room) ||
      !ondo_buffer_reserve(&runtime->subjects, sizeof(double) * room))
    return false;

  builds->search++;
  drop_stale_matches(runtime, moved);
  for (int i = 0; i < ONDO_BUFFER_COUNT(moved, double); i++) find_place(runtime, ONDO_BUFFER_ITEMS(moved, double)[i]);
  int correct = 0;
  ONDO_EACH_KEYED(listed, &builds->parts) {
    const double handle = ondo_listed_part(runtime, listed)->handle;
    if (place_of(runtime, handle) < 0 && find_place(runtime, handle))
      ondo_buffer_append(&runtime->subjects, &handle, sizeof handle);
    correct += place_of(runtime, handle) >= 0;
  }
  *ondo_build_cell(runtime, ONDO_BUILD_CORRECT) = correct;
  *ondo_build_cell(runtime, ONDO_BUILD_EXTRA) = ONDO_BUFFER_COUNT(&builds->parts, ondo_keyed) - correct;
  return true;
}
