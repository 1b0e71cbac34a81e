/* Every family of blocks. To add one, define it in its own file and name it here. Their hooks run in this order. */
#ifndef ONDO_BLOCKS_FAMILIES_H
#define ONDO_BLOCKS_FAMILIES_H

#include "compile/block.h"

#define ONDO_FAMILIES(X) \
  X(game)                \
  X(event)               \
  X(variable)            \
  X(flow)                \
  X(logic)               \
  X(maths)               \
  X(vector)              \
  X(list)                \
  X(random)              \
  X(text)                \
  X(time)                \
  X(object)              \
  X(spawn)               \
  X(transform)           \
  X(hierarchy)           \
  X(near)                \
  X(hitbox)              \
  X(overlap)             \
  X(sweep)               \
  X(tween)               \
  X(message)             \
  X(history)             \
  X(save)                \
  X(input_declaration)   \
  X(input_event)         \
  X(input_value)         \
  X(input_command)       \
  X(mouse)               \
  X(service)             \
  X(callback)            \
  X(data)                \
  X(machine)             \
  X(action)              \
  X(tree)                \
  X(behaviour)           \
  X(body)                \
  X(force)               \
  X(collision)           \
  X(socket)              \
  X(snap)                \
  X(joint)               \
  X(part)                \
  X(build)               \
  X(target)              \
  X(draw)                \
  X(camera)              \
  X(animation)           \
  X(audio)               \
  X(particle)            \
  X(widget)

#define ONDO_DECLARE_FAMILY(name) extern const ondo_family ondo_##name##_family;
ONDO_FAMILIES(ONDO_DECLARE_FAMILY)

#endif
