#include "blocks/random.h"

#include "blocks/families.h"
#include "compile/storage.h"

static const ondo_field draws_field = {"@random", ONDO_TYPE_NUMBER};

ondo_place ondo_random(ondo_lowering *l) {
  ondo_storage draws = ondo_storage_on_demand(l, draws_field);
  ondo_storage id = ondo_storage_of_self(l, ondo_id_field);
  ondo_place draw = ondo_storage_load(l, &draws).at[0], stream = ondo_storage_load(l, &id).at[0];
  ondo_storage_update(l, &draws, ONDO_OP_ADD, ondo_number(ONDO_CONST(l, 1)));
  return ONDO_OP3(l, RANDOM, ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_SEED)), stream, draw);
}

static ondo_place between(ondo_lowering *l, ondo_place low, ondo_place high) {
  ondo_place gap = ONDO_OP2(l, SUBTRACT, high, low);
  return ONDO_OP2(l, ADD, low, ONDO_OP2(l, MULTIPLY, gap, ondo_random(l)));
}

static void lower_range(ondo_lowering *l, ondo_use *use) {
  use->result.type = use->args[0].type;
  for (int i = 0; i < ondo_width(&use->result); i++)
    use->result.at[i] = between(l, use->args[0].at[i], use->args[1].at[i]);
}

static void lower_int(ondo_lowering *l, ondo_use *use) {
  ondo_place a = use->args[0].at[0], b = use->args[1].at[0];
  ondo_place low = ONDO_OP1(l, CEIL, ONDO_OP2(l, MIN, a, b)), high = ONDO_OP1(l, FLOOR, ONDO_OP2(l, MAX, a, b));
  /* The sum can round up to its bound. */
  use->result = ondo_number(
      ONDO_OP2(l, MIN, ONDO_OP1(l, FLOOR, between(l, low, ONDO_OP2(l, ADD, high, ONDO_CONST(l, 1)))), high));
}

static void lower_chance(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_bool(ONDO_OP2(l, LESS, ondo_random(l), use->args[0].at[0]));
}

static void lower_direction(ondo_lowering *l, ondo_use *use) {
  ondo_place angle = ONDO_OP2(l, MULTIPLY, ondo_random(l), ONDO_CONST(l, 360)), cosine = ONDO_OP1(l, COS, angle);
  use->result = (ondo_value){ONDO_TYPE_VECTOR2, .at = {cosine, ONDO_OP1(l, SIN, angle)}};
  if (l->dimensions == 2) return;
  /* Slices of a sphere that are equally thick have equal areas. */
  ondo_place one = ONDO_CONST(l, 1), height = between(l, ONDO_CONST(l, -1), one);
  ondo_place radius = ONDO_OP1(l, SQRT, ONDO_OP2(l, SUBTRACT, one, ONDO_OP2(l, MULTIPLY, height, height)));
  ondo_value ring = ondo_each(l, ONDO_OP_MULTIPLY, use->result, ondo_number(radius));
  use->result = (ondo_value){ONDO_TYPE_VECTOR3, .at = {ring.at[0], height, ring.at[1]}};
}

static void prepare_for_snippets(ondo_lowering *l) {
  if (l->compiler->runs_lua) ondo_field_need_everywhere(l->compiler, draws_field);
}

static const ondo_block blocks[] = {
    {"Random.Range", "(number low, number high) -> number; (vector low, vector high) -> vector", lower_range,
     .doc = "A random value between the two, from this object's own stream."},
    {"Random.Int", "(number low, number high) -> number", lower_int,
     .doc = "A random whole number from low to high, both included."},
    {"Random.Chance", "(number probability) -> bool", lower_chance,
     .doc = "True that often: 0 is never and 1 is always."},
    {"Random.Direction", "() -> position", lower_direction,
     .doc = "A vector of length 1, any way in the game's space."},
};

const ondo_family ondo_random_family = {"Random numbers", ONDO_BLOCKS(blocks), .declared = prepare_for_snippets};
