#include "blocks/families.h"
#include "blocks/geometry.h"
#include "compile/storage.h"

static void lower_compose(ondo_lowering *l, ondo_use *use) {
  (void)l;
  use->result.type = (ondo_type)use->variant;
  for (int i = 0; i < use->count; i++) use->result.at[i] = use->args[i].at[0];
}

static void lower_color(ondo_lowering *l, ondo_use *use) {
  if (use->args[0].type != ONDO_TYPE_COLOR) {
    lower_compose(l, use);
    return;
  }
  use->result = use->args[0];
  if (ondo_given(&use->args[1])) use->result.at[3] = use->args[1].at[0];
}

static void lower_rotation(ondo_lowering *l, ondo_use *use) {
  if (l->dimensions == 2)
    ONDO_LOWER_ERROR(l, "Rotation(pitch, yaw, roll) is for \"3d\" games; in \"2d\" a rotation is a number of degrees");
  else
    use->result = ondo_euler(l, use->args[0].at[0], use->args[1].at[0], use->args[2].at[0]);
}

/* A named direction's variant: its width, its axis and its sign. */
#define DIRECTION(width, axis, sign) (((sign) + 1) << 4 | (axis) << 2 | (width))

static void lower_direction(ondo_lowering *l, ondo_use *use) {
  double cells[3] = {0};
  cells[use->variant >> 2 & 3] = (use->variant >> 4) - 1;
  use->result = ondo_constant(l, (use->variant & 3) == 2 ? ONDO_TYPE_VECTOR2 : ONDO_TYPE_VECTOR3, cells);
}

static void lower_component(ondo_lowering *l, ondo_use *use) {
  const ondo_value *vector = &use->args[0];
  if (vector->type == ONDO_TYPE_VECTOR2 && use->variant == 2) {
    ONDO_LOWER_ERROR(l, "a vector2 has only .x and .y");
    return;
  }
  use->result = ondo_number(vector->type ? vector->at[use->variant] : ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_TICK)));
  if (!vector->storage) return;
  ondo_storage part = ondo_storage_component(*vector->storage, use->variant);
  use->result.storage = ondo_arena_copy(l->compiler->scratch, &part, sizeof part);
}

static void lower_length(ondo_lowering *l, ondo_use *use) { use->result = ondo_number(ondo_length(l, use->args[0])); }
static void lower_normalized(ondo_lowering *l, ondo_use *use) { use->result = ondo_normalized(l, use->args[0]); }
static void lower_dot(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_number(ondo_dot(l, use->args[0], use->args[1]));
}
static void lower_rotated(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_rotated(l, use->args[0], use->args[1]);
}

static void lower_distance(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_number(ondo_length(l, ondo_each(l, ONDO_OP_SUBTRACT, use->args[1], use->args[0])));
}

#define NAMED(width, name, axis, sign, meaning)                                                     \
  {                                                                                                 \
    "Vector" #width "." name, "() -> vector" #width, lower_direction, DIRECTION(width, axis, sign), \
        .flags = ONDO_BLOCK_PROPERTY, .doc = meaning                                                \
  }
#define COMPONENT(name, axis)                                                                                         \
  {                                                                                                                   \
    ":" name, "(vector v) -> number", lower_component, axis, .flags = ONDO_BLOCK_PROPERTY,                            \
                                                             .doc = "One component; on a variable it can be written." \
  }

static const ondo_block blocks[] = {
    {"Vector2", "(number x, number y) -> vector2", lower_compose, ONDO_TYPE_VECTOR2, .doc = "A vector of two numbers."},
    {"Vector3", "(number x, number y, number z) -> vector3", lower_compose, ONDO_TYPE_VECTOR3,
     .doc = "A vector of three numbers."},
    {"Rotation", "(number pitch, number yaw, number roll) -> rotation", lower_rotation,
     .doc = "A rotation in 3D, in degrees: down, to the right, and about the line of sight."},
    {"Color",
     "(color color, number alpha?) -> color; (number red, number green, number blue, number alpha = 1) -> color",
     lower_color, ONDO_TYPE_COLOR, .doc = "A color from text such as \"#4cf\", or from parts between 0 and 1."},
    NAMED(2, "zero", 0, 0, "(0, 0)"),
    NAMED(2, "up", 1, 1, "(0, 1)"),
    NAMED(2, "down", 1, -1, "(0, -1)"),
    NAMED(2, "left", 0, -1, "(-1, 0)"),
    NAMED(2, "right", 0, 1, "(1, 0)"),
    NAMED(3, "zero", 0, 0, "(0, 0, 0)"),
    NAMED(3, "up", 1, 1, "(0, 1, 0)"),
    NAMED(3, "down", 1, -1, "(0, -1, 0)"),
    NAMED(3, "left", 0, -1, "(-1, 0, 0)"),
    NAMED(3, "right", 0, 1, "(1, 0, 0)"),
    NAMED(3, "forward", 2, 1, "(0, 0, 1)"),
    NAMED(3, "back", 2, -1, "(0, 0, -1)"),
    COMPONENT("x", 0),
    COMPONENT("y", 1),
    COMPONENT("z", 2),
    {":Length", "(vector v) -> number", lower_length, .doc = "How long the vector is."},
    {":Normalized", "(vector v) -> vector", lower_normalized,
     .doc = "The same direction with length 1; zero stays zero."},
    {":Dot", "(vector v, vector w) -> number", lower_dot, .doc = "The dot product."},
    {":DistanceTo", "(vector v, vector w) -> number", lower_distance, .doc = "The distance between two points."},
    {":Rotated", "(position v, rotation by) -> position", lower_rotated, .doc = "The vector, turned about the origin."},
};

const ondo_family ondo_vector_family = {"Vectors, rotations and colors", ONDO_BLOCKS(blocks), .stateless = true};
