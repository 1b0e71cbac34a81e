#include "state/carry.h"

#include "base/hash.h"

#include <math.h>

uint64_t ondo_name_key(const char *name) { return ondo_hash_bytes(name, strlen(name)); }

void ondo_carry_add_note(ondo_carry *carry, ondo_where where, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *text = ondo_arena_vprint(carry->arena, format, arguments);
  va_end(arguments);
  ONDO_PUSH(carry->arena, carry->notes, (ondo_carry_note){where, text});
}

/* ---- Fields ---- */

/* One field on its way. */
typedef struct passage {
  ondo_carry *carry;
  const ondo_pool *from, *to;
  const ondo_field *old, *field;
} passage;

static double translate(ondo_carry *carry, double old_id) {
  int *known = &carry->text_ids[(int)old_id];
  if (*known) return *known - 1;
  const char *old = ondo_texts_get(carry->from->texts, (int)old_id);
  const char *text = ondo_texts_intern(carry->to->texts, old, ondo_text_length(old));
  if (!text) ondo_abandon(carry->arena->escape);
  *known = ondo_text_id(text) + 1;
  return *known - 1;
}

static bool same(double a, double b) { return a == b || (isnan(a) && isnan(b)); }

static ondo_pool defaults_of(const ondo_layout *layout) {
  return (ondo_pool){.cells = layout->defaults, .stride = 1, .count = 1, .layout = layout};
}

static bool holds_old_default(const passage *p, int row) {
  const double *defaults = p->from->layout->defaults + p->old->column;
  for (int i = 0, count = ondo_cells_in_use(p->from, p->old, row); i < count; i++)
    if (!same(ondo_pool_column(p->from, p->old->column + i)[row], defaults[i])) return false;
  return true;
}

static bool default_has_changed(const passage *p) {
  const ondo_pool before = defaults_of(p->from->layout);
  for (int i = 0, count = ondo_cells_in_use(&before, p->old, 0); i < count; i++) {
    double cell = before.cells[p->old->column + i];
    if (p->old->type == ONDO_TYPE_TEXT && (i || !p->old->list_capacity)) cell = translate(p->carry, cell);
    if (!same(cell, p->to->layout->defaults[p->field->column + i])) return true;
  }
  return false;
}

static void fill_with_defaults(const ondo_pool *pool, const ondo_field *field) {
  for (int column = field->column; column < field->column + ondo_field_width(field); column++) {
    double *cells = ondo_pool_column(pool, column), start = pool->layout->defaults[column];
    for (int row = 0; row < pool->count; row++) cells[row] = start;
  }
}

/* Returns whether a list was cut. */
static bool copy_value(const passage *p, int row) {
  int count = ondo_cells_in_use(p->from, p->old, row), width = ondo_field_width(p->field);
  bool is_list = p->field->list_capacity > 0, cut = count > width;
  for (int i = 0; i < width; i++) {
    double cell = i < count ? ondo_pool_column(p->from, p->old->column + i)[row] : 0;
    if (p->field->type == ONDO_TYPE_TEXT && i >= is_list) cell = translate(p->carry, cell);
    ondo_pool_column(p->to, p->field->column + i)[row] = cut && i == 0 ? p->field->list_capacity : cell;
  }
  return cut;
}

/* Returns how many lists were cut. */
static int copy_field(const passage *p) {
  bool follows = p->carry->follows_defaults && default_has_changed(p);
  if (!follows && !p->field->list_capacity && p->field->type != ONDO_TYPE_TEXT) {
    for (int i = 0; i < ondo_field_width(p->field); i++)
      memcpy(ondo_pool_column(p->to, p->field->column + i), ondo_pool_column(p->from, p->old->column + i),
             sizeof(double) * (size_t)p->to->count);
    return 0;
  }
  int cut = 0;
  if (follows) fill_with_defaults(p->to, p->field);
  for (int row = 0; row < p->to->count; row++)
    if (!follows || !holds_old_default(p, row)) cut += copy_value(p, row);
  return cut;
}

/* ---- Pools ---- */

static const char *title_of(ondo_carry *carry, int index, const ondo_field *field) {
  if (index == ONDO_WORLD_ROW) return ondo_arena_print(carry->arena, "GVar.%s", field->name);
  return ondo_arena_print(carry->arena, "Var.%s of '%s'", field->name, carry->to->schema->pools[index].name);
}

static const char *type_of(ondo_carry *carry, const ondo_field *field) {
  return ondo_arena_print(carry->arena, "%s%s", field->list_capacity ? "list of " : "", ondo_type_name(field->type));
}

static bool is_variable(const ondo_carry *carry, int index, const ondo_field *field) {
  return index < carry->to->schema->script_count && ondo_field_is_authors(field);
}

/* False if the field starts afresh. */
static bool carry_field(const passage *p, int index) {
  ondo_carry *carry = p->carry;
  ondo_where where = p->to->layout->where;
  if (!p->old || p->field->flags & carry->skipped || p->old->flags & ONDO_FIELD_SCRATCH) return false;
  if (p->old->type != p->field->type || !p->old->list_capacity != !p->field->list_capacity) {
    if (is_variable(carry, index, p->field))
      ondo_carry_add_note(carry, where, "%s has changed from %s to %s, and is reset to its default",
                          title_of(carry, index, p->field), type_of(carry, p->old), type_of(carry, p->field));
    return false;
  }
  if (copy_field(p) && is_variable(carry, index, p->field))
    ondo_carry_add_note(carry, where, "%s now has room for %d items; those past that are dropped",
                        title_of(carry, index, p->field), p->field->list_capacity);
  return true;
}

static void carry_fields(ondo_carry *carry, const ondo_pool *from, int index) {
  const ondo_pool to = ondo_state_pool(carry->to, index);
  bool is_script = index >= 0 && index < carry->to->schema->script_count;
  bool *kept = ONDO_NEW(carry->arena, bool, ONDO_LENGTH(from->layout->fields));
  ondo_map old_fields = {carry->arena};
  ONDO_EACH (old, from->layout->fields) ondo_map_put(&old_fields, ondo_name_key(old->name), 0, old);

  ONDO_EACH (field, to.layout->fields) {
    if (field->flags & ONDO_FIELD_SCRATCH) continue;
    const passage p = {carry, from, &to, ondo_map_get(&old_fields, ondo_name_key(field->name), 0), field};
    if (p.old) kept[p.old - from->layout->fields] = true;
    if (carry_field(&p, index)) continue;
    fill_with_defaults(&to, field);
    if (is_script) carry->stale[index][field->column] = true;
    if (is_script && field->flags & ONDO_FIELD_BIRTH)
      memcpy(ondo_pool_column(&to, field->column), ondo_pool_column(from, ONDO_COLUMN_BORN),
             sizeof(double) * (size_t)to.count);
  }
  ONDO_EACH (old, from->layout->fields)
    if (!kept[old - from->layout->fields] && is_variable(carry, index, old))
      ondo_carry_add_note(carry, to.layout->where, "%s is gone, and its value is dropped", title_of(carry, index, old));
}

static void carry_pool(ondo_carry *carry, const ondo_pool *from, int index) {
  ondo_pool *to = &carry->to->pools[index];
  /* All the old room, so that the ticks after a reload allocate no more than those before. */
  if (!ondo_pool_shape_like(to, carry->to->memory, from)) ondo_abandon(carry->arena->escape);
  if (!to->count) return;
  carry_fields(carry, from, index);
  if (index >= carry->to->schema->script_count) return;
  ondo_carry_meanings(carry, from, index);
  ondo_state_claim_rows(carry->to, index);
}

static void drop_script(ondo_carry *carry, const ondo_pool *from) {
  if (!from->count) return;
  for (int row = 0; row < from->count; row++)
    ondo_handle_release(carry->to, ondo_pool_column(from, ONDO_COLUMN_HANDLE)[row]);
  carry->lost_objects = true;
  ondo_carry_add_note(carry, carry->to->schema->globals.where, "the script '%s' is gone, and its %d object%s dropped",
                      from->layout->name, from->count, from->count == 1 ? " is" : "s are");
}

void ondo_carry_state(ondo_carry *carry) {
  const ondo_schema *old = carry->from->schema, *schema = carry->to->schema;
  ondo_map pools = {carry->arena};
  ONDO_EACH (layout, schema->pools) {
    bool is_script = layout - schema->pools < schema->script_count;
    bool *stale = is_script ? ONDO_NEW(carry->arena, bool, ondo_layout_width(layout)) : NULL;
    ondo_map_put(&pools, ondo_name_key(layout->name), is_script, layout);
    if (is_script) ONDO_PUSH(carry->arena, carry->stale, stale);
  }
  carry->text_ids = ONDO_NEW(carry->arena, int, ondo_texts_id_count(carry->from->texts));
  if (!ondo_state_copy_handles(carry->to, carry->from)) ondo_abandon(carry->arena->escape);
  if (old->dimensions != schema->dimensions)
    ondo_carry_add_note(carry, schema->globals.where, "the game's space has changed, so all transforms are reset");

  const ondo_pool world = ondo_state_pool(carry->from, ONDO_WORLD_ROW);
  carry_fields(carry, &world, ONDO_WORLD_ROW);
  for (int index = 0; index < ONDO_LENGTH(old->pools); index++) {
    bool is_script = index < old->script_count;
    const ondo_layout *layout = ondo_map_get(&pools, ondo_name_key(old->pools[index].name), is_script);
    if (layout)
      carry_pool(carry, &carry->from->pools[index], (int)(layout - schema->pools));
    else if (is_script)
      drop_script(carry, &carry->from->pools[index]);
  }
}
