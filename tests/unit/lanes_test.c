/* Every copy of the lane loops that this processor can run gives the bits that the scalar executor does. */
#include "unit.h"

#include "vm/batch.h"

enum { ROUNDS = 60, FIRST = 0, SECOND, THIRD, RESULT, SLOTS };

typedef struct bench {
  uint64_t dice;
  double cells[SLOTS][ONDO_CHUNK];
  ondo_tiles tiles;
} bench;

static double random_number(uint64_t *dice, bool tame) {
  static const double awkward[] = {0,  -0.0,   1,       -1,     0.5,      -0.5,      2.5, 90,    360,   -1e-20,
                                   17, 0x1p50, -0x1p50, 0x1p53, INFINITY, -INFINITY, NAN, 1e308, 5e-324};
  const double whole = random_below(dice, 2001) - 1000;
  switch (random_below(dice, tame ? 4 : 6)) {
  case 0: return whole;
  case 1: return whole / 7;
  case 2: return ldexp(whole / 3, random_below(dice, 100) - 60);
  case 3: return random_below(dice, 20);
  default: return awkward[random_below(dice, ONDO_COUNT(awkward))];
  }
}

/* Fills the operands afresh, and runs one step over one tile. */
static void run_form(bench *b, const ondo_lanes *lanes, ondo_op op, int uniforms, int round) {
  double *slots[SLOTS];
  for (int slot = 0; slot < SLOTS; slot++)
    for (int i = 0; i < ONDO_TILE; i++) (slots[slot] = b->cells[slot])[i] = random_number(&b->dice, round % 2);
  const ondo_lane_step steps[] = {{lanes->forms[ONDO_FORM(op, uniforms)], .to = RESULT, FIRST, SECOND, THIRD},
                                  {lanes->forms[ONDO_NO_FORM]}};
  b->tiles.count = ONDO_TILE;
  steps->run(steps, slots, 0, &b->tiles);
}

static double operand(const bench *b, int slot, int uniforms, int lane) {
  return b->cells[slot][uniforms >> slot & 1 ? 0 : lane];
}

static void check_operation(bench *b, const ondo_lanes *lanes, ondo_op op, int uniforms, int round) {
  run_form(b, lanes, op, uniforms, round);
  for (int i = 0; i < ONDO_TILE; i++) {
    const double x = operand(b, FIRST, uniforms, i), y = operand(b, SECOND, uniforms, i),
                 z = operand(b, THIRD, uniforms, i);
    /* These read the bits of a NaN, whose sign no operation promises. */
    if (op >= ONDO_OP_BIT_AND && (isnan(x) || isnan(y) || isnan(z))) continue;
    assert_same_double(b->cells[RESULT][i], ondo_op_evaluate(op, x, y, z));
  }
}

TEST(operations_give_the_scalar_bits) {
  bench b = {1};
  for (int rank = 0; ondo_lanes_supported(rank); rank++)
    for (ondo_op op = 0; ondo_op_computes(op); op++)
      for (int uniforms = 0; uniforms < 1 << ondo_op_operands(op); uniforms++)
        for (int round = 0; round < ROUNDS; round++)
          check_operation(&b, ondo_lanes_supported(rank), op, uniforms, round);
}

TEST(a_sine_and_a_cosine_together_are_those_apart) {
  bench b = {2};
  for (int rank = 0; ondo_lanes_supported(rank); rank++)
    for (int round = 0; round < ROUNDS; round++) {
      run_form(&b, ondo_lanes_supported(rank), ONDO_OP_SIN_COS, 0, round);
      for (int i = 0; i < ONDO_TILE; i++) {
        assert_same_double(b.cells[RESULT][i], ondo_op_evaluate(ONDO_OP_SIN, b.cells[FIRST][i], 0, 0));
        assert_same_double(b.cells[THIRD][i], ondo_op_evaluate(ONDO_OP_COS, b.cells[FIRST][i], 0, 0));
      }
    }
}

TEST(branches_go_the_scalar_way) {
  bench b = {3};
  for (int rank = 0; ondo_lanes_supported(rank); rank++)
    for (ondo_op op = ONDO_OP_IF_LESS; ondo_op_branches(op); op++)
      for (int round = 0, uniforms = 0; round < ROUNDS; uniforms = ++round % 3) {
        run_form(&b, ondo_lanes_supported(rank), op, uniforms, round / 3);
        for (int i = 0; i < ONDO_TILE; i++)
          assert_int_equal((b.tiles.holds.words[0] >> i & 1) != ondo_op_is_unless(op),
                           ondo_op_jumps(op, operand(&b, FIRST, uniforms, i), operand(&b, SECOND, uniforms, i)));
      }
}

TEST(the_quick_modulo_is_exact) {
  uint64_t dice = 4;
  for (int i = 0; i < 200000; i++) {
    const double b = floor(ldexp(1 + random_below(&dice, 1000), random_below(&dice, 2) * random_below(&dice, 40)));
    const double near = (random_below(&dice, 2001) - 1000) * b / (1 + random_below(&dice, 2));
    const double a = i % 2 ? random_number(&dice, true) : nextafter(near, near + random_below(&dice, 3) - 1);
    const double rest = fmod(a, b);
    if (fabs(a) <= ONDO_MOST_QUICK_DIVIDEND) assert_same_double(ondo_modulo_by_whole(a, b), rest < 0 ? rest + b : rest);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(operations_give_the_scalar_bits),
      cmocka_unit_test(a_sine_and_a_cosine_together_are_those_apart),
      cmocka_unit_test(branches_go_the_scalar_way),
      cmocka_unit_test(the_quick_modulo_is_exact),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
