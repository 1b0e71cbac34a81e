/* What an object holds and does, read from its columns by way of the schema, its legends and its behaviour. */
#include "api/world.h"
#include "blocks/behaviour/action.h"
#include "blocks/behaviour/machine.h"
#include "blocks/behaviour/tree.h"

#include <math.h>
#include <stdio.h>

#define NO_TIME (-1.0)

/* A span is kept a sub-tick short, and a wait that only polls is at most one long. */
enum { SHORTEST_TIMED_WAIT = 2 };

typedef struct inspection {
  const ondo_runtime *runtime;
  const double *cells;
  size_t stride;
  ondo_clock clock; /* of its script */
  void (*visit)(void *user, const ondo_detail *detail);
  void *user;
} inspection;

static double cell_at(const inspection *i, int column) { return i->cells[(size_t)column * i->stride]; }
static double cell_of(const inspection *i, const ondo_field *field) { return cell_at(i, field->column); }
static double now_on(const inspection *i, ondo_clock clock) {
  return i->runtime->state.globals[ONDO_GLOBAL_NOW + (int)clock];
}

static double in_seconds(const inspection *i, double subticks) {
  return isfinite(subticks) ? fmax(subticks, 0) / ONDO_SUBTICKS / i->runtime->settings->rate : NO_TIME;
}

static void tell(const inspection *i, ondo_detail_kind kind, int depth, ondo_subject subject, double seconds) {
  i->visit(i->user, &(ondo_detail){kind, depth, subject.name, subject.where.file, subject.where.line, seconds});
}

/* ---- Variables ---- */

static void tell_value(const inspection *i, ondo_detail_kind kind, int depth, const char *name, ondo_type type,
                       int column) {
  ondo_detail detail = {kind, depth, name, .seconds = NO_TIME};
  ondo_variant_from_cells(&detail.value, &i->runtime->state, type, i->cells + (size_t)column * i->stride, i->stride);
  i->visit(i->user, &detail);
}

static void tell_variables(const inspection *i, const ondo_layout *layout) {
  ONDO_EACH (field, layout->fields) {
    if (!ondo_field_is_authors(field) && !(field->flags & ONDO_FIELD_PROFILE)) continue;
    const char *name = field->name + !ondo_field_is_authors(field);
    if (!field->list_capacity) {
      tell_value(i, ONDO_DETAIL_VARIABLE, 0, name, field->type, field->column);
      continue;
    }
    tell_value(i, ONDO_DETAIL_LIST, 0, name, ONDO_TYPE_NUMBER, field->column);
    for (int item = 0; item < (int)cell_of(i, field); item++)
      tell_value(i, ONDO_DETAIL_ITEM, 1, name, field->type, field->column + 1 + item * ondo_type_width(field->type));
  }
}

/* ---- Machines and actions ---- */

static void tell_arguments(const inspection *i, const ondo_machine_state *state, int depth) {
  ONDO_EACH (argument, state->arguments)
    tell_value(i, ONDO_DETAIL_VARIABLE, depth, argument->name, argument->field->type, argument->field->column);
}

static void tell_active_states(const inspection *i, const ondo_machine_state *state) {
  if (state->depth > 1) tell_active_states(i, state->parent);
  const double age = now_on(i, i->clock) - cell_of(i, state->machine->entered[state->depth - 1]);
  tell(i, ONDO_DETAIL_STATE, state->depth, state->subject, in_seconds(i, age));
  tell_arguments(i, state, state->depth + 1);
}

static void tell_machine(const inspection *i, const ondo_machine *machine) {
  const int current = (int)cell_of(i, machine->current);
  tell(i, ONDO_DETAIL_MACHINE, 0, machine->subject, NO_TIME);
  if (current) tell_active_states(i, machine->states[current - 1]);
  for (int number = current - 1; machine->has_priorities && number > 0; number--) {
    const ondo_machine_state *state = machine->states[number - 1];
    if (cell_of(i, state->held) != number) continue;
    tell(i, ONDO_DETAIL_HELD_STATE, 1, state->subject, NO_TIME);
    tell_arguments(i, state, 2);
  }
}

static void tell_actions(const inspection *i, const ondo_repertoire *repertoire) {
  ONDO_EACH (each, repertoire->actions) {
    const ondo_move *action = *each;
    const int word = action->bit / ONDO_BITS_PER_CELL;
    if (!(ondo_to_bits(cell_of(i, repertoire->active[word])) & action->members[word])) continue;
    const double left = action->ends ? cell_of(i, action->ends) + 1 - now_on(i, i->clock) : INFINITY;
    tell(i, ONDO_DETAIL_ACTION, 0, action->subject, in_seconds(i, left));
  }
}

/* ---- Trees ---- */

static bool is_running(const inspection *i, const ondo_tree_node *node) {
  if (node->progress) return cell_of(i, node->progress) != 0;
  if (node->wait_column) return cell_at(i, node->wait_column) != 0;
  ONDO_EACH (child, node->children)
    if (is_running(i, *child)) return true;
  return false;
}

/* A child that its parent is at may have nothing to remember, as a Repeat between two rounds has not. */
static void tell_running_nodes(const inspection *i, const ondo_tree_node *node, int depth) {
  const ondo_node *head = node->head;
  ondo_detail detail = {ONDO_DETAIL_NODE, depth,  head->text + strlen("Tree."), head->where.file,
                        head->where.line, NO_TIME};
  if (node->kind == ONDO_TREE_STATE || node->kind == ONDO_TREE_ACTION)
    detail.value = (ondo_variant){ONDO_VARIANT_TEXT, .text = head->items[node->kind == ONDO_TREE_STATE]->text};
  i->visit(i->user, &detail);
  for (int index = 0; index < ONDO_LENGTH(node->children); index++) {
    const ondo_tree_node *child = node->children[index];
    bool runs = is_running(i, child);
    if (node->progress) runs = cell_of(i, node->progress) == index + 1;
    if (child->done) runs = cell_of(i, child->done) == 0;
    if (runs) tell_running_nodes(i, child, depth + 1);
  }
}

static void tell_tree(const inspection *i, const ondo_tree *tree) {
  tell(i, ONDO_DETAIL_TREE, 0, (ondo_subject){tree->name, tree->where}, NO_TIME);
  if (is_running(i, tree->nodes[0])) tell_running_nodes(i, tree->nodes[0], 1);
}

/* ---- Waits ---- */

/* A handler's run is named by its event and its rank, as in "On.Update()#2". */
static int length_without_rank(const char *name) {
  const char *mark = strrchr(name, '#');
  const bool is_rank = mark && mark[1] && !mark[1 + strspn(mark + 1, "0123456789")];
  return (int)(is_rank ? (size_t)(mark - name) : strlen(name));
}

static void tell_wait(const inspection *i, const ondo_legend *legend) {
  const int index = ondo_legend_next(legend, cell_at(i, legend->column), 0);
  if (index < 0) return;
  const ondo_meaning *wait = &legend->meanings[index];
  const char *run = wait->title ? wait->title : wait->name;
  char name[512];
  snprintf(name, sizeof name, "%.*s", length_without_rank(run), run);
  double left = cell_at(i, legend->wake) - now_on(i, (ondo_clock)legend->clock);
  if (legend->real_wake) left = fmin(left, cell_at(i, legend->real_wake) - now_on(i, ONDO_CLOCK_REAL));
  const double seconds = left >= SHORTEST_TIMED_WAIT ? in_seconds(i, left + 1) : NO_TIME;
  tell(i, ONDO_DETAIL_WAIT, 0, (ondo_subject){name, wait->where}, seconds);
}

/* ---- The whole ---- */

static void tell_doings(const inspection *i, const ondo_program *program, int script) {
  const ondo_behaviour *behaviour = (const ondo_behaviour *)ondo_program_part(program, ONDO_BEHAVIOUR_PART) + script;
  const ondo_forest *forests = ondo_program_part(program, ONDO_FORESTS_PART);
  ONDO_EACH (machine, behaviour->machines) tell_machine(i, *machine);
  if (behaviour->repertoire) tell_actions(i, behaviour->repertoire);
  for (int tree = 0; forests && tree < ONDO_LENGTH(forests[script].trees); tree++)
    tell_tree(i, forests[script].trees[tree]);
  ONDO_EACH (legend, program->settings.schema.pools[script].legends)
    if (legend->kind == ONDO_LEGEND_WAIT) tell_wait(i, legend);
}

ondo_status ondo_inspect_object(const ondo_world *world, ondo_handle object,
                                void (*visit)(void *user, const ondo_detail *detail), void *user) {
  const ondo_status status = visit ? ondo_objects_check(world) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  const ondo_runtime *runtime = &world->game->simulation.runtime;
  const ondo_slot *found = ondo_handle_find(world, object);
  if (!found && object != ONDO_GLOBALS) return ONDO_ERROR_NOT_FOUND;

  const ondo_permit permit = ondo_inspection_begin(world);
  inspection i = {runtime, runtime->state.globals, 1, .visit = visit, .user = user};
  if (found) {
    i.cells = ondo_object_cell(&runtime->state, found, 0);
    i.stride = runtime->state.pools[found->script].stride;
    i.clock = runtime->settings->scripts[found->script].clock;
  }
  tell_variables(&i, found ? runtime->state.pools[found->script].layout : &runtime->state.schema->globals);
  if (found) tell_doings(&i, &world->game->program, found->script);
  return ondo_inspection_end(world, permit);
}
