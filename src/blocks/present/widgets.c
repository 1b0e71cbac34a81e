#include "blocks/families.h"
#include "blocks/present/named.h"
#include "blocks/present/options.h"
#include "blocks/present/sketch.h"

enum { MARGIN = 24 }; /* pixels from the window's edge, unless there is an offset */
enum { IMAGE_SIZE = 48 };

/* ---- Names ---- */

static int need_global(ondo_lowering *l, const char *prefix, const char *name, ondo_type type) {
  ondo_field field = {ondo_name(l->compiler, "@%s.%s", prefix, name), type};
  return ondo_field_need(l->compiler, ONDO_WORLD, field, NULL)->column;
}

static void declare_name(ondo_lowering *l, const char *name, bool is_button) {
  ondo_widget_name *widget = ondo_show_find(ondo_show_of(l), ONDO_NAMED_WIDGET, 0, name);
  if (!widget) widget = ondo_named_declare(l, ONDO_NAMED_WIDGET, name, sizeof *widget);
  widget->shown = need_global(l, "shown", name, ONDO_TYPE_NUMBER);
  widget->has_button |= is_button;
}

static void declare_widget(ondo_lowering *l, ondo_use *use) {
  declare_name(l, use->args[0].node->text, use->variant == ONDO_DRAWING_BUTTON);
}

static const ondo_node **items_of(ondo_lowering *l, const ondo_use *menu) {
  return ONDO_LENGTH(menu->node->items) > 1 ? ondo_flat_items(l, menu->node->items[1], 0) : NULL;
}

static void declare_menu(ondo_lowering *l, ondo_use *use) {
  const char *name = use->args[0].node->text;
  ondo_menu_name *menu = ondo_named_declare(l, ONDO_NAMED_MENU, name, sizeof *menu);
  menu->pauses = ondo_option_flag(l, use, "pauses", false);
  menu->opened = need_global(l, menu->pauses ? ONDO_PAUSING_MENU_FIELD : ONDO_MENU_FIELD, name, ONDO_TYPE_NUMBER);
  menu->focus = need_global(l, "focus", name, ONDO_TYPE_TEXT);
  const ondo_node **items = items_of(l, use);
  if (ONDO_LENGTH(items) > ONDO_MOST_MENU_ITEMS)
    ONDO_LOWER_ERROR(l, "a menu holds at most %d items", ONDO_MOST_MENU_ITEMS);
  ONDO_EACH (item, items)
    if ((*item)->kind == ONDO_NODE_TEXT) declare_name(l, (*item)->text, true);
}

/* ---- Drawings ---- */

static ondo_drawing *create_widget(ondo_lowering *l, ondo_drawing_kind kind, const char *name) {
  static const struct {
    double width, height, text_size, corner, anchor;
    const char *color, *second_color;
  } usual[] = {
      [ONDO_DRAWING_TEXT] = {0, 0, 24, 0, 0, .second_color = "#000a"},
      [ONDO_DRAWING_BAR] = {240, 24, 0, 8, 0},
      [ONDO_DRAWING_BOX] = {320, 160, 24, 14, 0.5, "#161c30e6"},
      [ONDO_DRAWING_SPRITE] = {0, IMAGE_SIZE, 0, 0, 0.5},
      [ONDO_DRAWING_BUTTON] = {0, 0, 24, 10, 0.5, "#2b3558"},
      [ONDO_DRAWING_MENU] = {0, 0, 40, 18, 0.5, "#161c30f5", "#04060ca6"},
  };
  ondo_drawing *drawing = ondo_drawing_create(l, kind);
  drawing->on_screen = true;
  drawing->anchor[0] = drawing->anchor[1] = usual[kind].anchor;
  drawing->looks[ONDO_LOOK_WIDTH] = usual[kind].width;
  drawing->looks[ONDO_LOOK_HEIGHT] = usual[kind].height;
  drawing->looks[ONDO_LOOK_TEXT_SIZE] = usual[kind].text_size;
  drawing->looks[ONDO_LOOK_CORNER] = usual[kind].corner;
  drawing->looks[ONDO_LOOK_IMAGE_SIZE] = IMAGE_SIZE;
  if (usual[kind].color) ondo_drawing_set_color(drawing, ONDO_LOOK_COLOR, usual[kind].color);
  if (usual[kind].second_color) ondo_drawing_set_color(drawing, ONDO_LOOK_SECOND_COLOR, usual[kind].second_color);
  ondo_drawing_set_color(drawing, ONDO_LOOK_ACCENT, "#5ac8ff");
  if (kind == ONDO_DRAWING_BUTTON)
    ONDO_PUSH(l->arena, drawing->text, (ondo_word){ONDO_TYPE_TEXT, .cells = {ondo_text_id(name)}});
  if (kind == ONDO_DRAWING_MENU) return drawing;
  ondo_scenery *scenery = ondo_scenery_of(l);
  drawing->widget = ondo_show_find(ondo_show_of(l), ONDO_NAMED_WIDGET, 0, name);
  ONDO_PUSH(l->arena, scenery->widgets, drawing);
  return drawing;
}

static ondo_drawing *sketch_widget(ondo_lowering *l, const ondo_use *use) {
  ondo_drawing *drawing = create_widget(l, (ondo_drawing_kind)use->variant, use->args[0].node->text);
  ondo_sketch sketch = ondo_sketch_begin(l, use, drawing);
  ondo_sketch_anchor(l, &sketch, "anchor");
  for (int i = 0; i < 2; i++) drawing->looks[ONDO_LOOK_OFFSET + i] = MARGIN * (1 - 2 * drawing->anchor[i]);
  drawing->own_accent = ondo_option_node(use->node, "accent");
  ondo_sketch_finish(l, &sketch);
  return drawing;
}

/* A menu is built after its items, and finds them by their nodes. */
static void lower_widget(ondo_lowering *l, ondo_use *use) {
  ondo_map_put(&l->shared, ONDO_KEY(use->node), ONDO_KEY(use->node->block), sketch_widget(l, use));
}

/* NULL after reporting that it is none. */
static ondo_drawing *find_item(ondo_lowering *l, const ondo_node *item) {
  if (item->kind == ONDO_NODE_TEXT) return create_widget(l, ONDO_DRAWING_BUTTON, item->text);
  if (item->kind != ONDO_NODE_BLOCK || item->block->lower != lower_widget) {
    ONDO_LOWER_ERROR(l, "a menu's items are the names of buttons, or widgets such as UI.Button(name, {...}), not %s",
                     item->kind == ONDO_NODE_BLOCK ? ondo_node_title(l->compiler, item->head)
                                                   : ondo_describe(l, &(ondo_value){.node = item}));
    return NULL;
  }
  ondo_drawing *drawing = ondo_map_get(&l->shared, ONDO_KEY(item), ONDO_KEY(item->block));
  if (!drawing) ondo_symptom(l->compiler, l->where, "a menu's items must be declared in the same script as the menu");
  if (drawing && !ondo_option_node(item, "align")) drawing->align[0] = 0.5;
  if (drawing) drawing->align[1] = 0.5;
  return drawing;
}

static void lower_menu(ondo_lowering *l, ondo_use *use) {
  const ondo_menu_name *name = ondo_show_find(ondo_show_of(l), ONDO_NAMED_MENU, 0, use->args[0].node->text);
  ondo_menu *menu = ONDO_BOX(l->arena, ondo_menu, name, sketch_widget(l, use), .owner = l->script->alone);
  menu->in_a_row = ondo_option_choice(l, use, "layout", (const char *const[]){"column", "row", NULL}, 0);
  const ondo_node **items = items_of(l, use);
  ONDO_EACH (item, items) {
    ondo_drawing *drawing = find_item(l, *item);
    if (!drawing) continue;
    ONDO_EACH (other, menu->items)
      if ((*other)->widget == drawing->widget && drawing->kind == ONDO_DRAWING_BUTTON &&
          (*other)->kind == drawing->kind)
        ONDO_LOWER_ERROR(l, "the menu '%s' has two buttons '%s'", name->named.name, drawing->widget->named.name);
    drawing->in_menu = true;
    drawing->in_a_row = menu->in_a_row;
    ONDO_PUSH(l->arena, menu->items, drawing);
  }
  ondo_scenery *scenery = ondo_scenery_of(l);
  ONDO_PUSH(l->arena, scenery->menus, menu);
}

/* ---- Blocks ---- */

static void lower_show(ondo_lowering *l, ondo_use *use) {
  const ondo_widget_name *widget = ondo_named_need(l, ONDO_NAMED_WIDGET, use->args[0].node->text);
  if (widget) ondo_ir_store(l->ir, ondo_global(widget->shown), ONDO_CONST(l, use->variant));
}

static bool was_clicked(const ondo_runtime *runtime, const void *widget) {
  return runtime->present->menus.clicked == widget;
}

static void lower_clicked(ondo_lowering *l, ondo_use *use) {
  const ondo_widget_name *widget = ondo_named_need(l, ONDO_NAMED_WIDGET, use->args[0].node->text);
  const ondo_node *link = ondo_find_link(use, "Clicked");
  ondo_use unused;
  if (widget && !widget->has_button)
    ONDO_LOWER_ERROR(l, "'%s' is no button, so it cannot be clicked", widget->named.name);
  if (!link) ONDO_LOWER_ERROR(l, "On.UI needs .Clicked() before .Do");
  if (!link || !ondo_bind(l, link, &unused)) return;
  l->event->handler->due = was_clicked;
  l->event->handler->data = widget;
  ondo_handler_fire(l);
}

enum { CLOSE, OPEN, TOGGLE };

static void set_open(ondo_kernel_call *call) {
  const ondo_menu_name *menu = call->data;
  bool closed = call->runtime->state.globals[menu->opened] == 0;
  ondo_menu_set_open(call->runtime, menu, call->in[0] == TOGGLE ? closed : call->in[0] == OPEN);
}

static ondo_access writes_global(ondo_lowering *l, int column) {
  const ondo_field *field = ondo_layout_of(l->compiler, ONDO_WORLD)->fields;
  while (field->column != column) field++;
  return (ondo_access){ONDO_WRITES, ONDO_OF_WORLD, field->name};
}

static void lower_set_open(ondo_lowering *l, ondo_use *use) {
  const ondo_menu_name *menu = ondo_named_need(l, ONDO_NAMED_MENU, use->args[0].node->text);
  if (!menu) return;
  ondo_kernel_spec spec = {set_open, menu, .accesses = {writes_global(l, menu->opened), writes_global(l, menu->focus)}};
  if (menu->pauses) spec.accesses[2] = writes_global(l, ONDO_GLOBAL_WANT_PAUSE);
  const ondo_place order = ONDO_CONST(l, use->variant);
  ondo_ir_kernel(l->ir, spec, &order, 1, NULL, 0);
}

static void lower_is_open(ondo_lowering *l, ondo_use *use) {
  const ondo_menu_name *menu = ondo_named_need(l, ONDO_NAMED_MENU, use->args[0].node->text);
  if (menu) use->result = ondo_bool(ONDO_OP1(l, NOT, ONDO_OP1(l, NOT, ONDO_LOAD(l, ondo_global(menu->opened)))));
}

static void lower_focus(ondo_lowering *l, ondo_use *use) {
  const ondo_menu_name *menu = ondo_named_need(l, ONDO_NAMED_MENU, use->args[0].node->text);
  if (menu) use->result = ondo_scalar(ONDO_TYPE_TEXT, ONDO_LOAD(l, ondo_global(menu->focus)));
}

#define PLACE "name anchor?, later vector2 offset?, later color color?, later number opacity?, name font?"
#define WIDGET(kind, own)                                                                                           \
  "(name name, {" own ", " PLACE ", later number layer?, later bool visible?})", lower_widget, ONDO_DRAWING_##kind, \
      .role = ONDO_ROLE_DECLARATION, .declare = declare_widget
#define BOX \
  "later value text?, later number textSize?, later color textColor?, " ONDO_SIZE_OPTIONS ", later number corner?"

static const ondo_block blocks[] = {
    {"UI.Label",
     WIDGET(TEXT, "later value text, later number size?, name align?, later number width?, later color shadow?"),
     .doc = "Text on the screen, by default at the top left."},
    {"UI.Bar", WIDGET(BAR, "later number value, later number max?, later color background?, " BOX),
     .doc = "A gauge on the screen that is full at `max`, by default 1."},
    {"UI.Panel", WIDGET(BOX, BOX ", later number outline?, later number softness?"),
     .doc = "A rounded box on the screen. With text in it, it is by default as large as that needs."},
    {"UI.Image", WIDGET(SPRITE, ONDO_SPRITE_OPTIONS),
     .doc = "An image or one frame of a sheet on the screen, by default 48 high."},
    {"UI.Button",
     WIDGET(BUTTON,
            BOX ", later value detail?, later bool enabled?, later color accent?, name image?, " ONDO_SHEET_OPTIONS
                ", later number imageSize?"),
     .doc = "A button for a menu or, by itself, for the mouse. Its text is its name unless given."},
    {"UI.Show", "(name widget)", lower_show, 1, .doc = "Shows the widgets of this name."},
    {"UI.Hide", "(name widget)", lower_show, -1, .doc = "Hides the widgets of this name."},
    {"On.UI", "(name button)", lower_clicked, .chain = "Clicked()", .role = ONDO_ROLE_EVENT, .phase = ONDO_PHASE_INPUT,
     .flags = ONDO_BLOCK_ALWAYS, .doc = "When a button of this name is clicked or confirmed, also during a pause.",
     .chain_doc = "Clicked: When the button is clicked or confirmed."},
    {"Menu",
     "(name name, {later value title?, later value subtitle?, fixed bool pauses?, name layout?, " PLACE
     ", later color accent?, later color backdrop?, later color textColor?, later number titleSize?, "
     "later number corner?, later number buttonWidth?, later number buttonHeight?, blocks items})",
     lower_menu, ONDO_DRAWING_MENU, .role = ONDO_ROLE_DECLARATION, .declare = declare_menu,
     .doc = "Lays out the widgets in its table, for mouse, keyboard and pad. A name there is a plain button."},
    {"Menu.Open", "(name menu)", lower_set_open, OPEN,
     .doc = "Opens the menu in front of any other, unless it is open."},
    {"Menu.Close", "(name menu)", lower_set_open, CLOSE, .doc = "Closes the menu."},
    {"Menu.Toggle", "(name menu)", lower_set_open, TOGGLE,
     .doc = "Opens the menu if it is closed, and closes it if it is open."},
    {"Menu.IsOpen", "(name menu) -> bool", lower_is_open, .doc = "Whether the menu is open, even behind another."},
    {"Menu.Focus", "(name menu) -> text", lower_focus,
     .doc = "The name of its button that has the focus; empty until the end of the tick that opens it."},
};

const ondo_family ondo_widget_family = {"Widgets and menus", ONDO_BLOCKS(blocks)};
