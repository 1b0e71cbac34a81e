/* The turns that leave a part looking the same. Rotations are unit quaternions here, in 2D too. */
#ifndef ONDO_CONSTRUCT_SYMMETRY_H
#define ONDO_CONSTRUCT_SYMMETRY_H

#include "space/frame.h"

enum { ONDO_MOST_SYMMETRIES = 720 };

typedef struct ondo_turn {
  double at[4];
} ondo_turn;

/* Zeroed for none. */
typedef struct ondo_symmetry {
  ondo_turn *declared;
  ondo_turn *turns; /* all that follow from those, without the identity */
  bool round;       /* any turn about `axis` will do as well */
  bool spherical;   /* any turn at all */
  ondo_point axis;
} ondo_symmetry;

ondo_turn ondo_turn_of(const ondo_pose *pose, int dimensions);

/* `axis` has the length 1, and 0 degrees stands for any angle. False if that makes more than ONDO_MOST_SYMMETRIES. */
bool ondo_symmetry_add(ondo_symmetry *symmetry, ondo_arena *arena, ondo_point axis, double degrees);
/* Whether the two look alike, give or take an angle whose half has this cosine. */
bool ondo_symmetry_relates(const ondo_symmetry *symmetry, ondo_turn a, ondo_turn b, double cosine);

#endif
