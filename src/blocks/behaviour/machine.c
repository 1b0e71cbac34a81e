/* The blocks of state machines and priority machines. */
#include "blocks/behaviour/machine.h"

#include "base/suggest.h"
#include "blocks/families.h"

enum { ENTER, POP, IS, CURRENT };

static void *find_machine(const ondo_behaviour *behaviour, const char *name) {
  ONDO_EACH (machine, behaviour->machines)
    if ((*machine)->subject.name == name) return *machine;
  return NULL;
}

static ondo_value lower_on_machine(ondo_lowering *l, ondo_use *use, void *found) {
  const ondo_machine *machine = found, *named = ondo_machine_of(l, use->args[0].node, true);
  if (use->variant == CURRENT) {
    ondo_place index = ONDO_OP2(l, SUBTRACT, ondo_read_field(l, machine->current), ONDO_CONST(l, 1));
    return ondo_scalar(ONDO_TYPE_TEXT, ondo_name_at(l, machine->names, index));
  }
  /* Another script's machine of this name may be of another make; what it lacks, it ignores. */
  const char *name = use->args[1].node->text;
  ondo_machine_state *state = machine == named ? ondo_state_find(l, machine, name) : ondo_state_named(machine, name);
  if (use->variant == IS) return ondo_bool(state ? ondo_state_is_active(l, state) : ONDO_CONST(l, 0));
  if (state && use->variant == ENTER) ondo_state_request(l, state, use->args[2].node);
  if (state && use->variant == POP && machine->has_priorities)
    ondo_request_make(l, machine->behaviour, state->request + 1, NULL, 0);
  return (ondo_value){0};
}

static void lower_method(ondo_lowering *l, ondo_use *use) {
  static const ondo_type results[] = {[IS] = ONDO_TYPE_BOOL, [CURRENT] = ONDO_TYPE_TEXT};
  const ondo_machine *machine = ondo_machine_of(l, use->args[0].node, l->actor != NULL);
  if (!machine) return;
  if (l->actor && use->variant != CURRENT && !ondo_state_find(l, machine, use->args[1].node->text)) return;
  ondo_errand_run(l, &(ondo_errand){use, machine->subject.name, find_machine, lower_on_machine, results[use->variant]});
}

static void lower_state_changed(ondo_lowering *l, ondo_use *use) {
  const ondo_machine *machine = ondo_machine_of(l, use->args[0].node, false);
  if (!machine) return;
  ondo_listen(l, machine);
  ondo_handler_fire(l);
}

static const ondo_machine_state *need_state(ondo_lowering *l, ondo_use *use) {
  const ondo_machine_state *state = ondo_present_state(l);
  if (state) return state;
  ondo_warning(l->compiler, l->where, "%s reads zero here: it belongs in a state's blocks or transitions",
               l->ir->origin.block);
  use->result = ondo_number(ONDO_CONST(l, 0));
  return NULL;
}

static void lower_time(ondo_lowering *l, ondo_use *use) {
  const ondo_machine_state *state = need_state(l, use);
  if (state) use->result = ondo_number(ondo_seconds(l, ondo_state_age(l, state)));
}

static void lower_argument(ondo_lowering *l, ondo_use *use) {
  const ondo_machine_state *innermost = need_state(l, use);
  use->result.shapeless = !innermost;
  if (!innermost) return;
  ondo_suggestion suggestion = {.wrong = use->args[0].node->text};
  for (const ondo_machine_state *state = innermost; state; state = state->parent)
    ONDO_EACH (argument, state->arguments) {
      ondo_suggestion_offer(&suggestion, argument->name);
      if (argument->name != suggestion.wrong) continue;
      ondo_storage storage = ondo_storage_at(*argument->field, ondo_column(argument->field->column));
      storage.scripts = argument->scripts;
      storage.open = true;
      use->result = ondo_storage_load(l, &storage);
      return;
    }
  if (innermost->depth)
    ONDO_LOWER_ERROR(l, "the state '%s' has no argument '%s'%s", innermost->subject.name, suggestion.wrong,
                     suggestion.best ? ondo_suggestion_hint(&suggestion) : "; declare it with .Args { ... }");
  else
    ONDO_LOWER_ERROR(l, "an .Any() transition is in no one state, so it has no State.Arg");
}

#define MACHINE(priorities) \
  ondo_machine_lower, priorities, .role = ONDO_ROLE_DECLARATION, .declare = ondo_machine_declare
#define STATE .role = ONDO_ROLE_DECLARATION, .declare = ondo_state_declare
#define LISTS                                                                                                      \
  "Enter(blocks body); Update(blocks body); PhysicsUpdate(blocks body); Exit(blocks body); Args(table defaults); " \
  "Animation(name clip)"
#define TRANSITIONS "To(name state, table arguments?); When(later condition condition); After(later number seconds)"
#define LISTS_DOC                                                    \
  "Enter: Runs on entry, and may wait.\n"                            \
  "Update: Runs on each tick in the state.\n"                        \
  "PhysicsUpdate: The same, just before the physics step.\n"         \
  "Exit: Runs on leaving, and cannot wait.\n"                        \
  "Args: Its arguments and their defaults, which State.Arg reads.\n" \
  "Animation: Plays this clip from entry to exit.\n"
#define TRANSITIONS_DOC                        \
  "To: Begins a transition to that state.\n"   \
  "When: The transition needs this to hold.\n" \
  "After: The transition needs this long in the state."
#define QUESTIONS(owner)                                                    \
  {owner ":Is", "(lua machine, name state) -> bool", lower_method, IS,      \
   .doc = "Whether the machine is in this state, or in one nested in it."}, \
  {                                                                         \
    owner ":Current", "(lua machine) -> text", lower_method, CURRENT,       \
        .doc = "The name of the innermost state; empty if there is none."   \
  }

static const ondo_block blocks[] = {
    {"StateMachine", "(name name)", MACHINE(false), .chain = "Initial(name state)",
     .doc = "A machine that is in one state at a time, starting with the first declared.",
     .chain_doc = "Initial: The state to start in, in place of the first declared."},
    {"StateMachine:State", "(lua machine, name name)", STATE, .chain = LISTS "; In(name parent); " TRANSITIONS,
     .chain_doc = LISTS_DOC "In: Nests it in that state.\n" TRANSITIONS_DOC,
     .doc = "Declares a state, with its blocks and the transitions out of it."},
    {"StateMachine:Any", "(lua machine)", .role = ONDO_ROLE_DECLARATION, .declare = ondo_any_declare,
     .chain = TRANSITIONS, .chain_doc = TRANSITIONS_DOC,
     .doc = "Transitions out of every state. They are tried first, and never lead into an active state."},
    {"StateMachine:Switch", "(lua machine, name state, table arguments?)", lower_method, ENTER,
     .doc = "Leaves the present state and enters this one."},
    QUESTIONS("StateMachine"),
    {"PriorityMachine", "(name name)", MACHINE(true),
     .doc = "A machine that holds one state for each priority, and is in the highest."},
    {"PriorityMachine:State", "(lua machine, name name, fixed number priority)", STATE, .chain = LISTS,
     .chain_doc = LISTS_DOC, .doc = "Declares a state and its priority."},
    {"PriorityMachine:Push", "(lua machine, name state, table arguments?)", lower_method, ENTER,
     .doc = "Holds the state in place of any other of its priority, and enters it unless a higher one is held."},
    {"PriorityMachine:Pop", "(lua machine, name state)", lower_method, POP,
     .doc = "Lets go of the state; if it was current, the highest left is entered."},
    QUESTIONS("PriorityMachine"),
    {"On.StateChanged", "(lua machine)", lower_state_changed, .role = ONDO_ROLE_EVENT, .phase = ONDO_PHASE_CALLED,
     .doc = "At once after each change of the machine's state."},
    {"State.Time", "() -> number", lower_time, .doc = "Seconds since this state was entered."},
    {"State.Arg.*", "(name name) -> any", lower_argument, .flags = ONDO_BLOCK_PROPERTY,
     .doc = "What this entry of the state was given, or the default."},
};

const ondo_family ondo_machine_family = {"State machines", ONDO_BLOCKS(blocks)};
