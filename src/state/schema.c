#include "state/schema.h"

#include <assert.h>

static const struct {
  const char *name;
  int width;
  double zero[ONDO_WIDEST];
} types[ONDO_TYPE_COUNT] = {
    [ONDO_TYPE_UNKNOWN] = {"unknown", 0},
    [ONDO_TYPE_NUMBER] = {"number", 1},
    [ONDO_TYPE_BOOL] = {"bool", 1},
    [ONDO_TYPE_TEXT] = {"text", 1},
    [ONDO_TYPE_VECTOR2] = {"vector2", 2},
    [ONDO_TYPE_VECTOR3] = {"vector3", 3},
    [ONDO_TYPE_ROTATION] = {"rotation", 4, {0, 0, 0, 1}},
    [ONDO_TYPE_COLOR] = {"color", 4},
    [ONDO_TYPE_OBJECT] = {"object", 1},
};

int ondo_type_width(ondo_type type) { return types[type].width; }
const char *ondo_type_name(ondo_type type) { return types[type].name; }
const double *ondo_type_zero(ondo_type type) { return types[type].zero; }

int ondo_field_width(const ondo_field *field) {
  int width = ondo_type_width(field->type);
  return field->list_capacity ? 1 + field->list_capacity * width : width;
}

int ondo_legend_next(const ondo_legend *legend, double cell, int first) {
  if (legend->kind != ONDO_LEGEND_SET) {
    bool in_range = cell > first && cell >= 1 && cell <= ONDO_LENGTH(legend->meanings);
    return in_range && legend->meanings[(int)cell - 1].name ? (int)cell - 1 : -1;
  }
  uint64_t bits = cell > 0 && cell < 0x1p53 ? (uint64_t)cell : 0;
  for (int i = first; i < ONDO_LENGTH(legend->meanings) && bits >> i; i++)
    if (bits >> i & 1 && legend->meanings[i].name) return i;
  return -1;
}

int ondo_layout_add(ondo_layout *layout, ondo_arena *arena, ondo_field field, const double *defaults) {
  field.column = ondo_layout_width(layout);
  ONDO_PUSH(arena, layout->fields, field);
  if (!defaults && !field.list_capacity) defaults = ondo_type_zero(field.type);
  for (int i = 0, width = ondo_field_width(&field); i < width; i++) {
    ONDO_PUSH(arena, layout->defaults, defaults ? defaults[i] : 0);
    if (!(field.flags & ONDO_FIELD_SCRATCH)) ONDO_PUSH(arena, layout->kept_columns, field.column + i);
    if (ONDO_LENGTH(layout->kept_columns) == ondo_layout_width(layout)) layout->first_scratch++;
    if (field.flags & ONDO_FIELD_BIRTH) ONDO_PUSH(arena, layout->birth_columns, field.column + i);
  }
  return field.column;
}

const ondo_field *ondo_layout_find(const ondo_layout *layout, const char *name) {
  ONDO_EACH (field, layout->fields)
    if (!strcmp(field->name, name)) return field;
  return NULL;
}

const ondo_field *ondo_layout_field_at(const ondo_layout *layout, int column) {
  int low = 0, high = ONDO_LENGTH(layout->fields) - 1;
  while (low < high) {
    int middle = (low + high) / 2;
    if (layout->fields[middle].column < column)
      low = middle + 1;
    else
      high = middle;
  }
  return &layout->fields[low];
}

const ondo_field ondo_id_field = {"@id", ONDO_TYPE_NUMBER, .column = ONDO_COLUMN_ID};
const ondo_field ondo_player_field = {"@player", ONDO_TYPE_NUMBER, .column = ONDO_COLUMN_PLAYER};

ondo_field ondo_pose_field(int dimensions, ondo_pose_part part) {
  static const ondo_field fields[2][ONDO_POSE_PARTS] = {
      {{"@position", ONDO_TYPE_VECTOR2, .column = ONDO_COLUMN_TRANSFORM},
       {"@rotation", ONDO_TYPE_NUMBER, .column = ONDO_COLUMN_TRANSFORM + 2},
       {"@scale", ONDO_TYPE_VECTOR2, .column = ONDO_COLUMN_TRANSFORM + 3}},
      {{"@position", ONDO_TYPE_VECTOR3, .column = ONDO_COLUMN_TRANSFORM},
       {"@rotation", ONDO_TYPE_ROTATION, .column = ONDO_COLUMN_TRANSFORM + 3},
       {"@scale", ONDO_TYPE_VECTOR3, .column = ONDO_COLUMN_TRANSFORM + 7}},
  };
  return fields[dimensions - 2][part];
}

void ondo_layout_add_object_fields(ondo_layout *layout, ondo_arena *arena, int dimensions) {
  static const double ones[] = {1, 1, 1};
  ondo_layout_add(layout, arena, (ondo_field){"@self", ONDO_TYPE_OBJECT}, NULL);
  ondo_layout_add(layout, arena, ondo_id_field, NULL);
  ondo_layout_add(layout, arena, (ondo_field){"@status", ONDO_TYPE_NUMBER}, NULL);
  ondo_layout_add(layout, arena, ondo_player_field, ones);
  ondo_layout_add(layout, arena, (ondo_field){"@born", ONDO_TYPE_NUMBER, .flags = ONDO_FIELD_BIRTH}, NULL);
  for (ondo_pose_part part = 0; part < ONDO_POSE_PARTS; part++) {
    ondo_field field = ondo_pose_field(dimensions, part);
    assert(field.column == ondo_layout_width(layout));
    ondo_layout_add(layout, arena, field, part == ONDO_SCALE ? ones : NULL);
  }
}

void ondo_schema_init(ondo_schema *schema, ondo_arena *arena) {
  *schema = (ondo_schema){.dimensions = 2, .globals.name = "@world"};
  ondo_layout_add(&schema->globals, arena, (ondo_field){"@seed", ONDO_TYPE_NUMBER}, NULL);
  ondo_layout_add(&schema->globals, arena, (ondo_field){"@last_id", ONDO_TYPE_NUMBER}, NULL);
}

int ondo_schema_add_table(ondo_schema *schema, ondo_arena *arena, const char *name) {
  ONDO_PUSH(arena, schema->pools, (ondo_layout){.name = name});
  return ONDO_LENGTH(schema->pools) - 1;
}
