#include "inspector/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct report {
  panel *panel;
  const ondo_world *world;
  bool has_headings;
  const char *heading; /* the last */
  int item;            /* how many of the present list's have come */
  bool list_is_open;
} report;

/* ---- Values ---- */

/* Adds to one of a row's cells, as far as that has room. */
__attribute__((format(printf, 2, 3))) static void append(char *cell, const char *format, ...) {
  const size_t length = strlen(cell);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(cell + length, LONGEST_CELL - length, format, arguments);
  va_end(arguments);
}

/* Three decimals, unless that would hide the number or run on. */
static void append_number(char *cell, double number) {
  if (isnan(number))
    append(cell, "nan");
  else if (fabs(number) >= 0.1 && fabs(number) < 1e11)
    append(cell, "%.14g", round(number * 1000) / 1000);
  else
    append(cell, "%.3g", number == 0 ? 0.0 : number);
}

static void append_vector(char *cell, const double *parts, int count) {
  for (int i = 0; i < count; i++) {
    append(cell, i ? ", " : "(");
    append_number(cell, fabs(parts[i]) < 1 ? round(parts[i] * 1000) / 1000 : parts[i]);
  }
  append(cell, ")");
}

static void append_object(char *cell, const ondo_world *world, ondo_handle object) {
  ondo_object_info info = {sizeof info};
  if (ondo_object_describe(world, object, &info) == ONDO_OK)
    append(cell, "%s#%" PRIu64, ondo_symbol_name(world, info.script), info.id);
  else
    append(cell, "none");
}

static void append_value(char *cell, const ondo_world *world, const ondo_variant *value) {
  switch (value->type) {
  case ONDO_VARIANT_NUMBER: append_number(cell, value->number); break;
  case ONDO_VARIANT_BOOL: append(cell, value->boolean ? "true" : "false"); break;
  case ONDO_VARIANT_TEXT: append(cell, "\"%s\"", value->text); break;
  case ONDO_VARIANT_VECTOR2: append_vector(cell, value->vector, 2); break;
  case ONDO_VARIANT_VECTOR3: append_vector(cell, value->vector, 3); break;
  case ONDO_VARIANT_ROTATION:
  case ONDO_VARIANT_COLOR: append_vector(cell, value->vector, 4); break;
  case ONDO_VARIANT_OBJECT: append_object(cell, world, value->object); break;
  default: break;
  }
}

static void set_value(row *r, const ondo_world *world, const ondo_variant *value) {
  append_value(r->value, world, value);
  r->link = value->type == ONDO_VARIANT_OBJECT ? value->object : 0;
  if (r->link) r->value_ink = INK_LINK;
  for (int i = 0; value->type == ONDO_VARIANT_COLOR && i < 4; i++)
    r->swatch[i] = (uint8_t)lround(fmin(fmax(value->vector[i], 0), 1) * 255);
}

/* ---- Details ---- */

static row *add_row(const report *to, int depth, const char *label) {
  row *r = panel_add(to->panel);
  r->depth = depth;
  append(r->label, "%s", label);
  return r;
}

static void add_heading(report *to, ondo_detail_kind kind) {
  static const char variables[] = "VARIABLES";
  static const char *const headings[] = {
      [ONDO_DETAIL_VARIABLE] = variables, [ONDO_DETAIL_LIST] = variables, [ONDO_DETAIL_MACHINE] = "STATES",
      [ONDO_DETAIL_ACTION] = "ACTIONS",   [ONDO_DETAIL_TREE] = "TREES",   [ONDO_DETAIL_WAIT] = "WAITS"};
  if (!to->has_headings || headings[kind] == to->heading) return;
  to->heading = headings[kind];
  add_row(to, 0, to->heading)->is_heading = true;
}

/* A list that is not open shows its first items in its own row. */
static void add_item(report *to, const ondo_variant *value) {
  const size_t count = BLOB_COUNT(&to->panel->rows, row);
  to->item++;
  if (to->list_is_open) {
    row *r = add_row(to, 1, "");
    append(r->label, "%d", to->item);
    set_value(r, to->world, value);
  } else if (count && to->item < LONGEST_CELL) {
    char *cell = BLOB_ITEMS(&to->panel->rows, row)[count - 1].value;
    append(cell, to->item > 1 ? ", " : ": ");
    append_value(cell, to->world, value);
  }
}

static void add_detail(void *context, const ondo_detail *detail) {
  report *to = context;
  if (detail->kind == ONDO_DETAIL_ITEM) {
    add_item(to, &detail->value);
    return;
  }
  if (detail->depth == 0) add_heading(to, detail->kind);
  row *r = add_row(to, detail->depth, detail->name);
  row_set_place(r, detail->file, detail->line);
  if (detail->kind == ONDO_DETAIL_VARIABLE) {
    set_value(r, to->world, &detail->value);
  } else if (detail->kind == ONDO_DETAIL_LIST) {
    append(r->value, "%.0f item%s", detail->value.number, detail->value.number == 1 ? "" : "s");
    r->is_list = true;
    to->item = 0;
    to->list_is_open = !strcmp(r->label, to->panel->open_list);
  } else {
    if (detail->value.type == ONDO_VARIANT_TEXT) append(r->label, " %s", detail->value.text);
    if (detail->kind == ONDO_DETAIL_HELD_STATE) append(r->value, "held");
    if (detail->seconds >= 0) append(r->value, "%.*f s", detail->seconds < 100 ? 2 : 0, detail->seconds);
    r->value_ink = INK_LABEL;
  }
}

/* ---- The whole ---- */

static void add_transform(const report *to, ondo_world *world, int dimensions, ondo_handle object) {
  double position[3] = {0}, rotation[4] = {0}, scale[3] = {0};
  const ondo_transforms into = {sizeof into, true, {&object}, {position}, {rotation}, {scale}};
  ondo_transforms_export(world, &into, 1);
  append_vector(add_row(to, 0, "position")->value, position, dimensions);
  if (dimensions == 2)
    append_number(add_row(to, 0, "rotation")->value, *rotation);
  else
    append_vector(add_row(to, 0, "rotation")->value, rotation, 4);
  append_vector(add_row(to, 0, "scale")->value, scale, dimensions);
}

void report_object(panel *to, ondo_world *world, int dimensions, const ondo_object_info *object) {
  report r = {to, world, .has_headings = true};
  to->rows.size = 0;
  add_transform(&r, world, dimensions, object->handle);
  if (object->parent)
    set_value(add_row(&r, 0, "parent"), world, &(ondo_variant){ONDO_VARIANT_OBJECT, .object = object->parent});
  if (object->player != 1) append_number(add_row(&r, 0, "player")->value, object->player);
  ondo_inspect_object(world, object->handle, add_detail, &r);
}

void report_globals(panel *to, const ondo_world *world) {
  to->rows.size = 0;
  ondo_inspect_object(world, ONDO_GLOBALS, add_detail, &(report){to, world});
}
