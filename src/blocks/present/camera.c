#include "blocks/families.h"
#include "blocks/present/options.h"
#include "blocks/present/show.h"

enum { SET_POSITION, SET_ZOOM, SET_BOUNDS, SET_BACKGROUND, FOLLOW, SHAKE };

static const struct order {
  void (*carry_out)(ondo_runtime *runtime, const double *cells);
  const char *changes; /* of what blocks can read */
} orders[] = {
    [SET_POSITION] = {ondo_camera_set_position, ONDO_CAMERA_POSITION_FIELD},
    [SET_ZOOM] = {ondo_camera_set_zoom, ONDO_CAMERA_ZOOM_FIELD},
    [SET_BOUNDS] = {ondo_camera_set_bounds},
    [SET_BACKGROUND] = {ondo_camera_set_background},
    [FOLLOW] = {ondo_camera_follow},
    [SHAKE] = {ondo_camera_shake},
};

static void give_order(ondo_kernel_call *call) {
  ((const struct order *)call->data)->carry_out(call->runtime, call->in);
}

static void add_cells(ondo_lowering *l, ondo_value value, ondo_place **cells) {
  bool is_vector = value.type == ONDO_TYPE_VECTOR2 || value.type == ONDO_TYPE_VECTOR3;
  if (is_vector) ondo_flatten(&value, value.at);
  for (int i = 0; i < (is_vector ? 2 : ondo_width(&value)); i++) ONDO_PUSH(l->compiler->scratch, *cells, value.at[i]);
}

static void lower_order(ondo_lowering *l, ondo_use *use) {
  const struct order *order = &orders[use->variant];
  ondo_place *cells = NULL;
  for (int i = 0; i < use->count; i++) add_cells(l, use->args[i], &cells);
  if (use->variant == FOLLOW) {
    ondo_value offset = {ONDO_TYPE_VECTOR2};
    ondo_modifier_value(l, use, "Offset", &offset);
    add_cells(l, offset, &cells);
  }
  ondo_kernel_spec spec = {give_order, order, ONDO_KERNEL_ORDERED};
  if (order->changes) spec.accesses[0] = (ondo_access){ONDO_WRITES, ONDO_OF_WORLD, order->changes};
  ondo_ir_kernel(l->ir, spec, cells, ONDO_LENGTH(cells), NULL, 0);
}

static ondo_place read_cell(ondo_lowering *l, int cell) {
  return ONDO_LOAD(l, ondo_global(ondo_show_of(l)->camera + cell));
}

static void lower_position(ondo_lowering *l, ondo_use *use) {
  ondo_place point[2];
  for (int i = 0; i < 2; i++) point[i] = read_cell(l, ONDO_CAMERA_POSITION + i);
  use->result = ondo_on_the_ground(l, point);
}

static void lower_zoom(ondo_lowering *l, ondo_use *use) { use->result = ondo_number(read_cell(l, ONDO_CAMERA_ZOOM)); }

static const ondo_block blocks[] = {
    {"Camera.Follow", "(object target, number smoothing = 0.1)", lower_order, FOLLOW,
     .chain = "Offset(position offset)",
     .doc = "From now on the camera goes after the object, halving its distance in every `smoothing` seconds.",
     .chain_doc = "Offset: Looks at a point this far from the object."},
    {"Camera.SetPosition", "(position position)", lower_order, SET_POSITION,
     .doc = "Puts that point in the middle of the window, and stops following."},
    {"Camera.SetZoom", "(number zoom)", lower_order, SET_ZOOM, .doc = "Sets the zoom. A unit is 40 pixels times that."},
    {"Camera.SetBounds", "(position corner, position opposite)", lower_order, SET_BOUNDS,
     .doc = "Keeps the view within a rectangle."},
    {"Camera.SetBackground", "(color color)", lower_order, SET_BACKGROUND, .doc = "Sets the color behind everything."},
    {"Camera.Shake", "(number amount, number seconds = 0.3)", lower_order, SHAKE,
     .doc = "Shakes the view by up to this many units, dying away in real time."},
    {"Camera.Position", "() -> position", lower_position,
     .doc = "The point in the middle of the window, without shake."},
    {"Camera.Zoom", "() -> number", lower_zoom, .doc = "The camera's zoom: 1 until it is set."},
};

const ondo_family ondo_camera_family = {"Camera", ONDO_BLOCKS(blocks)};
