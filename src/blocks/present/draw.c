#include "blocks/families.h"
#include "blocks/present/sketch.h"
#include "present/marks.h"
#include "present/poses.h"

static void lower_drawing(ondo_lowering *l, ondo_use *use) {
  /* In units. */
  static const struct {
    double width, height, text_size, corner;
  } usual[] = {
      [ONDO_DRAWING_CIRCLE] = {1, 1}, [ONDO_DRAWING_BOX] = {1, 1},       [ONDO_DRAWING_LINE] = {0.1},
      [ONDO_DRAWING_SPRITE] = {0, 1}, [ONDO_DRAWING_TEXT] = {0, 0, 0.6}, [ONDO_DRAWING_BAR] = {1, 0.16, 0, 0.08}};
  ondo_drawing *drawing = ondo_drawing_create(l, (ondo_drawing_kind)use->variant);
  ondo_sketch sketch = ondo_sketch_begin(l, use, drawing);
  double unit = ondo_sketch_anchor(l, &sketch, "screen") ? ONDO_PIXELS_PER_UNIT : 1;
  drawing->looks[ONDO_LOOK_WIDTH] = usual[drawing->kind].width * unit;
  drawing->looks[ONDO_LOOK_HEIGHT] = usual[drawing->kind].height * unit;
  drawing->looks[ONDO_LOOK_TEXT_SIZE] = usual[drawing->kind].text_size * unit;
  drawing->looks[ONDO_LOOK_CORNER] = usual[drawing->kind].corner * unit;
  drawing->looks[ONDO_LOOK_UPRIGHT] = drawing->kind == ONDO_DRAWING_TEXT || drawing->kind == ONDO_DRAWING_BAR;
  ondo_sketch_finish(l, &sketch);

  ondo_scenery *scenery = ondo_scenery_of(l);
  ONDO_PUSH(l->arena, scenery->drawings, drawing);
  if (!drawing->on_screen)
    ondo_poses_declare(ondo_show_of(l), &l->compiler->program->settings.schema, l->compiler->arena, drawing->script);
}

static void add_mark(ondo_kernel_call *call) { ondo_marks_add(call->runtime, call->in, call->where); }

static void lower_mark(ondo_lowering *l, ondo_use *use) {
  static const double green[] = {0.3, 1, 0.4, 1};
  ondo_place cells[ONDO_MARK_CELLS] = {ONDO_CONST(l, use->variant)};
  ondo_value color = ondo_given(&use->args[2]) ? use->args[2] : ondo_constant(l, ONDO_TYPE_COLOR, green);
  ondo_flatten(&use->args[0], cells + ONDO_MARK_START);
  if (use->variant)
    cells[ONDO_MARK_END] = use->args[1].at[0];
  else
    ondo_flatten(&use->args[1], cells + ONDO_MARK_END);
  memcpy(cells + ONDO_MARK_COLOR, color.at, sizeof color.at);
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){add_mark, .flags = ONDO_KERNEL_ORDERED}, cells, ONDO_MARK_CELLS, NULL, 0);
}

#define DRAWING(kind, own)                                                                                    \
  "{" own ", later color color?, later number opacity?, name blend?, later position offset?, "                \
  "later number rotation?, later number layer?, later bool visible?, later bool flipX?, later bool flipY?, "  \
  "later bool upright?, later number parallax?, later number repeatX?, later number repeatY?, name screen?}", \
      lower_drawing, ONDO_DRAWING_##kind, .role = ONDO_ROLE_DECLARATION
#define EDGE "later number outline?, later number softness?"

static const ondo_block blocks[] = {
    {"Draw.Circle", DRAWING(CIRCLE, "later number radius?, " EDGE),
     .doc = "Shows each object of the script as a disc, by default white with radius 0.5."},
    {"Draw.Box", DRAWING(BOX, ONDO_SIZE_OPTIONS ", later number corner?, " EDGE),
     .doc = "Shows each object of the script as a rectangle, by default white and 1 by 1."},
    {"Draw.Line", DRAWING(LINE, "later position from?, later position to, later number width?, later number softness?"),
     .doc = "Shows a line with round ends between two points within each object."},
    {"Draw.Sprite", DRAWING(SPRITE, ONDO_SPRITE_OPTIONS),
     .doc = "Shows an image or one frame of a sheet: by default that of the object's animation, 1 high."},
    {"Draw.Text",
     DRAWING(TEXT, "later value text, later number size?, name font?, name align?, later number width?, "
                   "later color shadow?"),
     .doc = "Shows any value as text, which stays upright."},
    {"Draw.Bar",
     DRAWING(BAR, "later number value, later number max?, " ONDO_SIZE_OPTIONS
                  ", later number corner?, later color background?"),
     .doc = "Shows a gauge that is full at `max`, by default 1. It stays upright."},
    {"Debug.DrawLine", "(position from, position to, color color?)", lower_mark, false,
     .doc = "Shows a line in front of the world, for this tick."},
    {"Debug.DrawCircle", "(position at, number radius, color color?)", lower_mark, true,
     .doc = "Shows a ring in front of the world, for this tick."},
};

const ondo_family ondo_draw_family = {"Drawing", ONDO_BLOCKS(blocks), .declared = ondo_show_lay_out,
                                      .lowered = ondo_show_finish_script};
