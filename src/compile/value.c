/* Values: literals, conversions between types, and operations on all components. */
#include "base/suggest.h"
#include "compile/lower.h"
#include "compile/sets.h"
#include "compile/storage.h"
#include "runtime/format.h"

ondo_type ondo_accepted_type(const ondo_lowering *l, int accepts) {
  if (accepts == ONDO_ACCEPTS_POSITION) return l->dimensions == 2 ? ONDO_TYPE_VECTOR2 : ONDO_TYPE_VECTOR3;
  if (accepts == ONDO_TYPE_ROTATION) return l->dimensions == 2 ? ONDO_TYPE_NUMBER : ONDO_TYPE_ROTATION;
  if (accepts == ONDO_ACCEPTS_CONDITION) return ONDO_TYPE_BOOL;
  return accepts < ONDO_TYPE_COUNT ? (ondo_type)accepts : ONDO_TYPE_UNKNOWN;
}

ondo_type ondo_type_named(ondo_lowering *l, const char *name) {
  ondo_suggestion suggestion = {.wrong = name};
  for (ondo_type type = ONDO_TYPE_NUMBER; type < ONDO_TYPE_COUNT; type++) {
    if (!strcmp(name, ondo_type_name(type))) return ondo_accepted_type(l, (int)type);
    ondo_suggestion_offer(&suggestion, ondo_type_name(type));
  }
  ONDO_LOWER_ERROR(l, "the types are number, bool, text, vector2, vector3, rotation, color and object, not '%s'%s",
                   name, ondo_suggestion_hint(&suggestion));
  return ONDO_TYPE_UNKNOWN;
}

ondo_value ondo_constant(ondo_lowering *l, ondo_type type, const double *cells) {
  ondo_value value = {type};
  for (int i = 0; i < ondo_width(&value); i++) value.at[i] = ONDO_CONST(l, cells[i]);
  return value;
}

ondo_value ondo_text_constant(ondo_lowering *l, const char *interned) {
  return ondo_scalar(ONDO_TYPE_TEXT, ONDO_CONST(l, ondo_text_id(interned)));
}

bool ondo_is_constant(const ondo_lowering *l, const ondo_value *value, double *cells) {
  if (value->is_list) return value->storage->constant != NULL;
  for (int i = 0; i < ondo_width(value); i++)
    if (!ondo_ir_is_constant(l->ir, value->at[i], cells ? &cells[i] : NULL)) return false;
  return value->type != ONDO_TYPE_UNKNOWN;
}

double ondo_fixed_number(const ondo_lowering *l, const ondo_value *value) {
  double number = 0;
  ondo_ir_is_constant(l->ir, value->at[0], &number);
  return number;
}

ondo_value ondo_constant_list(ondo_lowering *l, ondo_type type, int capacity, const ondo_node *items) {
  ondo_field field = {.type = type, .list_capacity = capacity};
  double *cells = ONDO_NEW(l->arena, double, ondo_field_width(&field));
  for (int i = 0; items && i < ONDO_LENGTH(items->items); i++) {
    ondo_value item = ondo_lower_as(l, items->items[i], type, "an item of this list");
    if (!ondo_is_constant(l, &item, cells + 1 + (ptrdiff_t)i * ondo_type_width(type)))
      ondo_symptom(l->compiler, l->where,
                   "the items of a written list must be known at load; .Append others as the game runs");
    cells[0]++;
  }
  return (ondo_value){
      type, true,
      .storage = ONDO_BOX(l->compiler->scratch, ondo_storage, type, true, .capacity = capacity, .constant = cells)};
}

/* `{ x = 1, y = 2 }` is a vector, as it is in Call. Keys are sorted. */
static ondo_value lower_record(ondo_lowering *l, const ondo_node *table) {
  static const struct {
    const char *keys, *order;
    ondo_type type;
  } shapes[] = {{"xy", "xy", ONDO_TYPE_VECTOR2},
                {"xyz", "xyz", ONDO_TYPE_VECTOR3},
                {"wxyz", "xyzw", ONDO_TYPE_ROTATION},
                {"abgr", "rgba", ONDO_TYPE_COLOR}};
  char keys[ONDO_WIDEST + 1] = "";
  int count = ONDO_LENGTH(table->entries);
  for (int i = 0; i < count && count <= ONDO_WIDEST; i++)
    keys[i] = strlen(table->entries[i].key) == 1 ? table->entries[i].key[0] : '?';
  for (int s = 0; s < ONDO_COUNT(shapes); s++) {
    if (strcmp(keys, shapes[s].keys) != 0) continue;
    ondo_value value = {shapes[s].type};
    for (int i = 0; i < count; i++)
      value.at[strchr(shapes[s].order, keys[i]) - shapes[s].order] =
          ondo_lower_as(l, table->entries[i].value, ONDO_TYPE_NUMBER, "a component").at[0];
    return value;
  }
  return (ondo_value){0};
}

static ondo_value lower_table(ondo_lowering *l, const ondo_node *table) {
  if (!table->items) return lower_record(l, table);
  ondo_value first = ondo_lower_value(l, table->items[0]);
  if (table->entries || first.is_list || !first.type) return (ondo_value){0};
  return ondo_constant_list(l, first.type, ONDO_LENGTH(table->items), table);
}

static void read_live_number(ondo_kernel_call *call) { call->out[0] = *(const double *)call->data; }

ondo_value ondo_lower_literal(ondo_lowering *l, const ondo_node *node) {
  switch (node->kind) {
  case ONDO_NODE_NUMBER:
    return ondo_number(node->live ? ondo_ask(l, (ondo_kernel_spec){read_live_number, node->live}, NULL, 0)
                                  : ONDO_CONST(l, node->number));
  case ONDO_NODE_BOOL: return ondo_bool(ONDO_CONST(l, node->number));
  case ONDO_NODE_TEXT: return ondo_text_constant(l, node->text);
  case ONDO_NODE_TABLE: return lower_table(l, node);
  default: return (ondo_value){0};
  }
}

const char *ondo_type_article(ondo_type type) {
  if (type == ONDO_TYPE_TEXT) return "";
  return type == ONDO_TYPE_OBJECT ? "an " : "a ";
}

const char *ondo_describe(ondo_lowering *l, const ondo_value *value) {
  static const char *const nodes[] = {[ONDO_NODE_NIL] = "nil",
                                      [ONDO_NODE_NUMBER] = "a number",
                                      [ONDO_NODE_BOOL] = "a Lua boolean",
                                      [ONDO_NODE_TEXT] = "text",
                                      [ONDO_NODE_TABLE] = "a Lua table",
                                      [ONDO_NODE_FUNCTION] = "a Lua function",
                                      [ONDO_NODE_OPAQUE] = "a Lua value",
                                      [ONDO_NODE_BLOCK] = "a block"};
  const char *name = ondo_type_name(value->type);
  if (!value->type) return nodes[value->node ? value->node->kind : ONDO_NODE_NIL];
  if (value->is_list) return ondo_arena_print(l->compiler->scratch, "a list of %s", name);
  return ondo_arena_print(l->compiler->scratch, "%s%s", ondo_type_article(value->type), name);
}

bool ondo_fits(const ondo_lowering *l, const ondo_value *value, ondo_type type) {
  if (!value->type) return true;
  if (value->is_list) return false;
  switch (value->type) {
  case ONDO_TYPE_VECTOR2: return type == ONDO_TYPE_VECTOR2 || type == ONDO_TYPE_VECTOR3;
  case ONDO_TYPE_VECTOR3: return type == ONDO_TYPE_VECTOR3 || (type == ONDO_TYPE_VECTOR2 && l->dimensions == 2);
  case ONDO_TYPE_NUMBER: return type == ONDO_TYPE_NUMBER || type == ONDO_TYPE_ROTATION || value->shapeless;
  case ONDO_TYPE_TEXT: return type == ONDO_TYPE_TEXT || type == ONDO_TYPE_COLOR;
  default: return type == value->type;
  }
}

/* Text that is no colour shows as magenta, which nobody misses. */
static void parse_color(ondo_kernel_call *call) {
  if (!ondo_parse_color(ondo_texts_get(call->runtime->state.texts, (int)call->in[0]), call->out))
    ondo_parse_color("magenta", call->out);
}

bool ondo_is_written_color(const ondo_lowering *l, const ondo_value *text) {
  double cells[ONDO_WIDEST] = {0};
  return ondo_is_constant(l, text, cells) && ondo_parse_color(ondo_texts_get(l->compiler->texts, (int)cells[0]), cells);
}

static ondo_value text_to_color(ondo_lowering *l, ondo_value text) {
  double cells[ONDO_WIDEST] = {0};
  if (!ondo_is_constant(l, &text, cells)) {
    ondo_value color = {ONDO_TYPE_COLOR};
    ondo_ir_kernel(l->ir, (ondo_kernel_spec){parse_color}, text.at, 1, color.at, ONDO_WIDEST);
    return color;
  }
  const char *written = ondo_texts_get(l->compiler->texts, (int)cells[0]);
  if (!ondo_parse_color(written, cells))
    ONDO_LOWER_ERROR(l, "'%s' is not a color; write one as \"#rgb\", \"#rrggbb\" or \"#rrggbbaa\"", written);
  return ondo_constant(l, ONDO_TYPE_COLOR, cells);
}

static ondo_value change_type(ondo_lowering *l, ondo_value from, ondo_type type) {
  const ondo_place zero = {0};
  double z = 0;
  switch (type) {
  case ONDO_TYPE_VECTOR2:
    if (ondo_ir_is_constant(l->ir, from.at[2], &z) && z != 0)
      ondo_warning(l->compiler, l->where, "this Vector3 loses its z of %g, since the game's space is \"2d\"", z);
    return (ondo_value){type, .at = {from.at[0], from.at[1]}};
  case ONDO_TYPE_VECTOR3:
    if (l->dimensions == 2) return (ondo_value){type, .at = {from.at[0], from.at[1], zero}};
    return (ondo_value){type, .at = {from.at[0], zero, from.at[1]}};
  case ONDO_TYPE_ROTATION: {
    ondo_place half_yaw = ONDO_OP2(l, MULTIPLY, from.at[0], ONDO_CONST(l, 0.5)), sine = ONDO_OP1(l, SIN, half_yaw);
    return (ondo_value){type, .at = {zero, sine, zero, ONDO_OP1(l, COS, half_yaw)}};
  }
  default: return text_to_color(l, from);
  }
}

ondo_value ondo_convert(ondo_lowering *l, ondo_value value, ondo_type type, const char *what) {
  if (value.type == type && !value.is_list) return value;
  bool fits = ondo_fits(l, &value, type);
  if (!fits)
    ONDO_LOWER_ERROR(l, "%s must be %s, not %s", what, ondo_describe(l, &(ondo_value){type}), ondo_describe(l, &value));
  ondo_value converted;
  if (value.shapeless) {
    converted = ondo_constant(l, type, ondo_type_zero(type));
  } else if (fits && value.type) {
    converted = change_type(l, value, type);
  } else {
    /* Not a constant, so that nothing takes it for a value known at load. */
    converted = (ondo_value){type};
    for (int i = 0; i < ondo_width(&converted); i++) converted.at[i] = ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_TICK));
  }
  converted.node = value.node;
  return converted;
}

ondo_type ondo_common_type(const ondo_lowering *l, const ondo_value *a, const ondo_value *b) {
  if (a->is_list || b->is_list) return ONDO_TYPE_UNKNOWN;
  if (a->type == b->type) return a->type;
  if (ondo_fits(l, a, ONDO_TYPE_VECTOR3) && ondo_fits(l, b, ONDO_TYPE_VECTOR3))
    return ondo_accepted_type(l, ONDO_ACCEPTS_POSITION);
  if (a->type > b->type) return ondo_common_type(l, b, a);
  if (a->type == ONDO_TYPE_NUMBER && b->type == ONDO_TYPE_ROTATION) return b->type;
  return a->type == ONDO_TYPE_TEXT && b->type == ONDO_TYPE_COLOR && ondo_is_constant(l, a, NULL) ? b->type
                                                                                                 : ONDO_TYPE_UNKNOWN;
}

ondo_value ondo_each(ondo_lowering *l, ondo_op op, ondo_value a, ondo_value b) {
  ondo_value result = {a.type == ONDO_TYPE_NUMBER ? b.type : a.type};
  result.shapeless = result.type == ONDO_TYPE_NUMBER && op == ONDO_OP_MULTIPLY && (a.shapeless || b.shapeless);
  for (int i = 0; i < ondo_width(&result); i++) {
    ondo_place second = ondo_op_operands(op) > 1 ? b.at[b.type == ONDO_TYPE_NUMBER ? 0 : i] : (ondo_place){0};
    result.at[i] = ondo_ir_op2(l->ir, op, a.at[a.type == ONDO_TYPE_NUMBER ? 0 : i], second);
  }
  return result;
}

ondo_value ondo_select(ondo_lowering *l, ondo_place condition, ondo_value yes, ondo_value no) {
  ondo_value result = {yes.type, .scripts = yes.scripts ? yes.scripts : no.scripts, .open = yes.open || no.open};
  if (yes.scripts && no.scripts) result.scripts = ondo_set_union(l->arena, yes.scripts, no.scripts);
  for (int i = 0; i < ondo_width(&result); i++) result.at[i] = ONDO_OP3(l, SELECT, condition, yes.at[i], no.at[i]);
  return result;
}

void ondo_append_cells(ondo_lowering *l, const ondo_value *value, ondo_place **cells) {
  for (int i = 0; i < ondo_width(value); i++) ONDO_PUSH(l->compiler->scratch, *cells, value->at[i]);
}

const ondo_script_set *ondo_proven_scripts(const ondo_value *object) {
  if (object->open) return NULL;
  return object->scripts ? object->scripts : &ondo_no_scripts;
}
