/* Making the world's parts as a plan says. */
#include "construct/builds.h"
#include "physics/bodies.h"
#include "runtime/lifecycle.h"

bool ondo_plan_claim_objects(ondo_runtime *runtime, ondo_plan *plan, bool destroys) {
  if (!ondo_parts_list(runtime)) return false;
  ONDO_EACH_KEYED(listed, &runtime->builds->parts) {
    const double handle = ondo_listed_part(runtime, listed)->handle;
    ondo_planned_part *part = ondo_plan_find(plan, (double)listed->key);
    if (part && part->script == listed->index && part->object == 0)
      part->object = handle;
    else if (destroys)
      ondo_request_destroy(runtime, handle, false, (ondo_where){0});
  }
  return true;
}

static void set_variables(ondo_runtime *runtime, const ondo_plan *plan, const ondo_planned_part *part) {
  const ondo_slot *object = ondo_object_find(&runtime->state, part->object);
  for (int i = part->first_value; i < part->end_value; i++) {
    const ondo_planned_value *value = &ONDO_BUFFER_ITEMS(&plan->values, ondo_planned_value)[i];
    double *cell = ondo_object_cell(&runtime->state, object, value->column);
    *cell = value->number;
    if (!value->text_size) continue;
    const char *text = ondo_texts_intern(runtime->state.texts, plan->texts.bytes + value->text, value->text_size);
    if (text)
      *cell = ondo_text_id(text);
    else
      ondo_runtime_out_of_memory(runtime, (ondo_where){0});
  }
}

static void bring_to_rest(ondo_runtime *runtime, const ondo_slot *object) {
  const ondo_body_models *models = runtime->bodies->models;
  if (!models || !models->by_script[object->script].declared) return;
  const ondo_layout *layout = runtime->state.pools[object->script].layout;
  for (ondo_body_field which = 0; which < ONDO_BODY_FIELDS; which++) {
    const ondo_field *field = ondo_layout_field_at(layout, models->by_script[object->script].columns[which]);
    for (int column = field->column; column < field->column + ondo_field_width(field); column++)
      *ondo_object_cell(&runtime->state, object, column) = layout->defaults[column];
  }
}

/* Joints with what is no part are no concern of a build. */
static void unjoin(ondo_runtime *runtime, const ondo_slot *object) {
  const ondo_sockets *sockets = runtime->builds->model->sockets;
  ONDO_EACH (socket, sockets->by_script[object->script]) {
    const ondo_link link = ondo_link_at(sockets, &runtime->state, (ondo_end){object, socket});
    if (ondo_part_id(runtime, link.holder.part) && ondo_part_id(runtime, link.other.part))
      ondo_link_remove(runtime, link);
  }
}

static void place(ondo_runtime *runtime, const ondo_plan *plan, ondo_planned_part *part) {
  ondo_state *state = &runtime->state;
  const ondo_pool *pool = &state->pools[part->script];
  const ondo_slot *object = ondo_object_find(state, part->object);
  if (object) {
    ondo_will_change(runtime, object);
    unjoin(runtime, object);
    bring_to_rest(runtime, object);
  } else {
    const int row = ondo_request_spawn(runtime, part->script, pool->layout->where);
    if (row < 0) return;
    part->object = ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row];
    ondo_pool_column(pool, runtime->builds->model->by_script[part->script].id_column)[row] = part->id;
    object = ondo_object_find(state, part->object);
  }
  ondo_pose_write(pool, ONDO_COLUMN_TRANSFORM, object->row, state->schema->dimensions, &part->pose);
  set_variables(runtime, plan, part);
  ondo_request_enable(runtime, part->object, !part->disabled, pool->layout->where);
}

/* While a build comes part by part, the game may destroy one or take its socket. */
static void join(ondo_runtime *runtime, const ondo_plan *plan, const ondo_planned_joint *joint) {
  ondo_end ends[2];
  for (int i = 0; i < 2; i++) {
    const double handle = ondo_plan_part(plan, joint->parts[i])->object;
    ends[i] = (ondo_end){ondo_object_find(&runtime->state, handle), joint->sockets[i]};
    if (!ends[i].part || ondo_link_at(runtime->builds->model->sockets, &runtime->state, ends[i]).holder.part) return;
  }
  ondo_link_make(runtime, ends[0], ends[1], joint->cells);
}

static int parts_before(const ondo_plan *plan, int command) {
  int low = 0, high = ondo_plan_part_count(plan);
  while (low < high) {
    const int middle = low + (high - low) / 2;
    if (ondo_plan_part(plan, middle)->command < command)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

int ondo_plan_carry_out(ondo_runtime *runtime, ondo_plan *plan, int first, int most_parts) {
  int command = first;
  for (int part = parts_before(plan, first); command < ondo_plan_length(plan); command++) {
    if (part == ondo_plan_part_count(plan) || ondo_plan_part(plan, part)->command != command)
      join(runtime, plan, &ONDO_BUFFER_ITEMS(&plan->joints, ondo_planned_joint)[command - part]);
    else if (most_parts-- > 0)
      place(runtime, plan, ondo_plan_part(plan, part++));
    else
      break;
  }
  return command;
}
