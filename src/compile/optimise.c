#include "compile/optimise.h"

enum { PLACE_KINDS = ONDO_PLACE_GLOBAL + 1 };

typedef struct temporary {
  int reads, last_read;
  bool renamed;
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
} optimiser;

static bool divides_blocks(ondo_op op) { return ondo_op_ends_block(op) || op == ONDO_OP_LABEL; }
static bool is_temporary(ondo_place place) { return place.kind == ONDO_PLACE_TEMPORARY; }
static bool is_storage(ondo_place place) { return place.kind > ONDO_PLACE_TEMPORARY; }

static bool may_write_anything(const ondo_instruction *instruction) {
  return divides_blocks(instruction->op) || (instruction->op == ONDO_OP_KERNEL && ondo_site_of(instruction)->writes);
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

/* t = b * c; x = a + t   becomes one instruction, which still rounds twice. */
static void fuse_products(optimiser *o) {
  for (int i = 0, block_start = 0; i < o->count; i++) {
    ondo_instruction *sum = &o->code[i];
    if (divides_blocks(sum->op)) block_start = i;
    for (int k = 1; k >= 0 && sum->op == ONDO_OP_ADD; k--) {
      if (!is_temporary(sum->in[k]) || o->temporaries[sum->in[k].index].reads != 1) continue;
      int at = o->ir->definitions[sum->in[k].index];
      ondo_instruction *product = &o->code[at];
      if (at < block_start || product->op != ONDO_OP_MULTIPLY) continue;
      sum->op = ONDO_OP_ADD_PRODUCT;
      sum->in_count = 3;
      sum->in[0] = sum->in[1 - k];
      sum->in[1] = product->in[0];
      sum->in[2] = product->in[1];
      *product = (ondo_instruction){ONDO_OP_NOTHING};
    }
  }
}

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
  /* Reading a global in place of a temporary could make a block serial. */
  if (store->out[0].kind == ONDO_PLACE_GLOBAL && value->reads > 1) return false;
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
  for (int i = 0; i < o.count; i++) count_reads(&o, &o.code[i], 1);
  remove_dead_code(&o);
  fuse_products(&o);
  make_histories(&o);
  read_in_place(&o);
  remove_dead_code(&o);
  write_in_place(&o);
}
