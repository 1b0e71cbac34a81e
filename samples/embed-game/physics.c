/* Balls that fall and roll on unrotated boxes. Their velocities are script variables, so scripts can steer them and
 * saves hold them. What a touch means is the script's business. */
#include "game.h"

/* The box that holds all velocities: 30 units a second each way. Much faster, and a ball could skip a floor. */
static const vec3 SPEED_LIMITS = {60, 60, 60};

static ondo_variant variant_of(vec3 v) { return (ondo_variant){ONDO_VARIANT_VECTOR3, .vector = {v.x, v.y, v.z}}; }

/* It arrives in this tick, during ondo_tick_end. */
static void send_touch(game *g, const entity *to, const entity *other, vec3 normal) {
  const ondo_named_variant fields[] = {{g->names.other, {ONDO_VARIANT_OBJECT, .object = other->object}},
                                       {g->names.normal, variant_of(normal)}};
  ondo_message_send(g->world, to->object, g->names.touch, fields, SDL_arraysize(fields));
}

/* Boxes stop a ball. Gems and other balls are only touched. */
static void collide(game *g, entity *ball, vec3 *velocity, const entity *other) {
  const bool solid = other->shape == SHAPE_BOX;
  const vec3 nearest = solid ? nearest_in_box(ball->position, other->position, other->size) : other->position;
  const vec3 away = sub(ball->position, nearest);
  const float depth = (ball->size.x + (solid ? 0 : other->size.x)) / 2 - length(away);
  if (!(depth > 0)) return;
  const vec3 normal = length(away) > 0 ? unit(away) : (vec3){0, 1, 0};
  send_touch(g, ball, other, normal);
  if (other->shape != SHAPE_BALL) send_touch(g, other, ball, times(normal, -1)); /* a ball finds its own */
  if (!solid) return;

  ball->position = add(ball->position, times(normal, depth));
  *velocity = sub(*velocity, times(normal, fminf(dot(*velocity, normal), 0)));
  if (normal.y < 0.7f || ball->grounded) return;
  ball->grounded = true;
  const vec3 ride = sub(other->position, other->previous_position);
  ball->position = add(ball->position, (vec3){ride.x, 0, ride.z});
}

static void roll(game *g, entity *ball, float gravity, float seconds) {
  ondo_variant v;
  if (ondo_variable_get(g->world, ball->object, g->names.velocity, &v) || v.type != ONDO_VARIANT_VECTOR3) return;
  vec3 velocity = {v.vector[0], v.vector[1] - gravity * seconds, v.vector[2]};
  velocity = nearest_in_box(velocity, (vec3){0}, SPEED_LIMITS);
  ball->position = add(ball->position, times(velocity, seconds));
  ball->grounded = false;
  for (const entity *other = g->entities; other < g->entities + MOST_ENTITIES; other++)
    if (other != ball && other->shape != SHAPE_NONE && other->shape != SHAPE_CAMERA) collide(g, ball, &velocity, other);
  ball->rotation =
      turn(ball->rotation, times(cross((vec3){0, 1, 0}, velocity), 2 * seconds / fmaxf(ball->size.x, 0.1f)));
  ondo_variable_set(g->world, ball->object, g->names.velocity, variant_of(velocity));
  /* One bad pose would have the whole import refused. */
  if (isfinite(length(ball->position))) ball->moved = ball->object;
}

void physics_step(game *g, float seconds) {
  ondo_variant gravity;
  const bool falls =
      !ondo_variable_get(g->world, ONDO_GLOBALS, g->names.gravity, &gravity) && gravity.type == ONDO_VARIANT_NUMBER;
  for (entity *e = g->entities; e < g->entities + MOST_ENTITIES; e++) {
    e->moved = 0;
    if (e->shape == SHAPE_BALL) roll(g, e, falls ? gravity.number : 0, seconds);
  }
}

/* The top of the highest box under the point; minus infinity if there is none. */
float physics_floor_below(const game *g, vec3 point) {
  float highest = -INFINITY;
  for (const entity *e = g->entities; e < g->entities + MOST_ENTITIES; e++) {
    const vec3 d = sub(point, e->position);
    if (e->shape == SHAPE_BOX && d.y > 0 && fabsf(d.x) < e->size.x / 2 && fabsf(d.z) < e->size.z / 2)
      highest = fmaxf(highest, e->position.y + e->size.y / 2);
  }
  return highest;
}
