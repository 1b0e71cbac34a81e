#include "present/widgets.h"

#include "input/input.h"
#include "present/present.h"

#include <math.h>

/* Pixels. */
enum { PADDING = 32, GAP = 12, BUTTON_PADDING = 24, NARROWEST_BUTTON = 160, NARROWEST_IN_MENU = 260, GLOW = 12 };

/* The size of a button's detail and of a menu's subtitle, against that of their main text. */
#define DETAIL_SIZE 0.7
#define SUBTITLE_SIZE 0.5

/* ---- Measuring ---- */

static bool is_shown(const ondo_state *state, const ondo_figure *figure) {
  double told = state->globals[figure->drawing->widget->shown];
  if (told > 0 && !ondo_look_column(figure->drawing, ONDO_LOOK_VISIBLE)) return true;
  return told >= 0 && figure->looks[ONDO_LOOK_VISIBLE];
}

static ondo_rectangle room_for(const ondo_state *state, const ondo_figure *figure, const ondo_word *words,
                               double share) {
  ondo_extent extent = ondo_words_extent(words, state, figure->pool, figure->row);
  double size = fabs(figure->looks[ONDO_LOOK_TEXT_SIZE]) * share;
  return (ondo_rectangle){.width = extent.width * size, .height = extent.height * size};
}

/* Text that is too long for its width takes more lines. */
static double wrapped_height(ondo_rectangle text, double width) {
  return width > 0 && text.width > width ? text.height * ceil(text.width / width) : text.height;
}

static double given_or(double given, double otherwise) { return given > 0 ? given : otherwise; }

/* The room that a button's image takes, with a gap if there is text: above that in a row, and otherwise beside it. */
typedef struct image_room {
  double size, beside, above;
} image_room;

static image_room room_for_image(const ondo_figure *button, bool has_text) {
  if (!button->drawing->columns) return (image_room){0};
  double size = fabs(button->looks[ONDO_LOOK_IMAGE_SIZE]), room = size + (has_text ? GAP : 0);
  return button->drawing->in_a_row ? (image_room){size, 0, room} : (image_room){size, room, 0};
}

static ondo_rectangle size_of_button(const ondo_state *state, const ondo_figure *figure, ondo_rectangle text) {
  ondo_rectangle detail = room_for(state, figure, figure->drawing->detail, DETAIL_SIZE);
  double words = fmax(text.width, detail.width);
  const image_room image = room_for_image(figure, words > 0);
  double natural = image.size > 0 && words == 0
                       ? image.size + BUTTON_PADDING
                       : fmax(fmax(words + image.beside, image.size) + 2 * BUTTON_PADDING, NARROWEST_BUTTON);
  double width = given_or(figure->looks[ONDO_LOOK_WIDTH], natural), inside = width - BUTTON_PADDING - image.beside;
  double height = fmax(wrapped_height(text, inside) + wrapped_height(detail, inside) + image.above, image.size);
  return (ondo_rectangle){.width = width, .height = given_or(figure->looks[ONDO_LOOK_HEIGHT], height + BUTTON_PADDING)};
}

static ondo_rectangle size_of(const ondo_state *state, const ondo_figure *figure) {
  const ondo_drawing *drawing = figure->drawing;
  const double width = figure->looks[ONDO_LOOK_WIDTH], height = figure->looks[ONDO_LOOK_HEIGHT];
  const ondo_rectangle text = room_for(state, figure, drawing->text, 1);
  ondo_rectangle size = {.width = fabs(width), .height = fabs(height)};
  const double em = fabs(figure->looks[ONDO_LOOK_TEXT_SIZE]);
  switch (drawing->kind) {
  case ONDO_DRAWING_TEXT:
    return (ondo_rectangle){.width = given_or(width, text.width), .height = wrapped_height(text, width)};
  case ONDO_DRAWING_BUTTON: return size_of_button(state, figure, text);
  case ONDO_DRAWING_SPRITE:
    if (drawing->natural_width) size.width = size.height;
    if (drawing->natural_height) size.height = size.width;
    return size;
  default:
    if (drawing->natural_width) size.width = text.width + 2 * em;
    if (drawing->natural_height)
      size.height = wrapped_height(text, drawing->natural_width ? 0 : size.width * ONDO_CAPTION_SHARE) + em;
    return size;
  }
}

/* Puts its own corner, edge or centre at that of the window. */
static ondo_rectangle anchored(const ondo_runtime *runtime, const ondo_figure *figure, ondo_rectangle size) {
  const ondo_show *show = runtime->present->show;
  const double *anchor = figure->drawing->anchor, *offset = figure->looks + ONDO_LOOK_OFFSET;
  size.x = anchor[0] * (show->width - size.width) + size.width / 2 + offset[0];
  size.y = anchor[1] * (show->height - size.height) + size.height / 2 + offset[1];
  return size;
}

bool ondo_under_mouse(const ondo_runtime *runtime, ondo_rectangle rectangle) {
  const double *mouse = runtime->state.globals + runtime->input->map->columns.mouse;
  return fabs(mouse[0] - rectangle.x) < rectangle.width / 2 && fabs(mouse[1] - rectangle.y) < rectangle.height / 2;
}

/* ---- Painting ---- */

static const double black[] = {0, 0, 0, 1}, white[] = {1, 1, 1, 1};

static ondo_draw box(const ondo_figure *figure, ondo_rectangle place, double corner, const double *color,
                     double opacity) {
  ondo_draw draw = {.shape = ONDO_SHAPE_BOX,
                    .on_screen = true,
                    .x = (float)place.x,
                    .y = (float)place.y,
                    .width = (float)place.width,
                    .height = (float)place.height,
                    .layer = (float)figure->looks[ONDO_LOOK_LAYER],
                    .corner = (float)corner,
                    .asset = -1};
  ondo_color_pack(draw.color, color, opacity * figure->looks[ONDO_LOOK_OPACITY]);
  return draw;
}

static void paint_box(ondo_runtime *runtime, const ondo_figure *figure, ondo_draw draw) {
  ondo_figure_add(runtime, figure, &draw);
}

static void paint_glow(ondo_runtime *runtime, const ondo_figure *figure, ondo_draw draw, double reach) {
  draw.width += (float)(2 * reach);
  draw.height += (float)(2 * reach);
  draw.corner += (float)reach;
  draw.softness = (float)(1.5 * reach);
  paint_box(runtime, figure, draw);
}

static void paint_rim(ondo_runtime *runtime, const ondo_figure *figure, ondo_draw draw, double thickness) {
  draw.outline = (float)thickness;
  paint_box(runtime, figure, draw);
}

/* Centred on `place`, and no wider. */
static void paint_words(ondo_runtime *runtime, const ondo_figure *figure, const ondo_word *words, ondo_rectangle place,
                        double size, double opacity) {
  place.height = fabs(figure->looks[ONDO_LOOK_TEXT_SIZE]) * size;
  ondo_draw draw = box(figure, place, 0, figure->looks + ONDO_LOOK_TEXT_COLOR, opacity);
  draw.align_x = draw.align_y = 0.5F;
  ondo_figure_write(runtime, figure, words, draw);
}

static void paint_button_contents(ondo_runtime *runtime, const ondo_figure *figure, ondo_rectangle place, double scale,
                                  double opacity) {
  const ondo_drawing *drawing = figure->drawing;
  const ondo_rectangle text = room_for(&runtime->state, figure, drawing->text, 1),
                       detail = room_for(&runtime->state, figure, drawing->detail, DETAIL_SIZE);
  const bool has_text = text.width > 0 || detail.width > 0;
  const image_room image = room_for_image(figure, has_text);
  const double inside = fmax(place.width / scale - BUTTON_PADDING - image.beside, 0);
  const double upper = wrapped_height(text, inside) * scale, lower = wrapped_height(detail, inside) * scale;
  if (image.size > 0) {
    ondo_rectangle frame = {place.x, place.y, 0, image.size * scale};
    if (has_text && image.beside > 0) frame.x -= (place.width - BUTTON_PADDING * scale - frame.height) / 2;
    if (has_text && image.above > 0) frame.y -= (upper + lower + GAP * scale) / 2;
    ondo_draw draw = box(figure, frame, 0, white, opacity);
    ondo_figure_stamp(runtime, figure, &draw);
  }
  const double x = place.x + image.beside * scale / 2, y = place.y + image.above * scale / 2;
  paint_words(runtime, figure, drawing->text, (ondo_rectangle){x, y - lower / 2, inside * scale}, scale, opacity);
  paint_words(runtime, figure, drawing->detail, (ondo_rectangle){x, y + upper / 2, inside * scale}, DETAIL_SIZE * scale,
              0.75 * opacity);
}

static void paint_button(ondo_runtime *runtime, const ondo_figure *figure, ondo_rectangle place, double scale,
                         bool focused) {
  const double *look = figure->looks, *accent = look + ONDO_LOOK_ACCENT, corner = look[ONDO_LOOK_CORNER] * scale;
  const double opacity = look[ONDO_LOOK_ENABLED] ? 1 : 0.4;
  double face[4];
  for (int i = 0; i < 4; i++) face[i] = ondo_mix(look[ONDO_LOOK_COLOR + i], accent[i], focused ? 0.35 : 0);
  if (focused) paint_glow(runtime, figure, box(figure, place, corner, accent, 0.45), GLOW * scale);
  paint_box(runtime, figure, box(figure, place, corner, face, opacity));
  if (focused) paint_rim(runtime, figure, box(figure, place, corner, accent, 1), 3 * scale);
  paint_button_contents(runtime, figure, place, scale, opacity);
}

/* A label hangs from the side that it is aligned to, so it stays put however wrong the guess at its size. */
static void paint_widget(ondo_runtime *runtime, ondo_figure *figure, ondo_rectangle place, double scale, bool focused) {
  const ondo_drawing *drawing = figure->drawing;
  if (drawing->kind == ONDO_DRAWING_BUTTON) {
    paint_button(runtime, figure, place, scale, focused);
    return;
  }
  if (drawing->kind == ONDO_DRAWING_TEXT) {
    place.x += (drawing->align[0] - 0.5) * place.width;
    place.y += (drawing->align[1] - 0.5) * place.height;
  }
  if (drawing->kind == ONDO_DRAWING_BOX) {
    figure->looks[ONDO_LOOK_WIDTH] = place.width / scale;
    figure->looks[ONDO_LOOK_HEIGHT] = place.height / scale;
  }
  figure->looks[ONDO_LOOK_OFFSET] = figure->looks[ONDO_LOOK_OFFSET + 1] = 0;
  ondo_figure_paint(runtime, figure, (ondo_flat){place.x, place.y, 0, scale, scale});
}

/* ---- Outside menus ---- */

/* False if that object does not show it. */
static bool place_widget(const ondo_runtime *runtime, const ondo_drawing *drawing, int row, ondo_figure *figure,
                         ondo_rectangle *place) {
  *figure = ondo_figure_of(&runtime->state, drawing, row);
  if (ondo_object_is_disabled(figure->pool, row) || !is_shown(&runtime->state, figure)) return false;
  *place = anchored(runtime, figure, size_of(&runtime->state, figure));
  return true;
}

bool ondo_widgets_button_at_mouse(const ondo_runtime *runtime, ondo_figure *button) {
  bool found = false;
  ONDO_EACH (widget, runtime->present->show->scenery->widgets) {
    if ((*widget)->in_menu || (*widget)->kind != ONDO_DRAWING_BUTTON) continue;
    for (int row = 0; row < runtime->state.pools[(*widget)->script].settled; row++) {
      ondo_figure figure;
      ondo_rectangle place;
      if (!place_widget(runtime, *widget, row, &figure, &place) || !ondo_under_mouse(runtime, place)) continue;
      if (!found || figure.looks[ONDO_LOOK_LAYER] >= button->looks[ONDO_LOOK_LAYER]) *button = figure;
      found = true;
    }
  }
  return found;
}

bool ondo_widgets_cover_mouse(const ondo_runtime *runtime) {
  ONDO_EACH (widget, runtime->present->show->scenery->widgets) {
    if ((*widget)->in_menu || (*widget)->kind == ONDO_DRAWING_TEXT) continue;
    for (int row = 0; row < runtime->state.pools[(*widget)->script].settled; row++) {
      ondo_figure figure;
      ondo_rectangle place;
      if (place_widget(runtime, *widget, row, &figure, &place) && ondo_under_mouse(runtime, place)) return true;
    }
  }
  return false;
}

void ondo_widgets_paint(ondo_runtime *runtime) {
  ondo_figure hovered, figure;
  bool hovers = !ondo_menus_in_the_way(runtime) && ondo_widgets_button_at_mouse(runtime, &hovered) &&
                hovered.looks[ONDO_LOOK_ENABLED];
  ONDO_EACH (widget, runtime->present->show->scenery->widgets)
    for (int row = 0; !(*widget)->in_menu && row < runtime->state.pools[(*widget)->script].settled; row++) {
      ondo_rectangle place;
      if (place_widget(runtime, *widget, row, &figure, &place))
        paint_widget(runtime, &figure, place, 1, hovers && hovered.drawing == *widget && hovered.row == row);
    }
}

/* ---- Menus ---- */

/* An item takes from its menu what it does not say itself. */
static ondo_figure item_figure(const ondo_state *state, const ondo_menu_layout *layout, const ondo_drawing *drawing) {
  const ondo_figure *menu = &layout->figure;
  ondo_figure item = ondo_figure_of(state, drawing, menu->row);
  if (item.font < 0) item.font = menu->font;
  item.looks[ONDO_LOOK_OPACITY] *= menu->looks[ONDO_LOOK_OPACITY];
  if (!drawing->own_accent) memcpy(item.looks + ONDO_LOOK_ACCENT, menu->looks + ONDO_LOOK_ACCENT, 4 * sizeof(double));
  for (ondo_look side = ONDO_LOOK_WIDTH; drawing->kind == ONDO_DRAWING_BUTTON && side <= ONDO_LOOK_HEIGHT; side++)
    item.looks[side] = given_or(item.looks[side], menu->looks[side]);
  return item;
}

/* Buttons without a size of their own are all as wide as the widest, and in a row as tall as the tallest. */
static void size_items(const ondo_state *state, ondo_menu_layout *layout) {
  bool stretches[ONDO_MOST_MENU_ITEMS][2];
  double widest = layout->menu->in_a_row ? 0 : NARROWEST_IN_MENU, tallest = 0;
  ONDO_EACH (drawing, layout->menu->items) {
    ondo_figure item = item_figure(state, layout, *drawing);
    if (!is_shown(state, &item)) continue;
    bool button = (*drawing)->kind == ONDO_DRAWING_BUTTON;
    ondo_rectangle size = size_of(state, &item);
    if (button) widest = fmax(widest, size.width);
    if (button) tallest = fmax(tallest, size.height);
    stretches[layout->count][0] = button && !(item.looks[ONDO_LOOK_WIDTH] > 0);
    stretches[layout->count][1] = button && !(item.looks[ONDO_LOOK_HEIGHT] > 0) && layout->menu->in_a_row;
    layout->items[layout->count++] = (struct ondo_menu_item){*drawing, size, button && item.looks[ONDO_LOOK_ENABLED]};
  }
  for (int i = 0; i < layout->count; i++) {
    if (stretches[i][0]) layout->items[i].place.width = widest;
    if (stretches[i][1]) layout->items[i].place.height = tallest;
  }
}

/* Puts a part below what the panel holds so far, whose top centre is the origin. */
static void stack(ondo_rectangle *content, ondo_rectangle *part, double gap) {
  if (part->height == 0) return;
  if (content->height > 0) content->height += gap;
  part->y = content->height + part->height / 2;
  content->height += part->height;
  content->width = fmax(content->width, part->width);
}

static void line_up(ondo_menu_layout *layout, ondo_rectangle *content) {
  ondo_rectangle row = {.width = 2 * GAP * (layout->count - 1)};
  for (int i = 0; i < layout->count; i++) {
    row.width += layout->items[i].place.width;
    row.height = fmax(row.height, layout->items[i].place.height);
  }
  stack(content, &row, 2 * GAP);
  double left = -row.width / 2;
  for (int i = 0; i < layout->count; i++) {
    ondo_rectangle *place = &layout->items[i].place;
    place->x = left + place->width / 2;
    place->y = row.y;
    left += place->width + 2 * GAP;
  }
}

static void move_into_panel(const ondo_menu_layout *layout, ondo_rectangle *part) {
  const double scale = layout->scale, top = layout->panel.y - layout->panel.height / 2;
  *part = (ondo_rectangle){layout->panel.x + part->x * scale, top + (PADDING + part->y) * scale, part->width * scale,
                           part->height * scale};
}

void ondo_menu_lay_out(const ondo_runtime *runtime, const ondo_menu *menu, int row, ondo_menu_layout *layout) {
  const ondo_state *state = &runtime->state;
  const ondo_show *show = runtime->present->show;
  layout->menu = menu;
  layout->figure = ondo_figure_of(state, menu->drawing, row);
  layout->title = room_for(state, &layout->figure, menu->drawing->text, 1);
  layout->subtitle = room_for(state, &layout->figure, menu->drawing->detail, SUBTITLE_SIZE);
  layout->count = 0;
  size_items(state, layout);

  ondo_rectangle content = {0};
  stack(&content, &layout->title, 0);
  stack(&content, &layout->subtitle, GAP / 2.0);
  if (menu->in_a_row) line_up(layout, &content);
  for (int i = 0; !menu->in_a_row && i < layout->count; i++)
    stack(&content, &layout->items[i].place, i ? GAP : 2 * GAP);

  double width = content.width + 2 * PADDING, height = content.height + 2 * PADDING;
  layout->scale = ondo_clamp(fmin(show->width / (width + 2 * GAP), show->height / (height + 2 * GAP)), 0.01, 1);
  layout->panel = anchored(runtime, &layout->figure,
                           (ondo_rectangle){.width = width * layout->scale, .height = height * layout->scale});
  move_into_panel(layout, &layout->title);
  move_into_panel(layout, &layout->subtitle);
  for (int i = 0; i < layout->count; i++) move_into_panel(layout, &layout->items[i].place);
}

void ondo_menu_paint(ondo_runtime *runtime, const ondo_menu_layout *layout, int focus) {
  const ondo_show *show = runtime->present->show;
  const ondo_figure *menu = &layout->figure;
  const double *color = menu->looks + ONDO_LOOK_COLOR, scale = layout->scale;
  const double corner = menu->looks[ONDO_LOOK_CORNER] * scale;
  const ondo_rectangle window = {show->width / 2, show->height / 2, show->width + 2, show->height + 2};
  paint_box(runtime, menu, box(menu, window, 0, menu->looks + ONDO_LOOK_SECOND_COLOR, 1));
  paint_glow(runtime, menu, box(menu, layout->panel, corner, black, 0.5 * color[3]), 2 * GLOW * scale);
  paint_box(runtime, menu, box(menu, layout->panel, corner, color, 1));
  paint_rim(runtime, menu, box(menu, layout->panel, corner, white, 0.14 * color[3]), 1.5 * scale);
  paint_words(runtime, menu, menu->drawing->text, (ondo_rectangle){layout->title.x, layout->title.y}, scale, 1);
  paint_words(runtime, menu, menu->drawing->detail, (ondo_rectangle){layout->subtitle.x, layout->subtitle.y},
              SUBTITLE_SIZE * scale, 0.75);
  for (int i = 0; i < layout->count; i++) {
    ondo_figure item = item_figure(&runtime->state, layout, layout->items[i].drawing);
    paint_widget(runtime, &item, layout->items[i].place, scale, i == focus);
  }
}
