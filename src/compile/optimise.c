#include "compile/optimise.h"

enum { PLACE_KINDS = ONDO_PLACE_GLOBAL + 1 };

typedef struct temporary {
  int reads, last_read;
  int sine_or_cosine; /* the instruction that last took one of it */
  bool uniform, renamed;
  ondo_place home; /* where it is computed, once renamed */
} temporary;

/* Instruction numbers. */
typedef struct history {
  int written, touched, next_write;
} history;

typedef struct optimiser {
  ondo_ir *ir;
  ondo_instruction *code;
  int count;
  temporary *temporaries;
  int *variable_reads;
  history *histories[PLACE_KINDS]; /* by index */
  int history_counts[PLACE_KINDS];
  int block_start; /* while fusing */
} optimiser;

static bool divides_blocks(ondo_op op) { return ondo_op_ends_block(op) || op == ONDO_OP_LABEL; }
static bool is_temporary(ondo_place place) { return place.kind == ONDO_PLACE_TEMPORARY; }
static bool is_storage(ondo_place place) { return place.kind > ONDO_PLACE_TEMPORARY; }

static bool may_write_anything(const ondo_instruction *instruction) {
  return ondo_op_ends_stretch(instruction->op) || (instruction->site && ondo_site_of(instruction)->writes);
}

static bool may_touch_anything(const ondo_instruction *instruction) {
  return divides_blocks(instruction->op) || (instruction->op == ONDO_OP_KERNEL && ondo_site_of(instruction)->touches);
}

static history *history_of(const optimiser *o, ondo_place place) { return &o->histories[place.kind][place.index]; }

static void need_histories(optimiser *o, const ondo_place *places, int count) {
  for (const ondo_place *place = places; count-- > 0; place++)
    if (place->index >= o->history_counts[place->kind]) o->history_counts[place->kind] = place->index + 1;
}

static void make_histories(optimiser *o) {
  for (int i = 0; i < o->count; i++) {
    need_histories(o, o->code[i].in, o->code[i].in_count);
    need_histories(o, o->code[i].out, o->code[i].out_count);
  }
  for (int kind = 0; kind < PLACE_KINDS; kind++)
    o->histories[kind] = ondo_arena_take(o->ir->arena, sizeof(history) * (size_t)o->history_counts[kind]);
}

static void forget_histories(optimiser *o) {
  for (int kind = 0; kind < PLACE_KINDS; kind++)
    for (int i = 0; i < o->history_counts[kind]; i++) o->histories[kind][i] = (history){-1, -1, o->count};
}

static void count_reads(optimiser *o, const ondo_instruction *instruction, int change) {
  for (int k = 0; k < instruction->in_count; k++) {
    ondo_place place = instruction->in[k];
    if (is_temporary(place)) o->temporaries[place.index].reads += change;
    if (place.kind == ONDO_PLACE_VARIABLE) o->variable_reads[place.index] += change;
  }
}

static void erase(optimiser *o, ondo_instruction *instruction) {
  count_reads(o, instruction, -1);
  *instruction = (ondo_instruction){ONDO_OP_NOTHING};
}

static bool is_dead(const optimiser *o, const ondo_instruction *instruction) {
  if (instruction->op == ONDO_OP_KERNEL) {
    if (ondo_site_of(instruction)->writes || ondo_site_of(instruction)->spec.flags & ONDO_KERNEL_ORDERED) return false;
  } else if (!ondo_op_computes(instruction->op)) {
    return false;
  }
  for (int k = 0; k < instruction->out_count; k++) {
    ondo_place place = instruction->out[k];
    if (place.kind > ONDO_PLACE_VARIABLE) return false;
    if (is_temporary(place) ? o->temporaries[place.index].reads : o->variable_reads[place.index]) return false;
  }
  return true;
}

/* Such as the one that says whether a run has ended its object, in a script that never does. */
static void replace_variables_that_stay_zero(optimiser *o) {
  bool *changes = ONDO_NEW(o->ir->arena, bool, ONDO_LENGTH(o->ir->variables));
  for (const ondo_instruction *at = o->code; at < o->code + o->count; at++)
    for (int k = 0; k < at->out_count; k++)
      if (at->out[k].kind == ONDO_PLACE_VARIABLE)
        changes[at->out[k].index] |= at->op != ONDO_OP_MOVE || !ondo_same_place(at->in[0], (ondo_place){0});
  for (ondo_instruction *at = o->code; at < o->code + o->count; at++) {
    if (at->op != ONDO_OP_MOVE || at->in[0].kind != ONDO_PLACE_VARIABLE) continue;
    if (!changes[at->in[0].index] && !o->ir->variables[at->in[0].index].kept_as) at->in[0] = (ondo_place){0};
  }
}

static void remove_dead_code(optimiser *o) {
  for (bool changed = true; changed;) {
    changed = false;
    for (int i = o->count - 1; i >= 0; i--)
      if (is_dead(o, &o->code[i])) {
        erase(o, &o->code[i]);
        changed = true;
      }
  }
}

/* ---- Fusing. A fused operation still rounds after each of its parts. ---- */

static bool is_uniform(const optimiser *o, ondo_place value) {
  return is_temporary(value) ? o->temporaries[value.index].uniform
                             : value.kind == ONDO_PLACE_CONSTANT || value.kind == ONDO_PLACE_GLOBAL;
}

static void find_uniform_values(optimiser *o) {
  for (const ondo_instruction *instruction = o->code; instruction < o->code + o->count; instruction++) {
    bool uniform = instruction->out_count && ondo_instruction_may_be_uniform(instruction);
    for (int k = 0; uniform && k < instruction->in_count; k++) uniform = is_uniform(o, instruction->in[k]);
    for (int k = 0; uniform && k < instruction->out_count; k++)
      o->temporaries[instruction->out[k].index].uniform = true;
  }
}

/* The operation of this block that gives an operand and nothing else, unless a batch would compute it only once. */
static ondo_instruction *part_of(const optimiser *o, const ondo_instruction *whole, int k, ondo_op op) {
  const ondo_place value = whole->in[k];
  if (!is_temporary(value) || o->temporaries[value.index].reads != 1) return NULL;
  if (is_uniform(o, value) && !(whole->out_count && is_uniform(o, whole->out[0]))) return NULL;
  const int at = o->ir->definitions[value.index];
  return at >= o->block_start && o->code[at].op == op ? &o->code[at] : NULL;
}

static void fuse(ondo_instruction *whole, ondo_instruction *part, ondo_op op, const ondo_place in[3]) {
  whole->op = op;
  whole->in_count = ondo_op_operands(op);
  memcpy(whole->in, in, sizeof *in * (size_t)whole->in_count);
  *part = (ondo_instruction){ONDO_OP_NOTHING};
}

static ondo_instruction *square_in(const optimiser *o, const ondo_instruction *sum, int k) {
  ondo_instruction *product = part_of(o, sum, k, ONDO_OP_MULTIPLY);
  return product && ondo_same_place(product->in[0], product->in[1]) ? product : NULL;
}

static void fuse_operands(optimiser *o, ondo_instruction *whole) {
  /* `whole` of `part` at operand `at` gives `fused`. Its other operand goes first or last. */
  static const struct fusion {
    ondo_op whole, part;
    int at;
    ondo_op fused;
    bool other_first;
  } fusions[] = {{ONDO_OP_ADD, ONDO_OP_MULTIPLY, 1, ONDO_OP_ADD_PRODUCT, true},
                 {ONDO_OP_ADD, ONDO_OP_MULTIPLY, 0, ONDO_OP_ADD_PRODUCT, true},
                 {ONDO_OP_SUBTRACT, ONDO_OP_MULTIPLY, 1, ONDO_OP_SUBTRACT_PRODUCT, true},
                 {ONDO_OP_MULTIPLY, ONDO_OP_MULTIPLY, 0, ONDO_OP_MULTIPLY_TWICE},
                 {ONDO_OP_MULTIPLY, ONDO_OP_MULTIPLY, 1, ONDO_OP_MULTIPLY_TWICE},
                 {ONDO_OP_MIN, ONDO_OP_MAX, 0, ONDO_OP_CLAMP},
                 {ONDO_OP_SQRT, ONDO_OP_SQUARES, 0, ONDO_OP_LENGTH}};
  ondo_instruction *first, *second;
  if (whole->op == ONDO_OP_ADD && (first = square_in(o, whole, 0)) && (second = square_in(o, whole, 1))) {
    fuse(whole, first, ONDO_OP_SQUARES, (ondo_place[3]){first->in[0], second->in[0]});
    *second = (ondo_instruction){ONDO_OP_NOTHING};
    count_reads(o, whole, -1); /* each was read twice */
    return;
  }
  for (const struct fusion *f = fusions; f < fusions + ONDO_COUNT(fusions); f++) {
    ondo_instruction *part = whole->op == f->whole ? part_of(o, whole, f->at, f->part) : NULL;
    if (!part) continue;
    const ondo_place a = part->in[0], b = part->in[1], other = whole->in[1 - f->at];
    fuse(whole, part, f->fused, f->other_first ? (ondo_place[]){other, a, b} : (ondo_place[]){a, b, other});
    return;
  }
}

static void fuse_magnitude(optimiser *o, ondo_instruction *branch) {
  for (int k = 0; k < 2; k++) {
    ondo_instruction *part = part_of(o, branch, k, ONDO_OP_ABS);
    if (!part) continue;
    branch->op = (k ? ONDO_OP_IF_BEYOND : ONDO_OP_IF_WITHIN) + ondo_op_is_unless(branch->op);
    branch->in[k] = part->in[0];
    *part = (ondo_instruction){ONDO_OP_NOTHING};
    return;
  }
}

/* Joins a sine or a cosine with the other of the same angle, if that came earlier in the block. */
static void pair_with_earlier(optimiser *o, int at) {
  ondo_instruction *later = &o->code[at];
  if (!is_temporary(later->in[0])) return;
  int *other = &o->temporaries[later->in[0].index].sine_or_cosine;
  ondo_instruction *earlier = &o->code[*other];
  if (*other <= o->block_start || earlier->op != (later->op == ONDO_OP_SIN ? ONDO_OP_COS : ONDO_OP_SIN)) {
    *other = at;
    return;
  }
  ondo_place *out = ONDO_NEW(o->ir->arena, ondo_place, 2);
  out[later->op == ONDO_OP_COS] = later->out[0];
  out[earlier->op == ONDO_OP_COS] = earlier->out[0];
  o->ir->definitions[later->out[0].index] = *other;
  *earlier = (ondo_instruction){ONDO_OP_SIN_COS, 1, 2, earlier->in, out, .origin = earlier->origin};
  erase(o, later);
}

static void fuse_all(optimiser *o) {
  find_uniform_values(o);
  for (int i = 0; i < o->count; i++) {
    const ondo_op op = o->code[i].op;
    if (op == ONDO_OP_IF_LESS || op == ONDO_OP_UNLESS_LESS) fuse_magnitude(o, &o->code[i]);
    if (divides_blocks(op)) o->block_start = i;
    if (op == ONDO_OP_SIN || op == ONDO_OP_COS)
      pair_with_earlier(o, i);
    else if (ondo_op_computes(op))
      fuse_operands(o, &o->code[i]);
  }
}

/* ---- Working in place ---- */

/* t = column; x = t + 1   becomes   x = column + 1, where the column cannot have changed in between. */
static void read_in_place(optimiser *o) {
  forget_histories(o);
  for (int i = 0, barrier = -1; i < o->count; i++) {
    ondo_instruction *instruction = &o->code[i];
    count_reads(o, instruction, -1);
    for (int k = 0; k < instruction->in_count; k++) {
      if (!is_temporary(instruction->in[k])) continue;
      int at = o->ir->definitions[instruction->in[k].index];
      const ondo_instruction *load = &o->code[at];
      if (load->op == ONDO_OP_MOVE && at > barrier && history_of(o, load->in[0])->written < at)
        instruction->in[k] = load->in[0];
    }
    count_reads(o, instruction, 1);
    if (instruction->out_count && is_storage(instruction->out[0])) history_of(o, instruction->out[0])->written = i;
    if (may_write_anything(instruction)) barrier = i;
  }
}

/* For each store, the last instruction that can still read what it stored. */
static int *find_store_reaches(optimiser *o) {
  int *reaches = ONDO_NEW(o->ir->arena, int, o->count);
  forget_histories(o);
  for (int i = o->count - 1, barrier = o->count; i >= 0; i--) {
    const ondo_instruction *instruction = &o->code[i];
    for (int k = 0; k < instruction->in_count; k++)
      if (is_temporary(instruction->in[k]) && !o->temporaries[instruction->in[k].index].last_read)
        o->temporaries[instruction->in[k].index].last_read = i;
    if (instruction->out_count && is_storage(instruction->out[0])) {
      history *place = history_of(o, instruction->out[0]);
      reaches[i] = place->next_write < barrier ? place->next_write : barrier;
      place->next_write = i;
    }
    if (may_write_anything(instruction)) barrier = i;
  }
  return reaches;
}

static bool can_write_in_place(optimiser *o, const ondo_instruction *store, int reach, int barrier) {
  if (store->op != ONDO_OP_MOVE || !is_storage(store->out[0]) || !is_temporary(store->in[0])) return false;
  const temporary *value = &o->temporaries[store->in[0].index];
  int at = o->ir->definitions[store->in[0].index];
  /* Reading a global in place of a temporary could make a block serial, and no column is uniform. */
  if ((store->out[0].kind == ONDO_PLACE_GLOBAL || value->uniform) && value->reads > 1) return false;
  return at > barrier && ondo_op_computes(o->code[at].op) && value->last_read <= reach &&
         history_of(o, store->in[0])->touched <= at && history_of(o, store->out[0])->touched <= at;
}

/* t = a + b; column = t   becomes   column = a + b. */
static void write_in_place(optimiser *o) {
  const int *reaches = find_store_reaches(o);
  for (int i = 0, barrier = -1; i < o->count; i++) {
    ondo_instruction *instruction = &o->code[i];
    for (int k = 0; k < instruction->in_count; k++)
      if (is_temporary(instruction->in[k]) && o->temporaries[instruction->in[k].index].renamed)
        instruction->in[k] = o->temporaries[instruction->in[k].index].home;

    if (can_write_in_place(o, instruction, reaches[i], barrier)) {
      temporary *value = &o->temporaries[instruction->in[0].index];
      value->renamed = true;
      ondo_instruction *definition = &o->code[o->ir->definitions[instruction->in[0].index]];
      value->home = definition->out[0] = instruction->out[0];
      definition->origin = instruction->origin; /* so that a write is still blamed on the block that makes it */
      history_of(o, value->home)->touched = i;
      *instruction = (ondo_instruction){ONDO_OP_NOTHING};
    }
    for (int k = 0; k < instruction->in_count; k++) history_of(o, instruction->in[k])->touched = i;
    for (int k = 0; k < instruction->out_count; k++) history_of(o, instruction->out[k])->touched = i;
    if (may_touch_anything(instruction)) barrier = i;
  }
}

void ondo_optimise(ondo_ir *ir) {
  optimiser o = {ir, ir->instructions, ONDO_LENGTH(ir->instructions),
                 ONDO_NEW(ir->arena, temporary, ONDO_LENGTH(ir->definitions)),
                 ONDO_NEW(ir->arena, int, ONDO_LENGTH(ir->variables))};
  replace_variables_that_stay_zero(&o);
  for (int i = 0; i < o.count; i++) count_reads(&o, &o.code[i], 1);
  remove_dead_code(&o);
  fuse_all(&o);
  make_histories(&o);
  read_in_place(&o);
  remove_dead_code(&o);
  write_in_place(&o);
}
