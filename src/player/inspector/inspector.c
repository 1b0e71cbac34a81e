#include "inspector/inspector.h"

#include "console.h"
#include "inspector/marks.h"
#include "inspector/report.h"
#include "inspector/timings.h"
#include "stats.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Before scaling. */
static const float margin = 10, object_width = 370, globals_width = 270, handlers_width = 540, narrowest_panel = 200;
static const float bar_height = 52, switch_height = 20, most_handlers_height = 190;

enum { ROWS_PER_NOTCH = 3 };

typedef enum panel_name { OBJECT_PANEL, GLOBALS_PANEL, HANDLERS_PANEL, PANELS } panel_name;
typedef enum switch_name { HITBOXES_SWITCH, GLOBALS_SWITCH, HANDLERS_SWITCH, SIDE_SWITCH, SWITCHES } switch_name;

static const int keys[] = {SDL_SCANCODE_PAGEUP, SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_LEFTBRACKET,
                           SDL_SCANCODE_RIGHTBRACKET, SDL_SCANCODE_HOME};

struct inspector {
  ondo_world *world;
  const ondo_game_info *game;
  assets *const *assets;
  bool open;

  target target;
  uint64_t seen_at; /* the tick of the object's rows */
  timings timings;
  panel panels[PANELS];
  bool off[SWITCHES];
  area bar, switches[SWITCHES]; /* as they were last drawn */
  sketch sketch;

  ondo_input_event mouse; /* its last move */
  bool owes_mouse;
  bool holds_key[SDL_arraysize(keys)], holds_button[SDL_BUTTON_X2 + 1]; /* so the release is not the game's either */
};

inspector *inspector_create(ondo_world *world, const ondo_game_info *game, assets *const *held, const char *name) {
  inspector *in = calloc(1, sizeof *in);
  if (!in) {
    console_error("out of memory");
    return NULL;
  }
  in->world = world;
  in->game = game;
  in->assets = held;
  strcpy(in->panels[GLOBALS_PANEL].title, "Globals");
  strcpy(in->panels[HANDLERS_PANEL].title, "Time per tick");
  if (!name || target_parse(&in->target, world, name)) return in;
  inspector_destroy(in);
  return NULL;
}

void inspector_destroy(inspector *in) {
  if (!in) return;
  for (int i = 0; i < PANELS; i++) blob_free(&in->panels[i].rows);
  target_free(&in->target);
  sketch_free(&in->sketch);
  free(in);
}

/* ---- Following the game ---- */

static void follow_switches(inspector *in) {
  timings_switch(&in->timings, in->world, in->open && !in->off[HANDLERS_SWITCH]);
}

void inspector_toggle(inspector *in) {
  in->open = !in->open;
  follow_switches(in);
}

bool inspector_is_open(const inspector *in) { return in->open; }

/* Once the object is gone its rows stay, to show how it ended. */
static void look_at_object(inspector *in) {
  panel *p = &in->panels[OBJECT_PANEL];
  ondo_object_info object;
  p->stale = !target_follow(&in->target, in->world, &object);
  const char *script = ondo_symbol_name(in->world, in->target.script);
  snprintf(p->title, sizeof p->title, in->target.id ? "%s#%" PRIu64 : "%s", script, in->target.id);
  if (p->stale) {
    snprintf(p->note, sizeof p->note, p->rows.size ? "gone; as at tick %" PRIu64 : "no such object now", in->seen_at);
    return;
  }
  in->seen_at = stats_of_world(in->world).tick;
  snprintf(p->note, sizeof p->note, "%s", object.enabled ? "" : "disabled; ");
  report_object(p, in->world, in->game->dimensions, &object);
}

void inspector_count_tick(inspector *in, double seconds) {
  timings_count_tick(&in->timings, in->game, seconds);
  look_at_object(in);
}

/* ---- Input ---- */

static void show_new_target(inspector *in) {
  in->panels[OBJECT_PANEL].scroll = 0;
  look_at_object(in);
}

static void press_key(inspector *in, int key) {
  if (key == SDL_SCANCODE_HOME)
    target_set_main(&in->target);
  else if (key == SDL_SCANCODE_PAGEUP || key == SDL_SCANCODE_PAGEDOWN)
    target_step_script(&in->target, in->world, key == SDL_SCANCODE_PAGEUP ? -1 : 1);
  else
    target_step_object(&in->target, in->world, key == SDL_SCANCODE_LEFTBRACKET ? -1 : 1);
  show_new_target(in);
}

static panel *panel_under_mouse(inspector *in) {
  for (panel *p = in->panels; p < in->panels + PANELS; p++)
    if (area_holds(p->area, in->mouse.x, in->mouse.y)) return p;
  return NULL;
}

static void click_row(inspector *in, panel *p, const row *r) {
  if (r->is_list) snprintf(p->open_list, sizeof p->open_list, "%s", strcmp(p->open_list, r->label) ? r->label : "");
  if (!r->link || p->stale) return;
  target_set(&in->target, in->world, r->link);
  show_new_target(in);
}

static void click_bar(inspector *in) {
  for (int i = 0; i < SWITCHES; i++) in->off[i] ^= area_holds(in->switches[i], in->mouse.x, in->mouse.y);
  follow_switches(in);
}

static void click_scene(inspector *in) {
  ondo_picture picture = {sizeof picture};
  if (ondo_picture_get(in->world, 1, &picture) != ONDO_OK) return;
  if (marks_pick(&(scene){in->world, in->game, &picture, *in->assets}, &in->target, in->mouse.x, in->mouse.y))
    show_new_target(in);
}

static void click(inspector *in) {
  panel *p = panel_under_mouse(in);
  const row *r = p ? panel_row_at(p, in->mouse.x, in->mouse.y) : NULL;
  if (r)
    click_row(in, p, r);
  else if (area_holds(in->bar, in->mouse.x, in->mouse.y))
    click_bar(in);
  else if (!p)
    click_scene(in);
}

/* A release goes where its press went. */
static bool claim(const inspector *in, bool *holds, const ondo_input_event *event) {
  const bool claimed = event->down && !event->repeat ? in->open : *holds;
  *holds = claimed && event->down;
  return claimed;
}

static bool take_key(inspector *in, const ondo_input_event *event) {
  for (size_t i = 0; i < SDL_arraysize(keys); i++) {
    if (event->code != keys[i] || !claim(in, &in->holds_key[i], event)) continue;
    if (event->down && in->open) press_key(in, event->code);
    return true;
  }
  return false;
}

static bool take_button(inspector *in, const ondo_input_event *event) {
  if (!claim(in, &in->holds_button[event->code], event)) return false;
  if (event->down && event->code == SDL_BUTTON_LEFT) click(in);
  return true;
}

static void scroll(inspector *in, double notches) {
  panel *p = panel_under_mouse(in);
  if (p) p->scroll = fmax(p->scroll - notches * ROWS_PER_NOTCH, 0);
}

bool inspector_take_input(inspector *in, const ondo_input_event *event) {
  if (!ondo_input_event_valid(event)) return false;
  switch (event->kind) {
  case ONDO_INPUT_KEY: return take_key(in, event);
  case ONDO_INPUT_MOUSE_BUTTON: return take_button(in, event);
  case ONDO_INPUT_MOUSE_MOVE:
    in->mouse = *event;
    in->owes_mouse = in->open;
    return in->open;
  case ONDO_INPUT_MOUSE_WHEEL:
    if (in->open) scroll(in, event->value);
    return in->open;
  default: return false;
  }
}

bool inspector_return_mouse(inspector *in, ondo_input_event *move) {
  if (in->open || !in->owes_mouse) return false;
  in->owes_mouse = false;
  *move = in->mouse;
  return true;
}

/* ---- Drawing ---- */

static void draw_bar(inspector *in) {
  static const char *const names[SWITCHES] = {"Hitboxes", "Globals", "Time", "Swap sides"};
  static const char hints[] = "Click or [ ] object   PgUp PgDn script   Home Main   F8 close";
  sketch *s = &in->sketch;
  const float inset = 8 * s->scale, height = switch_height * s->scale, room = in->bar.width - 2 * inset;
  const float width = (room - (SWITCHES - 1) * inset) / SWITCHES;
  sketch_card(s, in->bar);
  for (int i = 0; i < SWITCHES; i++) {
    in->switches[i] = (area){in->bar.left + inset + (float)i * (width + inset), in->bar.top + inset, width, height};
    const bool lit = !in->off[i] || i == SIDE_SWITCH;
    if (lit) sketch_box(s, in->switches[i], 5, ink_color(INK_SHADE));
    sketch_write(s, (caption){names[i], in->switches[i], 11, lit ? INK_PLAIN : INK_FAINT, 0.5F});
  }
  sketch_write(
      s,
      (caption){
          hints, {in->bar.left + inset, in->bar.top + inset + height + s->scale, room, height}, 10, INK_FAINT, 0.5F});
}

static void draw_object_side(inspector *in, area room) {
  const float height = bar_height * in->sketch.scale;
  panel *p = &in->panels[OBJECT_PANEL];
  if (!p->stale) {
    size_t rank, count;
    const size_t length = strlen(p->note);
    target_rank(&in->target, in->world, &rank, &count);
    snprintf(p->note + length, sizeof p->note - length, "%zu of %zu", rank, count);
  }
  in->bar = (area){room.left, room.top + room.height - height, room.width, height};
  room.height -= height + margin * in->sketch.scale;
  panel_draw(p, &in->sketch, room, false);
  draw_bar(in);
}

/* The part of the room that lies farthest from the object's panel. */
static area at_the_edge(const inspector *in, area room, float most_width) {
  const float width = fminf(most_width * in->sketch.scale, room.width);
  return (area){room.left + (in->off[SIDE_SWITCH] ? room.width - width : 0), room.top, width, room.height};
}

static void draw_game_side(inspector *in, area room, bool paused) {
  sketch *s = &in->sketch;
  panel *globals = &in->panels[GLOBALS_PANEL], *handlers = &in->panels[HANDLERS_PANEL];
  globals->area = handlers->area = (area){0};
  if (room.width < narrowest_panel * s->scale) return;
  if (!in->off[HANDLERS_SWITCH]) {
    area bottom = at_the_edge(in, room, handlers_width);
    bottom.height = fminf(most_handlers_height * s->scale, room.height / 2);
    bottom.top += room.height - bottom.height;
    timings_report(&in->timings, handlers, in->world, in->game, paused);
    panel_draw(handlers, s, bottom, true);
    room.height -= handlers->area.height + margin * s->scale;
  }
  if (in->off[GLOBALS_SWITCH]) return;
  report_globals(globals, in->world);
  snprintf(globals->note, sizeof globals->note, "tick %" PRIu64, stats_of_world(in->world).tick);
  panel_draw(globals, s, at_the_edge(in, room, globals_width), false);
}

overlay inspector_compose(inspector *in, const ondo_picture *picture, bool paused, overlay above) {
  if (!in->open) return above;
  sketch *s = &in->sketch;
  const scene shown = {in->world, in->game, picture, *in->assets};
  sketch_begin(s, *in->assets, in->game);
  look_at_object(in);
  marks_draw_hitboxes(s, &shown, in->target.handle, !in->off[HITBOXES_SWITCH]);
  marks_draw_pin(s, &shown, in->target.handle);

  const float edge = margin * s->scale, height = (float)in->game->height - 2 * edge, width = object_width * s->scale;
  const float rest = (float)in->game->width - width - 3 * edge;
  const bool mirrored = in->off[SIDE_SWITCH];
  draw_object_side(in, (area){mirrored ? edge : rest + 2 * edge, edge, width, height});
  draw_game_side(in, (area){mirrored ? width + 2 * edge : edge, edge, rest, height}, paused);
  return sketch_finish(s, above);
}
