#include "blocks/families.h"
#include "blocks/list.h"
#include "compile/chase.h"
#include "compile/variables.h"

static void give(ondo_lowering *l, ondo_use *use, ondo_storage storage) {
  if (use->writing)
    use->result = (ondo_value){storage.type, storage.is_list,
                               .storage = ondo_arena_copy(l->compiler->scratch, &storage, sizeof storage)};
  else
    use->result = ondo_read(l, &storage);
}

static void lower_variable(ondo_lowering *l, ondo_use *use) {
  give(l, use, ondo_variable_storage(l, (ondo_scope)use->variant, use->args[0].node->text));
}

static void lower_object_variable(ondo_lowering *l, ondo_use *use) {
  give(l, use, ondo_variable_of_object(l, &use->args[0], use->args[1].node->text, false));
}

static void declare_variable(ondo_lowering *l, ondo_use *use) {
  if (use->args[1].type || !l->compiler->errors)
    ondo_variable_declare(l, (ondo_scope)use->variant, use->args[0].node->text, &use->args[1]);
}

static void lower_set(ondo_lowering *l, ondo_use *use) {
  const ondo_storage *target = use->args[0].storage;
  ondo_chase_write(l, target, &use->args[1]);
  if (!target->is_list)
    ondo_write(l, target, use->args[1]);
  else if (ondo_note_write(l, target, &use->args[1]))
    ondo_list_assign(l, target, &use->args[1]);
}

static bool is_arithmetic(const ondo_storage *target) {
  ondo_type type = target->type;
  return !target->is_list && (type == ONDO_TYPE_NUMBER || type == ONDO_TYPE_VECTOR2 || type == ONDO_TYPE_VECTOR3 ||
                              type == ONDO_TYPE_COLOR);
}

static void report_target(ondo_lowering *l, const ondo_value *target, const char *wanted) {
  ONDO_LOWER_ERROR(l, "%s changes %s, but %s is %s", l->ir->origin.block, wanted, target->storage->title,
                   ondo_describe(l, target));
}

static void lower_arithmetic(ondo_lowering *l, ondo_use *use) {
  ondo_op op = (ondo_op)use->variant;
  ondo_value amount = use->args[1];
  if (!use->statement) {
    use->result = ondo_each(l, op, use->args[0], amount);
    return;
  }
  const ondo_storage *target = use->args[0].storage;
  if (op == ONDO_OP_ADD || op == ONDO_OP_SUBTRACT) ondo_chase_write(l, target, &amount);
  /* Anything can be scaled by a number, so that says little about the variable. */
  bool scales = (op == ONDO_OP_MULTIPLY || op == ONDO_OP_DIVIDE) && amount.type == ONDO_TYPE_NUMBER;
  if (!(scales ? ondo_note_hint(l, target, ONDO_TYPE_UNKNOWN) : ondo_note_write(l, target, &amount))) return;
  if (!is_arithmetic(target)) {
    report_target(l, &use->args[0], "a number, a vector or a color");
    return;
  }
  const char *what = ondo_arena_print(l->compiler->scratch, "the amount for %s", target->title);
  ondo_storage_update(l, target, op, scales ? amount : ondo_convert(l, amount, target->type, what));
}

static void lower_step(ondo_lowering *l, ondo_use *use) {
  const ondo_storage *target = use->args[0].storage;
  ondo_op op = (ondo_op)use->variant;
  /* A bool is toggled by comparing it with false. */
  ondo_value operand = op == ONDO_OP_EQUAL ? ondo_bool(ONDO_CONST(l, 0)) : ondo_number(ONDO_CONST(l, 1));
  if (!ondo_note_write(l, target, &operand)) return;
  if (target->type == operand.type && !target->is_list)
    ondo_storage_update(l, target, op, operand);
  else
    report_target(l, &use->args[0], ondo_describe(l, &operand));
}

#define DECLARES(scope) NULL, scope, .role = ONDO_ROLE_DECLARATION, .declare = declare_variable
#define CHANGE "(variable target, any amount); "
#define SUMS CHANGE "(number a, number b) -> number; (vector a, vector b) -> vector; (color a, color b) -> color"
#define PRODUCTS SUMS "; (vector a, number b) -> vector; (color a, number b) -> color"

static const ondo_block blocks[] = {
    {"Var.*", "(name name) -> any", lower_variable, ONDO_SCOPE_OBJECT, .flags = ONDO_BLOCK_PROPERTY,
     .doc = "A variable of this object. Assigning to it at load declares its default."},
    {"GVar.*", "(name name) -> any", lower_variable, ONDO_SCOPE_WORLD, .flags = ONDO_BLOCK_PROPERTY,
     .doc = "A variable of the world."},
    {"Local.*", "(name name) -> any", lower_variable, ONDO_SCOPE_RUN, .flags = ONDO_BLOCK_PROPERTY,
     .doc = "A variable that lasts for one run of a handler."},
    {"Profile.*", "(name name) -> any", lower_variable, ONDO_SCOPE_PROFILE, .flags = ONDO_BLOCK_PROPERTY,
     .doc = "A variable that is kept on disk between runs."},
    {":Var.*", "(object owner, name name) -> any", lower_object_variable, .flags = ONDO_BLOCK_PROPERTY,
     .doc = "A variable of that object. If it has none, it reads as zero and ignores writes."},
    {"Var.*=", "(name name, value default)", DECLARES(ONDO_SCOPE_OBJECT),
     .doc = "Declares an object's variable and its default."},
    {"GVar.*=", "(name name, value default)", DECLARES(ONDO_SCOPE_WORLD),
     .doc = "Declares a world variable and its default."},
    {"Local.*=", "(name name, value default)", DECLARES(ONDO_SCOPE_RUN),
     .doc = "Declares what a Local starts as in this script's runs."},
    {"Profile.*=", "(name name, value default)", DECLARES(ONDO_SCOPE_PROFILE),
     .doc = "Declares a profile variable, and what it is until a run changes it."},
    {":Set", "(variable target, value value)", lower_set, .doc = "Gives the variable a new value."},
    {":Add", SUMS, lower_arithmetic, ONDO_OP_ADD,
     .doc = "Adds to the variable; as a value, gives the sum and changes nothing."},
    {":Subtract", SUMS, lower_arithmetic, ONDO_OP_SUBTRACT,
     .doc = "Subtracts from the variable; as a value, gives the difference."},
    {":Multiply", PRODUCTS "; (number a, vector b) -> vector", lower_arithmetic, ONDO_OP_MULTIPLY,
     .doc = "Multiplies the variable; as a value, gives the product."},
    {":Divide", PRODUCTS, lower_arithmetic, ONDO_OP_DIVIDE,
     .doc = "Divides the variable; as a value, gives the quotient."},
    {":Increment", "(variable target)", lower_step, ONDO_OP_ADD, .doc = "Adds 1 to the variable."},
    {":Decrement", "(variable target)", lower_step, ONDO_OP_SUBTRACT, .doc = "Subtracts 1 from the variable."},
    {":Toggle", "(variable target)", lower_step, ONDO_OP_EQUAL, .doc = "Turns true to false and false to true."},
};

const ondo_family ondo_variable_family = {"Variables", ONDO_BLOCKS(blocks)};
