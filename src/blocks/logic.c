#include "blocks/logic.h"

#include "blocks/families.h"

static void alive_or_none(ondo_kernel_call *call) {
  if (ondo_object_find(&call->runtime->state, call->in[0])) call->out[0] = call->in[0];
}

ondo_value ondo_alive_or_none(ondo_lowering *l, ondo_value object) {
  if (!ondo_is_constant(l, &object, NULL)) object.at[0] = ondo_ask(l, (ondo_kernel_spec){alive_or_none}, object.at, 1);
  return object;
}

ondo_place ondo_equal(ondo_lowering *l, ondo_value a, ondo_value b) {
  if (a.type == ONDO_TYPE_OBJECT) {
    a = ondo_alive_or_none(l, a);
    b = ondo_alive_or_none(l, b);
  }
  ondo_place all = ONDO_CONST(l, 1);
  for (int i = 0; i < ondo_width(&a); i++) all = ONDO_OP2(l, MULTIPLY, all, ONDO_OP2(l, EQUAL, a.at[i], b.at[i]));
  return all;
}

static void lower_is(ondo_lowering *l, ondo_use *use) {
  ondo_place equal = ondo_equal(l, use->args[0], use->args[1]);
  use->result = ondo_bool(use->variant ? equal : ONDO_OP1(l, NOT, equal));
}

static void lower_below(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_bool(ondo_ir_op2(l->ir, (ondo_op)use->variant, use->args[0].at[0], use->args[1].at[0]));
}

static void lower_above(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_bool(ondo_ir_op2(l->ir, (ondo_op)use->variant, use->args[1].at[0], use->args[0].at[0]));
}

static void lower_not(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_bool(ONDO_OP1(l, NOT, use->args[0].at[0]));
}

/* Computes `node` only where `condition` holds. */
static ondo_value lower_arm(ondo_lowering *l, ondo_place condition, const ondo_node *node, int accepts,
                            const char *what) {
  ondo_arm arm = ondo_ir_arm_begin(l->ir, condition);
  ondo_value value = ondo_lower_as(l, node, accepts, what);
  ondo_ir_arm_end(l->ir, arm);
  return value;
}

static void lower_join(ondo_lowering *l, ondo_use *use) {
  const bool all = use->variant;
  const char *what = all ? "a condition of And" : "a condition of Or";
  const ondo_node **items = ondo_flat_items(l, use->node, 0);
  ondo_place so_far = ONDO_CONST(l, all);
  ONDO_EACH (item, items) {
    ondo_place next = lower_arm(l, all ? so_far : ONDO_OP1(l, NOT, so_far), *item, ONDO_ACCEPTS_CONDITION, what).at[0];
    so_far =
        all ? ONDO_OP3(l, SELECT, so_far, next, ONDO_CONST(l, 0)) : ONDO_OP3(l, SELECT, so_far, ONDO_CONST(l, 1), next);
  }
  use->result = ondo_bool(so_far);
}

static void lower_if_else(ondo_lowering *l, ondo_use *use) {
  ondo_place condition = use->args[0].at[0];
  ondo_value yes = lower_arm(l, condition, use->args[1].node, ONDO_ACCEPTS_ANY, "a choice of IfElse");
  ondo_value no = lower_arm(l, ONDO_OP1(l, NOT, condition), use->args[2].node, ONDO_ACCEPTS_ANY, "a choice of IfElse");
  ondo_type type = yes.type && no.type ? ondo_common_type(l, &yes, &no) : ONDO_TYPE_UNKNOWN;
  if (yes.type && no.type && !type)
    ONDO_LOWER_ERROR(l, "IfElse chooses between values of one type, not %s and %s", ondo_describe(l, &yes),
                     ondo_describe(l, &no));
  else if (!type && l->compiler->inference >= ONDO_INFER_FROM_PEERS)
    type = yes.type ? yes.type : no.type;
  if (!type) return;
  yes = ondo_convert(l, yes, type, "IfElse");
  use->result = ondo_select(l, condition, yes, ondo_convert(l, no, type, "IfElse"));
}

#define ORDER "(number a, number b) -> bool"

static const ondo_block blocks[] = {
    {":Is", "(any a, any b) -> bool", lower_is, true, .doc = "Whether the two are equal."},
    {":IsNot", "(any a, any b) -> bool", lower_is, false, .doc = "Whether the two differ."},
    {":Below", ORDER, lower_below, ONDO_OP_LESS, .doc = "Whether it is less than the other."},
    {":Above", ORDER, lower_above, ONDO_OP_LESS, .doc = "Whether it is greater than the other."},
    {":AtMost", ORDER, lower_below, ONDO_OP_AT_MOST, .doc = "Whether it is less than the other, or equal."},
    {":AtLeast", ORDER, lower_above, ONDO_OP_AT_MOST, .doc = "Whether it is greater than the other, or equal."},
    {"And", "(later condition... conditions) -> bool", lower_join, true,
     .doc = "Whether all hold. It stops at the first that does not."},
    {"Or", "(later condition... conditions) -> bool", lower_join, false,
     .doc = "Whether any holds. It stops at the first that does."},
    {"Not", "(condition condition) -> bool", lower_not, .doc = "Whether the condition does not hold."},
    {"IfElse", "(condition condition, later any yes, later any no) -> any", lower_if_else, .flags = ONDO_BLOCK_CHOOSES,
     .doc = "One of two values; the other is not computed."},
};

const ondo_family ondo_logic_family = {"Conditions", ONDO_BLOCKS(blocks)};
