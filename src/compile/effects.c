#include "compile/effects.h"

#include "compile/sets.h"

/* Who touches one field in the routine. */
typedef struct usage {
  const char *name;
  const ondo_origin *own_write, *shared_write;
  const ondo_script_set *written; /* on other objects */
  bool own_script_read;           /* on other objects */
} usage;

struct ondo_analyser {
  ondo_arena *scratch, *lasting;
  const ondo_schema *schema;
  ondo_executable *executable;
  const ondo_code *code;
  const ondo_script_set *everyone;
  int *block_stamps, *variable_stamps, stamp;
  int *reached;
  ondo_map usages;
  ondo_access *accesses;
};

ondo_analyser *ondo_analyser_create(ondo_arena *scratch, ondo_arena *lasting, const ondo_schema *schema,
                                    ondo_executable *executable) {
  const ondo_code *code = executable->code;
  return ONDO_BOX(scratch, ondo_analyser, scratch, lasting, schema, executable, code,
                  .block_stamps = ONDO_NEW(scratch, int, code->block_count),
                  .variable_stamps = ONDO_NEW(scratch, int, code->variable_count));
}

#define EACH_INSTRUCTION(instruction, code, block)                                               \
  for (const ondo_instruction *instruction = &(code)->instructions[(code)->block_starts[block]]; \
       instruction < &(code)->instructions[(code)->block_starts[(block) + 1]]; instruction++)

static const ondo_instruction *last_of(const ondo_code *code, int block) {
  return &code->instructions[code->block_starts[block + 1] - 1];
}

static bool has_flag(const ondo_instruction *instruction, unsigned flags) {
  return instruction->site && ondo_site_of(instruction)->spec.flags & flags;
}

static void blame(ondo_verdict *verdict, const ondo_origin *cause, const char *why) {
  if (verdict->cause) return;
  verdict->cause = cause;
  verdict->why = why;
}

static void reach(ondo_analyser *a, int block) {
  if (a->block_stamps[block] == a->stamp) return;
  a->block_stamps[block] = a->stamp;
  ONDO_PUSH(a->scratch, a->reached, block);
}

/* A call has its return as a second target, so a return itself leads nowhere new. */
static void find_blocks(ondo_analyser *a, int entry, bool past_asides) {
  a->stamp++;
  ONDO_CLEAR(a->reached);
  reach(a, entry);
  for (int i = 0; i < ONDO_LENGTH(a->reached); i++) {
    int block = a->reached[i];
    const ondo_instruction *last = last_of(a->code, block);
    if (last->op == ONDO_OP_ASIDE && !past_asides) continue;
    for (int k = 0; k < last->target_count; k++) reach(a, last->targets[k]);
    if (!ondo_op_ends_block(last->op) || ondo_op_branches(last->op) || last->op == ONDO_OP_SWITCH) reach(a, block + 1);
  }
}

static const char *field_name(const ondo_layout *layout, int column) {
  int low = 0, high = ONDO_LENGTH(layout->fields) - 1;
  while (low < high) {
    int middle = (low + high + 1) / 2;
    if (layout->fields[middle].column <= column)
      low = middle;
    else
      high = middle - 1;
  }
  return layout->fields[low].name;
}

static void add_place(ondo_analyser *a, ondo_place place, bool written) {
  ondo_access access = {written ? ONDO_WRITES : ONDO_READS};
  if (place.kind < ONDO_PLACE_COLUMN) return;
  access.whose = place.kind == ONDO_PLACE_COLUMN ? ONDO_OF_SELF : ONDO_OF_WORLD;
  access.name =
      field_name(access.whose == ONDO_OF_SELF ? &a->schema->pools[a->code->script] : &a->schema->globals, place.index);
  ONDO_PUSH(a->scratch, a->accesses, access);
}

/* Valid until the next call. */
static const ondo_access *accesses_of(ondo_analyser *a, const ondo_instruction *instruction) {
  ONDO_CLEAR(a->accesses);
  for (int k = 0; k < instruction->in_count; k++) add_place(a, instruction->in[k], false);
  for (int k = 0; k < instruction->out_count; k++) add_place(a, instruction->out[k], true);
  for (int k = 0; instruction->site && k < ONDO_MOST_ACCESSES; k++) {
    ondo_access access = ondo_site_of(instruction)->spec.accesses[k];
    if (access.whose == ONDO_OF_OTHERS && !access.scripts) {
      if (!a->everyone) a->everyone = ondo_set_of_all(a->scratch, a->schema->script_count);
      access.scripts = a->everyone;
    }
    if (access.mode) ONDO_PUSH(a->scratch, a->accesses, access);
  }
  return a->accesses;
}

/* Names that share a hash share a record, which can only make the verdict more careful. */
static usage *usage_of(ondo_analyser *a, const ondo_access *access) {
  uint64_t hash = ondo_hash_bytes(access->name, strlen(access->name));
  usage *found = ondo_map_get(&a->usages, hash, access->whose == ONDO_OF_WORLD);
  if (found) return found;
  found = ONDO_BOX(a->scratch, usage, access->name, .written = &ondo_no_scripts);
  ondo_map_put(&a->usages, hash, access->whose == ONDO_OF_WORLD, found);
  return found;
}

static bool includes_own_script(const ondo_analyser *a, const ondo_access *access) {
  return access->whose == ONDO_OF_OTHERS && ondo_script_set_has(access->scripts, a->code->script);
}

static void record(ondo_analyser *a, const ondo_access *access, const ondo_origin *origin) {
  usage *field = usage_of(a, access);
  if (access->mode == ONDO_READS) field->own_script_read |= includes_own_script(a, access);
  if (access->mode != ONDO_WRITES) return;
  *(access->whose == ONDO_OF_SELF ? &field->own_write : &field->shared_write) = origin;
  if (access->whose == ONDO_OF_OTHERS) field->written = ondo_set_union(a->scratch, field->written, access->scripts);
}

/* What the routine needs whether it is batched or not. */
static void survey(ondo_analyser *a, ondo_routine *routine, ondo_verdict *verdict) {
  ONDO_EACH (block, a->reached) EACH_INSTRUCTION(instruction, a->code, *block) {
      for (int k = 0; k < instruction->out_count; k++) {
        ondo_place place = instruction->out[k];
        if (place.kind != ONDO_PLACE_VARIABLE || a->variable_stamps[place.index] == a->stamp) continue;
        a->variable_stamps[place.index] = a->stamp;
        ONDO_PUSH(a->lasting, routine->variables, place.index);
      }
      routine->sees_own_script |= has_flag(instruction, ONDO_KERNEL_OPAQUE);
      verdict->runs_other_code |= has_flag(instruction, ONDO_KERNEL_OPAQUE);
      verdict->asks_nearness |= has_flag(instruction, ONDO_KERNEL_OPAQUE | ONDO_KERNEL_NEARNESS);
      const ondo_access *accesses = accesses_of(a, instruction);
      ONDO_EACH (access, accesses) {
        routine->sees_own_script |= access->mode == ONDO_SEES && includes_own_script(a, access);
        for (ondo_pose_part part = 0; access->mode == ONDO_WRITES && part < ONDO_POSE_PARTS; part++)
          if (!strcmp(access->name, ondo_pose_field(2, part).name)) routine->moves_pose |= 1U << part;
      }
    }
}

static const char *describe(ondo_analyser *a, const ondo_access *access) {
  const char *name = access->name;
  if (!strncmp(name, ONDO_PROFILE_PREFIX, strlen(ONDO_PROFILE_PREFIX))) return name + 1;
  if (name[0] == '@') return ondo_arena_print(a->scratch, "the %s", name + 1);
  return ondo_arena_print(a->scratch, "%s.%s", access->whose == ONDO_OF_WORLD ? "GVar" : "Var", name);
}

/* The write that this access could be seen to overtake, if any. */
static const ondo_origin *rival_of(ondo_analyser *a, const ondo_access *access, const ondo_instruction *instruction) {
  const usage *field = usage_of(a, access);
  if (access->whose == ONDO_OF_SELF) {
    if (ondo_script_set_has(field->written, a->code->script)) return field->shared_write;
    return access->mode == ONDO_WRITES && field->own_script_read ? instruction->origin : NULL;
  }
  if (ondo_instruction_deferred(instruction)) return NULL;
  if (access->whose == ONDO_OF_WORLD) return field->shared_write;
  if (access->mode == ONDO_READS && field->own_write && includes_own_script(a, access)) return field->own_write;
  /* Script-mates' transforms are seen as they were before the pass, so changes to those do not count. */
  int exempt = access->mode == ONDO_SEES ? a->code->script : -1;
  return ondo_sets_meet(access->scripts, field->written, exempt) ? field->shared_write : NULL;
}

/* Why the instruction is serial, or NULL. */
static const char *objection(ondo_analyser *a, const ondo_instruction *instruction) {
  if (instruction->site && ondo_site_of(instruction)->serial)
    return "needs its result at once, and that depends on the objects before";
  const ondo_access *accesses = accesses_of(a, instruction);
  ONDO_EACH (access, accesses) {
    const ondo_origin *rival = rival_of(a, access, instruction);
    if (!rival) continue;
    if (access->mode == ONDO_WRITES)
      return ondo_arena_print(a->scratch, "changes %s, which other objects use in the same pass", describe(a, access));
    return ondo_arena_print(a->scratch, "reads %s, which %s on line %d changes for other objects too",
                            describe(a, access), rival->block, rival->where.line);
  }
  return NULL;
}

/* Returns false if the whole routine is serial. */
static bool record_usages(ondo_analyser *a, ondo_verdict *verdict) {
  a->usages = (ondo_map){.arena = a->scratch};
  ONDO_EACH (block, a->reached) EACH_INSTRUCTION(instruction, a->code, *block) {
      if (has_flag(instruction, ONDO_KERNEL_OPAQUE)) {
        const char *why = ondo_site_of(instruction)->spec.why_opaque;
        blame(verdict, instruction->origin, why ? why : "runs another object's code, which may do anything");
        return false;
      }
      const ondo_access *accesses = accesses_of(a, instruction);
      ONDO_EACH (access, accesses) record(a, access, instruction->origin);
    }
  /* A batch picks its objects before any of them runs. */
  const usage *status = usage_of(a, &(ondo_access){.name = "@status"});
  if (!ondo_script_set_has(status->written, a->code->script)) return true;
  blame(verdict, status->shared_write, "may decide whether other objects of this script run");
  return false;
}

static bool is_serial(ondo_analyser *a, int block, ondo_verdict *verdict) {
  const ondo_instruction *last = last_of(a->code, block);
  if (last->op == ONDO_OP_ASIDE) {
    if (!verdict->aside) verdict->aside = last->origin;
    return true;
  }
  EACH_INSTRUCTION(instruction, a->code, block) {
    const char *why = ondo_executable_can_batch(a->executable, block) ? objection(a, instruction)
                                                                      : "needs more registers than a batch has";
    if (!why) continue;
    blame(verdict, instruction->origin, why);
    return true;
  }
  return false;
}

ondo_verdict ondo_analyse(ondo_analyser *a, ondo_routine *routine) {
  ondo_verdict verdict = {0};
  find_blocks(a, routine->entry, true);
  survey(a, routine, &verdict);

  /* What follows a step aside comes after the whole pass, batched or not, and so conflicts with nothing. */
  find_blocks(a, routine->entry, false);
  routine->batched = record_usages(a, &verdict);
  ONDO_EACH (block, a->reached) {
    if (!routine->batched || !is_serial(a, *block, &verdict)) continue;
    ONDO_PUSH(a->lasting, routine->serial_blocks, *block);
    routine->batched = *block != routine->entry;
  }
  if (verdict.why) verdict.why = ondo_arena_print(a->lasting, "%s", verdict.why);
  return verdict;
}
