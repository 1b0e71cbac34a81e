#include "base/suggest.h"
#include "blocks/families.h"
#include "compile/handler.h"
#include "present/drawing.h"

enum { COLOR, OFFSET, ROTATION, LAYER, VISIBLE, FLIP_X, SCREEN, RADIUS, WIDTH = RADIUS, HEIGHT, SIZE };

typedef struct sketch {
  ondo_use *use;
  const char *key;
  ondo_drawing drawing;
  bool live;
} sketch;

static void set(ondo_lowering *l, sketch *s, ondo_look look, ondo_place value) {
  ondo_look_source *source = &s->drawing.looks[look];
  if (ondo_ir_is_constant(l->ir, value, &source->constant)) return;
  ondo_field field = {ondo_name(l->compiler, "@look.%s.%s", s->key, ondo_look_name(look)), ONDO_TYPE_NUMBER};
  source->column = ondo_field_need(l->compiler, l->script->index, field, NULL)->column;
  ondo_ir_store(l->ir, ondo_column(source->column), value);
  s->live = true;
}

/* Of unknown type if the option was left out. */
static ondo_value option(ondo_lowering *l, const sketch *s, int index, int accepts, const char *name) {
  const ondo_node *node = s->use->args[index].node;
  if (!node) return (ondo_value){0};
  return ondo_lower_as(l, node, accepts,
                       ondo_arena_print(l->compiler->scratch, "'%s' of %s", name, s->use->node->text));
}

static void set_option(ondo_lowering *l, sketch *s, int index, int accepts, const char *name, ondo_look first) {
  ondo_value value = option(l, s, index, accepts, name);
  for (int i = 0; i < ondo_width(&value); i++) set(l, s, first + i, value.at[i]);
}

static void read_anchor(ondo_lowering *l, ondo_drawing *drawing, const char *name) {
  static const char *const anchors[] = {"top-left", "top",         "top-right", "left",        "center",
                                        "right",    "bottom-left", "bottom",    "bottom-right"};
  ondo_suggestion suggestion = {.wrong = name};
  drawing->on_screen = true;
  for (int i = 0; i < ONDO_COUNT(anchors); i++) {
    int row = i / 3;
    drawing->anchor_x = i % 3 * 0.5 * l->compiler->program->width;
    drawing->anchor_y = row * 0.5 * l->compiler->program->height;
    if (!strcmp(name, anchors[i])) return;
    ondo_suggestion_offer(&suggestion, anchors[i]);
  }
  ONDO_LOWER_ERROR(l, "'screen' is \"center\", an edge such as \"top\" or a corner such as \"top-left\", not \"%s\"%s",
                   name, ondo_suggestion_hint(&suggestion));
}

static void set_size(ondo_lowering *l, sketch *s) {
  if (s->drawing.shape == ONDO_SHAPE_CIRCLE) {
    ondo_value radius = option(l, s, RADIUS, ONDO_TYPE_NUMBER, "radius");
    for (int i = 0; radius.type && i < 2; i++)
      set(l, s, ONDO_LOOK_WIDTH + i, ONDO_OP2(l, MULTIPLY, radius.at[0], ONDO_CONST(l, 2)));
    return;
  }
  if (ondo_given(&s->use->args[SIZE]) && (ondo_given(&s->use->args[WIDTH]) || ondo_given(&s->use->args[HEIGHT])))
    ONDO_LOWER_ERROR(l, "Draw.Box takes a size, or a width and a height, but not both");
  set_option(l, s, WIDTH, ONDO_TYPE_NUMBER, "width", ONDO_LOOK_WIDTH);
  set_option(l, s, HEIGHT, ONDO_TYPE_NUMBER, "height", ONDO_LOOK_HEIGHT);
  ondo_value size = option(l, s, SIZE, ONDO_ACCEPTS_ANY, "size");
  if (!size.type) return;
  if (size.type != ONDO_TYPE_NUMBER)
    size = ondo_convert(l, size, ondo_accepted_type(l, ONDO_ACCEPTS_POSITION), "'size' of Draw.Box");
  set(l, s, ONDO_LOOK_WIDTH, size.at[0]);
  set(l, s, ONDO_LOOK_HEIGHT, size.at[ondo_width(&size) - 1]);
}

/* Live options are computed into columns at the end of each tick, so that drawing runs no script. */
static void lower_shape(ondo_lowering *l, ondo_use *use) {
  ondo_program *program = l->compiler->program;
  sketch s = {use, ondo_ranked_key(l, use->node->text),
              ondo_drawing_default(l->script->index, (ondo_shape)use->variant)};
  ondo_routine_begin(l, ONDO_PHASE_SHOW, s.key, use->node->text)->awake = true;
  if (ondo_given(&use->args[SCREEN])) read_anchor(l, &s.drawing, use->args[SCREEN].node->text);
  set_size(l, &s);
  set_option(l, &s, COLOR, ONDO_TYPE_COLOR, "color", ONDO_LOOK_RED);
  ondo_value offset = option(l, &s, OFFSET, ONDO_ACCEPTS_POSITION, "offset");
  if (offset.type) set(l, &s, ONDO_LOOK_X, offset.at[0]);
  if (offset.type) set(l, &s, ONDO_LOOK_Y, offset.at[l->dimensions - 1]);
  set_option(l, &s, ROTATION, ONDO_TYPE_NUMBER, "rotation", ONDO_LOOK_ANGLE);
  set_option(l, &s, LAYER, ONDO_TYPE_NUMBER, "layer", ONDO_LOOK_LAYER);
  set_option(l, &s, VISIBLE, ONDO_TYPE_BOOL, "visible", ONDO_LOOK_VISIBLE);
  set_option(l, &s, FLIP_X, ONDO_TYPE_BOOL, "flipX", ONDO_LOOK_FLIPPED);
  ondo_ir_end(l->ir);
  if (!s.live) (void)ONDO_POP(program->handlers);

  ondo_drawings *all = ondo_part_need(l->compiler, ONDO_DRAWINGS_PART, sizeof *all);
  ONDO_PUSH(l->arena, all->drawings, s.drawing);
}

#define OPTIONS(own)                                                                                                \
  "{later color color?, later position offset?, later number rotation?, later number layer?, later bool visible?, " \
  "later bool flipX?, name screen?, " own "}"

static const ondo_block blocks[] = {
    {"Draw.Circle", OPTIONS("later number radius?"), lower_shape, ONDO_SHAPE_CIRCLE, .role = ONDO_ROLE_DECLARATION,
     .doc = "Shows each object of the script as a disc, by default white with radius 0.5."},
    {"Draw.Box", OPTIONS("later number width?, later number height?, later any size?"), lower_shape, ONDO_SHAPE_BOX,
     .role = ONDO_ROLE_DECLARATION,
     .doc = "Shows each object of the script as a rectangle, by default white and 1 by 1."},
};

const ondo_family ondo_draw_family = {"Drawing", ONDO_BLOCKS(blocks)};
