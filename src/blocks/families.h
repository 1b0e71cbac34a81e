/* Every family of blocks. To add one, define it in its own file and name it here. */
#ifndef ONDO_BLOCKS_FAMILIES_H
#define ONDO_BLOCKS_FAMILIES_H

#include "blocks/build/families.h"
#include "blocks/physics/families.h"
#include "blocks/present/families.h"
#include "blocks/wiring/families.h"
#include "compile/block.h"

#define ONDO_FAMILIES(X)   \
  X(game)                  \
  X(event)                 \
  X(variable)              \
  X(flow)                  \
  X(logic)                 \
  X(maths)                 \
  X(vector)                \
  X(list)                  \
  X(random)                \
  X(text)                  \
  X(time)                  \
  X(object)                \
  X(spawn)                 \
  X(transform)             \
  X(hierarchy)             \
  X(near)                  \
  X(hitbox)                \
  X(overlap)               \
  X(sweep)                 \
  X(tween)                 \
  X(message)               \
  X(history)               \
  X(save)                  \
  X(input_declaration)     \
  X(input_event)           \
  X(input_value)           \
  X(input_command)         \
  X(mouse)                 \
  ONDO_WIRING_FAMILIES(X)  \
  X(machine)               \
  X(action)                \
  X(tree)                  \
  X(behaviour)             \
  ONDO_PHYSICS_FAMILIES(X) \
  ONDO_BUILD_FAMILIES(X)   \
  ONDO_PRESENT_FAMILIES(X)

#define ONDO_DECLARE_FAMILY(name) extern const ondo_family ondo_##name##_family;
ONDO_FAMILIES(ONDO_DECLARE_FAMILY)

#endif
