#include "blocks/present/sketch.h"

#include "blocks/list.h"
#include "blocks/present/options.h"
#include "runtime/format.h"

enum { MOST_COLUMNS = 4096 };

static const char *const anchors[] = {"top-left", "top",         "top-right", "left",         "center",
                                      "right",    "bottom-left", "bottom",    "bottom-right", NULL};

/* Options that are just their looks. Each block's form says which it has, and their types. */
static const struct {
  const char *name;
  ondo_look look;
} plain_options[] = {
    {"visible", ONDO_LOOK_VISIBLE},
    {"layer", ONDO_LOOK_LAYER},
    {"offset", ONDO_LOOK_OFFSET},
    {"rotation", ONDO_LOOK_ANGLE},
    {"width", ONDO_LOOK_WIDTH},
    {"height", ONDO_LOOK_HEIGHT},
    {"buttonWidth", ONDO_LOOK_WIDTH},
    {"buttonHeight", ONDO_LOOK_HEIGHT},
    {"flipX", ONDO_LOOK_FLIP_X},
    {"flipY", ONDO_LOOK_FLIP_Y},
    {"upright", ONDO_LOOK_UPRIGHT},
    {"parallax", ONDO_LOOK_PARALLAX},
    {"repeatX", ONDO_LOOK_REPEAT_X},
    {"repeatY", ONDO_LOOK_REPEAT_Y},
    {"opacity", ONDO_LOOK_OPACITY},
    {"color", ONDO_LOOK_COLOR},
    {"shadow", ONDO_LOOK_SECOND_COLOR},
    {"background", ONDO_LOOK_SECOND_COLOR},
    {"backdrop", ONDO_LOOK_SECOND_COLOR},
    {"flashColor", ONDO_LOOK_SECOND_COLOR},
    {"textColor", ONDO_LOOK_TEXT_COLOR},
    {"accent", ONDO_LOOK_ACCENT},
    {"corner", ONDO_LOOK_CORNER},
    {"outline", ONDO_LOOK_OUTLINE},
    {"softness", ONDO_LOOK_SOFTNESS},
    {"from", ONDO_LOOK_FROM},
    {"to", ONDO_LOOK_TO},
    {"frame", ONDO_LOOK_FRAME},
    {"flash", ONDO_LOOK_FLASH},
    {"imageSize", ONDO_LOOK_IMAGE_SIZE},
    {"textSize", ONDO_LOOK_TEXT_SIZE},
    {"titleSize", ONDO_LOOK_TEXT_SIZE},
    {"value", ONDO_LOOK_VALUE},
    {"max", ONDO_LOOK_MOST},
    {"enabled", ONDO_LOOK_ENABLED},
};

void ondo_drawing_set_color(ondo_drawing *drawing, ondo_look look, const char *color) {
  ondo_parse_color(color, drawing->looks + look);
}

ondo_drawing *ondo_drawing_create(ondo_lowering *l, ondo_drawing_kind kind) {
  static const ondo_look ones[] = {ONDO_LOOK_VISIBLE, ONDO_LOOK_PARALLAX, ONDO_LOOK_OPACITY, ONDO_LOOK_FRAME,
                                   ONDO_LOOK_VALUE,   ONDO_LOOK_MOST,     ONDO_LOOK_ENABLED};
  ondo_drawing *drawing =
      ONDO_BOX(l->arena, ondo_drawing, kind, l->script->index, l->where, .font = -1, .align = {0.5, 0.5});
  for (int i = 0; i < ONDO_COUNT(ones); i++) drawing->looks[ones[i]] = 1;
  ondo_drawing_set_color(drawing, ONDO_LOOK_COLOR, "white");
  ondo_drawing_set_color(drawing, ONDO_LOOK_TEXT_COLOR, "white");
  if (kind == ONDO_DRAWING_SPRITE) ondo_drawing_set_color(drawing, ONDO_LOOK_SECOND_COLOR, "white");
  if (kind != ONDO_DRAWING_BAR) return drawing;
  ondo_drawing_set_color(drawing, ONDO_LOOK_COLOR, "#2fb160");
  ondo_drawing_set_color(drawing, ONDO_LOOK_SECOND_COLOR, "#39405cd0");
  return drawing;
}

/* The key of the present sketch in `l->shared`; empty between sketches. */
static uint64_t present_sketch(void) { return ONDO_KEY(plain_options); }

static const char *field_name(ondo_compiler *compiler, const char *key, const char *option, int part) {
  return ondo_name(compiler, "@look.%s.%s.%d", key, option, part);
}

const char *ondo_look_being_computed(const ondo_lowering *l, const char *option) {
  const char *key = ondo_map_get(&l->shared, present_sketch(), 0);
  return key && *key ? field_name(l->compiler, key, option, 0) : NULL;
}

ondo_sketch ondo_sketch_begin(ondo_lowering *l, const ondo_use *use, ondo_drawing *drawing) {
  ondo_sketch sketch = {use, ondo_ranked_key(l, use->node->text), drawing};
  const char *title = use->node->text;
  if (drawing->widget || drawing->kind == ONDO_DRAWING_MENU)
    title = ondo_name(l->compiler, "%s(\"%s\")", title, use->args[0].node->text);
  sketch.routine = ondo_routine_begin(l, ONDO_PHASE_SHOW, sketch.key, title);
  sketch.routine->awake = true;
  sketch.first_instruction = ONDO_LENGTH(l->ir->instructions);
  ondo_map_put(&l->shared, present_sketch(), 0, (void *)sketch.key);
  return sketch;
}

static void place_of_anchor(int anchor, double *place) {
  int row = anchor / 3;
  place[0] = anchor % 3 * 0.5;
  place[1] = row * 0.5;
}

bool ondo_sketch_anchor(ondo_lowering *l, ondo_sketch *sketch, const char *option) {
  int anchor = ondo_option_choice(l, sketch->use, option, anchors, -1);
  if (anchor < 0) return false;
  sketch->drawing->on_screen = true;
  place_of_anchor(anchor, sketch->drawing->anchor);
  return true;
}

/* ---- Looks ---- */

static int keep(ondo_lowering *l, ondo_sketch *sketch, const char *name, ondo_value value) {
  const ondo_field field = {name, value.type, .flags = ONDO_FIELD_LOOK};
  int column = ondo_field_need(l->compiler, l->script->index, field, NULL)->column;
  for (int i = 0; i < ondo_width(&value); i++) ondo_ir_store(l->ir, ondo_column(column + i), value.at[i]);
  if (!sketch->first_column) sketch->first_column = column;
  sketch->look_stores += ondo_width(&value);
  return column;
}

static void set_looks(ondo_lowering *l, ondo_sketch *sketch, const char *option, ondo_look first, ondo_value value) {
  if (value.type == ONDO_TYPE_VECTOR3) {
    ondo_flatten(&value, value.at);
    value.type = ONDO_TYPE_VECTOR2;
  }
  for (int i = 0; i < ondo_width(&value); i++) {
    if (ondo_ir_is_constant(l->ir, value.at[i], &sketch->drawing->looks[first + i])) continue;
    int column = keep(l, sketch, field_name(l->compiler, sketch->key, option, i), ondo_number(value.at[i]));
    ONDO_PUSH(l->arena, sketch->drawing->live, (ondo_live_look){first + i, column});
  }
}

static ondo_value both_ways(ondo_place length) { return (ondo_value){ONDO_TYPE_VECTOR2, .at = {length, length}}; }

static void read_size(ondo_lowering *l, ondo_sketch *sketch) {
  const ondo_use *use = sketch->use;
  ondo_value radius = ondo_option(l, use, "radius"), size = ondo_option(l, use, "size");
  if (radius.type)
    set_looks(l, sketch, "radius", ONDO_LOOK_WIDTH, both_ways(ONDO_OP2(l, MULTIPLY, radius.at[0], ONDO_CONST(l, 2))));
  if (!size.type) return;
  if (sketch->drawing->kind == ONDO_DRAWING_TEXT) {
    set_looks(l, sketch, "size", ONDO_LOOK_TEXT_SIZE, size);
    return;
  }
  if (ondo_option_node(use->node, "width") || ondo_option_node(use->node, "height"))
    ONDO_LOWER_ERROR(l, "%s takes a size, or a width and a height, but not both", use->node->text);
  size = size.type == ONDO_TYPE_NUMBER
             ? both_ways(size.at[0])
             : ondo_convert(l, size, ondo_accepted_type(l, ONDO_ACCEPTS_POSITION), ondo_option_title(l, use, "size"));
  set_looks(l, sketch, "size", ONDO_LOOK_WIDTH, size);
}

/* A side that is not given follows from a sprite's other side, or from a panel's text. */
static void find_natural_sides(ondo_sketch *sketch) {
  ondo_drawing *drawing = sketch->drawing;
  const ondo_node *node = sketch->use->node;
  const bool has_width = ondo_option_node(node, "width"), has_height = ondo_option_node(node, "height");
  const bool is_sprite = drawing->kind == ONDO_DRAWING_SPRITE;
  if (ondo_option_node(node, "size") || !(is_sprite || (drawing->kind == ONDO_DRAWING_BOX && drawing->text))) return;
  drawing->natural_width = !has_width;
  drawing->natural_height = !has_height && (has_width || !is_sprite);
  if (drawing->natural_width) drawing->looks[ONDO_LOOK_WIDTH] = 0;
  if (drawing->natural_height) drawing->looks[ONDO_LOOK_HEIGHT] = 0;
}

/* ---- Images ---- */

static void read_sheet(ondo_lowering *l, const ondo_use *use, ondo_drawing *drawing) {
  static const char *const about_image[] = {"columns", "rows", "frame", "smooth", "imageSize"};
  const ondo_node *image = ondo_option_node(use->node, "image"), *frame = ondo_option_node(use->node, "frame");
  for (int i = 0; !image && i < ONDO_COUNT(about_image); i++)
    if (ondo_option_node(use->node, about_image[i]))
      ONDO_LOWER_ERROR(l, "%s has '%s' but no 'image'", use->node->text, about_image[i]);
  if (!image) return;
  drawing->image = ondo_asset_need(l, ONDO_ASSET_IMAGE, image);
  drawing->columns = ondo_option_whole(l, use, "columns", 1, MOST_COLUMNS, 1);
  drawing->rows = ondo_option_whole(l, use, "rows", 1, MOST_COLUMNS, 1);
  if (drawing->image >= 0) {
    ondo_asset *sheet = &ondo_show_of(l)->assets[drawing->image];
    if (drawing->columns > sheet->columns) sheet->columns = drawing->columns;
    if (drawing->rows > sheet->rows) sheet->rows = drawing->rows;
  }
  drawing->smooth = ondo_option_flag(l, use, "smooth", false);
  drawing->animated = !frame && drawing->columns * drawing->rows > 1;
  if (frame && frame->kind == ONDO_NODE_NUMBER)
    ondo_option_whole(l, use, "frame", 1, drawing->columns * drawing->rows, 1);
}

/* ---- Text ---- */

/* Arrays are flattened, as Text does. */
static void add_words(ondo_lowering *l, ondo_sketch *sketch, const char *option, const ondo_node *node,
                      ondo_word **words) {
  if (ondo_node_is_array(node)) {
    ONDO_EACH (item, node->items) add_words(l, sketch, option, *item, words);
    return;
  }
  ondo_value value = ondo_lower_as(l, node, ONDO_ACCEPTS_VALUE, ondo_option_title(l, sketch->use, option));
  if (value.is_list) value = ondo_list_text(l, value.storage);
  if (!value.type) return;
  ondo_word word = {value.type};
  if (!ondo_is_constant(l, &value, word.cells)) {
    /* A later round may know a different type. */
    const char *typed = ondo_arena_print(l->compiler->scratch, "%s.%s", option, ondo_type_name(value.type));
    word.column = keep(l, sketch, field_name(l->compiler, sketch->key, typed, ONDO_LENGTH(*words)), value);
  }
  ONDO_PUSH(l->arena, *words, word);
}

static void read_words(ondo_lowering *l, ondo_sketch *sketch, const char *option, ondo_word **words) {
  const ondo_node *node = ondo_option_node(sketch->use->node, option);
  if (!node) return;
  *words = NULL;
  if (node->kind != ONDO_NODE_BLOCK || strcmp(node->text, "Text") != 0)
    add_words(l, sketch, option, node, words);
  else
    ONDO_EACH (part, node->items) add_words(l, sketch, option, *part, words);
}

static void read_text(ondo_lowering *l, ondo_sketch *sketch) {
  ondo_drawing *drawing = sketch->drawing;
  read_words(l, sketch, "text", &drawing->text);
  read_words(l, sketch, "title", &drawing->text);
  read_words(l, sketch, "detail", &drawing->detail);
  read_words(l, sketch, "subtitle", &drawing->detail);
  const ondo_node *font = ondo_option_node(sketch->use->node, "font");
  if (font) drawing->font = ondo_asset_need(l, ONDO_ASSET_FONT, font);

  /* Text at an edge of the window grows inwards. */
  if (drawing->on_screen) memcpy(drawing->align, drawing->anchor, sizeof drawing->align);
  int align = ondo_option_choice(l, sketch->use, "align", anchors, -1);
  if (align < 0) return;
  double vertical = drawing->align[1];
  place_of_anchor(align, drawing->align);
  /* A label's place is its anchor's business, and its height is only a guess. */
  if (drawing->widget) drawing->align[1] = vertical;
}

/* Whether it changes nothing but its looks. A random draw or a Call does more. */
static bool only_looks(const ondo_lowering *l, const ondo_sketch *sketch) {
  int stores = 0;
  for (int i = sketch->first_instruction; i < ONDO_LENGTH(l->ir->instructions); i++) {
    const ondo_instruction *instruction = &l->ir->instructions[i];
    const ondo_ir_site *site = instruction->op == ONDO_OP_KERNEL ? ondo_site_of(instruction) : NULL;
    if (site && (site->writes || site->spec.flags & ONDO_KERNEL_OPAQUE)) return false;
    for (int k = 0; k < instruction->out_count; k++) stores += instruction->out[k].kind > ONDO_PLACE_VARIABLE;
  }
  return stores <= sketch->look_stores;
}

void ondo_sketch_finish(ondo_lowering *l, ondo_sketch *sketch) {
  read_sheet(l, sketch->use, sketch->drawing);
  read_size(l, sketch);
  for (int i = 0; i < ONDO_COUNT(plain_options); i++)
    set_looks(l, sketch, plain_options[i].name, plain_options[i].look,
              ondo_option(l, sketch->use, plain_options[i].name));
  read_text(l, sketch);
  find_natural_sides(sketch);
  sketch->drawing->additive = ondo_option_is_additive(l, sketch->use);
  ondo_ir_end(l->ir);
  ondo_map_put(&l->shared, present_sketch(), 0, "");
  sketch->routine->repeatable = only_looks(l, sketch);
  if (!sketch->routine->repeatable) sketch->routine->prepares = sketch->first_column;
  if (!sketch->first_column) (void)ONDO_POP(l->compiler->program->handlers);
}
