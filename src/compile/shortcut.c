#include "compile/shortcut.h"

/* A flag is a variable that some block does nothing but compare with zero. Each has a bit, while bits last. */
typedef uint64_t flags;

typedef struct shortener {
  ondo_code *code;
  const ondo_ir *ir;
  const int *blocks; /* by label */
  flags *bits;       /* by variable */
  flags *clear;      /* by block: those that are zero however it is reached */
} shortener;

static ondo_instruction *first_of(const ondo_code *code, int block) {
  return &code->instructions[code->block_starts[block]];
}
static ondo_instruction *last_of(const ondo_code *code, int block) { return first_of(code, block + 1) - 1; }

static bool is_zero(ondo_place place) { return ondo_same_place(place, (ondo_place){0}); }

static bool tests_a_variable(const ondo_instruction *test) {
  return (test->op == ONDO_OP_IF_EQUAL || test->op == ONDO_OP_UNLESS_EQUAL) &&
         test->in[0].kind == ONDO_PLACE_VARIABLE && is_zero(test->in[1]);
}

static void skip_jumps(ondo_code *code) {
  /* From the back, so that a chain of forward jumps collapses in one sweep. */
  for (int block = code->block_count - 1; block >= 0; block--) {
    ondo_instruction *last = last_of(code, block);
    for (int *target = last->targets, k = 0; k < last->target_count; k++)
      if (first_of(code, target[k])->op == ONDO_OP_JUMP) target[k] = first_of(code, target[k])->targets[0];
    if (last->op == ONDO_OP_JUMP && first_of(code, last->targets[0])->op == ONDO_OP_END)
      *last = (ondo_instruction){ONDO_OP_END, .origin = last->origin};
  }
}

static bool find_flags(shortener *s) {
  flags next = 1;
  for (int block = 0; block < s->code->block_count; block++) {
    const ondo_instruction *test = first_of(s->code, block);
    /* A kept variable is a column, which other code can reach. */
    if (!tests_a_variable(test) || s->bits[test->in[0].index] || s->ir->variables[test->in[0].index].kept_as) continue;
    s->bits[test->in[0].index] = next;
    next <<= 1;
  }
  return next != 1;
}

/* Nothing is known where a routine starts, a loop comes round or a call returns. */
static void assume_all_clear(shortener *s) {
  const ondo_code *code = s->code;
  memset(s->clear, 0xff, sizeof *s->clear * (size_t)code->block_count);
  ONDO_EACH (entry, s->ir->entries) s->clear[s->blocks[*entry]] = 0;
  for (int block = 0; block < code->block_count; block++) {
    const ondo_instruction *last = last_of(code, block);
    for (int k = 0; k < last->target_count; k++)
      if (last->targets[k] <= block || last->op == ONDO_OP_CALL) s->clear[last->targets[k]] = 0;
  }
}

static flags bit_of(const shortener *s, ondo_place place) {
  return place.kind == ONDO_PLACE_VARIABLE ? s->bits[place.index] : 0;
}

static bool clears(const ondo_instruction *instruction) {
  return instruction->op == ONDO_OP_MOVE && is_zero(instruction->in[0]);
}

/* Puts zeros in the place of clear flags, and returns those that are clear at the block's end. */
static flags follow_block(const shortener *s, int block) {
  flags clear = s->clear[block];
  for (ondo_instruction *at = first_of(s->code, block); at <= last_of(s->code, block); at++) {
    for (int k = 0; k < at->in_count && at->op != ONDO_OP_LOOP; k++)
      if (clear & bit_of(s, at->in[k])) at->in[k] = (ondo_place){0};
    for (int k = 0; k < at->out_count; k++)
      clear = clears(at) ? clear | bit_of(s, at->out[k]) : clear & ~bit_of(s, at->out[k]);
  }
  return clear;
}

static int past_settled_tests(const shortener *s, int block, flags clear) {
  for (;;) {
    const ondo_instruction *test = first_of(s->code, block);
    if (!tests_a_variable(test) || !(clear & s->bits[test->in[0].index])) return block;
    const int next = test->op == ONDO_OP_IF_EQUAL ? test->targets[0] : block + 1;
    if (next <= block) return block;
    block = next;
  }
}

static void skip_settled_tests(shortener *s) {
  s->clear = ONDO_NEW(s->ir->arena, flags, s->code->block_count + 1);
  assume_all_clear(s);
  for (int block = 0; block < s->code->block_count; block++) {
    const flags clear = follow_block(s, block);
    ondo_instruction *last = last_of(s->code, block);
    if (ondo_instruction_may_go_on(last)) s->clear[block + 1] &= clear;
    for (int *target = last->targets, k = 0; k < last->target_count; k++) {
      if (target[k] > block && ondo_op_branches(last->op)) target[k] = past_settled_tests(s, target[k], clear);
      s->clear[target[k]] &= clear;
    }
  }
}

/* `read` has, for each later block, the flags that may be read from there before they are written. */
static flags read_after(const shortener *s, const flags *read, int block) {
  const ondo_instruction *last = last_of(s->code, block);
  flags found = last->op == ONDO_OP_RETURN ? UINT64_MAX : ondo_instruction_may_go_on(last) ? read[block + 1] : 0;
  for (int k = 0; k < last->target_count; k++) found |= last->targets[k] > block ? read[last->targets[k]] : UINT64_MAX;
  return found;
}

static void drop_needless_clearing(shortener *s) {
  ondo_code *code = s->code;
  flags *read = ONDO_NEW(s->ir->arena, flags, code->block_count + 1);
  for (int block = code->block_count - 1; block >= 0; block--) {
    read[block] = read_after(s, read, block);
    for (int i = code->block_starts[block + 1] - 1; i >= code->block_starts[block]; i--) {
      ondo_instruction *at = &code->instructions[i];
      /* No block may be left empty. */
      if (clears(at) && bit_of(s, at->out[0]) & ~read[block] && at != last_of(code, block))
        *at = (ondo_instruction){ONDO_OP_NOTHING};
      for (int k = 0; k < at->out_count; k++) read[block] &= ~bit_of(s, at->out[k]);
      for (int k = 0; k < at->in_count; k++) read[block] |= bit_of(s, at->in[k]);
    }
  }
}

void ondo_take_shortcuts(ondo_code *code, const ondo_ir *ir, const int *blocks_by_label) {
  shortener s = {code, ir, blocks_by_label, ONDO_NEW(ir->arena, flags, ONDO_LENGTH(ir->variables))};
  skip_jumps(code);
  if (!find_flags(&s)) return;
  skip_settled_tests(&s);
  skip_jumps(code);
  drop_needless_clearing(&s);
}
