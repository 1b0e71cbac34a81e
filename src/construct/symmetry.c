#include "construct/symmetry.h"

#include "base/maths.h"

enum { X, Y, Z, W };

/* Of a cosine that should be 1: it allows for rounding, and for an axis that was written with five digits. */
#define NEARLY_ONE (1 - 1e-8)

static const ondo_turn identity = {{0, 0, 0, 1}};

static ondo_turn about(ondo_point axis, double degrees) {
  const double sine = ondo_sin_degrees(degrees / 2);
  return (ondo_turn){{axis.at[X] * sine, axis.at[Y] * sine, axis.at[Z] * sine, ondo_cos_degrees(degrees / 2)}};
}

static double dot(ondo_turn a, ondo_turn b) {
  return a.at[X] * b.at[X] + a.at[Y] * b.at[Y] + a.at[Z] * b.at[Z] + a.at[W] * b.at[W];
}

/* `second` after `first` or, with a sign of -1, its opposite. */
static ondo_turn then(ondo_turn first, ondo_turn second, double sign) {
  ondo_turn both;
  ondo_rotation_turn(first.at, second.at, sign, 3, both.at);
  return both;
}

ondo_turn ondo_turn_of(const ondo_pose *pose, int dimensions) {
  if (dimensions == 2) return about((ondo_point){{0, 0, 1}}, pose->cells[2]);
  ondo_turn turn;
  memcpy(turn.at, pose->cells + dimensions, sizeof turn.at);
  const double length = sqrt(dot(turn, turn));
  for (int i = X; i <= W; i++) turn.at[i] /= length;
  return turn;
}

/* Squaring makes q and -q, which are one rotation, the same. */
static bool is_slight(const ondo_symmetry *symmetry, ondo_turn turn, double cosine) {
  const double along = symmetry->round ? ondo_point_dot(ondo_point_from_cells(turn.at, 3), symmetry->axis) : 0;
  return turn.at[W] * turn.at[W] + along * along >= cosine * cosine;
}

bool ondo_symmetry_relates(const ondo_symmetry *symmetry, ondo_turn a, ondo_turn b, double cosine) {
  const ondo_turn between = then(a, b, -1);
  if (symmetry->spherical || is_slight(symmetry, between, cosine)) return true;
  ONDO_EACH (turn, symmetry->turns)
    if (is_slight(symmetry, then(*turn, between, 1), cosine)) return true;
  return false;
}

static bool keeps_axis(ondo_turn turn, ondo_point axis) {
  const double along = ondo_point_dot(ondo_point_from_cells(turn.at, 3), axis);
  return fabs(2 * (turn.at[W] * turn.at[W] + along * along) - 1) >= NEARLY_ONE;
}

static bool combine(ondo_symmetry *symmetry, ondo_arena *arena) {
  ONDO_CLEAR(symmetry->turns);
  for (int i = -1; i < ONDO_LENGTH(symmetry->turns); i++)
    ONDO_EACH (declared, symmetry->declared) {
      const ondo_turn next = then(i < 0 ? identity : symmetry->turns[i], *declared, 1);
      if (ondo_symmetry_relates(symmetry, identity, next, NEARLY_ONE)) continue;
      if (ONDO_LENGTH(symmetry->turns) + 1 == ONDO_MOST_SYMMETRIES) return false;
      ONDO_PUSH(arena, symmetry->turns, next);
    }
  return true;
}

bool ondo_symmetry_add(ondo_symmetry *symmetry, ondo_arena *arena, ondo_point axis, double degrees) {
  if (degrees != 0) {
    ONDO_PUSH(arena, symmetry->declared, about(axis, degrees));
  } else {
    symmetry->spherical |= symmetry->round && fabs(ondo_point_dot(axis, symmetry->axis)) < NEARLY_ONE;
    symmetry->round = true;
    symmetry->axis = axis;
  }
  /* What is round about two axes is round about all. */
  ONDO_EACH (turn, symmetry->declared) symmetry->spherical |= symmetry->round && !keeps_axis(*turn, symmetry->axis);
  return combine(symmetry, arena);
}
