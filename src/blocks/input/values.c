/* Reading an action: that of the present event, or one by name. */
#include "blocks/families.h"
#include "blocks/input/input.h"

typedef enum aspect { VALUE, DIRECTION, MAGNITUDE, PRESSED, HELD, RELEASED, ASPECT_COUNT } aspect;

static const struct {
  const char *name;
  ondo_type type;
} aspects[ASPECT_COUNT] = {
    {"input.value", ONDO_TYPE_NUMBER}, {"input.direction", ONDO_TYPE_VECTOR2}, {"input.magnitude", ONDO_TYPE_NUMBER},
    {"input.pressed", ONDO_TYPE_BOOL}, {"input.held", ONDO_TYPE_BOOL},         {"input.released", ONDO_TYPE_BOOL},
};

void ondo_describe_reading(ondo_kernel_call *call) {
  const ondo_reading *reading = ondo_reading_of(call);
  if (!reading) return;
  call->out[ONDO_OUT_X] = reading->value[0];
  call->out[ONDO_OUT_Y] = reading->value[1];
  call->out[ONDO_OUT_DIRECTED] = call->runtime->input->map->actions[(int)call->in[1]].shape != ONDO_INPUT_BUTTON;
  call->out[ONDO_OUT_PRESSED] = reading->presses > 0;
  call->out[ONDO_OUT_HELD] = reading->held || reading->presses;
  call->out[ONDO_OUT_RELEASED] = reading->releases > 0;
}

static ondo_value lower_aspect(ondo_lowering *l, aspect which, ondo_input_shape shape, const ondo_place *out) {
  if (which >= PRESSED) return ondo_bool(out[ONDO_OUT_PRESSED + which - PRESSED]);
  ondo_place x = out[ONDO_OUT_X], y = out[ONDO_OUT_Y];
  ondo_value vector = {ONDO_TYPE_VECTOR2, .at = {x, y}};
  if (which == VALUE) return shape == ONDO_INPUT_VECTOR ? vector : ondo_number(x);
  ondo_place length = ONDO_OP1(l, SQRT, ONDO_OP3(l, ADD_PRODUCT, ONDO_OP2(l, MULTIPLY, x, x), y, y));
  if (which == MAGNITUDE) return ondo_number(length);
  return ondo_each(l, ONDO_OP_DIVIDE_OR_ZERO, vector,
                   ondo_number(ONDO_OP2(l, MULTIPLY, length, out[ONDO_OUT_DIRECTED])));
}

void ondo_provide_reading(ondo_lowering *l, ondo_input_shape shape, const ondo_place *out) {
  for (aspect which = 0; which < ASPECT_COUNT; which++)
    ondo_event_provide(l, aspects[which].name, lower_aspect(l, which, shape, out));
}

void ondo_provide_player(ondo_lowering *l, ondo_place player) {
  ondo_event_provide(l, "input.player", ondo_number(player));
}

static void lower_read(ondo_lowering *l, ondo_use *use) {
  aspect which = (aspect)use->variant;
  if (!ondo_given(&use->args[0])) {
    if (use->chain)
      ONDO_LOWER_ERROR(l, ".ForPlayer needs an action's name, as in %s(\"Jump\")", use->node->block->name);
    use->result = ondo_event_read(l, use, aspects[which].name, aspects[which].type);
    use->result.shapeless = which == VALUE && ondo_is_constant(l, &use->result, NULL);
    return;
  }
  ondo_action_argument action;
  if (!ondo_lower_input_action(l, use->args[0].node, &action)) return;
  ondo_place in[] = {ondo_lower_for_player(l, use, ondo_own_player(l)), action.index}, out[ONDO_OUT_COUNT];
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){ondo_describe_reading}, in, ONDO_COUNT(in), out, ONDO_OUT_COUNT);
  use->result = lower_aspect(l, which, action.shape, out);
}

static void lower_player(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_event_read(l, use, "input.player", ONDO_TYPE_NUMBER);
}

static void is_live(ondo_kernel_call *call) {
  const ondo_reading *reading = ondo_reading_of(call);
  call->out[0] = reading && reading->live;
}

static void lower_is_live(ondo_lowering *l, ondo_use *use) {
  ondo_action_argument action;
  if (!ondo_lower_input_action(l, use->args[0].node, &action)) return;
  const ondo_place in[] = {ondo_lower_for_player(l, use, ondo_own_player(l)), action.index};
  use->result = ondo_bool(ondo_ask(l, (ondo_kernel_spec){is_live}, in, ONDO_COUNT(in)));
}

static void has_pad(ondo_kernel_call *call) {
  int player = ondo_player_index(call->in[0]);
  call->out[0] = player >= 0 && call->runtime->input->devices->connected >> player & 1;
}

static void lower_has_pad(ondo_lowering *l, ondo_use *use) {
  ondo_place player = ondo_given(&use->args[0]) ? use->args[0].at[0] : ondo_own_player(l);
  ondo_kernel_spec spec = {has_pad, .accesses = {{ONDO_READS, ONDO_OF_WORLD, "@pads"}}};
  use->result = ondo_bool(ondo_ask(l, spec, &player, 1));
}

#define FOR_PLAYER "ForPlayer: Reads that player's action, in place of the object's player's."
#define READ(name, type, which, about)                                                                 \
  {                                                                                                    \
    name, "(later text action?) -> " type, lower_read, which, about,                                   \
        .chain = "ForPlayer(number player)", .home = "On.Input or When.Input, or must name an action", \
        .chain_doc = FOR_PLAYER                                                                        \
  }

static const ondo_block blocks[] = {
    READ("Input.Value", "any", VALUE,
         "The value of the event, or of that action: a number, or a Vector2 for a vector."),
    READ("Input.Direction", "vector2", DIRECTION,
         "The action's value, normalised. An axis lies along x; a button gives zero."),
    READ("Input.Magnitude", "number", MAGNITUDE, "The length of the action's value."),
    READ("Input.IsPressed", "bool", PRESSED, "Whether the action went down in this tick."),
    READ("Input.IsHeld", "bool", HELD, "Whether the action is down, or was tapped in this tick."),
    READ("Input.IsReleased", "bool", RELEASED, "Whether the action went up in this tick."),
    {"Input.IsLive", "(later text action) -> bool", lower_is_live, .chain = "ForPlayer(number player)",
     .doc = "Whether the player's mode lets the action be heard in this tick.", .chain_doc = FOR_PLAYER},
    {"Input.Player", "() -> number", lower_player, .home = "On.Input, When.Input, When.PlayerJoined or When.PlayerLeft",
     .doc = "The player whose event this is."},
    {"Input.HasPad", "(number player?) -> bool", lower_has_pad,
     .doc = "Whether that player, or the object's, has a pad."},
};

const ondo_family ondo_input_value_family = {"Input values", ONDO_BLOCKS(blocks)};
