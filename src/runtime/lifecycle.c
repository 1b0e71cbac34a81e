#include "runtime/lifecycle.h"

#include "base/suggest.h"

void ondo_lifecycle_declare(ondo_settings *settings, ondo_arena *arena) {
  ondo_schema *schema = &settings->schema;
  settings->destroy_table = ondo_schema_add_table(schema, arena, "@destroy");
  settings->toggle_table = ondo_schema_add_table(schema, arena, "@toggle");
  ondo_layout_add(&schema->pools[settings->destroy_table], arena, (ondo_field){"@object", ONDO_TYPE_OBJECT}, NULL);
  ondo_layout_add(&schema->pools[settings->toggle_table], arena, (ondo_field){"@object", ONDO_TYPE_OBJECT}, NULL);
  ondo_layout_add(&schema->pools[settings->toggle_table], arena, (ondo_field){"@enabled", ONDO_TYPE_BOOL}, NULL);
}

int ondo_script_named(ondo_runtime *runtime, double text, ondo_where where) {
  const ondo_state *state = &runtime->state;
  const char *name = ondo_texts_get(state->texts, (int)text);
  for (int script = 1; script < state->schema->script_count; script++)
    if (state->pools[script].layout->name == name) return script;
  ondo_suggestion suggestion = {.wrong = name};
  for (int script = 1; script < state->schema->script_count; script++)
    ondo_suggestion_offer(&suggestion, state->pools[script].layout->name);
  ondo_report_once(runtime->reporter, ONDO_WARNING, where, "there is no script '%s' to instantiate%s", name,
                   ondo_suggestion_hint(&suggestion));
  return -1;
}

int ondo_request_spawn(ondo_runtime *runtime, int script, ondo_where where) {
  ondo_state *state = &runtime->state;
  const ondo_script_settings *settings = &runtime->settings->scripts[script];
  if (settings->capacity >= 0 && state->pools[script].count >= settings->capacity) {
    if (!runtime->caches[script].warned_full)
      ondo_report(runtime->reporter, ONDO_WARNING, where, "'%s' is at its Capacity(%d); spawns past that are dropped",
                  state->pools[script].layout->name, settings->capacity);
    runtime->caches[script].warned_full = true;
    return -1;
  }
  if (state->object_count >= runtime->caps.objects) {
    ondo_runtime_overflow(runtime, where, runtime->caps.objects, "objects");
    return -1;
  }
  int row = ondo_object_create(state, script, state->globals[ONDO_GLOBAL_NOW + settings->clock]);
  if (row < 0) {
    ondo_runtime_out_of_memory(runtime, where);
    return -1;
  }
  ondo_tell_recorder(runtime, ONDO_DEED_SPAWN, ondo_pool_column(&state->pools[script], ONDO_COLUMN_HANDLE)[row]);
  runtime->unsettled = true;
  return row;
}

static int add_request(ondo_runtime *runtime, int table, double handle, ondo_where where) {
  ondo_pool *requests = &runtime->state.pools[table];
  if (requests->count >= runtime->caps.events) {
    ondo_runtime_overflow(runtime, where, runtime->caps.events, "such requests waiting");
    return -1;
  }
  int row = ondo_pool_append(requests, runtime->state.memory);
  if (row < 0) {
    ondo_runtime_out_of_memory(runtime, where);
    return -1;
  }
  ondo_pool_column(requests, ONDO_REQUEST_OBJECT)[row] = handle;
  runtime->unsettled = true;
  return row;
}

void ondo_request_destroy(ondo_runtime *runtime, double handle, bool by_itself, ondo_where where) {
  const ondo_slot *object = ondo_object_find(&runtime->state, handle);
  if (!object) return;
  ondo_pool *pool = &runtime->state.pools[object->script];
  int status = ondo_object_status(pool, object->row);
  if (status & ONDO_STATUS_ENDED || add_request(runtime, runtime->settings->destroy_table, handle, where) < 0) return;
  ondo_tell_recorder(runtime, ONDO_DEED_DESTROY, handle);
  if (by_itself) ondo_object_set_status(pool, object->row, status | ONDO_STATUS_ENDED);
}

void ondo_request_enable(ondo_runtime *runtime, double handle, bool enabled, ondo_where where) {
  const ondo_slot *object = ondo_object_find(&runtime->state, handle);
  if (!object) return;
  ondo_pool *pool = &runtime->state.pools[object->script];
  int status = ondo_object_status(pool, object->row);
  if (enabled == !(status & ONDO_STATUS_DISABLED)) return;
  ondo_will_change(runtime, object);
  ondo_object_set_status(pool, object->row, status ^ ONDO_STATUS_DISABLED);
  if (enabled) runtime->caches[object->script].oldest = 0;
  int table = runtime->settings->toggle_table, row = add_request(runtime, table, handle, where);
  if (row >= 0) ondo_pool_column(&runtime->state.pools[table], ONDO_REQUEST_ENABLED)[row] = enabled;
}
