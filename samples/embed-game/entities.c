/* Keeps the engine's entities in step with the script's objects. */
#include "game.h"

#include <stdio.h>
#include <string.h>

/* The attachment is the entity's index plus one, which leaves 0 for an object without an entity. */
static void on_created(void *user, ondo_world *world, const ondo_object_info *object) {
  game *g = user;
  for (uint64_t i = 0; i < MOST_ENTITIES; i++) {
    if (g->entities[i].object) continue;
    if (!ondo_object_attach(world, object->handle, i + 1)) g->entities[i].object = object->handle;
    return;
  }
  fprintf(stderr, "no room for the entity of a %s\n", ondo_symbol_name(world, object->script));
}

static void on_removed(void *user, ondo_world *world, const ondo_object_info *object) {
  (void)world;
  game *g = user;
  if (object->attachment) g->entities[object->attachment - 1] = (entity){0};
}

/* Symbols outlast reloads, so they are looked up once. */
ondo_status entities_connect(game *g) {
  ondo_status status =
      ondo_listen_to_objects(g->world, &(ondo_listener){sizeof(ondo_listener), g, on_created, on_removed});
  if (!status) status = ondo_symbol_get(g->world, "shape", &g->names.shape);
  if (!status) status = ondo_symbol_get(g->world, "color", &g->names.color);
  if (!status) status = ondo_symbol_get(g->world, "velocity", &g->names.velocity);
  if (!status) status = ondo_symbol_get(g->world, "gravity", &g->names.gravity);
  if (!status) status = ondo_symbol_get(g->world, "Touch", &g->names.touch);
  if (!status) status = ondo_symbol_get(g->world, "other", &g->names.other);
  if (!status) status = ondo_symbol_get(g->world, "normal", &g->names.normal);
  return status;
}

/* An edit can remove or retype any variable, so check both the status and the type. */
static void read_look(const game *g, entity *e) {
  static const char *const shapes[] = {"", "box", "ball", "gem", "camera"};
  ondo_variant v;
  e->shape = SHAPE_NONE;
  if (!ondo_variable_get(g->world, e->object, g->names.shape, &v) && v.type == ONDO_VARIANT_TEXT)
    for (shape each = SHAPE_BOX; each <= SHAPE_CAMERA; each++)
      if (!strcmp(v.text, shapes[each])) e->shape = each;
  e->color = (vec3){1, 1, 1};
  if (!ondo_variable_get(g->world, e->object, g->names.color, &v) && v.type == ONDO_VARIANT_COLOR)
    e->color = (vec3){v.vector[0], v.vector[1], v.vector[2]};
}

#define EACH(member) \
  { &g->entities[0].member, sizeof(entity) }

/* Ondo writes straight into the array, and passes over the free places. */
void entities_pull(game *g) {
  const ondo_transforms to = {.size = sizeof to,
                              .handles = EACH(object),
                              .positions = EACH(position),
                              .previous_positions = EACH(previous_position),
                              .rotations = EACH(rotation),
                              .scales = EACH(size)};
  ondo_transforms_export(g->world, &to, MOST_ENTITIES);
  for (entity *e = g->entities; e < g->entities + MOST_ENTITIES; e++)
    if (e->object) read_look(g, e);
}

/* Only what physics moved goes back, so that the rest keep their doubles. */
void entities_push(game *g) {
  const ondo_transforms from = {
      .size = sizeof from, .handles = EACH(moved), .positions = EACH(position), .rotations = EACH(rotation)};
  ondo_transforms_import(g->world, &from, MOST_ENTITIES);
}
