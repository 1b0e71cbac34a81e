#include "blocks/families.h"
#include "blocks/geometry.h"

/* The operation applied to all arguments, from the left. */
static void lower_operation(ondo_lowering *l, ondo_use *use) {
  ondo_op op = (ondo_op)use->variant;
  use->result = ondo_op_operands(op) == 1 ? ondo_each(l, op, use->args[0], use->args[0]) : use->args[0];
  for (int i = 1; i < use->count; i++) use->result = ondo_each(l, op, use->result, use->args[i]);
}

static void lower_difference(ondo_lowering *l, ondo_use *use) {
  use->result =
      ondo_each(l, use->count == 1 ? ONDO_OP_NEGATE : ONDO_OP_SUBTRACT, use->args[0], use->args[use->count - 1]);
}

static void lower_product(ondo_lowering *l, ondo_use *use) {
  if (use->args[0].type == ONDO_TYPE_ROTATION && use->args[1].type == ONDO_TYPE_ROTATION)
    use->result = ondo_rotation_then(l, use->args[1], use->args[0]);
  else
    lower_operation(l, use);
}

static void lower_floor_division(ondo_lowering *l, ondo_use *use) {
  ondo_value quotient = ondo_each(l, ONDO_OP_DIVIDE, use->args[0], use->args[1]);
  use->result = ondo_each(l, ONDO_OP_FLOOR, quotient, quotient);
}

static void lower_clamp(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_each(l, ONDO_OP_MIN, ondo_each(l, ONDO_OP_MAX, use->args[0], use->args[1]), use->args[2]);
}

static void lower_round(ondo_lowering *l, ondo_use *use) {
  ondo_value x = use->result = use->args[0];
  ondo_place digits = use->args[1].at[0], zero = ONDO_CONST(l, 0), ten = ONDO_CONST(l, 10);
  /* Only whole powers of ten are exact, so negative digits divide. */
  ondo_place finer = ONDO_OP2(l, POWER, ten, ONDO_OP2(l, MAX, zero, digits));
  ondo_place coarser = ONDO_OP2(l, POWER, ten, ONDO_OP2(l, MAX, zero, ONDO_OP1(l, NEGATE, digits)));
  for (int i = 0; i < ondo_width(&x); i++) {
    ondo_place scaled = ONDO_OP2(l, DIVIDE, ONDO_OP2(l, MULTIPLY, x.at[i], finer), coarser);
    use->result.at[i] = ONDO_OP2(l, DIVIDE, ONDO_OP2(l, MULTIPLY, ONDO_OP1(l, ROUND, scaled), coarser), finer);
    if (!ondo_given(&use->args[1])) continue;
    ondo_place has_fraction = ONDO_OP2(l, LESS, ONDO_OP1(l, ABS, scaled), ONDO_CONST(l, 0x1p52));
    use->result.at[i] = ONDO_OP3(l, SELECT, has_fraction, use->result.at[i], x.at[i]);
  }
}

static void lower_sign(ondo_lowering *l, ondo_use *use) {
  ondo_value x = use->args[0], zero = ondo_number(ONDO_CONST(l, 0));
  ondo_value positive = ondo_each(l, ONDO_OP_LESS, zero, x);
  use->result = ondo_each(l, ONDO_OP_SUBTRACT, positive, ondo_each(l, ONDO_OP_LESS, x, zero));
}

static void lower_lerp(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_blend(l, use->args[0], use->args[1], use->args[2].at[0]);
}

static void lower_move_towards(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_moved_towards(l, use->args[0], use->args[1], use->args[2].at[0]);
}

#define NUMBER "(number x) -> number"
#define UNARY NUMBER "; (vector x) -> vector"
#define NUMBERS "(number a, number b) -> number"
#define BINARY NUMBERS "; (vector a, vector b) -> vector"
#define SCALED BINARY "; (vector a, number b) -> vector"
#define COLORS "; (color a, color b) -> color"
#define SEVERAL "(number a, number b, number... more) -> number; (vector a, vector b, vector... more) -> vector"

static const ondo_block blocks[] = {
    {"+", BINARY COLORS, lower_operation, ONDO_OP_ADD, .doc = "The sum."},
    {"-", BINARY COLORS "; " UNARY, lower_difference, .doc = "The difference, or with one operand its negation."},
    {"*",
     SCALED "; (number a, vector b) -> vector; (color a, number b) -> color; (number a, color b) -> color; (rotation "
            "a, rotation b) -> rotation" COLORS,
     lower_product, ONDO_OP_MULTIPLY, .doc = "The product, component by component. Of rotations: b, then a."},
    {"/", SCALED "; (color a, number b) -> color", lower_operation, ONDO_OP_DIVIDE, .doc = "The quotient."},
    {"%", SCALED, lower_operation, ONDO_OP_MODULO, .doc = "The remainder, with the sign of b."},
    {"//", SCALED, lower_floor_division, .doc = "The quotient, rounded down."},
    {"^", NUMBERS, lower_operation, ONDO_OP_POWER, .doc = "The power."},
    {"Math.Abs", UNARY, lower_operation, ONDO_OP_ABS, .doc = "The value without its sign."},
    {"Math.Min", SEVERAL, lower_operation, ONDO_OP_MIN,
     .doc = "The least of the values; of vectors, component by component."},
    {"Math.Max", SEVERAL, lower_operation, ONDO_OP_MAX,
     .doc = "The greatest of the values; of vectors, component by component."},
    {"Math.Clamp",
     "(number x, number low, number high) -> number; (vector x, vector low, vector high) -> vector; (vector x, number "
     "low, number high) -> vector",
     lower_clamp, .doc = "The value, kept between two bounds."},
    {"Math.Floor", UNARY, lower_operation, ONDO_OP_FLOOR, .doc = "The value, rounded down."},
    {"Math.Ceil", UNARY, lower_operation, ONDO_OP_CEIL, .doc = "The value, rounded up."},
    {"Math.Round",
     "(number x, number digits = 0) -> number; (vector x, number digits = 0) -> vector; (rotation x, number digits = "
     "0) -> rotation; (color x, number digits = 0) -> color",
     lower_round, .doc = "Rounded to this many decimal places, halves away from zero."},
    {"Math.Sign", UNARY, lower_sign, .doc = "-1 for a negative value, 1 for a positive one, and 0 for zero."},
    {"Math.Sqrt", NUMBER, lower_operation, ONDO_OP_SQRT, .doc = "The square root."},
    {"Math.Lerp",
     "(number a, number b, number t) -> number; (vector a, vector b, number t) -> vector; (color a, color b, number t) "
     "-> color",
     lower_lerp, .doc = "a + (b - a) * t; t is not clamped."},
    {"Math.MoveTowards",
     "(number from, number to, number step) -> number; (vector from, vector to, number step) -> vector",
     lower_move_towards, .doc = "The first value, moved towards the second by at most one step and never past it."},
    {"Math.Sin", "(number degrees) -> number", lower_operation, ONDO_OP_SIN, .doc = "The sine of an angle in degrees."},
    {"Math.Cos", "(number degrees) -> number", lower_operation, ONDO_OP_COS,
     .doc = "The cosine of an angle in degrees."},
    {"Math.Atan2", "(number y, number x) -> number", lower_operation, ONDO_OP_ATAN2,
     .doc = "The angle of (x, y), in degrees from -180 to 180."},
};

const ondo_family ondo_maths_family = {"Maths", ONDO_BLOCKS(blocks), .stateless = true};
