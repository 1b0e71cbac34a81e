/* Where sockets are, and which lie near each other. */
#include "base/maths.h"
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

static void search_all(ondo_socket_search *search, const seeker *seekers, int count) {
  const ondo_state *state = &search->runtime->state;
  const ondo_script_set *parts = search->sockets->parts;
  for (int i = 0; count && i < parts->count; i++) {
    const ondo_pool *pool = &state->pools[parts->scripts[i]];
    for (int row = 0; row < pool->settled; row++) {
      double handle = ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row];
      if (handle != search->skipped && !(ondo_object_status(pool, row) & ONDO_STATUS_DISABLED))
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
