/* Lowering: what a block's definition uses to check its arguments and emit its code. */
#ifndef ONDO_COMPILE_LOWER_H
#define ONDO_COMPILE_LOWER_H

#include "compile/compiler.h"

/* A typed value. One of unknown type stands for a mistake that was reported, or for a variable that a later round
 * will know; it fits everywhere, so that one mistake gives one message. */
typedef struct ondo_value {
  ondo_type type; /* of a list, that of its items */
  bool is_list;
  ondo_place at[ONDO_WIDEST];
  const ondo_node *node;              /* that it came from; NULL for an optional argument that was left out */
  const struct ondo_storage *storage; /* of a variable or a list */
  /* Of objects and kinds: the scripts that they may be; NULL for none. An object that has been through a variable is
   * open, since Call and the host can put any object there: the set then serves for types, but proves nothing. */
  const ondo_script_set *scripts;
  bool open;
  bool shapeless; /* a zero read outside its event, which stands for a vector as well as for a number */
} ondo_value;

/* A block or a modifier with its arguments computed and converted. */
struct ondo_use {
  const ondo_node *node;   /* the head, or the link */
  const ondo_node **chain; /* the head's links, in written order */
  int variant;
  int form;         /* which of the forms with this name was taken */
  ondo_value *args; /* one for each parameter, and one for each further argument of a `type...` */
  int count;
  bool statement; /* it stands in a list of blocks */
  bool writing;   /* it is wanted as somewhere to write, so it need give only `storage` */
  ondo_value result;
};

struct ondo_lowering {
  ondo_compiler *compiler;
  ondo_arena *arena; /* for kernels' data: it lasts as long as the code being emitted */
  ondo_ir *ir;
  ondo_script *script;
  int dimensions;
  ondo_where where;
  int depth;

  const ondo_value *actor; /* inside `o.Do`, the object that the blocks run as; else NULL */
  bool recording;          /* inside a History.Record */
  struct ondo_run *run;
  struct ondo_loop *loop;
  struct ondo_event *event;
  ondo_place ended;          /* a variable: the status bits that the running object has asked for in this turn */
  const ondo_map *stand_ins; /* optional: by node, values to take in place of lowering it */
  ondo_map shared;           /* for the families' own use, while this script is lowered */
};

ondo_lowering ondo_lowering_begin(ondo_compiler *compiler, ondo_script *script, ondo_ir *ir);

#define ONDO_LOWER_ERROR(l, ...) ondo_error((l)->compiler, (l)->where, __VA_ARGS__)

/* Checks and computes the arguments of a link, a declaration or an event, and moves `l->where` there. False after
 * reporting a mistake. */
bool ondo_bind(ondo_lowering *l, const ondo_node *node, ondo_use *use);
ondo_value ondo_lower_value(ondo_lowering *l, const ondo_node *node);
/* Computes a value as a parameter that takes `accepts` would. `what` names it in a message: "If's condition". */
ondo_value ondo_lower_as(ondo_lowering *l, const ondo_node *node, int accepts, const char *what);
/* Lowers a node's items, from `first` on, as statements. */
void ondo_lower_statements(ondo_lowering *l, const ondo_node *list, int first);
/* An array of a node's items, from `first` on, with the arrays among them opened to any depth. */
const ondo_node **ondo_flat_items(ondo_lowering *l, const ondo_node *list, int first);
/* The links that lead up to `last`, in written order. */
const ondo_node **ondo_chain_of(ondo_lowering *l, const ondo_node *last);
/* The last link with this modifier, or NULL. */
const ondo_node *ondo_find_link(const ondo_use *use, const char *modifier);

/* ---- Values (value.c) ---- */

static inline bool ondo_given(const ondo_value *argument) { return argument->node != NULL; }
static inline int ondo_width(const ondo_value *value) { return ondo_type_width(value->type); }
static inline ondo_value ondo_scalar(ondo_type type, ondo_place place) { return (ondo_value){type, .at = {place}}; }
static inline ondo_value ondo_number(ondo_place place) { return ondo_scalar(ONDO_TYPE_NUMBER, place); }
static inline ondo_value ondo_bool(ondo_place place) { return ondo_scalar(ONDO_TYPE_BOOL, place); }
static inline ondo_value ondo_object(ondo_place handle, const ondo_script_set *scripts) {
  return (ondo_value){ONDO_TYPE_OBJECT, .at = {handle}, .scripts = scripts};
}

/* The type that `accepts` means in this game's space, or ONDO_TYPE_UNKNOWN if it is not one type. */
ondo_type ondo_accepted_type(const ondo_lowering *l, int accepts);
/* Of a name such as "vector2". An unknown one is reported. */
ondo_type ondo_type_named(ondo_lowering *l, const char *name);
ondo_value ondo_constant(ondo_lowering *l, ondo_type type, const double *cells);
ondo_value ondo_text_constant(ondo_lowering *l, const char *interned);
/* True if every component is known at load; they are then copied to `cells`. */
bool ondo_is_constant(const ondo_lowering *l, const ondo_value *value, double *cells);
/* Of a `fixed number`. */
double ondo_fixed_number(const ondo_lowering *l, const ondo_value *value);
/* A literal number, bool, text or table. */
ondo_value ondo_lower_literal(ondo_lowering *l, const ondo_node *node);
/* A list of these items, all of which must be known at load. */
ondo_value ondo_constant_list(ondo_lowering *l, ondo_type type, int capacity, const ondo_node *items);

/* True for text that is known at load and names a color. */
bool ondo_is_written_color(const ondo_lowering *l, const ondo_value *text);
bool ondo_fits(const ondo_lowering *l, const ondo_value *value, ondo_type type);
/* Reports a value that does not fit, and gives zero for it. */
ondo_value ondo_convert(ondo_lowering *l, ondo_value value, ondo_type type, const char *what);
/* The type that both can be converted to, or ONDO_TYPE_UNKNOWN. */
ondo_type ondo_common_type(const ondo_lowering *l, const ondo_value *a, const ondo_value *b);
/* What goes before its name in a message: "a ", "an " or nothing. */
const char *ondo_type_article(ondo_type type);
/* "a number", "a list of text": for messages. */
const char *ondo_describe(ondo_lowering *l, const ondo_value *value);

/* Applies `op` to each component; a number goes with every component of the other. */
ondo_value ondo_each(ondo_lowering *l, ondo_op op, ondo_value a, ondo_value b);
/* `yes` and `no` have the same type. */
ondo_value ondo_select(ondo_lowering *l, ondo_place condition, ondo_value yes, ondo_value no);
/* Appends its components to an array of a kernel's arguments. */
void ondo_append_cells(ondo_lowering *l, const ondo_value *value, ondo_place **cells);
/* For a kernel's accesses: the scripts that an object is sure to be among, or NULL for any. */
const ondo_script_set *ondo_proven_scripts(const ondo_value *object);

/* ---- Shorthands for the IR ---- */

#define ONDO_OP1(l, op, a) ondo_ir_op1((l)->ir, ONDO_OP_##op, a)
#define ONDO_OP2(l, op, a, b) ondo_ir_op2((l)->ir, ONDO_OP_##op, a, b)
#define ONDO_OP3(l, op, a, b, c) ondo_ir_op3((l)->ir, ONDO_OP_##op, a, b, c)
#define ONDO_CONST(l, number) ondo_ir_constant((l)->ir, number)
#define ONDO_LOAD(l, place) ondo_ir_load((l)->ir, place)

/* Calls a kernel that has one result. */
static inline ondo_place ondo_ask(ondo_lowering *l, ondo_kernel_spec spec, const ondo_place *in, int in_count) {
  ondo_place answer;
  ondo_ir_kernel(l->ir, spec, in, in_count, &answer, 1);
  return answer;
}

#endif
