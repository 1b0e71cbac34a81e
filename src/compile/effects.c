#include "compile/effects.h"

#include "compile/sets.h"

#include <limits.h>

/* Hundreds of routines may all lead into the same large machine. Once a script's walks have visited this many blocks,
 * the rest of those that reach far are proved together, so that the time stays in proportion to the code. */
enum { FREE_VISITS = 500000, VISITS_PER_BLOCK = 16, FAR = 256 };
/* In place of an entry: all of those routines. */
enum { TOGETHER = -1 };

/* Who touches one field in the routine. */
typedef struct usage {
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
  bool *gated; /* by column: a gate reads it; NULL if there is none */
  ondo_map usages;
  ondo_access *accesses;
  ondo_map exposed;          /* the hashes of the fields that the script's objects may touch on each other */
  const ondo_access **known; /* by instruction: its accesses, once they have been asked for */

  int64_t visits;
  int *far_entries;
  ondo_routine together;
  ondo_verdict joint_verdict;
  enum joint_role { LEFT_OUT, JOINED, JOINED_SERIAL } * joint_roles; /* by entry */
};

static uint64_t hash_of(const ondo_access *access) { return ondo_hash_bytes(access->name, strlen(access->name)); }

ondo_analyser *ondo_analyser_create(ondo_arena *scratch, ondo_arena *lasting, const ondo_schema *schema,
                                    const ondo_script_set *everyone, ondo_executable *executable) {
  const ondo_code *code = executable->code;
  const int count = code->block_starts[code->block_count];
  ondo_analyser *a = ONDO_BOX(scratch, ondo_analyser, scratch, lasting, schema, executable, code, everyone,
                              .block_stamps = ONDO_NEW(scratch, int, code->block_count),
                              .variable_stamps = ONDO_NEW(scratch, int, code->variable_count), .exposed.arena = scratch,
                              .known = ONDO_NEW(scratch, const ondo_access *, count));
  for (const ondo_instruction *instruction = code->instructions; instruction < code->instructions + count;
       instruction++)
    for (int k = 0; instruction->site && k < ONDO_MOST_ACCESSES; k++) {
      const ondo_access *access = &ondo_site_of(instruction)->spec.accesses[k];
      if (access->mode && access->whose == ONDO_OF_OTHERS) ondo_map_put(&a->exposed, hash_of(access), 0, a);
    }
  return a;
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
static void find_some_blocks(ondo_analyser *a, int entry, bool past_asides, int enough) {
  a->stamp++;
  ONDO_CLEAR(a->reached);
  if (entry != TOGETHER) reach(a, entry);
  for (int i = 0; entry == TOGETHER && i < ONDO_LENGTH(a->far_entries); i++) reach(a, a->far_entries[i]);
  for (int i = 0; i < ONDO_LENGTH(a->reached) && ONDO_LENGTH(a->reached) < enough; i++) {
    int block = a->reached[i];
    const ondo_instruction *last = last_of(a->code, block);
    if (last->op == ONDO_OP_ASIDE && !past_asides) continue;
    for (int k = 0; k < last->target_count && k < enough; k++) reach(a, last->targets[k]);
    if (ondo_instruction_may_go_on(last)) reach(a, block + 1);
  }
}

static void find_blocks(ondo_analyser *a, int entry, bool past_asides) {
  find_some_blocks(a, entry, past_asides, INT_MAX);
  a->visits += ONDO_LENGTH(a->reached);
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
  const ondo_field last_part = ondo_pose_field(a->schema->dimensions, ONDO_POSE_PARTS - 1);
  bool is_pose = written && place.index < last_part.column + ondo_field_width(&last_part);
  if (access.whose == ONDO_OF_WORLD || is_pose || (a->exposed.count && ondo_map_get(&a->exposed, hash_of(&access), 0)))
    ONDO_PUSH(a->scratch, a->accesses, access);
}

static const ondo_access none;

static const ondo_access *find_accesses(ondo_analyser *a, const ondo_instruction *instruction) {
  a->accesses = NULL;
  for (int k = 0; k < instruction->in_count; k++) add_place(a, instruction->in[k], false);
  for (int k = 0; k < instruction->out_count; k++) add_place(a, instruction->out[k], true);
  for (int k = 0; instruction->site && k < ONDO_MOST_ACCESSES; k++) {
    ondo_access access = ondo_site_of(instruction)->spec.accesses[k];
    if (access.whose == ONDO_OF_OTHERS && !access.scripts) access.scripts = a->everyone;
    if (access.mode) ONDO_PUSH(a->scratch, a->accesses, access);
  }
  return a->accesses ? a->accesses : &none;
}

/* An array. It leaves out the object's own columns where no other object can meet them, except for changes of pose. */
static const ondo_access *accesses_of(ondo_analyser *a, const ondo_instruction *instruction) {
  const ondo_access **known = &a->known[instruction - a->code->instructions];
  if (!*known) *known = find_accesses(a, instruction);
  return *known == &none ? NULL : *known;
}

/* Names that share a hash share a record, which can only make the verdict more careful. */
static usage *usage_of(ondo_analyser *a, const ondo_access *access) {
  uint64_t hash = hash_of(access);
  usage *found = ondo_map_get(&a->usages, hash, access->whose == ONDO_OF_WORLD);
  if (found) return found;
  found = ONDO_BOX(a->scratch, usage, .written = &ondo_no_scripts);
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
  if (access->whose != ONDO_OF_OTHERS || field->written == a->everyone) return;
  if (!field->written->count || access->scripts == a->everyone)
    field->written = access->scripts;
  else
    ondo_set_grow(a->scratch, &field->written, access->scripts);
}

/* What the routine needs whether it is batched or not. */
static void survey(ondo_analyser *a, ondo_routine *routine, ondo_verdict *verdict) {
  ONDO_EACH (block, a->reached) EACH_INSTRUCTION(instruction, a->code, *block) {
      for (int k = 0; k < instruction->out_count; k++) {
        ondo_place place = instruction->out[k];
        routine->lowers_floors |= place.kind == ONDO_PLACE_COLUMN && a->gated && a->gated[place.index];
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

/* NULL stands for any, and for many: keeping a long list for each routine would slow the loading of a large game. */
static const ondo_script_set *others_moved(ondo_analyser *a) {
  enum { MANY = 16 };
  const ondo_script_set *moved = &ondo_no_scripts;
  ONDO_EACH (block, a->reached) EACH_INSTRUCTION(instruction, a->code, *block) {
      if (has_flag(instruction, ONDO_KERNEL_OPAQUE)) return NULL;
    }
  for (ondo_pose_part part = 0; part < ONDO_POSE_PARTS; part++) {
    const usage *pose = usage_of(a, &(ondo_access){.name = ondo_pose_field(2, part).name});
    if (pose->written->count > MANY) return NULL;
    moved = ondo_set_union(a->scratch, moved, pose->written);
  }
  return ondo_arena_copy(a->lasting, moved, sizeof *moved + sizeof *moved->scripts * (size_t)moved->count);
}

static ondo_verdict analyse(ondo_analyser *a, ondo_routine *routine) {
  ondo_verdict verdict = {0};
  find_blocks(a, routine->entry, true);
  survey(a, routine, &verdict);

  /* What follows a step aside comes after the whole pass, batched or not, and so conflicts with nothing. */
  find_blocks(a, routine->entry, false);
  routine->batched = record_usages(a, &verdict);
  routine->moves_others = others_moved(a);
  ONDO_EACH (block, a->reached) {
    if (!routine->batched || !is_serial(a, *block, &verdict)) continue;
    ONDO_PUSH(a->lasting, routine->serial_blocks, *block);
    routine->batched = *block != routine->entry;
  }
  if (verdict.why) verdict.why = ondo_arena_print(a->lasting, "%s", verdict.why);
  return verdict;
}

/* ---- Routines that are proved together ---- */

static bool reaches_far(ondo_analyser *a, int entry) {
  find_some_blocks(a, entry, true, FAR);
  return ONDO_LENGTH(a->reached) >= FAR;
}

static void analyse_together(ondo_analyser *a, int first_entry) {
  const ondo_code *code = a->code;
  /* An entry is a block that no other leads to. */
  bool *is_led_to = ONDO_NEW(a->scratch, bool, code->block_count + 1);
  for (int block = 0; block < code->block_count; block++) {
    const ondo_instruction *last = last_of(code, block);
    for (int k = 0; k < last->target_count; k++) is_led_to[last->targets[k]] = true;
    is_led_to[block + 1] |= ondo_instruction_may_go_on(last);
  }
  a->joint_roles = ONDO_NEW(a->scratch, enum joint_role, code->block_count);
  for (int block = first_entry; block < code->block_count; block++) {
    if (is_led_to[block] || !reaches_far(a, block)) continue;
    ONDO_PUSH(a->scratch, a->far_entries, block);
    a->joint_roles[block] = JOINED;
  }
  a->together = (ondo_routine){a->executable, TOGETHER};
  a->joint_verdict = analyse(a, &a->together);
  ONDO_EACH (block, a->together.serial_blocks)
    if (a->joint_roles[*block]) a->joint_roles[*block] = JOINED_SERIAL;
  if (a->joint_verdict.why)
    a->joint_verdict.why = ondo_arena_print(a->lasting, "%s (this script is so large that its handlers count as one)",
                                            a->joint_verdict.why);
}

ondo_verdict ondo_analyse(ondo_analyser *a, ondo_routine *routine) {
  const int entry = routine->entry;
  if (!a->joint_roles && a->visits > FREE_VISITS + (int64_t)VISITS_PER_BLOCK * a->code->block_count)
    analyse_together(a, entry);
  if (!a->joint_roles || a->joint_roles[entry] == LEFT_OUT) return analyse(a, routine);
  *routine = a->together;
  routine->entry = entry;
  routine->batched &= a->joint_roles[entry] == JOINED;
  return a->joint_verdict;
}

/* ---- Gates ---- */

void ondo_note_gate(ondo_analyser *a, const ondo_gate *gate) {
  if (!a->gated) a->gated = ONDO_NEW(a->scratch, bool, ondo_layout_width(&a->schema->pools[a->code->script]));
  a->gated[gate->column] = true;
  if (gate->period.kind == ONDO_PLACE_COLUMN) a->gated[gate->period.index] = true;
}

void ondo_give_gates(ondo_routine *routine, const ondo_verdict *verdict, const ondo_gate *gates) {
  if (!gates) return;
  /* A pass tries the gates ahead of the objects' turns, so none may open another's. In a batch none can. */
  const bool may_open_others = verdict->runs_other_code || gates->period.kind != ONDO_PLACE_CONSTANT;
  if (may_open_others && !routine->batched) return;
  routine->gates = gates;
  routine->gate_count = ONDO_LENGTH(gates);
}
