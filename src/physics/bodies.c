#include "physics/bodies.h"

#include "physics/joints.h"
#include "physics/motion.h"
#include "space/contacts.h"
#include "space/hierarchy.h"

#include <float.h>

enum { FARTHEST_CARRIER = 64, FEWEST_FOR_A_NEW_SCENE = 256 };

#define SHORTEST_STEP 1e-9

typedef struct twin {
  ondo_body_id id;    /* the object's handle */
  ondo_body_id group; /* that of its carrier, or else its own */
  int script;
  ondo_body_type type;
  ondo_point scale;
  ondo_body_state state;
  void *body;
  bool wanted; /* in the coming step */
} twin;

void ondo_bodies_init(ondo_bodies *bodies, const ondo_body_models *models, const ondo_physics *engine,
                      ondo_memory *memory) {
  *bodies = (ondo_bodies){models, engine};
  bodies->twins = bodies->places = bodies->colliders = bodies->collider_list = (ondo_buffer){memory};
  bodies->joints = bodies->next_joints = bodies->breaks = (ondo_buffer){memory};
}

static void end_scene(ondo_bodies *bodies) {
  ondo_buffer_clear(&bodies->twins);
  ondo_buffer_clear(&bodies->joints);
  ondo_buffer_clear(&bodies->breaks);
  if (bodies->begun) bodies->engine->end(bodies->scene);
  bodies->begun = false;
}

void ondo_bodies_free(ondo_bodies *bodies) {
  if (!bodies->models) return;
  end_scene(bodies);
  ondo_buffer *buffers[] = {&bodies->twins,  &bodies->places,      &bodies->colliders, &bodies->collider_list,
                            &bodies->joints, &bodies->next_joints, &bodies->breaks};
  for (int i = 0; i < ONDO_COUNT(buffers); i++) ondo_buffer_free(buffers[i]);
}

void ondo_bodies_resume(ondo_runtime *runtime) { end_scene(runtime->bodies); }

/* ---- Twins ---- */

/* An engine may give any id, and a double holds only so much. */
static int slot_of(ondo_body_id id) { return ondo_slot_index((uint32_t)id); }

static twin *find_twin(const ondo_bodies *bodies, ondo_body_id id) {
  if (slot_of(id) >= ONDO_BUFFER_COUNT(&bodies->places, int)) return NULL;
  int place = ONDO_BUFFER_ITEMS(&bodies->places, int)[slot_of(id)];
  if (place >= ONDO_BUFFER_COUNT(&bodies->twins, twin)) return NULL;
  twin *found = ONDO_BUFFER_ITEMS(&bodies->twins, twin) + place;
  return id && found->id == id ? found : NULL;
}

bool ondo_bodies_find(const ondo_bodies *bodies, double handle, void **body, bool *dynamic) {
  const twin *found = find_twin(bodies, (ondo_body_id)handle);
  if (!found) return false;
  *body = found->body;
  *dynamic = found->type == ONDO_BODY_DYNAMIC;
  return true;
}

static ondo_body_row row_of(const ondo_runtime *runtime, int script, int row) {
  return (ondo_body_row){&runtime->bodies->models->by_script[script], &runtime->state.pools[script], row,
                         runtime->state.schema->dimensions, runtime->reporter};
}

static bool succeeded(ondo_runtime *runtime, ondo_status status, const char *attempt) {
  if (status != ONDO_OK)
    ondo_report_once(runtime->reporter, ONDO_ERROR, (ondo_where){0}, "the physics engine cannot %s: %s", attempt,
                     ondo_status_text(status));
  return status == ONDO_OK;
}

static bool need_scene(ondo_runtime *runtime) {
  ondo_bodies *bodies = runtime->bodies;
  if (bodies->begun) return true;
  ondo_scene_desc desc = {sizeof desc, runtime->state.schema->dimensions};
  memcpy(desc.gravity, bodies->models->gravity, sizeof desc.gravity);
  bodies->begun = succeeded(runtime, bodies->engine->begin(bodies->engine->user, &desc, &bodies->scene), "begin");
  return bodies->begun;
}

/* So that nothing can fail once the engine has the body. */
static bool make_room(ondo_bodies *bodies, ondo_body_id id, size_t collider_count) {
  return ondo_buffer_need(&bodies->places, slot_of(id), sizeof(int)) &&
         ondo_buffer_reserve(&bodies->colliders, sizeof(ondo_collider) * collider_count) &&
         ondo_buffer_reserve(&bodies->collider_list, sizeof(ondo_collider *) * collider_count) &&
         ondo_buffer_reserve(&bodies->twins, bodies->twins.size + sizeof(twin));
}

/* It points into the twin, and into room that make_room has made. */
static ondo_body_desc describe(const ondo_runtime *runtime, const twin *self) {
  const ondo_bodies *bodies = runtime->bodies;
  const ondo_hitbox *hitboxes = runtime->space->outlines->by_script[self->script].hitboxes;
  ondo_collider *colliders = ONDO_BUFFER_ITEMS(&bodies->colliders, ondo_collider);
  const ondo_collider **list = ONDO_BUFFER_ITEMS(&bodies->collider_list, const ondo_collider *);
  for (int i = 0; i < ONDO_LENGTH(hitboxes); i++) {
    colliders[i] = ondo_collider_of(&hitboxes[i], self->scale, runtime->state.schema->dimensions);
    list[i] = &colliders[i];
  }
  ondo_body_desc desc = bodies->models->by_script[self->script].desc;
  desc.id = self->id;
  desc.type = self->type;
  desc.state = &self->state;
  desc.colliders = list;
  desc.collider_count = (size_t)ONDO_LENGTH(hitboxes);
  return desc;
}

/* NULL after an error. */
static twin *add_twin(ondo_runtime *runtime, twin added) {
  ondo_bodies *bodies = runtime->bodies;
  if (!make_room(bodies, added.id, (size_t)ONDO_LENGTH(runtime->space->outlines->by_script[added.script].hitboxes))) {
    ondo_runtime_out_of_memory(runtime, bodies->models->by_script[added.script].where);
    return NULL;
  }
  ondo_body_desc desc = describe(runtime, &added);
  if (!need_scene(runtime) ||
      !succeeded(runtime, bodies->engine->add_body(bodies->scene, &desc, &added.body), "add a body"))
    return NULL;
  ONDO_BUFFER_ITEMS(&bodies->places, int)[slot_of(added.id)] = ONDO_BUFFER_COUNT(&bodies->twins, twin);
  ondo_buffer_append(&bodies->twins, &added, sizeof added);
  return find_twin(bodies, added.id);
}

/* Its joints must have gone. Its place stays empty until the twins close ranks. */
static void remove_twin(const ondo_bodies *bodies, twin *removed) {
  removed->id = 0;
  bodies->engine->remove_body(bodies->scene, removed->body);
}

bool ondo_bodies_want(const ondo_bodies *bodies, ondo_body_id id) {
  const twin *known = find_twin(bodies, id);
  return known && known->wanted;
}

static void remove_unwanted(ondo_bodies *bodies) {
  twin *twins = ONDO_BUFFER_ITEMS(&bodies->twins, twin);
  int kept = 0;
  ondo_joints_release_unwanted(bodies);
  for (int i = 0; i < ONDO_BUFFER_COUNT(&bodies->twins, twin); i++) {
    if (twins[i].id && !twins[i].wanted) remove_twin(bodies, &twins[i]);
    if (!twins[i].id) continue;
    twins[i].wanted = false;
    ONDO_BUFFER_ITEMS(&bodies->places, int)[slot_of(twins[i].id)] = kept;
    if (kept != i) twins[kept] = twins[i];
    kept++;
  }
  bodies->twins.size = sizeof(twin) * (size_t)kept;
}

/* ---- Bringing the engine up to date ---- */

/* The highest of the object's ancestors that has a body that can move; with none, the object itself. */
static double carrier_of(const ondo_runtime *runtime, double handle) {
  double carrier = handle;
  for (int level = 0; level < FARTHEST_CARRIER && ondo_hierarchy_in_use(runtime); level++) {
    handle = ondo_hierarchy_parent(runtime, handle);
    const ondo_slot *parent = ondo_object_find(&runtime->state, handle);
    if (!parent) break;
    const ondo_body_model *model = &runtime->bodies->models->by_script[parent->script];
    if (model->declared && model->desc.type != ONDO_BODY_STATIC) carrier = handle;
  }
  return carrier;
}

/* Makes the engine's body as `now` says, if that can be done without adding it again. */
static bool update_twin(const ondo_runtime *runtime, twin *known, twin now) {
  const ondo_bodies *bodies = runtime->bodies;
  if (known->group != now.group) return false;
  const double *was = known->scale.at, *scale = now.scale.at;
  /* Nobody reports a kinematic body, so the engine is ahead of the twin if it was moving. */
  bool ahead = known->type == ONDO_BODY_KINEMATIC && !ondo_motion_is_at_rest(&known->state);
  if (was[0] != scale[0] || was[1] != scale[1] || was[2] != scale[2]) {
    ondo_body_desc desc = describe(runtime, &now);
    if (!bodies->engine->resize || !bodies->engine->resize(bodies->scene, known->body, &desc)) return false;
  } else if (ahead || !ondo_motion_equal(&known->state, &now.state)) {
    bodies->engine->set_state(bodies->scene, known->body, &now.state);
  }
  now.body = known->body;
  *known = now;
  return true;
}

/* NULL if the object takes no part in this step. */
static const twin *mirror(ondo_runtime *runtime, int script, const ondo_body_row *object, double seconds) {
  ondo_bodies *bodies = runtime->bodies;
  double handle = *ondo_body_cell(object, ONDO_COLUMN_HANDLE);
  twin now = {(ondo_body_id)handle, (ondo_body_id)carrier_of(runtime, handle), script, .wanted = true};
  now.type = now.group == now.id ? object->model->desc.type : ONDO_BODY_KINEMATIC;
  if (ondo_object_is_disabled(object->pool, object->row) || !ondo_motion_read(object, &now.state, &now.scale))
    return NULL;
  if (now.type == ONDO_BODY_KINEMATIC) {
    double reach = ondo_outline_reach(&runtime->space->outlines->by_script[script], now.scale.at, 1, 3);
    ondo_motion_drive(object, seconds, 2 * reach, &now.state);
  }

  twin *known = find_twin(bodies, now.id);
  if (known && update_twin(runtime, known, now)) return known;
  if (known) ondo_joints_release(bodies, known->id);
  if (known) remove_twin(bodies, known);
  return add_twin(runtime, now);
}

static void prepare_body(ondo_runtime *runtime, int script, int row, double seconds) {
  const ondo_bodies *bodies = runtime->bodies;
  ondo_body_row object = row_of(runtime, script, row);
  double force[3], torque[3];
  bool pushed = ondo_motion_take_forces(&object, force, torque);
  if (seconds == 0) return;
  const twin *known = mirror(runtime, script, &object, seconds);
  *ondo_body_cell(&object, object.model->columns[ONDO_BODY_WAS_KINEMATIC]) =
      known && known->type == ONDO_BODY_KINEMATIC;
  if (pushed && known && known->type == ONDO_BODY_DYNAMIC)
    bodies->engine->push(bodies->scene, known->body, force, torque);
}

/* As after Scene.Load. An engine may take far longer to remove them one by one than to start again. */
static bool most_are_gone(const ondo_runtime *runtime) {
  const twin *twins = ONDO_BUFFER_ITEMS(&runtime->bodies->twins, twin);
  int count = ONDO_BUFFER_COUNT(&runtime->bodies->twins, twin), gone = 0;
  for (int i = 0; i < count; i++) gone += !ondo_object_find(&runtime->state, (double)twins[i].id);
  return gone >= FEWEST_FOR_A_NEW_SCENE && gone > count / 2;
}

static double step_seconds(const ondo_runtime *runtime) {
  double delta = runtime->state.globals[ONDO_GLOBAL_DELTA];
  return delta >= SHORTEST_STEP ? delta : 0;
}

void ondo_bodies_prepare(ondo_runtime *runtime, bool paused) {
  ondo_bodies *bodies = runtime->bodies;
  if (!bodies->models) return;
  ondo_buffer_clear(&runtime->space->touches);
  ondo_buffer_clear(&bodies->breaks);
  runtime->space->solids_rest = true;
  if (paused) return;
  if (most_are_gone(runtime)) end_scene(bodies);

  double seconds = step_seconds(runtime);
  for (int script = 0; script < runtime->state.schema->script_count; script++)
    for (int row = 0; bodies->models->by_script[script].declared && row < runtime->state.pools[script].settled; row++)
      prepare_body(runtime, script, row, seconds);
  if (seconds == 0) return;
  remove_unwanted(bodies);
  ondo_joints_prepare(runtime);
}

void ondo_bodies_step(ondo_runtime *runtime, bool paused) {
  ondo_bodies *bodies = runtime->bodies;
  double seconds = step_seconds(runtime);
  if (!bodies->models || paused || seconds == 0) return;
  bodies->stepping = true;
  ondo_status status = bodies->twins.size ? bodies->engine->step(bodies->scene, seconds) : ONDO_OK;
  bodies->stepping = false;
  ondo_joints_settle(runtime);
  if (runtime->space->touches.failed) ondo_runtime_out_of_memory(runtime, (ondo_where){0});
  /* Without a full report, contacts are better kept than taken to be over. */
  runtime->space->solids_rest = runtime->space->touches.failed || !succeeded(runtime, status, "step");
  if (ondo_hierarchy_in_use(runtime)) ondo_hierarchy_follow(runtime);
}

/* ---- What the engine says ---- */

static bool ignores(const ondo_bodies *bodies, const twin *a, const twin *b) {
  const ondo_script_set *ignored = bodies->models->by_script[a->script].ignores;
  return ignored && ondo_script_set_has(ignored, b->script);
}

bool ondo_bodies_collide(const ondo_bodies *bodies, ondo_body_id a, ondo_body_id b) {
  const twin *first = find_twin(bodies, a), *second = find_twin(bodies, b);
  return first && second && first->group != second->group && !ignores(bodies, first, second) &&
         !ignores(bodies, second, first) && !ondo_joints_keep_apart(bodies, a, b) &&
         !ondo_joints_keep_apart(bodies, b, a);
}

ondo_status ondo_bodies_hear_state(ondo_runtime *runtime, ondo_body_id id, const ondo_body_state *state) {
  if (!runtime->bodies->stepping) return ONDO_ERROR_STATE;
  twin *known = find_twin(runtime->bodies, id);
  if (!known) return ONDO_ERROR_NOT_FOUND;
  ondo_body_row object = row_of(runtime, known->script, ondo_object_find(&runtime->state, (double)id)->row);
  if (!ondo_motion_is_sound(state, object.dimensions)) return ONDO_ERROR_ARGUMENT;
  if (known->type != ONDO_BODY_DYNAMIC) return ONDO_OK;
  ondo_motion_write(&object, state);
  known->state = ondo_motion_flattened(state, object.dimensions);
  return ONDO_OK;
}

ondo_status ondo_bodies_hear_contact(ondo_runtime *runtime, const ondo_body_contact *contact) {
  ondo_bodies *bodies = runtime->bodies;
  if (!bodies->stepping) return ONDO_ERROR_STATE;
  const twin *a = find_twin(bodies, contact->a), *b = find_twin(bodies, contact->b);
  if (!a || !b) return ONDO_ERROR_NOT_FOUND;
  if (a == b || !ondo_all_within(contact->point, 3, DBL_MAX) || !ondo_all_within(contact->normal, 3, DBL_MAX))
    return ONDO_ERROR_ARGUMENT;
  if (!ondo_bodies_collide(bodies, a->id, b->id)) return ONDO_OK;
  int dimensions = runtime->state.schema->dimensions;
  ondo_touch touch = {(double)a->id, (double)b->id, ondo_point_from_cells(contact->point, dimensions),
                      ondo_point_from_cells(contact->normal, dimensions)};
  /* The allocator is a callback too, but not one that may report. */
  bodies->stepping = false;
  bool kept = ondo_contacts_add_touch(runtime, &touch);
  bodies->stepping = true;
  return kept ? ONDO_OK : ONDO_ERROR_MEMORY;
}
