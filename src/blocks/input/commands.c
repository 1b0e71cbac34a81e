/* Blocks that change how input works: modes, rebinding, text entry and pads. */
#include "blocks/families.h"
#include "blocks/input/input.h"

#include "compile/variables.h"
#include "input/entry.h"
#include "input/rebind.h"

static ondo_kernel_spec changing(ondo_kernel *kernel, const char *what) {
  return (ondo_kernel_spec){kernel, .accesses = {{ONDO_WRITES, ONDO_OF_WORLD, what}}};
}

/* Calls a kernel for a block's `.ForPlayer(n)`, or else for every player. */
static void lower_for_players(ondo_lowering *l, const ondo_use *use, ondo_kernel_spec spec, ondo_place argument) {
  ondo_place in[] = {argument, ondo_lower_for_player(l, use, ONDO_CONST(l, 0))};
  ondo_ir_kernel(l->ir, spec, in, ondo_find_link(use, "ForPlayer") ? 2 : 1, NULL, 0);
}

static bool is_for_player(const ondo_kernel_call *call, int player) {
  return call->in_count == 1 || call->in[1] == player + 1;
}

/* ---- Modes ---- */

typedef enum mode_change { PUSH, SET, POP } mode_change;

static void push_mode(ondo_kernel_call *call) {
  for (int player = 0; player < ONDO_MOST_PLAYERS; player++)
    if (is_for_player(call, player) && !ondo_input_push_mode(call->runtime->input, player, (int)call->in[0]))
      ondo_report_once(call->runtime->reporter, ONDO_WARNING, call->where,
                       "%d input modes are pushed already, so this one is not; is an Input.PopMode() missing?",
                       ONDO_DEEPEST_MODES);
}

static void pop_mode(ondo_kernel_call *call) {
  for (int player = 0; player < ONDO_MOST_PLAYERS; player++)
    if (is_for_player(call, player)) ondo_input_pop_mode(call->runtime->input, player);
}

static void set_mode(ondo_kernel_call *call) {
  pop_mode(call);
  push_mode(call);
}

static void lower_mode_change(ondo_lowering *l, ondo_use *use) {
  static ondo_kernel *const kernels[] = {[PUSH] = push_mode, [SET] = set_mode, [POP] = pop_mode};
  ondo_place mode = {0};
  if (use->variant != POP) {
    const char *name = use->args[0].node->text;
    ondo_problem problem;
    if (ondo_input_find_mode(ondo_input_map_of(l), name, &problem) < 0) ONDO_LOWER_ERROR(l, "%s", problem.text);
    mode = ondo_text_constant(l, name).at[0];
  }
  lower_for_players(l, use, changing(kernels[use->variant], "@input modes"), mode);
}

/* ---- Parts of actions ---- */

typedef enum purpose { TO_LABEL, TO_REBIND } purpose;

/* `name` is empty if no part was given. */
static bool choose_part(ondo_input_part *part, const ondo_input_action *action, const char *name, purpose why,
                        ondo_problem *problem) {
  *part = ONDO_PART_NONE;
  if (why == TO_REBIND && action->steps)
    return ondo_problem_set(problem, "'%.100s' is a sequence; rebind its steps", action->name);
  if (*name) return ondo_input_part_parse(part, action->shape, name, problem);
  if (why == TO_LABEL) return true;
  if (action->shape == ONDO_INPUT_VECTOR)
    return ondo_problem_set(
        problem, "'%.100s' is a vector, so say which part to rebind: 'up', 'down', 'left' or 'right'", action->name);
  *part = ONDO_PART_RIGHT;
  return true;
}

/* The arguments of a kernel about a part. The last two are texts. */
enum { IN_PLAYER, IN_ACTION, IN_PART, IN_NAME, IN_COUNT };

static bool find_part(const ondo_kernel_call *call, purpose why, ondo_input_part *part, ondo_problem *problem) {
  const ondo_runtime *runtime = call->runtime;
  return choose_part(part, &runtime->input->map->actions[(int)call->in[IN_ACTION]],
                     ondo_texts_get(runtime->state.texts, (int)call->in[IN_PART]), why, problem);
}

static bool take_part(const ondo_kernel_call *call, purpose why, ondo_input_part *part) {
  ondo_problem problem;
  if (!ondo_reading_of(call)) return false;
  if (find_part(call, why, part, &problem)) return true;
  ondo_report_once(call->runtime->reporter, ONDO_WARNING, call->where, "%s", problem.text);
  return false;
}

static bool lower_part(ondo_lowering *l, const ondo_use *use, purpose why, ondo_place in[IN_COUNT]) {
  ondo_action_argument action;
  if (!ondo_lower_input_action(l, use->args[0].node, &action)) return false;
  in[IN_ACTION] = action.index;
  in[IN_NAME] = action.name;
  in[IN_PART] = use->args[1].at[0];
  double name;
  ondo_problem problem;
  if (action.fixed >= 0 && ondo_ir_is_constant(l->ir, in[IN_PART], &name) &&
      !choose_part(&(ondo_input_part){0}, &ondo_input_map_of(l)->actions[action.fixed],
                   ondo_texts_get(l->compiler->texts, (int)name), why, &problem))
    ONDO_LOWER_ERROR(l, "%s", problem.text);
  in[IN_PLAYER] = ondo_lower_for_player(l, use, ondo_own_player(l));
  return true;
}

/* ---- Rebinding ---- */

/* Gives the part, which is none if there is nothing to wait for. */
static void begin_rebinding(ondo_kernel_call *call) {
  ondo_input_part part = ONDO_PART_NONE;
  if (take_part(call, TO_REBIND, &part))
    ondo_rebind_begin(call->runtime->input, ondo_player_index(call->in[IN_PLAYER]), (int)call->in[IN_NAME], part);
  call->out[0] = part;
}

static void poll_rebinding(ondo_kernel_call *call) {
  int player = ondo_player_index(call->in[0]);
  call->out[0] = player < 0 || ondo_rebind_poll(call->runtime->input, player, (int)call->in[1], call->in[2]);
}

/* Waits one tick of real time, because a settings menu has usually paused the game. Jump to the label to do so again.
 */
static ondo_label lower_next_tick(ondo_lowering *l) {
  ondo_label again = ondo_ir_new_label(l->ir);
  ondo_ir_label(l->ir, again);
  ondo_suspend(l, ONDO_CONST(l, 0), true);
  return again;
}

static void lower_rebind(ondo_lowering *l, ondo_use *use) {
  ondo_place in[IN_COUNT];
  if (!lower_part(l, use, TO_REBIND, in)) return;
  ondo_place part = ondo_ask(l, changing(begin_rebinding, "@rebinding"), in, IN_COUNT);
  const ondo_value values[] = {ondo_number(in[IN_PLAYER]), ondo_scalar(ONDO_TYPE_TEXT, in[IN_NAME]), ondo_number(part)};
  ondo_storage kept[ONDO_COUNT(values)];
  static const char *const roles[] = {"player", "action", "part"};
  const ondo_nest outer = ondo_nest_enter(l, "Rebind", ONDO_NEST_NO_LOOP);
  for (int i = 0; i < ONDO_COUNT(values); i++) kept[i] = ondo_hold(l, values[i], roles[i]);

  ondo_label again = lower_next_tick(l);
  l->run->nest = outer;
  for (int i = 0; i < ONDO_COUNT(values); i++) in[i] = ondo_storage_load(l, &kept[i]).at[0];
  ondo_ir_jump_unless(l->ir, ondo_ask(l, changing(poll_rebinding, "@rebinding"), in, ONDO_COUNT(values)), again);
}

static void reset_bindings(ondo_kernel_call *call) {
  for (int player = 0; player < ONDO_MOST_PLAYERS; player++)
    if (is_for_player(call, player)) ondo_rebind_reset(call->runtime->input, player);
}

static void lower_reset(ondo_lowering *l, ondo_use *use) {
  lower_for_players(l, use, changing(reset_bindings, "@bindings"), (ondo_place){0});
}

/* Gives the label, and whether there is no such part. */
static void make_label(ondo_kernel_call *call) {
  ondo_runtime *runtime = call->runtime;
  ondo_input_part part;
  if (!ondo_reading_of(call)) return;
  call->out[1] = !find_part(call, TO_LABEL, &part, &(ondo_problem){0});
  if (call->out[1] != 0) return;
  char label[ONDO_LABEL_SIZE];
  ondo_rebind_label(runtime->input, ondo_player_index(call->in[IN_PLAYER]), (int)call->in[IN_ACTION], part, label);
  const char *text = ondo_texts_intern(runtime->state.texts, label, strlen(label));
  if (text)
    call->out[0] = ondo_text_id(text);
  else
    ondo_runtime_out_of_memory(runtime, call->where);
}

static void warn_of_part(ondo_kernel_call *call) { take_part(call, TO_LABEL, &(ondo_input_part){0}); }

static void lower_label(ondo_lowering *l, ondo_use *use) {
  ondo_place in[IN_COUNT], out[2];
  ondo_kernel_spec spec = {make_label, .accesses = {{ONDO_READS, ONDO_OF_WORLD, "@bindings"}}};
  if (!lower_part(l, use, TO_LABEL, in)) return;
  ondo_ir_kernel(l->ir, spec, in, IN_COUNT, out, 2);
  ondo_ir_report_if(l->ir, out[1], (ondo_kernel_spec){warn_of_part}, in, IN_COUNT);
  use->result = ondo_scalar(ONDO_TYPE_TEXT, out[0]);
}

/* ---- Text ---- */

static void begin_entry(ondo_kernel_call *call) {
  call->out[0] = ondo_entry_begin(call->runtime->input, (int)call->in[0], call->in[1]);
}

static void poll_entry(ondo_kernel_call *call) {
  int text = (int)call->in[1];
  call->out[0] = ondo_entry_poll(call->runtime->input, call->in[0], &text);
  call->out[1] = text;
}

static void lower_read_text(ondo_lowering *l, ondo_use *use) {
  const ondo_storage *target = use->args[0].storage;
  if (!ondo_note_write(l, target, &(ondo_value){ONDO_TYPE_TEXT})) return;
  ondo_value before = ondo_storage_load(l, target);
  if (before.type != ONDO_TYPE_TEXT || before.is_list) {
    ONDO_LOWER_ERROR(l, "Input.ReadText needs a text variable, but this one is %s", ondo_describe(l, &before));
    return;
  }
  ondo_place in[] = {before.at[0], use->args[1].at[0]}, out[2];
  const ondo_nest outer = ondo_nest_enter(l, "ReadText", ONDO_NEST_NO_LOOP);
  ondo_storage ticket = ondo_hold(l, ondo_number(ondo_ask(l, changing(begin_entry, "@text entry"), in, 2)), "ticket");

  ondo_label again = lower_next_tick(l);
  l->run->nest = outer;
  /* The variable may be another object's, and the way to it does not last through a wait. */
  ondo_use afresh;
  if (!ondo_bind(l, use->node, &afresh)) return;
  target = afresh.args[0].storage;
  in[0] = ondo_storage_load(l, &ticket).at[0];
  in[1] = ondo_storage_load(l, target).at[0];
  ondo_ir_kernel(l->ir, changing(poll_entry, "@text entry"), in, 2, out, 2);
  ondo_storage_store(l, target, ondo_scalar(ONDO_TYPE_TEXT, out[1]));
  ondo_ir_jump_unless(l->ir, out[0], again);
}

/* ---- Pads ---- */

static void move_pad(ondo_kernel_call *call) {
  int from = ondo_player_index(call->in[0]), to = ondo_player_index(call->in[1]);
  if (from >= 0 && to >= 0) ondo_input_move_pad(call->runtime->input, from, to);
}

static void lower_move_pad(ondo_lowering *l, ondo_use *use) {
  const ondo_place in[] = {use->args[0].at[0], use->args[1].at[0]};
  double player;
  for (int i = 0; i < ONDO_COUNT(in); i++)
    if (ondo_ir_is_constant(l->ir, in[i], &player) && ondo_player_index(player) < 0)
      ONDO_LOWER_ERROR(l, "Input.MovePad takes players from 1 to %d, not %g", ONDO_MOST_PLAYERS, player);
  ondo_kernel_spec spec = changing(move_pad, "@pads");
  spec.accesses[1] = (ondo_access){ONDO_WRITES, ONDO_OF_WORLD, "@bindings"}; /* labels follow the device */
  ondo_ir_kernel(l->ir, spec, in, ONDO_COUNT(in), NULL, 0);
}

static void rumble(ondo_kernel_call *call) {
  int player = ondo_player_index(call->in[0]);
  if (player >= 0) ondo_devices_rumble(call->runtime->input->devices, player, call->in[1], call->in[2], call->in[3]);
}

static void lower_rumble(ondo_lowering *l, ondo_use *use) {
  const ondo_value *args = use->args;
  ondo_place in[] = {ondo_lower_for_player(l, use, ondo_own_player(l)), args[0].at[0], args[use->count - 2].at[0],
                     args[use->count - 1].at[0]};
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){rumble, .flags = ONDO_KERNEL_ORDERED}, in, ONDO_COUNT(in), NULL, 0);
}

#define FOR_PLAYER .chain = "ForPlayer(number player)"

static const ondo_block blocks[] = {
    {"Input.PushMode", "(name mode)", lower_mode_change, PUSH, FOR_PLAYER,
     .doc = "From the next tick only this mode's actions are live, for all players.",
     .chain_doc = "ForPlayer: For that player alone."},
    {"Input.SetMode", "(name mode)", lower_mode_change, SET, FOR_PLAYER,
     .doc = "Puts this mode in place of the top one.", .chain_doc = "ForPlayer: For that player alone."},
    {"Input.PopMode", "()", lower_mode_change, POP, FOR_PLAYER,
     .doc = "Goes back to the mode before. With none left, every action is live.",
     .chain_doc = "ForPlayer: For that player alone."},
    {"Input.Rebind", "(later text action, text part?)", lower_rebind, FOR_PLAYER, .flags = ONDO_BLOCK_WAITS,
     .doc = "Waits for the player's next control, swallows that press, and binds it. The profile keeps the change.",
     .chain_doc = "ForPlayer: For that player, in place of the object's."},
    {"Input.ResetBindings", "()", lower_reset, FOR_PLAYER, .doc = "Forgets the rebindings of all players.",
     .chain_doc = "ForPlayer: For that player alone."},
    {"Input.Label", "(later text action, text part?) -> text", lower_label, FOR_PLAYER,
     .doc = "What to tell the player to press, on the device that they used last.",
     .chain_doc = "ForPlayer: For that player, in place of the object's."},
    {"Input.ReadText", "(variable text, number most)", lower_read_text, .flags = ONDO_BLOCK_WAITS,
     .doc = "Waits while the keyboard edits the variable, until Return, or Escape, which takes the changes back."},
    {"Input.MovePad", "(number fromPlayer, number toPlayer)", lower_move_pad,
     .doc = "Gives one player's pad to another. If that player has one too, they swap."},
    {"Input.Rumble", "(number strength, number seconds); (number low, number high, number seconds)", lower_rumble,
     FOR_PLAYER, .doc = "Shakes the player's pad. Strengths go from 0 to 1.",
     .chain_doc = "ForPlayer: For that player, in place of the object's."},
};

const ondo_family ondo_input_command_family = {"Input modes, rebinding and text", ONDO_BLOCKS(blocks)};
