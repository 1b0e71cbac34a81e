#include "runtime/runtime.h"

bool ondo_script_set_has(const ondo_script_set *set, int script) {
  int low = 0, high = set->count;
  while (low < high) {
    int middle = (low + high) / 2;
    if (set->scripts[middle] < script)
      low = middle + 1;
    else
      high = middle;
  }
  return low < set->count && set->scripts[low] == script;
}

void ondo_runtime_declare(ondo_schema *schema, ondo_arena *arena) {
  ondo_clock_declare(&schema->globals, arena);
  ondo_layout_add(&schema->globals, arena, (ondo_field){"@quit", ONDO_TYPE_BOOL, .flags = ONDO_FIELD_UNSAVED}, NULL);
  ondo_layout_add(&schema->globals, arena, (ondo_field){"@scene", ONDO_TYPE_TEXT}, NULL);
}

static size_t caches_size(const ondo_runtime *runtime) {
  return sizeof(ondo_script_cache) * (size_t)runtime->settings->schema.script_count;
}

bool ondo_runtime_init(ondo_runtime *runtime, ondo_memory *memory, ondo_texts *texts, uint32_t seed) {
  const ondo_settings *settings = runtime->settings;
  ondo_state *state = &runtime->state;
  runtime->line = runtime->subjects = (ondo_buffer){.memory = memory};
  runtime->overflowed_pass = runtime->textless_pass = -1;
  if (!ondo_state_init(state, &settings->schema, memory, texts)) return false;
  state->globals[ONDO_GLOBAL_SEED] = seed;
  state->globals[ONDO_GLOBAL_DELTA] = 1 / settings->rate;
  runtime->caches = ondo_memory_allocate(memory, caches_size(runtime));
  if (!runtime->caches || !ondo_buffer_reserve(&runtime->line, 1)) return false;
  for (int script = 0; script < settings->schema.script_count; script++) {
    /* With room for Main, starting cannot fail. */
    int room = script == 0 ? 1 : settings->scripts[script].capacity;
    if (room > 0 && !ondo_state_reserve(state, script, room)) return false;
  }
  return true;
}

void ondo_runtime_free(ondo_runtime *runtime) {
  if (!runtime->state.schema) return;
  ondo_memory_free(runtime->state.memory, runtime->caches, caches_size(runtime));
  ondo_buffer_free(&runtime->line);
  ondo_buffer_free(&runtime->subjects);
  ondo_state_free(&runtime->state);
}

void ondo_runtime_overflow(ondo_runtime *runtime, ondo_where where, int most, const char *what) {
  runtime->overflowed_pass = runtime->pass_number;
  ondo_report_once(runtime->reporter, ONDO_ERROR, where,
                   "there can be at most %d %s; the rest are dropped, and a handler that asks for more is switched off",
                   most, what);
}

void ondo_runtime_out_of_memory(ondo_runtime *runtime, ondo_where where) {
  const ondo_memory *memory = runtime->state.memory;
  if (memory->capped)
    ondo_report_once(runtime->reporter, ONDO_ERROR, where,
                     "out of memory, of which a world may hold " ONDO_SIZE_FORMAT
                     "; something that the game asked for was dropped",
                     ONDO_SIZE(memory->cap));
  else
    ondo_report_once(runtime->reporter, ONDO_ERROR, where,
                     "out of memory; something that the game asked for was dropped");
}

int ondo_runtime_intern_line(ondo_runtime *runtime, ondo_where where) {
  ondo_buffer *line = &runtime->line;
  const char *text = line->failed ? NULL : ondo_texts_intern(runtime->state.texts, ondo_buffer_text(line), line->size);
  if (!text) ondo_runtime_out_of_memory(runtime, where);
  return text ? ondo_text_id(text) : 0;
}
