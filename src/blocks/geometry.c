#include "blocks/geometry.h"

enum { X, Y, Z, W };

static ondo_place add(ondo_lowering *l, ondo_place a, ondo_place b) { return ONDO_OP2(l, ADD, a, b); }
static ondo_place subtract(ondo_lowering *l, ondo_place a, ondo_place b) { return ONDO_OP2(l, SUBTRACT, a, b); }
static ondo_place times(ondo_lowering *l, ondo_place a, ondo_place b) { return ONDO_OP2(l, MULTIPLY, a, b); }

/* a * b + c * d, or with the second product subtracted. */
static ondo_place products(ondo_lowering *l, ondo_place a, ondo_place b, int sign, ondo_place c, ondo_place d) {
  ondo_place first = times(l, a, b), second = times(l, c, d);
  return sign > 0 ? add(l, first, second) : subtract(l, first, second);
}

ondo_place ondo_dot(ondo_lowering *l, ondo_value a, ondo_value b) {
  ondo_place sum = times(l, a.at[0], b.at[0]);
  for (int i = 1; i < ondo_width(&a); i++) sum = add(l, sum, times(l, a.at[i], b.at[i]));
  return sum;
}

ondo_place ondo_length(ondo_lowering *l, ondo_value vector) {
  if (vector.type == ONDO_TYPE_NUMBER) return ONDO_OP1(l, ABS, vector.at[0]);
  return ONDO_OP1(l, SQRT, ondo_dot(l, vector, vector));
}

ondo_value ondo_normalized(ondo_lowering *l, ondo_value vector) {
  return ondo_each(l, ONDO_OP_DIVIDE_OR_ZERO, vector, ondo_number(ondo_length(l, vector)));
}

ondo_value ondo_moved_towards(ondo_lowering *l, ondo_value from, ondo_value to, ondo_place step) {
  ondo_value gap = ondo_each(l, ONDO_OP_SUBTRACT, to, from);
  ondo_value stride = ondo_each(l, ONDO_OP_MULTIPLY, ondo_normalized(l, gap), ondo_number(step));
  ondo_value moved = ondo_each(l, ONDO_OP_ADD, from, stride);
  return ondo_select(l, ONDO_OP2(l, AT_MOST, ondo_length(l, gap), step), to, moved);
}

ondo_value ondo_blend(ondo_lowering *l, ondo_value a, ondo_value b, ondo_place t) {
  if (a.type != ONDO_TYPE_ROTATION) {
    ondo_value gap = ondo_each(l, ONDO_OP_SUBTRACT, b, a);
    return ondo_each(l, ONDO_OP_ADD, a, ondo_each(l, ONDO_OP_MULTIPLY, gap, ondo_number(t)));
  }
  ondo_value undo = a;
  undo.at[W] = ONDO_OP1(l, NEGATE, a.at[W]);
  ondo_value turn = ondo_rotation_then(l, undo, b), opposite = ondo_each(l, ONDO_OP_NEGATE, turn, turn);
  turn = ondo_select(l, ONDO_OP2(l, LESS, turn.at[W], ONDO_CONST(l, 0)), opposite, turn);
  return ondo_rotation_then(l, a, ondo_rotation_scaled(l, turn, t));
}

ondo_value ondo_euler(ondo_lowering *l, ondo_place pitch, ondo_place yaw, ondo_place roll) {
  ondo_value half = ondo_each(l, ONDO_OP_MULTIPLY, (ondo_value){ONDO_TYPE_VECTOR3, .at = {pitch, yaw, roll}},
                              ondo_number(ONDO_CONST(l, 0.5)));
  ondo_value sine = ondo_each(l, ONDO_OP_SIN, half, half), cosine = ondo_each(l, ONDO_OP_COS, half, half);
  const ondo_place *s = sine.at, *c = cosine.at;
  ondo_place cc = times(l, c[Y], c[X]), cs = times(l, c[Y], s[X]), sc = times(l, s[Y], c[X]), ss = times(l, s[Y], s[X]);
  ondo_value q = {ONDO_TYPE_ROTATION};
  q.at[X] = products(l, cs, c[Z], +1, sc, s[Z]);
  q.at[Y] = products(l, sc, c[Z], -1, cs, s[Z]);
  q.at[Z] = products(l, cc, s[Z], -1, ss, c[Z]);
  q.at[W] = products(l, cc, c[Z], +1, ss, s[Z]);
  return q;
}

ondo_value ondo_rotation_then(ondo_lowering *l, ondo_value first, ondo_value second) {
  if (l->dimensions == 2) return ondo_each(l, ONDO_OP_ADD, first, second);
  const ondo_place *a = second.at, *b = first.at;
  ondo_value q = {ONDO_TYPE_ROTATION};
  for (int i = X; i <= Z; i++) {
    int j = (i + 1) % 3, k = (i + 2) % 3;
    ondo_place along = products(l, a[W], b[i], +1, a[i], b[W]);
    q.at[i] = add(l, along, products(l, a[j], b[k], -1, a[k], b[j]));
  }
  ondo_place along = products(l, a[W], b[W], -1, a[X], b[X]);
  q.at[W] = subtract(l, along, products(l, a[Y], b[Y], +1, a[Z], b[Z]));
  /* Or rounding would add up over thousands of ticks. */
  return ondo_normalized(l, q);
}

ondo_value ondo_rotation_scaled(ondo_lowering *l, ondo_value rotation, ondo_place factor) {
  if (rotation.type == ONDO_TYPE_NUMBER) return ondo_number(times(l, rotation.at[0], factor));
  ondo_value axis = {ONDO_TYPE_VECTOR3, .at = {rotation.at[X], rotation.at[Y], rotation.at[Z]}};
  ondo_place half = times(l, ONDO_OP2(l, ATAN2, ondo_length(l, axis), rotation.at[W]), factor);
  axis = ondo_normalized(l, axis);
  ondo_value q = ondo_each(l, ONDO_OP_MULTIPLY, axis, ondo_number(ONDO_OP1(l, SIN, half)));
  q.type = ONDO_TYPE_ROTATION;
  q.at[W] = ONDO_OP1(l, COS, half);
  return q;
}

/* Where the rotation takes axis i. In this form quarter turns give exact zeros. */
static ondo_value rotated_axis(ondo_lowering *l, const ondo_place *q, int i) {
  int j = (i + 1) % 3, k = (i + 2) % 3;
  ondo_value axis = {ONDO_TYPE_VECTOR3};
  ondo_place kept = products(l, q[W], q[W], +1, q[i], q[i]), two = ONDO_CONST(l, 2);
  axis.at[i] = subtract(l, kept, products(l, q[j], q[j], +1, q[k], q[k]));
  axis.at[j] = times(l, two, products(l, q[i], q[j], +1, q[W], q[k]));
  axis.at[k] = times(l, two, products(l, q[i], q[k], -1, q[W], q[j]));
  return axis;
}

ondo_value ondo_rotated(ondo_lowering *l, ondo_value vector, ondo_value rotation) {
  if (l->dimensions == 2) {
    ondo_place sine = ONDO_OP1(l, SIN, rotation.at[0]), cosine = ONDO_OP1(l, COS, rotation.at[0]);
    ondo_value turned = {ONDO_TYPE_VECTOR2};
    turned.at[X] = products(l, vector.at[X], cosine, -1, vector.at[Y], sine);
    turned.at[Y] = products(l, vector.at[X], sine, +1, vector.at[Y], cosine);
    return turned;
  }
  ondo_value sum = {0};
  for (int i = X; i <= Z; i++) {
    ondo_value part = ondo_each(l, ONDO_OP_MULTIPLY, rotated_axis(l, rotation.at, i), ondo_number(vector.at[i]));
    sum = i == X ? part : ondo_each(l, ONDO_OP_ADD, sum, part);
  }
  return sum;
}

ondo_value ondo_forward(ondo_lowering *l, ondo_value rotation) {
  if (l->dimensions == 3) return rotated_axis(l, rotation.at, Z);
  ondo_place cosine = ONDO_OP1(l, COS, rotation.at[0]);
  return (ondo_value){ONDO_TYPE_VECTOR2, .at = {cosine, ONDO_OP1(l, SIN, rotation.at[0])}};
}

ondo_value ondo_facing(ondo_lowering *l, ondo_value direction, ondo_value otherwise) {
  /* Adding zero turns -0 into 0, so that straight back is always 180 degrees. */
  direction = ondo_each(l, ONDO_OP_ADD, direction, ondo_number(ONDO_CONST(l, 0)));
  const ondo_place *d = direction.at;
  ondo_value rotation;
  if (l->dimensions == 2) {
    rotation = ondo_number(ONDO_OP2(l, ATAN2, d[Y], d[X]));
  } else {
    ondo_place level = ondo_length(l, (ondo_value){ONDO_TYPE_VECTOR2, .at = {d[X], d[Z]}});
    ondo_place pitch = ONDO_OP2(l, ATAN2, ONDO_OP1(l, NEGATE, d[Y]), level);
    rotation = ondo_euler(l, pitch, ONDO_OP2(l, ATAN2, d[X], d[Z]), ONDO_CONST(l, 0));
  }
  return ondo_select(l, ONDO_OP2(l, LESS, ONDO_CONST(l, 0), ondo_dot(l, direction, direction)), rotation, otherwise);
}
