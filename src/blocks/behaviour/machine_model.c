/* Reads machines' declarations, and checks them. */
#include "base/suggest.h"
#include "blocks/behaviour/machine.h"
#include "runtime/format.h"

#include <stdio.h>
#include <stdlib.h>

enum { DEEPEST_STATE = 64 };

const char *const ondo_state_list_names[ONDO_STATE_LISTS] = {"Enter", "Update", "PhysicsUpdate", "Exit"};

void ondo_machine_declare(ondo_lowering *l, ondo_use *use) {
  ondo_behaviour *behaviour = ondo_behaviour_of(l, l->script->index);
  const char *name = use->args[0].node->text;
  const ondo_machine *twin = ondo_map_get(&l->compiler->declared, ONDO_KEY(name), ONDO_KEY(behaviour));
  if (twin) ONDO_LOWER_ERROR(l, "this script already has a machine '%s', at line %d", name, twin->subject.where.line);
  ondo_machine *machine =
      ONDO_BOX(l->compiler->arena, ondo_machine, {name, l->where}, behaviour, use->node, use->variant);
  machine->root = (ondo_machine_state){machine->subject, machine};
  machine->script_name = l->script->name;
  machine->current = ondo_number_field(l, behaviour->script, ondo_name(l->compiler, "@machine.%s", name), 0);
  ONDO_PUSH(l->compiler->arena, behaviour->machines, machine);
  machine->by_name.arena = l->compiler->arena;
  /* A twin goes by its node, so that its states raise no further errors. */
  ondo_map_put(&l->compiler->declared, ONDO_KEY(name), twin ? ONDO_KEY(use->node) : ONDO_KEY(behaviour), machine);
}

ondo_machine *ondo_machine_of(ondo_lowering *l, const ondo_node *node, bool anyones) {
  const ondo_node *head = node->kind == ONDO_NODE_BLOCK ? node->head : NULL;
  if (!head || head->block->declare != ondo_machine_declare) {
    ONDO_LOWER_ERROR(l, "%s needs a machine: what StateMachine(...) or PriorityMachine(...) gave", l->ir->origin.block);
    return NULL;
  }
  /* By name, since a snippet has its own copy of the node. */
  uint64_t name = head->items ? ONDO_KEY(head->items[0]->text) : 0;
  ondo_machine *found = ondo_map_get(&l->compiler->declared, name, ONDO_KEY(head));
  if (!found) found = ondo_map_get(&l->compiler->declared, name, ONDO_KEY(ondo_behaviour_of(l, head->script)));
  if (!found || anyones || head->script == l->script->index) return found;
  ONDO_LOWER_ERROR(l, "the machine '%s' belongs to the script '%s'; from here, reach such an object with o.Do(...)",
                   found->subject.name, found->script_name);
  return NULL;
}

ondo_machine_state *ondo_state_named(const ondo_machine *machine, const char *name) {
  return ondo_map_get(&machine->by_name, ONDO_KEY(name), 0);
}

ondo_machine_state *ondo_state_find(ondo_lowering *l, const ondo_machine *machine, const char *name) {
  ondo_machine_state *found = ondo_state_named(machine, name);
  if (found) return found;
  ondo_suggestion suggestion = {.wrong = name};
  ONDO_EACH (state, machine->declared) ondo_suggestion_offer(&suggestion, (*state)->subject.name);
  ONDO_LOWER_ERROR(l, "the machine '%s' has no state '%s'%s", machine->subject.name, name,
                   ondo_suggestion_hint(&suggestion));
  return NULL;
}

const ondo_node *ondo_state_animation(const ondo_machine_state *state) {
  while (state && !state->animation) state = state->parent;
  return state ? state->animation : NULL;
}

/* ---- States ---- */

static void declare_arguments(ondo_lowering *l, ondo_machine_state *state, const ondo_node *table) {
  if (table->items) ONDO_LOWER_ERROR(l, ".Args takes defaults by name, as in .Args { speed = 6 }");
  ONDO_EACH (entry, table->entries) {
    ondo_state_argument argument = {entry->key};
    ondo_value start = ondo_lower_as(l, entry->value, ONDO_ACCEPTS_ANY, "an argument's default");
    ondo_field field = {
        ondo_name(l->compiler, "@machine.%s.%s.%s", state->machine->subject.name, state->subject.name, entry->key),
        start.type};
    if (!ondo_is_constant(l, &start, argument.start)) {
      if (!l->compiler->errors)
        ONDO_LOWER_ERROR(l, "the default of the argument '%s' must be known at load", entry->key);
    } else if (ondo_field_find(l->compiler, state->machine->behaviour->script, field.name)) {
      ONDO_LOWER_ERROR(l, "the state '%s' already has an argument '%s'", state->subject.name, entry->key);
    } else {
      argument.field = ondo_field_need(l->compiler, state->machine->behaviour->script, field, argument.start);
      ONDO_PUSH(l->compiler->arena, state->arguments, argument);
    }
  }
}

static void add_test(ondo_lowering *l, ondo_machine_state *state, const ondo_node *link) {
  const ondo_node *to = link;
  while (to->previous && !ondo_link_is(to, "To")) to = to->previous;
  int at = ONDO_LENGTH(state->transitions) - 1;
  while (at >= 0 && state->transitions[at].to != to) at--;
  if (at >= 0) ONDO_PUSH(l->compiler->arena, state->transitions[at].tests, link);
  if (!to->previous) ONDO_LOWER_ERROR(l, ".%s belongs to a transition, so it comes after .To(state)", link->text);
}

static void read_links(ondo_lowering *l, ondo_machine_state *state, const ondo_use *use) {
  ONDO_EACH (each, use->chain) {
    const ondo_node *link = *each;
    ondo_use modifier;
    if (!ondo_bind(l, link, &modifier)) continue;
    for (int list = 0; list < ONDO_STATE_LISTS; list++)
      if (ondo_link_is(link, ondo_state_list_names[list])) ondo_body_extend(l, &state->lists[list], link);
    if (ondo_link_is(link, "To")) ONDO_PUSH(l->compiler->arena, state->transitions, (ondo_transition){link});
    if (ondo_link_is(link, "When") || ondo_link_is(link, "After")) add_test(l, state, link);
    if (ondo_link_is(link, "Args")) declare_arguments(l, state, link->items[0]);
    if (ondo_link_is(link, "Animation")) state->animation = link;
    if (ondo_link_is(link, "In") && state->in)
      ONDO_LOWER_ERROR(l, "the state '%s' can be .In only one other", state->subject.name);
    if (ondo_link_is(link, "In")) state->in = link;
  }
}

void ondo_state_declare(ondo_lowering *l, ondo_use *use) {
  ondo_machine *machine = ondo_machine_of(l, use->args[0].node, true);
  if (!machine) return;
  const char *name = use->args[1].node->text;
  const ondo_machine_state *twin = ondo_state_named(machine, name);
  if (twin) {
    ONDO_LOWER_ERROR(l, "the machine '%s' already has a state '%s', at line %d", machine->subject.name, name,
                     twin->subject.where.line);
    return;
  }
  ondo_machine_state *state = ONDO_BOX(l->compiler->arena, ondo_machine_state, {name, l->where}, machine);
  if (machine->has_priorities) state->priority = ondo_fixed_number(l, &use->args[2]) + 0.0;
  if (isnan(state->priority)) ONDO_LOWER_ERROR(l, "the priority of '%s' is not a number", name);
  ONDO_PUSH(l->compiler->arena, machine->declared, state);
  ondo_map_put(&machine->by_name, ONDO_KEY(name), 0, state);
  read_links(l, state, use);
}

void ondo_any_declare(ondo_lowering *l, ondo_use *use) {
  ondo_machine *machine = ondo_machine_of(l, use->args[0].node, true);
  if (!use->chain) ONDO_LOWER_ERROR(l, ".Any() needs a transition, as in .Any().To(\"Dead\").When(...)");
  if (machine) read_links(l, &machine->root, use);
}

/* ---- Once all are declared ---- */

/* The state that a link names first. */
static ondo_machine_state *resolve(ondo_lowering *l, const ondo_machine *machine, const ondo_node *link) {
  l->where = link->where;
  return ondo_state_find(l, machine, link->items[0]->text);
}

static void add_state(ondo_lowering *l, ondo_machine *machine, ondo_machine_state *state) {
  int cells = 0;
  ONDO_EACH (argument, state->arguments) cells += ondo_field_width(argument->field);
  ONDO_PUSH(l->compiler->arena, machine->states, state);
  ONDO_PUSH(l->compiler->arena, machine->names, state->subject.name);
  state->number = ONDO_LENGTH(machine->states);
  state->depth = state->parent->depth + 1;
  state->request = ondo_request_add(l, machine->behaviour, state->subject, cells);
  if (machine->has_priorities) ondo_request_add(l, machine->behaviour, state->subject, 0);
  if (state->depth <= ONDO_LENGTH(machine->entered)) return;
  const char *name = ondo_name(l->compiler, "@machine.%s:entered.%d", machine->subject.name, state->depth);
  const ondo_field *entered = ondo_number_field(l, machine->behaviour->script, name, 0);
  ONDO_PUSH(l->compiler->arena, machine->entered, entered);
}

static void number_nested(ondo_lowering *l, ondo_machine *machine, ondo_machine_state *parent) {
  ONDO_EACH (child, parent->children) {
    add_state(l, machine, *child);
    if ((*child)->depth < DEEPEST_STATE) number_nested(l, machine, *child);
  }
  parent->last = ONDO_LENGTH(machine->states);
}

static int by_priority(const void *first, const void *second) {
  const ondo_machine_state *a = *(ondo_machine_state *const *)first, *b = *(ondo_machine_state *const *)second;
  if (a->priority == b->priority) return a->number - b->number;
  return a->priority < b->priority ? -1 : 1;
}

static void number_by_priority(ondo_lowering *l, ondo_machine *machine) {
  ondo_machine_state **sorted = machine->root.children;
  int count = ONDO_LENGTH(sorted);
  /* Until they are numbered for good, the order of declaration settles ties. */
  for (int i = 0; i < count; i++) sorted[i]->number = i;
  if (count) qsort(sorted, (size_t)count, sizeof(ondo_machine_state *), by_priority);
  number_nested(l, machine, &machine->root);
  for (int i = count - 1; i >= 0; i--) {
    if (i + 1 < count && sorted[i + 1]->priority == sorted[i]->priority) sorted[i]->last = sorted[i + 1]->last;
    char priority[48];
    snprintf(priority, sizeof priority, "%.17g", sorted[i]->priority);
    const char *name =
        ondo_name(l->compiler, "@machine.%s:held.%s", machine->subject.name, ondo_format_point(priority));
    sorted[i]->held = ondo_number_field(l, machine->behaviour->script, name, 0);
  }
}

static void resolve_transitions(ondo_lowering *l, ondo_machine_state *state) {
  ONDO_EACH (transition, state->transitions) transition->target = resolve(l, state->machine, transition->to);
}

void ondo_machine_complete(ondo_lowering *l, ondo_machine *machine) {
  if (!machine->declared) {
    ondo_error(l->compiler, machine->subject.where, "the machine '%s' has no states", machine->subject.name);
    return;
  }
  resolve_transitions(l, &machine->root);
  ONDO_EACH (each, machine->declared) {
    ondo_machine_state *state = *each;
    resolve_transitions(l, state);
    state->parent = state->in ? resolve(l, machine, state->in) : NULL;
    if (!state->parent) state->parent = &machine->root;
    ONDO_PUSH(l->compiler->arena, state->parent->children, state);
  }
  if (machine->has_priorities) {
    number_by_priority(l, machine);
    return;
  }
  number_nested(l, machine, &machine->root);
  ONDO_EACH (state, machine->declared) {
    if ((*state)->number || !(*state)->in) continue;
    ondo_error(l->compiler, (*state)->in->where,
               "following .In from the state '%s' leads round in a circle, or more than %d deep",
               (*state)->subject.name, DEEPEST_STATE);
    break;
  }
  machine->initial = machine->declared[0];
  ONDO_EACH (link, machine->node->links) {
    ondo_use initial;
    if (ondo_bind(l, *link, &initial)) machine->initial = resolve(l, machine, *link);
  }
}

/* ---- States that nothing reaches ---- */

static void reach(ondo_lowering *l, ondo_machine_state *target, ondo_machine_state ***pending) {
  if (target->targeted) return;
  target->targeted = true;
  while (target->children) target = target->children[0];
  for (ondo_machine_state *state = target; state && !state->reached; state = state->parent) {
    state->reached = true;
    ONDO_PUSH(l->compiler->scratch, *pending, state);
  }
}

void ondo_machines_warn_unreachable(ondo_lowering *l) {
  /* Lua and the host can switch to anything. */
  if (l->compiler->runs_lua || l->compiler->is_driven || l->compiler->errors) return;
  ondo_machine_state **all = NULL, **pending = NULL;
  for (int script = 0; script < ONDO_LENGTH(l->compiler->scripts); script++) {
    ondo_machine **machines = ondo_behaviour_of(l, script)->machines;
    ONDO_EACH (machine, machines) {
      (*machine)->root.reached = false;
      ONDO_EACH (state, (*machine)->declared) {
        (*state)->targeted = (*state)->reached = false;
        ONDO_PUSH(l->compiler->scratch, all, *state);
      }
    }
  }
  ONDO_EACH (state, all)
    if ((*state)->wanted) reach(l, *state, &pending);
  while (ONDO_LENGTH(pending)) {
    const ondo_machine_state *from = ONDO_POP(pending);
    ONDO_EACH (target, from->leads_to) reach(l, *target, &pending);
  }
  ONDO_EACH (state, all)
    if (!(*state)->reached)
      ondo_warning(l->compiler, (*state)->subject.where,
                   "nothing leads to the state '%s' of the machine '%s' in the script '%s'", (*state)->subject.name,
                   (*state)->machine->subject.name, (*state)->machine->script_name);
}
