#include "compile/ir.h"

#include <assert.h>

enum { LONGEST_SPECULATION = 16, COMFORTABLE_BLOCK = 256 };

/* The second halves of the keys in `known`, beside operations. */
#define CONSTANT_KEY UINT64_MAX
#define LOAD_KEY (UINT64_MAX - 1)
#define KERNEL_KEY (UINT64_MAX - 2)

typedef struct known {
  ondo_place value;
  int at;
} known;

static int here(const ondo_ir *ir) { return ONDO_LENGTH(ir->instructions); }

static void remember(ondo_ir *ir, uint64_t first, uint64_t second, ondo_place value) {
  ondo_map_put(&ir->known, first, second, ONDO_BOX(ir->arena, known, value, here(ir) - 1));
}

ondo_ir *ondo_ir_create(ondo_arena *arena, ondo_arena *lasting) {
  ondo_ir *ir = ONDO_BOX(arena, ondo_ir, .arena = arena, .lasting = lasting, .known.arena = arena);
  ondo_ir_constant(ir, 0);
  return ir;
}

static const ondo_origin *lasting_origin(ondo_ir *ir) {
  const ondo_origin *last = ir->lasting_origin;
  if (!last || last->block != ir->origin.block || last->where.file != ir->origin.where.file ||
      last->where.line != ir->origin.where.line)
    ir->lasting_origin = ondo_arena_copy(ir->lasting, &ir->origin, sizeof ir->origin);
  return ir->lasting_origin;
}

static ondo_instruction *emit(ondo_ir *ir, ondo_op op, const ondo_place *in, int in_count, int out_count) {
  /* Room for three operands always, so that the optimiser can fuse in place. */
  int room = in_count > 3 ? in_count : 3;
  ondo_place *places = ONDO_NEW(ir->arena, ondo_place, room + out_count);
  for (int k = 0; k < in_count; k++) places[k] = in[k];
  ondo_instruction instruction = {op, in_count, out_count, places, places + room, .origin = lasting_origin(ir)};
  ONDO_PUSH(ir->arena, ir->instructions, instruction);
  if (ondo_op_ends_stretch(op)) ir->block_start = ir->loads_start = here(ir);
  return &ONDO_LAST(ir->instructions);
}

static ondo_place new_temporary(ondo_ir *ir) {
  ONDO_PUSH(ir->arena, ir->definitions, here(ir) - 1);
  return (ondo_place){ONDO_PLACE_TEMPORARY, ONDO_LENGTH(ir->definitions) - 1};
}

ondo_place ondo_ir_constant(ondo_ir *ir, double number) {
  const known *found = ondo_map_get(&ir->known, ondo_double_bits(number), CONSTANT_KEY);
  if (found) return found->value;
  ondo_place constant = {ONDO_PLACE_CONSTANT, ONDO_LENGTH(ir->constants)};
  ONDO_PUSH(ir->arena, ir->constants, number);
  remember(ir, ondo_double_bits(number), CONSTANT_KEY, constant);
  return constant;
}

bool ondo_ir_is_constant(const ondo_ir *ir, ondo_place value, double *number) {
  if (value.kind == ONDO_PLACE_CONSTANT && number) *number = ir->constants[value.index];
  return value.kind == ONDO_PLACE_CONSTANT;
}

static bool is_number(const ondo_ir *ir, ondo_place value, double number) {
  return value.kind == ONDO_PLACE_CONSTANT && ir->constants[value.index] == number;
}

/* ---- Comparing a length without its square root ---- */

/* Valid until more is emitted. NULL unless the value is a result of this operation that may be reused. */
static const ondo_place *operands_of(const ondo_ir *ir, ondo_place value, ondo_op op) {
  if (value.kind != ONDO_PLACE_TEMPORARY || ir->definitions[value.index] < ir->block_start) return NULL;
  const ondo_instruction *definition = &ir->instructions[ir->definitions[value.index]];
  return definition->op == op ? definition->in : NULL;
}

static bool is_sum_of_squares(const ondo_ir *ir, ondo_place value) {
  const ondo_place *terms = operands_of(ir, value, ONDO_OP_ADD);
  const ondo_place *factors = operands_of(ir, terms ? terms[1] : value, ONDO_OP_MULTIPLY);
  return factors && ondo_same_place(factors[0], factors[1]) && (!terms || is_sum_of_squares(ir, terms[0]));
}

/* Of a length, or of a distance that is infinite for want of a target. */
static bool find_square(ondo_ir *ir, ondo_place length, ondo_place *square) {
  const ondo_place *choice = operands_of(ir, length, ONDO_OP_SELECT);
  if (choice && !is_number(ir, choice[2], INFINITY)) return false;
  const ondo_place *root = operands_of(ir, choice ? choice[1] : length, ONDO_OP_SQRT);
  if (!root || !is_sum_of_squares(ir, root[0])) return false;
  *square = choice ? ondo_ir_op3(ir, ONDO_OP_SELECT, choice[0], root[0], choice[2]) : root[0];
  return true;
}

/* The greatest or the least number whose rounded root is this. Roots rise with their numbers, so a comparison with it
 * comes out exactly as one with the root. */
static double last_square(double root, bool greatest) {
  const double way = greatest ? INFINITY : 0;
  double square = root * root;
  while (sqrt(nextafter(square, way)) == root) square = nextafter(square, way);
  return square;
}

static void compare_squares(ondo_ir *ir, ondo_op op, ondo_place *a, ondo_place *b) {
  const bool limit_first = a->kind == ONDO_PLACE_CONSTANT;
  ondo_place *limit = limit_first ? a : b, *length = limit_first ? b : a;
  double root;
  if (ondo_ir_is_constant(ir, *limit, &root) && root > 1e-100 && root < 1e100 && find_square(ir, *length, length))
    *limit = ondo_ir_constant(ir, last_square(root, limit_first == (op == ONDO_OP_LESS)));
}

/* ---- Operations ---- */

ondo_place ondo_ir_op3(ondo_ir *ir, ondo_op op, ondo_place a, ondo_place b, ondo_place c) {
  assert(a.kind <= ONDO_PLACE_TEMPORARY && b.kind <= ONDO_PLACE_TEMPORARY && c.kind <= ONDO_PLACE_TEMPORARY);
  if (a.kind == ONDO_PLACE_CONSTANT && b.kind == ONDO_PLACE_CONSTANT && c.kind == ONDO_PLACE_CONSTANT)
    return ondo_ir_constant(
        ir, ondo_op_evaluate(op, ir->constants[a.index], ir->constants[b.index], ir->constants[c.index]));
  /* Only identities that hold for every double, the zeros and NaN included. */
  if (op == ONDO_OP_SELECT && a.kind == ONDO_PLACE_CONSTANT) return is_number(ir, a, 0) ? c : b;
  if ((op == ONDO_OP_MULTIPLY || op == ONDO_OP_DIVIDE) && is_number(ir, b, 1)) return a;
  if (op == ONDO_OP_MULTIPLY && is_number(ir, a, 1)) return b;
  if (op == ONDO_OP_POWER && is_number(ir, b, 2)) return ondo_ir_op2(ir, ONDO_OP_MULTIPLY, a, a);
  if (op == ONDO_OP_LESS || op == ONDO_OP_AT_MOST) compare_squares(ir, op, &a, &b);

  uint64_t first = ondo_place_key(a) << 32 | ondo_place_key(b), second = ondo_place_key(c) << 32 | op;
  const known *found = ondo_map_get(&ir->known, first, second);
  if (found && found->at >= ir->block_start) return found->value;
  ondo_instruction *instruction = emit(ir, op, (ondo_place[]){a, b, c}, ondo_op_operands(op), 1);
  instruction->out[0] = new_temporary(ir);
  remember(ir, first, second, instruction->out[0]);
  return instruction->out[0];
}

static const ondo_ir_site *classify(ondo_ir *ir, ondo_kernel_spec spec, bool has_results) {
  bool opaque = spec.flags & ONDO_KERNEL_OPAQUE, own = false, shared_write = spec.flags & ONDO_KERNEL_ORDERED;
  ondo_ir_site *site =
      ONDO_BOX(ir->lasting, ondo_ir_site, {spec.kernel, spec.data, .columns = spec.columns}, spec, opaque, opaque);
  for (const ondo_access *access = spec.accesses; access < spec.accesses + ONDO_MOST_ACCESSES && access->mode;
       access++) {
    site->touches = true;
    site->writes |= access->mode == ONDO_WRITES;
    own |= access->whose == ONDO_OF_SELF;
    shared_write |= access->mode == ONDO_WRITES && access->whose != ONDO_OF_SELF;
  }
  site->serial = opaque || (shared_write && (has_results || own));
  site->site.deferred = shared_write && !site->serial;
  site->site.uniform = !opaque && !shared_write && !own && !(spec.flags & ONDO_KERNEL_PER_OBJECT);
  return site;
}

static uint64_t key_of_call(const ondo_kernel_spec *spec, const ondo_place *in, int in_count) {
  uint64_t key = ondo_hash_add((uintptr_t)spec->kernel, (uintptr_t)spec->data);
  for (int k = 0; k < in_count; k++) key = ondo_hash_add(key, ondo_place_key(in[k]));
  return key;
}

/* The same call, if nothing that it might read has been written since. */
static const ondo_instruction *earlier_call(const ondo_ir *ir, const ondo_kernel_spec *spec, const ondo_place *in,
                                            int in_count, int out_count) {
  const known *found = ondo_map_get(&ir->known, key_of_call(spec, in, in_count), KERNEL_KEY);
  if (!found || found->at < ir->loads_start || found->at < ir->last_store) return NULL;
  const ondo_instruction *call = &ir->instructions[found->at];
  bool same = call->site->kernel == spec->kernel && call->site->data == spec->data && call->in_count == in_count &&
              call->out_count == out_count;
  for (int k = 0; same && k < in_count; k++) same = ondo_same_place(call->in[k], in[k]);
  return same ? call : NULL;
}

void ondo_ir_kernel(ondo_ir *ir, ondo_kernel_spec spec, const ondo_place *in, int in_count, ondo_place *out,
                    int out_count) {
  const ondo_instruction *earlier = out_count ? earlier_call(ir, &spec, in, in_count, out_count) : NULL;
  if (earlier) {
    memcpy(out, earlier->out, sizeof *out * (size_t)out_count);
    return;
  }
  const ondo_ir_site *site = classify(ir, spec, out_count > 0);
  ondo_instruction *instruction = emit(ir, ONDO_OP_KERNEL, in, in_count, out_count);
  instruction->site = &site->site;
  for (int k = 0; k < out_count; k++) out[k] = instruction->out[k] = new_temporary(ir);
  if (site->site.uniform) remember(ir, key_of_call(&spec, instruction->in, in_count), KERNEL_KEY, (ondo_place){0});
  if (site->writes) ir->loads_start = here(ir);
  /* A nested run saves variables but not temporaries, so none may be live across one. */
  if (spec.flags & ONDO_KERNEL_OPAQUE) ondo_ir_label(ir, ondo_ir_new_label(ir));
}

void ondo_ir_report_if(ondo_ir *ir, ondo_place condition, ondo_kernel_spec spec, const ondo_place *in, int in_count) {
  ondo_label quiet = ondo_ir_new_label(ir);
  spec.flags |= ONDO_KERNEL_ORDERED;
  ondo_ir_jump_unless(ir, condition, quiet);
  ondo_ir_kernel(ir, spec, in, in_count, NULL, 0);
  ondo_ir_label(ir, quiet);
}

ondo_place ondo_ir_new_variable(ondo_ir *ir, const char *kept_as, ondo_type type) {
  ONDO_PUSH(ir->arena, ir->variables, (ondo_ir_variable){kept_as, type});
  return (ondo_place){ONDO_PLACE_VARIABLE, ONDO_LENGTH(ir->variables) - 1};
}

ondo_place ondo_ir_load(ondo_ir *ir, ondo_place place) {
  if (place.kind <= ONDO_PLACE_TEMPORARY) return place;
  const known *found = ondo_map_get(&ir->known, ondo_place_key(place), LOAD_KEY);
  if (found && found->at >= ir->loads_start) return found->value;
  ondo_instruction *move = emit(ir, ONDO_OP_MOVE, &place, 1, 1);
  move->out[0] = new_temporary(ir);
  remember(ir, ondo_place_key(place), LOAD_KEY, move->out[0]);
  return move->out[0];
}

ondo_place ondo_ir_loaded_from(const ondo_ir *ir, ondo_place value) {
  const ondo_place *source = operands_of(ir, value, ONDO_OP_MOVE);
  return source ? *source : (ondo_place){0};
}

void ondo_ir_store(ondo_ir *ir, ondo_place place, ondo_place value) {
  assert(place.kind > ONDO_PLACE_TEMPORARY && value.kind <= ONDO_PLACE_TEMPORARY);
  emit(ir, ONDO_OP_MOVE, &value, 1, 1)->out[0] = place;
  if (place.kind != ONDO_PLACE_VARIABLE) ir->last_store = here(ir);
  /* A global is loaded afresh: two sums into it can each be queued only if they share nothing. */
  if (place.kind == ONDO_PLACE_GLOBAL)
    ondo_map_put(&ir->known, ondo_place_key(place), LOAD_KEY, ONDO_BOX(ir->arena, known, .at = -1));
  else
    remember(ir, ondo_place_key(place), LOAD_KEY, value);
}

ondo_label ondo_ir_new_label(ondo_ir *ir) { return ir->label_count++; }

static ondo_instruction *emit_control(ondo_ir *ir, ondo_op op, const ondo_place *in, int in_count, int out_count,
                                      const ondo_label *labels, int label_count) {
  ondo_instruction *instruction = emit(ir, op, in, in_count, out_count);
  instruction->targets = ondo_arena_copy(ir->arena, labels, sizeof *labels * (size_t)label_count);
  instruction->target_count = label_count;
  return instruction;
}

void ondo_ir_label(ondo_ir *ir, ondo_label label) { emit_control(ir, ONDO_OP_LABEL, NULL, 0, 0, &label, 1); }
void ondo_ir_jump(ondo_ir *ir, ondo_label label) { emit_control(ir, ONDO_OP_JUMP, NULL, 0, 0, &label, 1); }
void ondo_ir_end(ondo_ir *ir) { emit(ir, ONDO_OP_END, NULL, 0, 0); }

static void branch(ondo_ir *ir, ondo_place condition, bool wanted, ondo_label label) {
  if (condition.kind == ONDO_PLACE_CONSTANT) {
    if (!is_number(ir, condition, 0) == wanted) ondo_ir_jump(ir, label);
    return;
  }
  const ondo_instruction *test = &ir->instructions[ir->definitions[condition.index]];
  switch (ir->definitions[condition.index] >= ir->block_start ? test->op : ONDO_OP_NOTHING) {
#define FUSE(name, expression)                                                                       \
  case ONDO_OP_##name:                                                                               \
    emit_control(ir, wanted ? ONDO_OP_IF_##name : ONDO_OP_UNLESS_##name, test->in, 2, 0, &label, 1); \
    break;
    ONDO_COMPARISONS(FUSE)
  case ONDO_OP_NOT: branch(ir, test->in[0], !wanted, label); break;
  default:
    emit_control(ir, wanted ? ONDO_OP_UNLESS_EQUAL : ONDO_OP_IF_EQUAL, (ondo_place[]){condition, {0}}, 2, 0, &label, 1);
  }
}

void ondo_ir_jump_if(ondo_ir *ir, ondo_place condition, ondo_label label) { branch(ir, condition, true, label); }
void ondo_ir_jump_unless(ondo_ir *ir, ondo_place condition, ondo_label label) { branch(ir, condition, false, label); }

void ondo_ir_loop(ondo_ir *ir, ondo_place rounds, ondo_label label) {
  emit_control(ir, ONDO_OP_LOOP, &rounds, 1, 1, &label, 1)->out[0] = rounds;
}

void ondo_ir_switch(ondo_ir *ir, ondo_place choice, const ondo_label *labels, int count) {
  if (count) emit_control(ir, ONDO_OP_SWITCH, &choice, 1, 0, labels, count);
}

void ondo_ir_step_aside(ondo_ir *ir) {
  ondo_label after = ondo_ir_new_label(ir);
  /* In a block of its own, so that what came before still runs in the batch. */
  ondo_ir_label(ir, ondo_ir_new_label(ir));
  emit_control(ir, ONDO_OP_ASIDE, NULL, 0, 0, &after, 1);
  ondo_ir_label(ir, after);
}

ondo_subroutine ondo_ir_new_subroutine(ondo_ir *ir) {
  ondo_label entry = ondo_ir_new_label(ir);
  return (ondo_subroutine){entry, ondo_ir_new_variable(ir, NULL, ONDO_TYPE_NUMBER)};
}

void ondo_ir_call(ondo_ir *ir, ondo_subroutine subroutine) {
  ondo_label labels[] = {subroutine.entry, ondo_ir_new_label(ir)};
  emit_control(ir, ONDO_OP_CALL, NULL, 0, 1, labels, 2)->out[0] = subroutine.caller;
  ondo_ir_label(ir, labels[1]);
}

void ondo_ir_return(ondo_ir *ir, ondo_subroutine subroutine) { emit(ir, ONDO_OP_RETURN, &subroutine.caller, 1, 0); }

ondo_arm ondo_ir_arm_begin(ondo_ir *ir, ondo_place condition) {
  ondo_arm arm = {ondo_ir_new_label(ir), here(ir), ir->block_start, ir->loads_start};
  ondo_ir_jump_unless(ir, condition, arm.skip);
  if (here(ir) == arm.branch) arm.branch = -1;
  return arm;
}

static bool harmless(const ondo_instruction *instruction) {
  if (instruction->op == ONDO_OP_NOTHING) return true;
  if (!ondo_op_computes(instruction->op) || instruction->out[0].kind != ONDO_PLACE_TEMPORARY) return false;
  /* Reading an author's global can make a block serial, which the condition may be there to keep rare. */
  return instruction->in[0].kind != ONDO_PLACE_GLOBAL || instruction->in[0].index < ONDO_GLOBAL_CLOCK_END;
}

void ondo_ir_arm_end(ondo_ir *ir, ondo_arm arm) {
  if (arm.branch < 0) return;
  bool speculate = here(ir) - arm.branch <= LONGEST_SPECULATION;
  for (int i = arm.branch + 1; speculate && i < here(ir); i++) speculate = harmless(&ir->instructions[i]);
  if (!speculate) {
    ondo_ir_label(ir, arm.skip);
    return;
  }
  ir->instructions[arm.branch] = (ondo_instruction){ONDO_OP_NOTHING};
  ir->block_start = arm.block_start;
  ir->loads_start = arm.loads_start;
}

void ondo_ir_breathe(ondo_ir *ir) {
  if (here(ir) - ir->block_start > COMFORTABLE_BLOCK) ondo_ir_label(ir, ondo_ir_new_label(ir));
}
