/* Reads the declarations of actions, and turns groups and rules into masks. */
#include "base/suggest.h"
#include "blocks/behaviour/action.h"

#include <stdlib.h>

enum { MOST_ACTIONS = 4096, DEEPEST_GROUP = 200 };

const char *const ondo_action_list_names[ONDO_ACTION_LISTS] = {"Start", "Update", "End", "Canceled", "Finally"};
static const char *const kind_names[] = {"an action", "a group", "a combo"};

static ondo_repertoire *need_repertoire(ondo_lowering *l) {
  ondo_behaviour *behaviour = ondo_behaviour_of(l, l->script->index);
  ondo_arena *arena = l->compiler->arena;
  if (!behaviour->repertoire)
    behaviour->repertoire = ONDO_BOX(arena, ondo_repertoire, behaviour, l->script->name, .by_name.arena = arena);
  return behaviour->repertoire;
}

ondo_move *ondo_move_named(const ondo_behaviour *behaviour, const char *name) {
  return behaviour->repertoire ? ondo_map_get(&behaviour->repertoire->by_name, ONDO_KEY(name), 0) : NULL;
}

static void offer_moves(ondo_suggestion *suggestion, const ondo_repertoire *repertoire) {
  for (int i = 0; repertoire && i < ONDO_LENGTH(repertoire->moves); i++)
    ondo_suggestion_offer(suggestion, repertoire->moves[i]->subject.name);
}

static void report_unknown(ondo_lowering *l, const ondo_repertoire *repertoire, const char *script, const char *name) {
  ondo_suggestion suggestion = {.wrong = name};
  offer_moves(&suggestion, repertoire);
  ONDO_LOWER_ERROR(l, "'%s' has no action, group or combo '%s'%s", script, name, ondo_suggestion_hint(&suggestion));
}

void ondo_move_report_unknown(ondo_lowering *l, const char *name) {
  if (!l->actor) {
    report_unknown(l, ondo_behaviour_of(l, l->script->index)->repertoire, l->script->name, name);
    return;
  }
  ondo_suggestion suggestion = {.wrong = name};
  for (int script = 0; script < ONDO_LENGTH(l->compiler->scripts); script++)
    offer_moves(&suggestion, ondo_behaviour_of(l, script)->repertoire);
  ONDO_LOWER_ERROR(l, "no script has an action, group or combo '%s'%s", name, ondo_suggestion_hint(&suggestion));
}

bool ondo_move_check_startable(ondo_lowering *l, const ondo_move *move) {
  if (move->kind == ONDO_MOVE_GROUP)
    ONDO_LOWER_ERROR(l, "'%s' is a group; only an action or a combo can be activated", move->subject.name);
  return move->kind != ONDO_MOVE_GROUP;
}

static void read_links(ondo_lowering *l, ondo_move *move, const ondo_use *use) {
  ONDO_EACH (each, use->chain) {
    const ondo_node *link = *each;
    ondo_use modifier;
    if (!ondo_bind(l, link, &modifier)) continue;
    for (int list = 0; list < ONDO_ACTION_LISTS; list++)
      if (ondo_link_is(link, ondo_action_list_names[list])) ondo_body_extend(l, &move->lists[list], link);
    if (ondo_link_is(link, "Requires")) ONDO_PUSH(l->compiler->arena, move->requirements, link);
    if (ondo_link_is(link, "Duration")) move->duration = link;
    if (ondo_link_is(link, "Cooldown")) move->cooldown = link;
    if (ondo_link_is(link, "Window")) move->window = link;
  }
}

static const ondo_field *need_field(ondo_lowering *l, const ondo_move *move, const char *what, double start) {
  const char *name = ondo_name(l->compiler, "@action.%s:%s", move->subject.name, what);
  return ondo_number_field(l, move->repertoire->behaviour->script, name, start);
}

void ondo_move_need_buffer(ondo_lowering *l, ondo_move *move) {
  if (move->buffered) return;
  move->buffered = need_field(l, move, "buffered", ONDO_UNBUFFERED);
  l->compiler->learned = true;
}

void ondo_move_declare(ondo_lowering *l, ondo_use *use) {
  ondo_arena *arena = l->compiler->arena;
  ondo_repertoire *repertoire = need_repertoire(l);
  const char *name = use->args[0].node->text;
  const ondo_move *twin = ondo_move_named(repertoire->behaviour, name);
  if (twin) {
    ONDO_LOWER_ERROR(l, "this script already has %s '%s', at line %d", kind_names[twin->kind], name,
                     twin->subject.where.line);
    return;
  }
  ondo_move *move = ONDO_BOX(arena, ondo_move, {name, l->where}, (ondo_move_kind)use->variant, repertoire, use->node);
  ONDO_PUSH(arena, repertoire->moves, move);
  ondo_map_put(&repertoire->by_name, ONDO_KEY(name), 0, move);
  move->request = ONDO_LENGTH(repertoire->behaviour->requests);
  for (int i = 0; i < ONDO_MOVE_REQUESTS; i++) ondo_request_add(l, repertoire->behaviour, move->subject, 1);
  if (move->kind == ONDO_MOVE_ACTION) {
    move->bit = ONDO_LENGTH(repertoire->actions);
    if (move->bit == MOST_ACTIONS) ONDO_LOWER_ERROR(l, "a script has at most %d actions", MOST_ACTIONS);
    ONDO_PUSH(arena, repertoire->actions, move);
    ONDO_PUSH(arena, repertoire->action_names, name);
  } else if (move->kind == ONDO_MOVE_COMBO) {
    ONDO_PUSH(arena, repertoire->combos, move);
    move->step = need_field(l, move, "step", 0);
    move->stepped = need_field(l, move, "stepped", 0);
  }
  read_links(l, move, use);
  if (move->duration) move->ends = need_field(l, move, "ends", INFINITY);
  if (move->cooldown) move->ready = need_field(l, move, "ready", 0);
  if (move->kind != ONDO_MOVE_GROUP && l->compiler->runs_lua) ondo_move_need_buffer(l, move);
}

void ondo_rule_declare(ondo_lowering *l, ondo_use *use) {
  ondo_repertoire *repertoire = need_repertoire(l);
  if (!use->chain) ONDO_LOWER_ERROR(l, "this rule says nothing; it needs .Blocks(...) or .Cancels(...)");
  ONDO_EACH (link, use->chain) {
    ondo_use modifier;
    if (ondo_bind(l, *link, &modifier)) ONDO_PUSH(l->compiler->arena, repertoire->rules, *link);
  }
}

/* ---- Once all are declared ---- */

/* Appends the moves that a name, or arrays of names, stand for. */
static void resolve(ondo_lowering *l, const ondo_repertoire *repertoire, const ondo_node *names, ondo_move ***moves) {
  if (ondo_node_is_array(names)) {
    ONDO_EACH (item, names->items) resolve(l, repertoire, *item, moves);
    return;
  }
  ondo_move *move = names->kind == ONDO_NODE_TEXT ? ondo_move_named(repertoire->behaviour, names->text) : NULL;
  l->where = names->where;
  if (move)
    ONDO_PUSH(l->compiler->arena, *moves, move);
  else if (names->kind == ONDO_NODE_TEXT)
    report_unknown(l, repertoire, repertoire->script_name, names->text);
  else
    ONDO_LOWER_ERROR(l, "actions are listed by their names in quotes, and this is %s",
                     ondo_describe(l, &(ondo_value){.node = names}));
}

static uint64_t *new_mask(ondo_lowering *l, const ondo_repertoire *repertoire) {
  return ONDO_NEW(l->compiler->arena, uint64_t, ONDO_LENGTH(repertoire->active));
}

static void report_cycle(ondo_lowering *l, ondo_move *const *path, int depth, const ondo_move *again) {
  const char *text = again->subject.name;
  for (int i = depth - 1; i >= 0; i--) {
    text = ondo_arena_print(l->compiler->scratch, "%s > %s", path[i]->subject.name, text);
    if (path[i] == again) break;
  }
  ondo_error(l->compiler, again->subject.where, "the group '%s' contains itself, in a cycle: %s", again->subject.name,
             text);
}

static void expand(ondo_lowering *l, ondo_move *move, ondo_move **path, int depth) {
  if (move->expanding) report_cycle(l, path, depth, move);
  if (move->members) return;
  move->members = new_mask(l, move->repertoire);
  if (move->kind == ONDO_MOVE_ACTION) {
    move->members[move->bit / ONDO_BITS_PER_CELL] = (uint64_t)1 << move->bit % ONDO_BITS_PER_CELL;
    return;
  }
  if (depth == DEEPEST_GROUP) {
    ondo_error(l->compiler, move->subject.where, "groups are nested more than %d deep", DEEPEST_GROUP);
    return;
  }
  path[depth] = move;
  move->expanding = true;
  resolve(l, move->repertoire, move->node->items[1], &move->parts);
  ONDO_EACH (part, move->parts) {
    expand(l, *part, path, depth + 1);
    for (int word = 0; word < ONDO_LENGTH(move->repertoire->active); word++)
      move->members[word] |= (*part)->members[word];
  }
  move->expanding = false;
}

static void check_combo(ondo_lowering *l, const ondo_move *combo) {
  l->where = combo->subject.where;
  if (!combo->node->items[1]->items) ONDO_LOWER_ERROR(l, "the combo '%s' has no steps", combo->subject.name);
  ONDO_EACH (each, combo->parts) {
    const ondo_move *step = *each;
    if (step->kind != ONDO_MOVE_ACTION)
      ONDO_LOWER_ERROR(l, "a combo's steps are actions, but '%s' is %s", step->subject.name, kind_names[step->kind]);
    else if (each != &ONDO_LAST(combo->parts) && !step->window && !combo->window)
      ONDO_LOWER_ERROR(l, "the combo '%s' needs a .Window(from, to) to lead out of '%s'", combo->subject.name,
                       step->subject.name);
  }
}

/* Each incoming action gets a verdict for each active one, in place of any earlier verdict. */
static void give_verdicts(const ondo_move *active, const ondo_move *incoming, bool blocks) {
  const ondo_repertoire *repertoire = active->repertoire;
  ONDO_EACH (each, repertoire->actions) {
    const ondo_move *action = *each;
    for (int word = 0; ondo_has_action(incoming->members, action->bit) && word < ONDO_LENGTH(repertoire->active);
         word++) {
      (blocks ? action->blockers : action->victims)[word] |= active->members[word];
      (blocks ? action->victims : action->blockers)[word] &= ~active->members[word];
    }
  }
}

static void apply_rule(ondo_lowering *l, const ondo_repertoire *repertoire, const ondo_node *link) {
  ondo_move **subjects = NULL, **objects = NULL;
  bool blocks = ondo_link_is(link, "Blocks");
  resolve(l, repertoire, link->head->items[0], &subjects);
  ONDO_EACH (item, link->items) resolve(l, repertoire, *item, &objects);
  ONDO_EACH (subject, subjects)
    ONDO_EACH (object, objects) give_verdicts(blocks ? *subject : *object, blocks ? *object : *subject, blocks);
}

static int by_written_order(const void *a, const void *b) {
  return (*(const ondo_node *const *)a)->serial - (*(const ondo_node *const *)b)->serial;
}

void ondo_repertoire_complete(ondo_lowering *l, ondo_repertoire *repertoire) {
  for (int word = 0; word * ONDO_BITS_PER_CELL < ONDO_LENGTH(repertoire->actions); word++) {
    const ondo_field *field =
        ondo_number_field(l, repertoire->behaviour->script, ondo_name(l->compiler, "@actions.%d", word), 0);
    ONDO_PUSH(l->compiler->arena, repertoire->active, field);
  }
  ondo_move *path[DEEPEST_GROUP];
  ONDO_EACH (move, repertoire->moves) expand(l, *move, path, 0);
  ONDO_EACH (combo, repertoire->combos) check_combo(l, *combo);
  ONDO_EACH (each, repertoire->actions) {
    ondo_move *action = *each;
    action->blockers = ondo_arena_copy(l->compiler->arena, action->members,
                                       sizeof(uint64_t) * (size_t)ONDO_LENGTH(repertoire->active));
    action->victims = new_mask(l, repertoire);
  }
  /* A rule kept in a Lua variable may have been added to after later ones. */
  if (repertoire->rules)
    qsort(repertoire->rules, (size_t)ONDO_LENGTH(repertoire->rules), sizeof(const ondo_node *), by_written_order);
  ONDO_EACH (link, repertoire->rules) apply_rule(l, repertoire, *link);
}
