/* The mouse. */
#include "blocks/families.h"
#include "blocks/input/input.h"

#include "base/suggest.h"
#include "blocks/hitbox.h"
#include "blocks/object.h"
#include "blocks/present/sketch.h"
#include "blocks/transform.h"
#include "present/camera.h"
#include "present/menus.h"
#include "present/pick.h"

typedef enum happening { CLICK, RELEASE, MOVE, WHEEL, HAPPENING_COUNT } happening;

typedef struct listener {
  happening happening;
  int button;
} listener;

static int count_of(const ondo_runtime *runtime, const listener *heard) {
  const ondo_input_news *news = &runtime->input->news;
  switch (heard->happening) {
  case CLICK: return news->clicks[heard->button];
  case RELEASE: return news->unclicks[heard->button];
  case MOVE: return news->moved;
  default: return news->wheel != 0;
  }
}

static bool is_due(const ondo_runtime *runtime, const void *data) { return count_of(runtime, data) > 0; }
static void count_events(ondo_kernel_call *call) { call->out[0] = count_of(call->runtime, call->data); }
static void read_wheel(ondo_kernel_call *call) { call->out[0] = call->runtime->input->news.wheel; }
static void read_motion(ondo_kernel_call *call) {
  memcpy(call->out, call->runtime->input->news.motion, 2 * sizeof(double));
}

static ondo_value lower_turn(ondo_lowering *l) {
  return ondo_number(ondo_ask(l, (ondo_kernel_spec){read_wheel}, NULL, 0));
}

static ondo_value lower_motion(ondo_lowering *l) {
  ondo_value motion = {ONDO_TYPE_VECTOR2};
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){read_motion}, NULL, 0, motion.at, 2);
  return motion;
}

static bool find_happening(ondo_lowering *l, const char *name, listener *heard) {
  static const char *const names[HAPPENING_COUNT] = {"Click", "Release", "Move", "Wheel"};
  ondo_suggestion suggestion = {.wrong = name};
  for (heard->happening = 0; heard->happening < HAPPENING_COUNT; heard->happening++) {
    if (!strcmp(names[heard->happening], name)) return true;
    ondo_suggestion_offer(&suggestion, names[heard->happening]);
  }
  ONDO_LOWER_ERROR(l, "unknown mouse event '%s'%s", name,
                   suggestion.best ? ondo_suggestion_hint(&suggestion)
                                   : "; there are 'Click', 'Release', 'Move' and 'Wheel'");
  return false;
}

static bool find_button(ondo_lowering *l, const char *name, listener *heard) {
  heard->button = ondo_input_code(ONDO_INPUT_MOUSE_BUTTON, name) - 1;
  if (heard->happening >= MOVE)
    ONDO_LOWER_ERROR(l, "only 'Click' and 'Release' take a button");
  else if (heard->button < 0)
    ONDO_LOWER_ERROR(l, "unknown mouse button '%s'; there are 'left', 'middle', 'right', 'x1' and 'x2'", name);
  return heard->happening < MOVE && heard->button >= 0;
}

/* So that Input.Value() and its kin mean here what they would for a binding. */
static void provide(ondo_lowering *l, happening what) {
  ondo_place one = ONDO_CONST(l, 1), out[ONDO_OUT_COUNT] = {0};
  if (what == CLICK) out[ONDO_OUT_X] = out[ONDO_OUT_PRESSED] = out[ONDO_OUT_HELD] = one;
  if (what == RELEASE) out[ONDO_OUT_RELEASED] = one;
  if (what >= MOVE) {
    ondo_value value = what == MOVE ? lower_motion(l) : lower_turn(l);
    memcpy(out + ONDO_OUT_X, value.at, 2 * sizeof *out);
    out[ONDO_OUT_DIRECTED] = one;
  }
  ondo_provide_reading(l, what == MOVE ? ONDO_INPUT_VECTOR : ONDO_INPUT_AXIS, out);
  ondo_provide_player(l, one);
}

static void lower_event(ondo_lowering *l, ondo_use *use) {
  listener *heard = ONDO_NEW(l->arena, listener, 1);
  if (!find_happening(l, use->args[0].node->text, heard)) return;
  if (ondo_given(&use->args[1]) && !find_button(l, use->args[1].node->text, heard)) return;
  l->event->handler->due = is_due;
  l->event->handler->data = heard;
  ondo_place count = ondo_ask(l, (ondo_kernel_spec){count_events, heard}, NULL, 0);
  ondo_event_loop events = ondo_event_loop_begin(l, ONDO_CONST(l, 0), count);
  provide(l, heard->happening);
  ondo_handler_fire(l);
  ondo_event_loop_end(l, &events);
}

static void lower_position(ondo_lowering *l, ondo_use *use) {
  ondo_storage position =
      ondo_storage_at((ondo_field){.type = ONDO_TYPE_VECTOR2}, ondo_global(ondo_input_map_of(l)->columns.mouse));
  use->result = ondo_storage_load(l, &position);
}

static void lower_world_position(ondo_lowering *l, ondo_use *use) {
  const ondo_show *show = ondo_show_of(l);
  lower_position(l, use);
  ondo_place zoom = ONDO_LOAD(l, ondo_global(show->camera + ONDO_CAMERA_ZOOM)), point[2];
  ondo_place pixels_per_unit = ONDO_OP2(l, MULTIPLY, zoom, ONDO_CONST(l, ONDO_PIXELS_PER_UNIT));
  const ondo_place from_centre[] = {ONDO_OP2(l, SUBTRACT, use->result.at[0], ONDO_CONST(l, show->width / 2)),
                                    ONDO_OP2(l, SUBTRACT, ONDO_CONST(l, show->height / 2), use->result.at[1])};
  for (int i = 0; i < 2; i++)
    point[i] = ONDO_OP2(l, ADD, ONDO_LOAD(l, ondo_global(show->camera + ONDO_CAMERA_POSITION + i)),
                        ONDO_OP2(l, DIVIDE, from_centre[i], pixels_per_unit));
  use->result = ondo_on_the_ground(l, point);
}

static void pick(ondo_kernel_call *call) {
  const ondo_runtime *runtime = call->runtime;
  call->out[0] = ondo_pick(runtime, call->data, ondo_point_from_cells(call->in, runtime->state.schema->dimensions));
}

static void lower_pick(ondo_lowering *l, ondo_use *use) {
  const ondo_script_set *scripts = ondo_with_hitboxes(l, ondo_given(&use->args[0]) ? &use->args[0] : NULL);
  ondo_kernel_spec spec = {pick, scripts};
  ondo_sees_poses(l, &spec, scripts);
  /* Only the options of a drawing change what is on top, and they enable nothing. */
  const char *layer = ondo_look_being_computed(l, "layer"), *visible = ondo_look_being_computed(l, "visible");
  spec.accesses[ONDO_POSE_PARTS] = (ondo_access){ONDO_READS, ONDO_OF_OTHERS, layer ? layer : ONDO_ENABLED, scripts};
  if (visible) spec.accesses[ONDO_POSE_PARTS + 1] = (ondo_access){ONDO_READS, ONDO_OF_OTHERS, visible, scripts};
  lower_world_position(l, use);
  use->result = ondo_object(ondo_ask(l, spec, use->result.at, l->dimensions), scripts);
}

static void is_over_ui(ondo_kernel_call *call) {
  call->out[0] = ondo_menus_in_the_way(call->runtime) || ondo_widgets_cover_mouse(call->runtime);
}

static void lower_is_over_ui(ondo_lowering *l, ondo_use *use) {
  const ondo_kernel_spec spec = {is_over_ui, .flags = ONDO_KERNEL_OPAQUE, .why_opaque = "looks at every widget"};
  use->result = ondo_bool(ondo_ask(l, spec, NULL, 0));
}

static void lower_delta(ondo_lowering *l, ondo_use *use) { use->result = lower_motion(l); }
static void lower_wheel(ondo_lowering *l, ondo_use *use) { use->result = lower_turn(l); }

static const ondo_block blocks[] = {
    {"On.Mouse", "(name event, name button?)", lower_event, .role = ONDO_ROLE_EVENT, .phase = ONDO_PHASE_INPUT,
     .doc = "At each \"Click\" or \"Release\" of a button (the left by default), or in a tick with a \"Move\" or "
            "\"Wheel\"."},
    {"Mouse.Position", "() -> vector2", lower_position,
     .doc = "Where the mouse is, in pixels from the top left of a window of the game's size."},
    {"Mouse.WorldPosition", "() -> position", lower_world_position,
     .doc = "The point of the world under the mouse; in 3D, on the ground."},
    {"Mouse.Pick", "(kind kind?) -> object", lower_pick, .doc = "The topmost object with a hitbox under the mouse."},
    {"Mouse.IsOverUI", "() -> bool", lower_is_over_ui,
     .doc = "Whether a menu is showing, or the mouse is over a widget other than a label."},
    {"Mouse.Delta", "() -> vector2", lower_delta, .doc = "How far the mouse moved in this tick, in pixels."},
    {"Mouse.Wheel", "() -> number", lower_wheel,
     .doc = "How many notches the wheel turned in this tick, positive away from the user."},
};

const ondo_family ondo_mouse_family = {"Mouse", ONDO_BLOCKS(blocks)};
