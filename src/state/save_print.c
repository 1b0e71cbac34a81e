#include "base/hash.h"
#include "state/save.h"

#include <inttypes.h>
#include <stdio.h>

const char *const ondo_legend_kind_names[ONDO_LEGEND_KINDS] = {"choice", "set", "wait", "basis"};

static uint64_t hash_json(json_t *json, bool outermost) {
  uint64_t hash = json_is_true(json) + 2U * json_is_false(json) + 3U * json_is_array(json) + 4U * json_is_object(json);
  const char *key;
  json_t *member;
  if (json_is_number(json)) return ondo_hash_add(hash, ondo_double_bits(json_number_value(json)));
  if (json_is_string(json)) return ondo_hash_bytes(json_string_value(json), json_string_length(json));
  for (size_t i = 0; i < json_array_size(json); i++)
    hash = ondo_hash_add(hash, hash_json(json_array_get(json, i), false));
  json_object_foreach(json, key, member) {
    if (!outermost || strcmp(key, "checksum") != 0)
      hash += ondo_hash_add(ondo_hash_bytes(key, strlen(key)), hash_json(member, false));
  }
  return hash;
}

uint64_t ondo_save_checksum(json_t *document) { return hash_json(document, true); }

/* ---- Building the document. Jansson's setters take NULL for a failure, so it need be noted only there. ---- */

typedef struct printer {
  const ondo_state *state;
  ondo_buffer cells;
  bool failed;
} printer;

static void set(printer *p, json_t *object, const char *key, json_t *value) {
  p->failed |= json_object_set_new(object, key, value) != 0;
}

static void append(printer *p, json_t *array, json_t *value) { p->failed |= json_array_append_new(array, value) != 0; }

static json_t *from_name(const char *name) { return name ? ondo_json_from_text(name, strlen(name)) : json_null(); }

static json_t *from_hash(uint64_t hash) {
  char digits[17];
  snprintf(digits, sizeof digits, "%016" PRIx64, hash);
  return json_string(digits);
}

static json_t *from_meaning(printer *p, const ondo_legend *legend, const ondo_meaning *meaning) {
  if (!meaning->name || (legend->kind != ONDO_LEGEND_WAIT && meaning->rank == 1)) return from_name(meaning->name);
  json_t *json = json_object();
  set(p, json, "name", from_name(meaning->name));
  set(p, json, "rank", json_integer(meaning->rank));
  if (meaning->loop) set(p, json, "loop", json_integer(meaning->loop));
  if (meaning->shape) set(p, json, "shape", json_integer(meaning->shape));
  if (meaning->around) set(p, json, "around", from_name(meaning->around));
  if (meaning->title) set(p, json, "title", from_name(meaning->title));
  return json;
}

static json_t *from_legend(printer *p, const ondo_layout *layout, const ondo_legend *legend) {
  json_t *json = json_object(), *meanings = json_array();
  set(p, json, "field", from_name(ondo_layout_field_at(layout, legend->column)->name));
  set(p, json, "kind", json_string(ondo_legend_kind_names[legend->kind]));
  if (*legend->noun) set(p, json, "noun", from_name(legend->noun));
  if (*legend->owner) set(p, json, "owner", from_name(legend->owner));
  if (legend->basis) set(p, json, "basis", json_integer(legend->basis));
  if (legend->wake) set(p, json, "wake", from_name(ondo_layout_field_at(layout, legend->wake)->name));
  if (legend->real_wake) set(p, json, "real_wake", from_name(ondo_layout_field_at(layout, legend->real_wake)->name));
  ONDO_EACH (meaning, legend->meanings) append(p, meanings, from_meaning(p, legend, meaning));
  set(p, json, "meanings", meanings);
  return json;
}

static json_t *from_row(printer *p, const ondo_pool *pool, const ondo_field *field, int row) {
  int count = ondo_cells_in_use(pool, field, row);
  ondo_buffer_clear(&p->cells);
  double *cells = ondo_buffer_extend(&p->cells, sizeof *cells * (size_t)count);
  for (int i = 0; cells && i < count; i++) cells[i] = ondo_pool_column(pool, field->column + i)[row];
  return cells ? ondo_json_from_cells(p->state, field, cells) : NULL;
}

static bool is_uniform(const ondo_pool *pool, const ondo_field *field) {
  for (int i = 0, count = ondo_cells_in_use(pool, field, 0); i < count; i++) {
    const double *cells = ondo_pool_column(pool, field->column + i);
    if (memcmp(cells, cells + 1, sizeof *cells * (size_t)(pool->count - 1)) != 0) return false;
  }
  return true;
}

static json_t *from_field(printer *p, const ondo_pool *pool, const ondo_field *field) {
  json_t *json = json_object();
  set(p, json, "name", from_name(field->name));
  set(p, json, field->list_capacity ? "list" : "type", json_string(ondo_type_name(field->type)));
  if (is_uniform(pool, field)) {
    set(p, json, "all", from_row(p, pool, field, 0));
    return json;
  }
  json_t *values = json_array();
  for (int row = 0; row < pool->count && !p->failed; row++) append(p, values, from_row(p, pool, field, row));
  set(p, json, "values", values);
  return json;
}

static json_t *from_fields(printer *p, const ondo_pool *pool, bool objects) {
  json_t *fields = json_array();
  ONDO_EACH (field, pool->layout->fields) {
    bool left_out = field->flags & (ONDO_FIELD_SCRATCH | ONDO_FIELD_PROFILE | ONDO_FIELD_UNSAVED) ||
                    (field->flags & ONDO_FIELD_FAILURE && pool->cells[field->column] == 0) ||
                    (objects && field->column == ONDO_COLUMN_HANDLE);
    if (!left_out) append(p, fields, from_field(p, pool, field));
  }
  return fields;
}

static json_t *from_pools(printer *p, int first, int end, bool objects) {
  json_t *pools = json_array();
  for (const ondo_pool *pool = p->state->pools + first; pool < p->state->pools + end; pool++) {
    if (!pool->count) continue;
    json_t *json = json_object(), *legends = objects ? json_array() : NULL;
    set(p, json, "name", from_name(pool->layout->name));
    set(p, json, "count", json_integer(pool->count));
    if (objects) set(p, json, "settled", json_integer(pool->settled));
    set(p, json, "fields", from_fields(p, pool, objects));
    ONDO_EACH (legend, pool->layout->legends) append(p, legends, from_legend(p, pool->layout, legend));
    if (objects) set(p, json, "legends", legends);
    append(p, pools, json);
  }
  return pools;
}

static json_t *from_label(printer *p, const ondo_save_label *label) {
  json_t *json = json_object();
  set(p, json, "id", from_name(label->id));
  set(p, json, "title", from_name(label->title));
  set(p, json, "rate", json_real(label->rate));
  set(p, json, "dimensions", json_integer(p->state->schema->dimensions));
  set(p, json, "source", from_hash(label->source));
  return json;
}

/* ---- Printing: a line for each field ---- */

static bool is_outline(const json_t *json) {
  return json_is_array(json) ? json_array_size(json) > 0
                             : json_object_get(json, "count") || json_object_get(json, "ondo");
}

static void print(printer *p, json_t *json, int depth, ondo_buffer *out) {
  if (!is_outline(json)) {
    p->failed |= !ondo_json_print_line(json, out);
    return;
  }
  const char *before = json_is_array(json) ? "[" : "{", *key;
  json_t *member;
  for (size_t i = 0; i < json_array_size(json); i++, before = ",") {
    ondo_buffer_print(out, "%s\n%*s", before, 2 * depth + 2, "");
    print(p, json_array_get(json, i), depth + 1, out);
  }
  json_object_foreach(json, key, member) {
    ondo_buffer_print(out, "%s\n%*s\"%s\": ", before, 2 * depth + 2, "", key);
    print(p, member, depth + 1, out);
    before = ",";
  }
  ondo_buffer_print(out, "\n%*s%s", 2 * depth, "", json_is_array(json) ? "]" : "}");
}

bool ondo_save_print(const ondo_state *state, const ondo_save_label *label, ondo_buffer *out) {
  printer p = {state, {state->memory}};
  const ondo_pool world = ondo_state_pool(state, ONDO_WORLD_ROW);
  int scripts = state->schema->script_count;
  json_t *document = json_object();
  set(&p, document, "ondo", json_string("save"));
  set(&p, document, "format", json_integer(ONDO_SAVE_FORMAT));
  set(&p, document, "checksum", json_null());
  set(&p, document, "game", from_label(&p, label));
  set(&p, document, "world", from_fields(&p, &world, false));
  set(&p, document, "scripts", from_pools(&p, 0, scripts, true));
  set(&p, document, "tables", from_pools(&p, scripts, ONDO_LENGTH(state->schema->pools), false));
  if (!p.failed) set(&p, document, "checksum", from_hash(ondo_save_checksum(document)));
  if (!p.failed) print(&p, document, 0, out);
  ondo_buffer_print(out, "\n");
  json_decref(document);
  ondo_buffer_free(&p.cells);
  return !p.failed && !out->failed;
}
