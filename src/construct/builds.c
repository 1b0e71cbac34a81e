/* The state of builds, the scripts' requests, and which objects are parts. */
#include "construct/builds.h"

#include "base/maths.h"
#include "runtime/saves.h"
#include "space/hierarchy.h"

enum { LONGEST_PATH = 255 };

void ondo_builds_declare(ondo_build_model *model, ondo_schema *schema, ondo_arena *arena) {
  static const ondo_field globals[ONDO_BUILD_GLOBALS] = {
      [ONDO_BUILD_ID_OFFSET] = {"@build.id_offset", ONDO_TYPE_NUMBER},
      [ONDO_BUILD_REMEMBERED] = {"@build.remembered", ONDO_TYPE_TEXT},
      [ONDO_BUILD_LOADING] = {"@build.loading", ONDO_TYPE_TEXT},
      [ONDO_BUILD_DONE] = {"@build.done", ONDO_TYPE_NUMBER},
      [ONDO_BUILD_INTERVAL] = {"@build.interval", ONDO_TYPE_NUMBER},
      [ONDO_BUILD_DELAY] = {"@build.delay", ONDO_TYPE_NUMBER},
      [ONDO_BUILD_TARGET] = {"@target", ONDO_TYPE_TEXT},
      [ONDO_BUILD_CORRECT] = {"@target.correct", ONDO_TYPE_NUMBER},
      [ONDO_BUILD_EXTRA] = {"@target.extra", ONDO_TYPE_NUMBER},
      [ONDO_BUILD_COMPLETE] = {"@target.complete", ONDO_TYPE_BOOL},
  };
  static const ondo_field request[] = {
      {"@verb", ONDO_TYPE_NUMBER}, {"@name", ONDO_TYPE_TEXT}, {"@seconds", ONDO_TYPE_NUMBER}};
  model->globals = ondo_layout_width(&schema->globals);
  for (int i = 0; i < ONDO_BUILD_GLOBALS; i++) ondo_layout_add(&schema->globals, arena, globals[i], NULL);
  model->request_table = ondo_schema_add_table(schema, arena, "@build.requests");
  model->match_table = ondo_schema_add_table(schema, arena, "@target.matches");
  for (int i = 0; i < ONDO_COUNT(request); i++)
    ondo_layout_add(&schema->pools[model->request_table], arena, request[i], NULL);
  ondo_layout_add(&schema->pools[model->match_table], arena, (ondo_field){"@object", ONDO_TYPE_OBJECT}, NULL);
}

void ondo_builds_init(ondo_builds *builds, const ondo_build_model *model, ondo_memory *memory) {
  *builds = (ondo_builds){model, ondo_plan_empty(memory), ondo_plan_empty(memory)};
  builds->parts = builds->bytes = builds->path = builds->cells = builds->counts = (ondo_buffer){memory};
  builds->grid = builds->places = builds->places_by_slot = builds->trail = (ondo_buffer){memory};
}

void ondo_builds_free(ondo_builds *builds) {
  if (!builds->model) return;
  ondo_plan_free(&builds->loading);
  ondo_plan_free(&builds->target);
  ondo_buffer *buffers[] = {&builds->parts, &builds->bytes,  &builds->path,           &builds->cells, &builds->counts,
                            &builds->grid,  &builds->places, &builds->places_by_slot, &builds->trail};
  for (int i = 0; i < ONDO_COUNT(buffers); i++) ondo_buffer_free(buffers[i]);
}

ondo_status ondo_build_parse_kept(ondo_runtime *runtime, ondo_build_global which, ondo_plan *plan, ondo_refusal *why) {
  const char *text = ondo_texts_get(runtime->state.texts, (int)*ondo_build_cell(runtime, which));
  return ondo_plan_parse(plan, runtime, text, ondo_text_length(text), why);
}

/* Most rewinds find the same text. */
static bool read_again(ondo_runtime *runtime, ondo_build_global which, ondo_plan *plan) {
  const char *text = ondo_texts_get(runtime->state.texts, (int)*ondo_build_cell(runtime, which));
  if (!ondo_text_length(text)) return false;
  if (plan->source != ondo_text_hash(text))
    return ondo_build_parse_kept(runtime, which, plan, &(ondo_refusal){0}) == ONDO_OK;
  for (int i = 0; i < ondo_plan_part_count(plan); i++) ondo_plan_part(plan, i)->object = 0;
  return true;
}

void ondo_builds_resume(ondo_runtime *runtime) {
  ondo_builds *builds = runtime->builds;
  if (!builds->model) return;
  builds->has_loading = read_again(runtime, ONDO_BUILD_LOADING, &builds->loading) &&
                        ondo_plan_claim_objects(runtime, &builds->loading, false);
  builds->has_target = read_again(runtime, ONDO_BUILD_TARGET, &builds->target) && ondo_target_prepare(runtime);
}

/* ---- Requests ---- */

static bool stays_within_folder(const char *path, size_t length) {
  if (!length || length > LONGEST_PATH || strlen(path) != length || *path == '/' || strpbrk(path, "\\:")) return false;
  for (const char *dots = path; (dots = strstr(dots, "..")); dots++)
    if ((dots == path || dots[-1] == '/') && (dots[2] == '/' || !dots[2])) return false;
  return true;
}

bool ondo_build_name_is_valid(ondo_build_verb verb, const char *interned, const char **rule) {
  if (verb == ONDO_LOAD_BUILD_FILE || verb == ONDO_LOAD_TARGET_FILE) {
    *rule = "no file of the game: its path is within the game's folder, with '/' between names and no '..'";
    return stays_within_folder(interned, ondo_text_length(interned));
  }
  *rule = "no slot: " ONDO_SLOT_NAME_RULE;
  return (verb != ONDO_SAVE_BUILD && verb != ONDO_LOAD_BUILD && verb != ONDO_LOAD_TARGET) ||
         ondo_slot_name_is_valid(interned, ondo_text_length(interned));
}

ondo_build_request ondo_build_request_at(const ondo_runtime *runtime, int index) {
  const ondo_pool *table = &runtime->state.pools[runtime->builds->model->request_table];
  const double verb = ondo_pool_column(table, ONDO_BUILD_REQUEST_VERB)[index],
               name = ondo_pool_column(table, ONDO_BUILD_REQUEST_NAME)[index];
  const char *rule;
  const bool valid =
      ondo_is_whole(verb, 0, ONDO_BUILD_VERBS - 1) &&
      ondo_build_name_is_valid((ondo_build_verb)verb, ondo_texts_get(runtime->state.texts, (int)name), &rule);
  return (ondo_build_request){valid ? (ondo_build_verb)verb : ONDO_BUILD_VERBS, name,
                              ondo_pool_column(table, ONDO_BUILD_REQUEST_SECONDS)[index]};
}

/* A whole crowd may ask the same, and so may an autosave for as long as a load keeps it waiting. */
static bool is_asked_already(const ondo_runtime *runtime, ondo_build_request request, int count) {
  for (int i = count - 1; i >= 0; i--) {
    const ondo_build_request earlier = ondo_build_request_at(runtime, i);
    if (earlier.verb == request.verb && earlier.name == request.name && earlier.seconds == request.seconds) return true;
    if (earlier.verb != ONDO_SAVE_BUILD || request.verb != ONDO_SAVE_BUILD) break;
  }
  return false;
}

void ondo_build_ask(ondo_runtime *runtime, ondo_build_request request, ondo_where where) {
  ondo_pool *table = &runtime->state.pools[runtime->builds->model->request_table];
  const char *name = ondo_texts_get(runtime->state.texts, (int)request.name), *rule;
  if (!ondo_build_name_is_valid(request.verb, name, &rule)) {
    ondo_report_once(runtime->reporter, ONDO_ERROR, where, "'%.100s' is %s", name, rule);
    return;
  }
  if (is_asked_already(runtime, request, table->count)) return;
  if (table->count >= ONDO_MOST_BUILD_REQUESTS) {
    ondo_report_once(runtime->reporter, ONDO_ERROR, where,
                     "at most %d requests about builds and targets can wait; this one is dropped",
                     ONDO_MOST_BUILD_REQUESTS);
    return;
  }
  const int row = ondo_pool_append(table, runtime->state.memory);
  if (row < 0) {
    ondo_runtime_out_of_memory(runtime, where);
    return;
  }
  ondo_pool_column(table, ONDO_BUILD_REQUEST_VERB)[row] = request.verb;
  ondo_pool_column(table, ONDO_BUILD_REQUEST_NAME)[row] = request.name;
  ondo_pool_column(table, ONDO_BUILD_REQUEST_SECONDS)[row] = request.seconds;
}

/* ---- Parts ---- */

/* Such an object comes back with its parent, so a load would make two of it. */
static bool is_declared_child(const ondo_runtime *runtime, double handle) {
  if (!ondo_hierarchy_in_use(runtime)) return false;
  double link[ONDO_MOST_LINK_CELLS];
  ondo_hierarchy_read_link(runtime, handle, link);
  const ondo_slot *parent = ondo_object_find(&runtime->state, link[ONDO_LINK_PARENT]);
  if (!parent) return false;
  ONDO_EACH (name, runtime->builds->model->by_script[parent->script].children)
    if (ondo_text_id(*name) == link[ONDO_LINK_NAME]) return true;
  return false;
}

double ondo_part_id(const ondo_runtime *runtime, const ondo_slot *object) {
  const int column = object ? runtime->builds->model->by_script[object->script].id_column : 0;
  if (!column || is_declared_child(runtime, object->handle)) return 0;
  const double loaded = *ondo_object_cell(&runtime->state, object, column);
  const double own = *ondo_object_cell(&runtime->state, object, ONDO_COLUMN_ID),
               shifted = own + *ondo_build_cell(runtime, ONDO_BUILD_ID_OFFSET);
  if (ondo_is_whole(loaded, 1, 0x1p53)) return loaded;
  return ondo_is_whole(shifted, 1, 0x1p53) ? shifted : own;
}

bool ondo_parts_list(ondo_runtime *runtime) {
  ondo_builds *builds = runtime->builds;
  const ondo_script_set *scripts = builds->model->parts;
  ondo_buffer_clear(&builds->parts);
  for (int i = 0; i < scripts->count; i++)
    for (int row = 0; row < runtime->state.pools[scripts->scripts[i]].count; row++) {
      ondo_keyed part = {0, row, scripts->scripts[i]};
      part.key = (uint64_t)ondo_part_id(runtime, ondo_listed_part(runtime, &part));
      if (part.key) ondo_buffer_append(&builds->parts, &part, sizeof part);
    }
  return !builds->parts.failed && ondo_sort(&builds->parts);
}
