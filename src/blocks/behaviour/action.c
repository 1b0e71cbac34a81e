/* The blocks of actions. */
#include "blocks/behaviour/action.h"

#include "blocks/families.h"

enum { IS_ACTIVE = ONDO_MOVE_REQUESTS, CAN_ACTIVATE };

static void *find_move(const ondo_behaviour *behaviour, const char *name) { return ondo_move_named(behaviour, name); }

static ondo_place lower_buffer(ondo_lowering *l, const ondo_use *use, ondo_move *move) {
  ondo_use buffer;
  if (!use->chain || !ondo_bind(l, ONDO_LAST(use->chain), &buffer)) return ONDO_CONST(l, ONDO_UNBUFFERED);
  ondo_move_need_buffer(l, move);
  /* A millionth of a tick over, since the last tick is included. */
  ondo_place span = ONDO_OP2(l, ADD, ondo_subticks(l, buffer.args[0].at[0]), ONDO_CONST(l, 1));
  ondo_place until = ONDO_OP2(l, ADD, span, ondo_script_now(l, move->repertoire->behaviour->script));
  return ONDO_OP2(l, MAX, ONDO_CONST(l, ONDO_UNBUFFERED), until);
}

static ondo_value lower_on_move(ondo_lowering *l, ondo_use *use, void *found) {
  ondo_move *move = found;
  if (use->variant == IS_ACTIVE) return ondo_bool(ondo_move_is_active(l, move));
  if ((use->variant == ONDO_ACTIVATE || use->variant == CAN_ACTIVATE) && !ondo_move_check_startable(l, move))
    return (ondo_value){0};
  if (use->variant == CAN_ACTIVATE) return ondo_bool(ondo_move_can_activate(l, move));
  ondo_place until = lower_buffer(l, use, move);
  ondo_request_make(l, move->repertoire->behaviour, move->request + use->variant, &until,
                    use->variant == ONDO_ACTIVATE);
  return (ondo_value){0};
}

static void lower_command(ondo_lowering *l, ondo_use *use) {
  const char *name = use->args[0].node->text;
  ondo_errand errand = {use, name, find_move, lower_on_move, use->statement ? ONDO_TYPE_UNKNOWN : ONDO_TYPE_BOOL};
  if (!ondo_errand_run(l, &errand)) ondo_move_report_unknown(l, name);
}

static void lower_refused(ondo_lowering *l, ondo_use *use) {
  const ondo_move *move = ondo_move_named(ondo_behaviour_of(l, l->script->index), use->args[0].node->text);
  if (!move) {
    ondo_move_report_unknown(l, use->args[0].node->text);
    return;
  }
  if (move->kind != ONDO_MOVE_GROUP) ondo_listen(l, move);
  ONDO_EACH (action, move->repertoire->actions)
    if (move->kind == ONDO_MOVE_GROUP && ondo_has_action(move->members, (*action)->bit)) ondo_listen(l, *action);
  ondo_event_provide(l, "blocker", ondo_scalar(ONDO_TYPE_TEXT, ondo_refusal_blocker(l, move->repertoire)));
  ondo_handler_fire(l);
}

static void lower_blocker(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_event_read(l, use, "blocker", ONDO_TYPE_TEXT);
}

#define MOVE(kind) ondo_move_lower, kind, .role = ONDO_ROLE_DECLARATION, .declare = ondo_move_declare
#define WINDOW "Window(later number from, later number to)"

static const ondo_block blocks[] = {
    {"Action", "(name name)", MOVE(ONDO_MOVE_ACTION),
     .chain =
         "Duration(later number seconds); Cooldown(later number seconds); Requires(later condition condition); " WINDOW
         "; Start(blocks body); Update(blocks body); End(blocks body); Canceled(blocks body); Finally(blocks body)",
     .doc = "Declares something that an object can be doing, beside other things.",
     .chain_doc = "Duration: Ends it this long after it starts.\n"
                  "Cooldown: Refuses it for this long after it starts.\n"
                  "Requires: Refuses it unless this holds.\n"
                  "Window: As a step of a combo: how long after its start the next step may follow.\n"
                  "Start: Runs as it starts.\n"
                  "Update: Runs on each tick while it is active.\n"
                  "End: Runs when it is deactivated, or its duration is over.\n"
                  "Canceled: Runs when it is cancelled.\n"
                  "Finally: Runs after End or Canceled."},
    {"Action.Group", "(name name, table members)", MOVE(ONDO_MOVE_GROUP),
     .doc = "One name for several actions or groups."},
    {"Action.Combo", "(name name, table steps)", MOVE(ONDO_MOVE_COMBO), .chain = WINDOW,
     .doc = "Actions in a row: within the window after one step started, activating the combo starts the next.",
     .chain_doc = "Window: How long after a step's start the next may follow, both ends included."},
    {"Action.Rule", "(lua actions)", .role = ONDO_ROLE_DECLARATION, .declare = ondo_rule_declare,
     .chain = "Blocks(lua other, lua... more); Cancels(lua other, lua... more)",
     .doc = "What these actions refuse while they are active, and what they cancel as they start. The last rule wins.",
     .chain_doc = "Blocks: Refuses those while these are active.\n"
                  "Cancels: Cancels those as these start."},
    {"Action.Activate", "(name action)", lower_command, ONDO_ACTIVATE, .chain = "Buffer(number seconds)",
     .doc = "Starts an action or a combo's next step, unless it is refused.",
     .chain_doc = "Buffer: If it is refused, tries again on each tick for this long."},
    {"Action.Deactivate", "(name action)", lower_command, ONDO_DEACTIVATE,
     .doc = "Ends the action, or all of a group, if it is active; .End runs."},
    {"Action.Cancel", "(name action)", lower_command, ONDO_CANCEL,
     .doc = "Cancels the action, or all of a group, if it is active; .Canceled runs."},
    {"Action.IsActive", "(name action) -> bool", lower_command, IS_ACTIVE,
     .doc = "Whether the action, or any of a group or a combo, is active."},
    {"Action.CanActivate", "(name action) -> bool", lower_command, CAN_ACTIVATE,
     .doc = "Whether the action would start now."},
    {"On.ActionRefused", "(name action)", lower_refused, .role = ONDO_ROLE_EVENT, .phase = ONDO_PHASE_CALLED,
     .doc = "At once when the action's activation is refused."},
    {"Action.Blocker", "() -> text", lower_blocker, .home = "On.ActionRefused",
     .doc = "The action that was in the way: the refused one itself, for a requirement or a cooldown."},
};

const ondo_family ondo_action_family = {"Actions", ONDO_BLOCKS(blocks)};
