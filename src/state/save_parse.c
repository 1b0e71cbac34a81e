/* Reads a save into a schema and a state of its own. Nothing in the file is trusted. */
#include "base/maths.h"
#include "state/carry.h"
#include "state/check.h"
#include "state/save.h"
#include "state/walk.h"

#include <stdlib.h>

#define MOST_CELLS 0x1p30

typedef struct parser {
  ondo_save *save;
  ondo_arena *arena;
  ondo_map handles; /* by id, to a slot of the state */
  ondo_map pools;
  ondo_map columns; /* by name and layout */
} parser;

/* Gives up on the save. */
ONDO_PRINTF(2, 3) _Noreturn static void refuse(parser *p, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  p->save->problem = ondo_arena_vprint(p->arena, format, arguments);
  va_end(arguments);
  ondo_abandon(p->arena->escape);
}

#define DAMAGED(p, ...) refuse(p, "it is damaged: " __VA_ARGS__)

static void need_memory(parser *p, bool got) {
  if (!got) ondo_abandon(p->arena->escape);
}

/* ---- Members. `of` names their owner, for messages. ---- */

static const char *to_name(parser *p, const json_t *json) {
  char *name = ondo_arena_allocate(p->arena, ondo_json_text_size(json) + 1);
  ondo_json_to_text(json, name);
  return name;
}

static const char *name_or(parser *p, const json_t *json, const char *key, const char *absent) {
  json = json_object_get(json, key);
  if (!json || json_is_null(json)) return absent;
  if (!ondo_json_is_text(json)) DAMAGED(p, "a \"%s\" is not text", key);
  return to_name(p, json);
}

static const char *name_in(parser *p, const json_t *json, const char *key, const char *of) {
  const char *name = name_or(p, json, key, NULL);
  if (!name) DAMAGED(p, "%s has no \"%s\"", of, key);
  return name;
}

static json_t *array_in(parser *p, const json_t *json, const char *key, const char *of) {
  if (!json_is_array(json_object_get(json, key))) DAMAGED(p, "%s has no array of \"%s\"", of, key);
  return json_object_get(json, key);
}

static double whole_in(parser *p, const json_t *json, const char *key, const char *of, double least, double most) {
  json = json_object_get(json, key);
  if (!json_is_number(json) || !ondo_is_whole(json_number_value(json), least, most))
    DAMAGED(p, "the \"%s\" of %s is not a whole number from %.0f to %.0f", key, of, least, most);
  return json_number_value(json);
}

static double whole_or_zero(parser *p, const json_t *json, const char *key, double most) {
  return json_object_get(json, key) ? whole_in(p, json, key, "a legend", 0, most) : 0;
}

/* ---- The schema ---- */

static const json_t *value_of(const json_t *field, int row) {
  const json_t *all = json_object_get(field, "all");
  return all ? all : json_array_get(json_object_get(field, "values"), (size_t)row);
}

static ondo_field read_field(parser *p, const json_t *json, const ondo_layout *layout, int rows) {
  ondo_field field = {name_in(p, json, "name", ondo_arena_print(p->arena, "a field of '%s'", layout->name))};
  const char *title = ondo_arena_print(p->arena, "'%s' of '%s'", field.name, layout->name);
  field.list_capacity = json_object_get(json, "list") != NULL;
  const char *type = name_in(p, json, field.list_capacity ? "list" : "type", title);
  for (ondo_type each = ONDO_TYPE_NUMBER; each < ONDO_TYPE_COUNT; each++)
    if (!strcmp(type, ondo_type_name(each))) field.type = each;
  if (!field.type) DAMAGED(p, "%s has the unknown type '%s'", title, type);

  if (json_object_get(json, "all"))
    rows = 1;
  else if (json_array_size(array_in(p, json, "values", title)) != (size_t)rows)
    DAMAGED(p, "%s does not have %d values", title, rows);
  for (int row = 0; row < rows; row++) {
    const json_t *value = value_of(json, row);
    if (!ondo_json_fits(value, &field))
      DAMAGED(p, "value %d of %s is no %s%s", row + 1, title, field.list_capacity ? "list of " : "", type);
    if (field.list_capacity && json_array_size(value) > (size_t)field.list_capacity)
      field.list_capacity = (int)json_array_size(value);
  }
  return field;
}

/* Null for a name that the save's fields lack. */
static const int *column_named(parser *p, const ondo_layout *layout, const char *name) {
  return ondo_map_get(&p->columns, ondo_name_key(name), ONDO_KEY(layout->name));
}

/* The layout holds the fields that every one of its sort has; the save must give those their types, and all but the
 * handle. */
static void read_fields(parser *p, ondo_layout *layout, const json_t *fields, int rows) {
  const ondo_layout standard = *layout;
  int standard_count = ONDO_LENGTH(layout->fields);
  for (size_t i = 0; i < json_array_size(fields); i++) {
    ondo_field field = read_field(p, json_array_get(fields, i), layout, rows);
    const ondo_field *known = NULL;
    for (int k = 0; k < standard_count; k++)
      if (!strcmp(standard.fields[k].name, field.name)) known = &standard.fields[k];
    if (column_named(p, layout, field.name)) DAMAGED(p, "'%s' has two fields '%s'", layout->name, field.name);
    if (known && (known->type != field.type || field.list_capacity || known->type == ONDO_TYPE_OBJECT))
      DAMAGED(p, "'%s' of '%s' has the wrong type", field.name, layout->name);
    if ((double)rows * (ondo_layout_width(layout) + (1.0 + field.list_capacity) * ONDO_WIDEST) > MOST_CELLS)
      refuse(p, "it is too large: '%s' has more than %.0f cells", layout->name, MOST_CELLS);
    int column = known ? known->column : ondo_layout_add(layout, p->arena, field, NULL);
    ondo_map_put(&p->columns, ondo_name_key(field.name), ONDO_KEY(layout->name), ONDO_BOX(p->arena, int, column));
  }
  for (int k = 0; k < standard_count; k++)
    if (standard.fields[k].type != ONDO_TYPE_OBJECT && !column_named(p, layout, standard.fields[k].name))
      DAMAGED(p, "'%s' lacks its '%s'", layout->name, standard.fields[k].name);
}

/* 0 if the legend names none. */
static int legend_column(parser *p, const ondo_layout *layout, const json_t *json, const char *key, bool number) {
  const char *name = name_or(p, json, key, NULL);
  const int *column = name ? column_named(p, layout, name) : NULL;
  const ondo_field *field = column ? ondo_layout_field_at(layout, *column) : NULL;
  if (name && (!field || (number && (field->type != ONDO_TYPE_NUMBER || field->list_capacity))))
    DAMAGED(p, "a legend of '%s' is about '%s', which is no such field", layout->name, name);
  return column ? *column : 0;
}

static ondo_meaning read_meaning(parser *p, const json_t *json) {
  if (json_is_null(json)) return (ondo_meaning){0};
  if (ondo_json_is_text(json)) return (ondo_meaning){to_name(p, json), 1};
  return (ondo_meaning){name_in(p, json, "name", "a meaning"),
                        (int)whole_in(p, json, "rank", "a meaning", 0, INT32_MAX),
                        (int)whole_or_zero(p, json, "loop", INT32_MAX),
                        (uint32_t)whole_or_zero(p, json, "shape", UINT32_MAX),
                        name_or(p, json, "around", NULL),
                        name_or(p, json, "title", NULL)};
}

static void read_legend(parser *p, ondo_layout *layout, const json_t *json) {
  const char *kind = name_in(p, json, "kind", "a legend");
  ondo_legend legend = {.noun = name_or(p, json, "noun", ""),
                        .owner = name_or(p, json, "owner", ""),
                        .basis = (uint32_t)whole_or_zero(p, json, "basis", UINT32_MAX),
                        .wake = legend_column(p, layout, json, "wake", true),
                        .real_wake = legend_column(p, layout, json, "real_wake", true)};
  while (legend.kind < ONDO_LEGEND_KINDS && strcmp(kind, ondo_legend_kind_names[legend.kind]) != 0) legend.kind++;
  legend.column = legend_column(p, layout, json, "field", legend.kind != ONDO_LEGEND_BASIS);
  const json_t *meanings = array_in(p, json, "meanings", "a legend");
  if (legend.kind == ONDO_LEGEND_KINDS || !legend.column || (legend.kind == ONDO_LEGEND_WAIT && !legend.wake) ||
      (legend.kind == ONDO_LEGEND_SET && json_array_size(meanings) > ONDO_BITS_PER_CELL))
    DAMAGED(p, "'%s' has a legend of kind '%s' that makes no sense", layout->name, kind);
  for (size_t i = 0; i < json_array_size(meanings); i++) {
    ondo_meaning meaning = read_meaning(p, json_array_get(meanings, i));
    ONDO_PUSH(p->arena, legend.meanings, meaning);
  }
  ONDO_PUSH(p->arena, layout->legends, legend);
}

static int rows_of(parser *p, const json_t *pool, const char *name) {
  return (int)whole_in(p, pool, "count", ondo_arena_print(p->arena, "'%s'", name), 1, 2.0 * ONDO_MOST_OBJECTS);
}

static void read_layouts(parser *p, const json_t *pools, bool objects) {
  ondo_schema *schema = &p->save->schema;
  for (size_t i = 0; i < json_array_size(pools); i++) {
    const json_t *json = json_array_get(pools, i);
    const char *name = name_in(p, json, "name", objects ? "a script" : "a table");
    const char *title = ondo_arena_print(p->arena, "'%s'", name);
    if (ondo_map_get(&p->pools, ondo_name_key(name), objects)) DAMAGED(p, "%s is there twice", title);
    ondo_map_put(&p->pools, ondo_name_key(name), objects, p);
    int index = ondo_schema_add_table(schema, p->arena, name);
    ondo_layout *layout = &schema->pools[index];
    if (objects) ondo_layout_add_object_fields(layout, p->arena, schema->dimensions);
    read_fields(p, layout, array_in(p, json, "fields", title), rows_of(p, json, name));
    const json_t *legends = objects ? array_in(p, json, "legends", title) : NULL;
    for (size_t k = 0; k < json_array_size(legends); k++) read_legend(p, layout, json_array_get(legends, k));
  }
}

/* ---- The cells ---- */

static void read_cells(parser *p, const ondo_pool *pool, const json_t *fields) {
  for (size_t i = 0; i < json_array_size(fields); i++) {
    const json_t *json = json_array_get(fields, i);
    const int *column = column_named(p, pool->layout, name_in(p, json, "name", "a field"));
    const ondo_field *field = ondo_layout_field_at(pool->layout, *column);
    double *cells = ONDO_NEW(p->arena, double, ondo_field_width(field));
    for (int row = 0; row < pool->count; row++) {
      if (!row || !json_object_get(json, "all"))
        need_memory(p, ondo_json_to_cells(value_of(json, row), &p->save->state, field, cells));
      for (int k = 0; k < ondo_field_width(field); k++) ondo_pool_column(pool, field->column + k)[row] = cells[k];
    }
  }
}

static void read_pool(parser *p, int index, const json_t *json) {
  ondo_state *state = &p->save->state;
  ondo_pool *pool = &state->pools[index];
  bool objects = index < state->schema->script_count;
  int count = rows_of(p, json, pool->layout->name);
  if (objects && count > ONDO_MOST_OBJECTS - state->object_count) DAMAGED(p, "it has too many objects");
  need_memory(p, ondo_pool_reserve(pool, state->memory, count));
  for (int row = 0; row < count; row++)
    need_memory(p, (objects ? ondo_object_create(state, index, 0) : ondo_pool_append(pool, state->memory)) >= 0);
  if (objects) pool->settled = (int)whole_in(p, json, "settled", "a script", 0, count);
  read_cells(p, pool, json_object_get(json, "fields"));
}

/* Until now, a cell that refers to an object has held its id, negated. */
static void find_objects(void *context, double *cells, int count) {
  parser *p = context;
  for (int i = 0; i < count; i++) {
    if (cells[i] >= 0) continue;
    const double *handle = ondo_map_get(&p->handles, (uint64_t)-cells[i], 0);
    if (!handle) DAMAGED(p, "something refers to the object %.0f, which it lacks", -cells[i]);
    cells[i] = *handle;
  }
}

static void link_objects(parser *p) {
  const ondo_state *state = &p->save->state;
  for (const ondo_pool *pool = state->pools; pool < state->pools + state->schema->script_count; pool++)
    for (int row = 0; row < pool->count; row++) {
      double id = ondo_pool_column(pool, ONDO_COLUMN_ID)[row];
      if (!ondo_is_whole(id, 1, 0x1p53)) DAMAGED(p, "an object of '%s' has the id %g", pool->layout->name, id);
      if (ondo_map_get(&p->handles, (uint64_t)id, 0)) DAMAGED(p, "two objects have the id %.0f", id);
      ondo_map_put(&p->handles, (uint64_t)id, 0, ondo_pool_column(pool, ONDO_COLUMN_HANDLE) + row);
    }
  ondo_state_visit(state, ONDO_TYPE_OBJECT, 0, find_objects, p);
}

static void read_state(parser *p, const ondo_state *present) {
  ondo_save *save = p->save;
  const json_t *world = array_in(p, save->document, "world", "it");
  const json_t *scripts = array_in(p, save->document, "scripts", "it");
  const json_t *tables = array_in(p, save->document, "tables", "it");
  read_fields(p, &save->schema.globals, world, 1);
  read_layouts(p, scripts, true);
  save->schema.script_count = ONDO_LENGTH(save->schema.pools);
  read_layouts(p, tables, false);

  need_memory(p, ondo_state_init(&save->state, &save->schema, present->memory, present->texts) &&
                     ondo_state_copy_handles(&save->state, present));
  ondo_state_release_handles(&save->state);
  for (int index = 0, count = save->schema.script_count; index < ONDO_LENGTH(save->schema.pools); index++)
    read_pool(p, index,
              json_array_get(index < count ? scripts : tables, (size_t)(index < count ? index : index - count)));
  const ondo_pool row = ondo_state_pool(&save->state, ONDO_WORLD_ROW);
  read_cells(p, &row, world);
  link_objects(p);
  const char *problem = ondo_state_check(&save->state, p->arena);
  if (problem) DAMAGED(p, "%s", problem);
}

/* ---- The document ---- */

static void read_document(parser *p, const char *bytes, size_t size) {
  json_error_t error;
  p->save->document = ondo_json_parse(bytes, size, &error);
  if (p->save->document) return;
  need_memory(p, json_error_code(&error) != json_error_out_of_memory);
  if (!size) refuse(p, "it is empty");
  p->save->line = error.line;
  if (ondo_json_was_cut(bytes, size, &error)) refuse(p, "it is truncated: it ends before the save does");
  refuse(p, "it is not valid JSON: %s", error.text);
}

static void read_heading(parser *p) {
  ondo_save *save = p->save;
  const char *sort = json_string_value(json_object_get(save->document, "ondo"));
  if (sort && !strcmp(sort, "replay")) refuse(p, "it is a replay, not a save");
  if (!sort || strcmp(sort, "save") != 0) refuse(p, "it is not an Ondo save");
  double format = whole_in(p, save->document, "format", "the save", 1, 0x1p53);
  if (format > ONDO_SAVE_FORMAT)
    refuse(p, "it has format %.0f, newer than this Ondo's %d; a newer Ondo is needed", format, ONDO_SAVE_FORMAT);

  const json_t *game = json_object_get(save->document, "game");
  save->label = (ondo_save_label){name_or(p, game, "id", NULL), name_or(p, game, "title", NULL),
                                  json_number_value(json_object_get(game, "rate")),
                                  strtoull(name_in(p, game, "source", "its \"game\""), NULL, 16)};
  if (!(save->label.rate > 0)) DAMAGED(p, "its \"game\" has no \"rate\"");
  ondo_schema_init(&save->schema, p->arena);
  save->schema.dimensions = (int)whole_in(p, game, "dimensions", "its \"game\"", 2, 3);
}

typedef struct job {
  parser parser;
  const char *bytes;
  size_t size;
  const ondo_state *present;
} job;

static void parse(void *context) {
  job *j = context;
  parser *p = &j->parser;
  read_document(p, j->bytes, j->size);
  read_heading(p);
  read_state(p, j->present);
  /* Last, because the others say more of what is wrong. */
  const char *checksum = name_or(p, p->save->document, "checksum", NULL);
  if (checksum && strtoull(checksum, NULL, 16) != ondo_save_checksum(p->save->document))
    refuse(p, "it has been edited or damaged: its checksum does not match (to load an edit, remove the \"checksum\")");
}

void ondo_save_parse(ondo_save *save, const char *bytes, size_t size, const ondo_state *present, ondo_arena *arena) {
  job j = {{save, arena, {arena}, {arena}, {arena}}, bytes, size, present};
  if (!ondo_attempt(arena->escape, parse, &j) && !save->problem) ondo_abandon(arena->escape);
}

void ondo_save_free(ondo_save *save) {
  ondo_state_free(&save->state);
  json_decref(save->document);
}
