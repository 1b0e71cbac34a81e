/* Transforms to and from the host's arrays. */
#include "api/objects/members.h"
#include "api/world.h"
#include "present/poses.h"
#include "runtime/pose.h"
#include "space/hierarchy.h"

#include <math.h>

/* ---- Previous poses, by slot ---- */

typedef struct previous {
  double handle;
  ondo_pose pose;
} previous;

void ondo_previous_poses_keep(ondo_world *world) {
  const ondo_state *state = ondo_world_state(world);
  ondo_buffer *buffer = &world->previous_poses;
  size_t count = (size_t)ONDO_BUFFER_COUNT(&state->slots, ondo_slot);
  ondo_buffer_clear(buffer);
  /* Without memory, motion is merely not smoothed. */
  previous *kept = ondo_buffer_extend(buffer, sizeof *kept * count);
  for (size_t i = 0; kept && i < count; i++) {
    const ondo_slot *object = &ONDO_BUFFER_ITEMS(&state->slots, ondo_slot)[i];
    kept[i].handle = object->handle;
    if (object->handle > 0)
      kept[i].pose =
          ondo_pose_read(&state->pools[object->script], ONDO_COLUMN_TRANSFORM, object->row, state->schema->dimensions);
  }
}

/* NULL if there is none. */
static const ondo_pose *previous_pose(const ondo_world *world, double handle) {
  const previous *kept = ONDO_BUFFER_ITEMS(&world->previous_poses, previous);
  int index = ondo_slot_index(handle);
  bool known = index < ONDO_BUFFER_COUNT(&world->previous_poses, previous) && kept[index].handle == handle;
  return known ? &kept[index].pose : NULL;
}

static void forget_previous_poses(ondo_world *world, double top) {
  ondo_runtime *runtime = &world->game->simulation.runtime;
  for (double at = top; at != 0;) {
    if (previous_pose(world, at)) ONDO_BUFFER_ITEMS(&world->previous_poses, previous)[ondo_slot_index(at)].handle = 0;
    ondo_poses_forget(runtime, ondo_object_find(&runtime->state, at));
    at = ondo_hierarchy_next_within(runtime, top, at, true);
  }
}

/* ---- The host's arrays ---- */

typedef struct arrays {
  bool wants_previous;
  int dimensions;
  int cells[ONDO_POSE_PARTS]; /* where each part starts in a pose */
  ondo_member handles, attachments, present[ONDO_POSE_PARTS], previous[ONDO_POSE_PARTS];
  bool teleports;
} arrays;

static ondo_status open_arrays(const ondo_world *world, const ondo_transforms *given, arrays *opened) {
  ondo_transforms t = {sizeof t};
  if (!given || ondo_copy_sized(&t, sizeof t, given, given->size) != ONDO_OK) return ONDO_ERROR_ARGUMENT;
  ondo_status status = ondo_objects_check(world);
  if (status != ONDO_OK) return status;
  const ondo_strided present[] = {t.positions, t.rotations, t.scales};
  const ondo_strided before[] = {t.previous_positions, t.previous_rotations, t.previous_scales};
  *opened = (arrays){before[0].first || before[1].first || before[2].first, ondo_world_state(world)->schema->dimensions,
                     .handles = ondo_member_of(t.handles, true, 1), ondo_member_of(t.attachments, true, 1),
                     .teleports = t.teleports};
  for (ondo_pose_part each = 0; each < ONDO_POSE_PARTS; each++) {
    const ondo_field field = ondo_pose_field(opened->dimensions, each);
    opened->cells[each] = field.column - ONDO_COLUMN_TRANSFORM;
    opened->present[each] = ondo_member_of(present[each], t.doubles, ondo_field_width(&field));
    opened->previous[each] = ondo_member_of(before[each], t.doubles, ondo_field_width(&field));
  }
  return ONDO_OK;
}

/* The pose's cells lie `stride` apart. */
static void put_pose(const arrays *a, const ondo_member *members, size_t index, const double *cells, size_t stride) {
  for (ondo_pose_part part = 0; part < ONDO_POSE_PARTS; part++)
    ondo_member_put(&members[part], index, cells + (size_t)a->cells[part] * stride, stride);
}

static void export_object(const ondo_world *world, const arrays *a, size_t index, const ondo_pool *pool, int row) {
  const double handle = ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row];
  const double *cells = ondo_pool_column(pool, ONDO_COLUMN_TRANSFORM) + row;
  put_pose(a, a->present, index, cells, pool->stride);
  if (a->wants_previous) {
    const ondo_pose *before = previous_pose(world, handle);
    put_pose(a, a->previous, index, before ? before->cells : cells, before ? 1 : pool->stride);
  }
  if (!a->attachments.width) return;
  const ondo_tenant *tenant = ondo_tenant_find(world, handle);
  ondo_member_put_word(&a->attachments, index, tenant ? tenant->attachment : 0);
}

ondo_status ondo_transforms_export(ondo_world *world, const ondo_transforms *to, size_t count) {
  arrays a;
  ondo_status status = open_arrays(world, to, &a);
  if (status != ONDO_OK) return status;
  if (count && !a.handles.width) return ONDO_ERROR_ARGUMENT;
  world->keeps_previous_poses |= a.wants_previous;
  for (size_t i = 0; i < count; i++) {
    const ondo_slot *object = ondo_handle_find(world, ondo_member_word(&a.handles, i));
    if (object) export_object(world, &a, i, &ondo_world_state(world)->pools[object->script], object->row);
  }
  return ONDO_OK;
}

ondo_status ondo_transforms_export_kind(ondo_world *world, ondo_symbol kind, const ondo_transforms *to, size_t capacity,
                                        size_t *count) {
  arrays a;
  ondo_status status =
      count && (!kind || ondo_symbol_is_valid(world, kind)) ? open_arrays(world, to, &a) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  const ondo_state *state = ondo_world_state(world);
  const char *name = ondo_symbol_in_game(world, kind);
  if (kind && !ondo_kind_exists(&world->game->compiler, name)) return ONDO_ERROR_NOT_FOUND;
  const ondo_script_set *members = kind ? ondo_kind_find(&world->game->compiler, name, (ondo_where){0}) : NULL;
  const int scripts = members ? members->count : state->schema->script_count;
  *count = 0;
  for (int i = 0; i < scripts; i++) *count += (size_t)state->pools[members ? members->scripts[i] : i].settled;
  if (*count > capacity) return ONDO_ERROR_ROOM;

  world->keeps_previous_poses |= a.wants_previous;
  size_t index = 0;
  for (int i = 0; i < scripts; i++) {
    const ondo_pool *pool = &state->pools[members ? members->scripts[i] : i];
    for (int row = 0; row < pool->settled; row++, index++) {
      const ondo_handle handle = (ondo_handle)ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row];
      if (a.handles.width) ondo_member_put_word(&a.handles, index, handle);
      export_object(world, &a, index, pool, row);
    }
  }
  return ONDO_OK;
}

/* ---- Importing ---- */

/* Replaces the parts that the host gives. False if one is not fit to be a pose's. */
static bool take_pose(const arrays *a, size_t index, ondo_pose *pose) {
  bool sound = true;
  for (ondo_pose_part part = 0; part < ONDO_POSE_PARTS; part++) {
    double *cells = pose->cells + a->cells[part];
    ondo_member_take(&a->present[part], index, cells, 1);
    for (int i = 0; i < a->present[part].width; i++) sound &= isfinite(cells[i]) != 0;
  }
  return sound && (a->present[ONDO_ROTATION].width != ONDO_WIDEST ||
                   ondo_rotation_normalise(pose->cells + a->cells[ONDO_ROTATION]));
}

ondo_status ondo_transforms_import(ondo_world *world, const ondo_transforms *from, size_t count) {
  arrays a;
  ondo_status status = open_arrays(world, from, &a);
  if (status != ONDO_OK) return status;
  if (count && !a.handles.width) return ONDO_ERROR_ARGUMENT;

  ondo_runtime *runtime = &world->game->simulation.runtime;
  if (world->calls_under_way) ondo_pose_preserve(runtime, (1U << ONDO_POSE_PARTS) - 1);
  for (size_t i = 0; i < count; i++) {
    const ondo_slot *object = ondo_handle_find(world, ondo_member_word(&a.handles, i));
    if (!object) continue;
    const ondo_pool *pool = &runtime->state.pools[object->script];
    ondo_pose pose = ondo_pose_read(pool, ONDO_COLUMN_TRANSFORM, object->row, a.dimensions);
    ondo_will_change(runtime, object);
    if (!take_pose(&a, i, &pose)) {
      status = ONDO_ERROR_ARGUMENT;
      continue;
    }
    ondo_pose_write(pool, ONDO_COLUMN_TRANSFORM, object->row, a.dimensions, &pose);
    if (a.teleports) forget_previous_poses(world, object->handle);
  }
  /* A pass does this itself, as it ends. */
  if (!world->calls_under_way && ondo_hierarchy_in_use(runtime)) ondo_hierarchy_follow(runtime);
  return status;
}
