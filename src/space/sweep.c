#include "space/sweep.h"

#include "space/obstacles.h"

enum { MOST_DEFLECTIONS = 4, MOST_PUSHES = 4 };

/* Ground is what is no steeper than 45 degrees. */
#define LEVEL_ENOUGH 0.7071
/* How far below an object at rest the ground may be. */
#define GROUND_PROBE 1e-6
/* The share of its height that a rising one-way platform may have got into an object, and still lift it. */
#define ONE_WAY_GRACE 0.25

static double length_of(ondo_point a) { return sqrt(ondo_point_dot(a, a)); }

ondo_ray_hit ondo_raycast(ondo_runtime *runtime, const ondo_script_set *kind, double self, ondo_point from,
                          ondo_point direction, double length) {
  const double far_enough = 1e12, size = length_of(direction);
  if (!(size > 0 && length >= 0)) return (ondo_ray_hit){0, INFINITY, from};
  direction = ondo_point_scaled(direction, 1 / size);
  length = fmin(length, far_enough);
  const ondo_solid tip = {runtime->state.schema->dimensions, true, .centre = from};
  ondo_ray_hit best = {0, INFINITY};
  double best_id = 0;
  int count;
  const ondo_obstacle *obstacles = ondo_obstacles_gather(
      runtime, kind, self, (ondo_corridor){from, ondo_point_scaled(direction, length), GROUND_PROBE}, &count);
  for (int i = 0; i < count; i++) {
    ondo_hit hit = {.normal = ondo_point_scaled(direction, -1)};
    if (!ondo_solid_overlaps(&tip, &obstacles[i].solid) &&
        !ondo_solid_cast(tip, direction, length, &obstacles[i].solid, &hit))
      continue;
    if (hit.time > best.distance || (hit.time == best.distance && obstacles[i].id > best_id)) continue;
    best = (ondo_ray_hit){obstacles[i].handle, hit.time, .normal = hit.normal};
    best_id = obstacles[i].id;
  }
  ondo_seam_hit seam = ondo_seam_cast(obstacles, count, &(ondo_ray){from, direction, length}, best.distance);
  if (seam.box)
    best = (ondo_ray_hit){seam.box->handle, seam.distance,
                          .normal = length_of(seam.normal) > 0 ? seam.normal : ondo_point_scaled(direction, -1)};
  best.point = ondo_point_add(from, direction, fmin(best.distance, length));
  return best;
}

/* ---- Sliding ---- */

typedef struct slide {
  int dimensions;
  const ondo_hitbox *hitboxes;
  int hitbox_count;
  ondo_frame frame;
  const ondo_obstacle *obstacles;
  int obstacle_count;
  ondo_point velocity;
  double ground;
} slide;

static ondo_solid own_solid(const slide *s, int index) {
  return ondo_solid_place(&s->hitboxes[index], &s->frame, s->dimensions);
}
static bool is_level(ondo_point normal) { return normal.at[1] >= LEVEL_ENOUGH; }

/* Takes away the part that goes into a surface. */
static ondo_point along_surface(ondo_point motion, ondo_point normal) {
  double into = ondo_point_dot(motion, normal);
  return into < 0 ? ondo_point_add(motion, normal, -into) : motion;
}

/* What a point meets between two boxes before `found`, or else that. */
static const ondo_obstacle *seam_hit(const slide *s, ondo_point from, ondo_point motion, double ignored,
                                     const ondo_obstacle *found, ondo_hit *first) {
  const double length = length_of(motion);
  const ondo_ray ray = {from, ondo_point_scaled(motion, 1 / length), length};
  ondo_seam_hit seam = ondo_seam_cast(s->obstacles, s->obstacle_count, &ray, found ? first->time * length : INFINITY);
  if (!seam.box || seam.box->handle == ignored || length_of(seam.normal) == 0 ||
      (seam.box->solid.one_way && !is_level(seam.normal)))
    return found;
  *first = (ondo_hit){seam.distance / length, seam.distance / length, seam.normal};
  return seam.box;
}

/* The first thing in the way, or NULL. A one-way hitbox stops only what comes down onto it from outside. */
static const ondo_obstacle *first_hit(const slide *s, ondo_point motion, double ignored, ondo_hit *first) {
  const ondo_obstacle *found = NULL;
  for (int own = 0; own < s->hitbox_count; own++) {
    ondo_solid mover = own_solid(s, own);
    for (const ondo_obstacle *other = s->obstacles; other < s->obstacles + s->obstacle_count; other++) {
      ondo_hit hit;
      if (other->handle == ignored || !ondo_solid_cast(mover, motion, 1, &other->solid, &hit)) continue;
      if (other->solid.one_way && (!is_level(hit.normal) || ondo_solid_overlaps(&mover, &other->solid))) continue;
      if (found && (hit.order > first->order || (hit.order == first->order && other->id > found->id))) continue;
      found = other;
      *first = hit;
    }
    if (mover.round && mover.half.at[0] == 0) found = seam_hit(s, mover.centre, motion, ignored, found, first);
  }
  return found;
}

/* Being carried by `carrier` neither meets it nor changes the velocity. */
static void move(slide *s, ondo_point motion, double carrier) {
  for (int i = 0; i < MOST_DEFLECTIONS && ondo_point_dot(motion, motion) > 0; i++) {
    ondo_hit hit = {1};
    const ondo_obstacle *met = first_hit(s, motion, carrier, &hit);
    s->frame.origin = ondo_point_add(s->frame.origin, motion, hit.time);
    if (!met) return;
    motion = along_surface(ondo_point_scaled(motion, 1 - hit.time), hit.normal);
    if (carrier != 0) continue;
    s->velocity = along_surface(s->velocity, hit.normal);
    if (is_level(hit.normal)) s->ground = met->handle;
  }
}

static bool pushes_out(const slide *s, const ondo_solid *mover, const ondo_obstacle *other, ondo_gap gap) {
  if (!other->solid.one_way) return true;
  return is_level(gap.normal) && s->velocity.at[1] <= 0 &&
         -gap.width <= ONE_WAY_GRACE * 2 * ondo_solid_reach(mover, gap.normal);
}

/* Out of whatever has moved into it, the deepest first. Returns whether it moved. */
static bool get_clear(slide *s) {
  for (int push = 0; push < MOST_PUSHES; push++) {
    ondo_gap deepest = {-ONDO_SKIN};
    for (int own = 0; own < s->hitbox_count; own++) {
      ondo_solid mover = own_solid(s, own);
      for (const ondo_obstacle *other = s->obstacles; other < s->obstacles + s->obstacle_count; other++) {
        ondo_gap gap = ondo_solid_gap(&mover, &other->solid);
        if (gap.width < deepest.width && pushes_out(s, &mover, other, gap)) deepest = gap;
      }
    }
    if (deepest.width == -ONDO_SKIN) return push > 0;
    s->frame.origin = ondo_point_add(s->frame.origin, deepest.normal, -deepest.width);
  }
  return true;
}

/* False if it is gone or disabled. */
static bool position_of(const ondo_runtime *runtime, double handle, ondo_point *position) {
  const ondo_slot *object = ondo_object_find(&runtime->state, handle);
  if (!object || ondo_object_is_disabled(&runtime->state.pools[object->script], object->row)) return false;
  ondo_pose pose = ondo_pose_seen(runtime, object->script, object->row);
  *position = ondo_point_from_cells(pose.cells, runtime->state.schema->dimensions);
  return true;
}

static void look_around(ondo_runtime *runtime, const ondo_script_set *kind, double self, double radius, slide *s) {
  const ondo_corridor around = {s->frame.origin, .margin = radius + GROUND_PROBE};
  s->obstacles = ondo_obstacles_gather(runtime, kind, self, around, &s->obstacle_count);
}

void ondo_slide(ondo_runtime *runtime, const ondo_script_set *kind, double self, double seconds, ondo_slider *slider) {
  static const ondo_hitbox point = {.round = true};
  const ondo_slot *object = ondo_object_find(&runtime->state, self);
  if (!object) return;
  const ondo_outline *outline = &runtime->space->outlines->by_script[object->script];
  int dimensions = runtime->state.schema->dimensions;
  slide s = {dimensions, outline->hitboxes ? outline->hitboxes : &point,
             outline->hitboxes ? ONDO_LENGTH(outline->hitboxes) : 1, ondo_frame_of(&slider->pose, dimensions),
             .velocity = slider->velocity};
  ondo_point motion = ondo_point_scaled(s.velocity, seconds), ground_is = {{0}}, carried = {{0}};
  if (position_of(runtime, slider->ground, &ground_is)) carried = ondo_point_add(ground_is, slider->ground_was, -1);
  double radius = ondo_outline_reach(outline, s.frame.scale.at, 1, dimensions) + length_of(motion) + length_of(carried);

  look_around(runtime, kind, self, radius, &s);
  move(&s, carried, slider->ground);
  if (get_clear(&s)) look_around(runtime, kind, self, radius, &s);
  bool rising = s.velocity.at[1] > 0;
  move(&s, motion, 0);

  /* What it came down on it may since have slid off; and one that does not fall still stands. */
  ondo_hit hit;
  const ondo_obstacle *below =
      rising && s.ground == 0 ? NULL : first_hit(&s, (ondo_point){{0, -GROUND_PROBE}}, 0, &hit);
  slider->ground = below && is_level(hit.normal) ? below->handle : 0;
  slider->ground_was = (ondo_point){{0}};
  position_of(runtime, slider->ground, &slider->ground_was);
  slider->velocity = s.velocity;
  slider->ground_velocity = ondo_point_scaled(carried, seconds > 0 ? 1 / seconds : 0);
  memcpy(slider->pose.cells, s.frame.origin.at, sizeof(double) * (size_t)dimensions);
}
