/* Where sockets are, and which lie near each other. */
#include "base/maths.h"
#include "runtime/pose.h"
#include "space/sockets.h"

enum { X, Y, Z, W };

void ondo_rotation_twist(const double *rotation, double degrees, int dimensions, double *out) {
  const double twist[] = {0, 0, ondo_sin_degrees(degrees / 2), ondo_cos_degrees(degrees / 2)};
  ondo_rotation_turn(dimensions == 2 ? &degrees : twist, rotation, 1, dimensions, out);
}

double ondo_twist_between(const ondo_pose *socket, const ondo_pose *base, int dimensions) {
  double turn[4];
  ondo_rotation_turn(socket->cells + dimensions, base->cells + dimensions, -1, dimensions, turn);
  return remainder(dimensions == 2 ? *turn : 2 * ondo_atan2_degrees(turn[Z], turn[W]), 360) + 0.0;
}

ondo_pose ondo_snap(const ondo_pose *part, const ondo_socket *socket, const ondo_pose *target, double degrees,
                    int dimensions) {
  const double *local = socket->local.cells + dimensions, back[] = {-local[X], -local[Y], -local[Z], local[W]};
  double goal[4];
  ondo_pose snapped = *part;
  ondo_rotation_twist(target->cells + dimensions, degrees, dimensions, goal);
  ondo_rotation_turn(back, goal, 1, dimensions, snapped.cells + dimensions);
  for (int i = 0; i < dimensions; i++) snapped.cells[i] = 0;
  ondo_pose offset = ondo_pose_compose(&snapped, &socket->local, dimensions);
  for (int i = 0; i < dimensions; i++) snapped.cells[i] = target->cells[i] - offset.cells[i];
  return snapped;
}

/* ---- Searching ---- */

/* A place that is looking for a socket. */
typedef struct seeker {
  ondo_point point;
  double radius;
  uint64_t types;
  const ondo_socket *socket; /* NULL for a mere point */
} seeker;

static double largest_scale(const ondo_frame *frame) {
  return fmax(fabs(frame->scale.at[X]), fmax(fabs(frame->scale.at[Y]), fabs(frame->scale.at[Z])));
}

static ondo_point place_of(const ondo_frame *frame, const ondo_socket *socket, int dimensions) {
  return ondo_frame_to_world(frame, ondo_point_from_cells(socket->local.cells, dimensions));
}

static bool is_free(const ondo_socket_search *search, ondo_end end) {
  return !ondo_link_at(search->sockets, &search->runtime->state, end).holder.part;
}

static bool beats(const ondo_socket_search *search, const ondo_slot *part, double squared) {
  const ondo_state *state = &search->runtime->state;
  if (!search->found.part) return true;
  if (squared != search->squared) return squared < search->squared;
  return *ondo_object_cell(state, part, ONDO_COLUMN_ID) < *ondo_object_cell(state, search->found.part, ONDO_COLUMN_ID);
}

static void search_part(ondo_socket_search *search, const ondo_slot *part, const seeker *seekers, int count) {
  int dimensions = search->runtime->state.schema->dimensions;
  ondo_pose pose = ondo_pose_seen(search->runtime, part->script, part->row);
  ondo_frame frame = ondo_frame_of(&pose, dimensions);
  double scale = largest_scale(&frame);
  ONDO_EACH (socket, search->sockets->by_script[part->script]) {
    ondo_point place = place_of(&frame, socket, dimensions);
    double reach = socket->radius * scale;
    for (const seeker *each = seekers; each < seekers + count; each++) {
      if (!(each->types >> socket->type & 1)) continue;
      ondo_point apart = ondo_point_add(place, each->point, -1);
      double squared = ondo_point_dot(apart, apart),
             radius = each->socket && reach > each->radius ? reach : each->radius;
      if (!(squared <= radius * radius) || !beats(search, part, squared) || !is_free(search, (ondo_end){part, socket}))
        continue;
      search->found = (ondo_end){part, socket};
      search->own = each->socket;
      search->squared = squared;
    }
  }
}

/* ---- Most parts are too far away for their sockets to be worked out. ---- */

/* A ball around some sockets, and the largest of their snapping radii. */
typedef struct bounds {
  ondo_point centre;
  double spread, radius;
} bounds;

static void enclose(bounds *around, ondo_point point, double radius) {
  const ondo_point apart = ondo_point_add(point, around->centre, -1);
  around->spread = fmax(around->spread, sqrt(ondo_point_dot(apart, apart)));
  around->radius = fmax(around->radius, radius);
}

static double seen_cell(const ondo_runtime *runtime, const ondo_slot *part, ondo_pose_part which, int cell) {
  return *ondo_object_cell(&runtime->state, part,
                           ondo_pose_seen_column(runtime, part, which, ONDO_COLUMN_TRANSFORM + cell));
}

/* `own` is within the part. The margins are for rounding; a NaN anywhere gives false. */
static bool is_too_far(const ondo_socket_search *search, const ondo_slot *part, const bounds *own,
                       const bounds *seeking) {
  const int dimensions = search->runtime->state.schema->dimensions;
  double squared = 0, scale = 0, magnitude = 0;
  for (int i = 0; i < dimensions; i++) {
    const double at = seen_cell(search->runtime, part, ONDO_POSITION, i), apart = at - seeking->centre.at[i];
    const double along = fabs(seen_cell(search->runtime, part, ONDO_SCALE, ondo_scale_cell(dimensions) + i));
    squared += apart * apart;
    magnitude += fabs(at);
    scale = along > scale ? along : scale;
  }
  double gap = own->radius * scale > seeking->radius ? own->radius * scale : seeking->radius;
  if (search->found.part && search->squared < gap * gap) gap = sqrt(search->squared);
  const double farthest = (own->spread * scale + seeking->spread + gap) * 1.001 + magnitude * 1e-12;
  return squared > farthest * farthest;
}

static void search_all(ondo_socket_search *search, const seeker *seekers, int count) {
  const ondo_state *state = &search->runtime->state;
  const ondo_script_set *parts = search->sockets->parts;
  if (!count) return;
  bounds seeking = {seekers->point};
  for (int i = 0; i < count; i++) enclose(&seeking, seekers[i].point, seekers[i].radius);
  for (int i = 0; i < parts->count; i++) {
    const ondo_pool *pool = &state->pools[parts->scripts[i]];
    bounds own = {0};
    ONDO_EACH (socket, search->sockets->by_script[parts->scripts[i]])
      enclose(&own, ondo_point_from_cells(socket->local.cells, state->schema->dimensions), socket->radius);
    for (ondo_slot part = {.script = parts->scripts[i]}; part.row < pool->settled; part.row++) {
      if (is_too_far(search, &part, &own, &seeking)) continue;
      double handle = ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[part.row];
      if (handle != search->skipped && !ondo_object_is_disabled(pool, part.row))
        search_part(search, ondo_object_find(state, handle), seekers, count);
    }
  }
}

void ondo_search_point(ondo_socket_search *search, ondo_point point, double radius, uint64_t types) {
  search_all(search, &(seeker){point, radius, types}, radius >= 0);
}

void ondo_search_pair(ondo_socket_search *search, const ondo_pose *pose) {
  const ondo_slot *part = ondo_object_find(&search->runtime->state, search->skipped);
  if (!part) return;
  int dimensions = search->runtime->state.schema->dimensions, count = 0;
  ondo_frame frame = ondo_frame_of(pose, dimensions);
  seeker seekers[ONDO_MOST_SOCKETS];
  ONDO_EACH (socket, search->sockets->by_script[part->script])
    if (is_free(search, (ondo_end){part, socket}))
      seekers[count++] = (seeker){place_of(&frame, socket, dimensions), socket->radius * largest_scale(&frame),
                                  search->sockets->types[socket->type].fits, socket};
  search_all(search, seekers, count);
}
