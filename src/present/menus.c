#include "present/menus.h"

#include "input/input.h"
#include "present/present.h"
#include "space/query.h"

#define FIRST_REPEAT 0.4
#define NEXT_REPEAT 0.12

#define LETTER(letter) (ONDO_CONTROL_A + (letter) - 'a')

/* ---- Opening and closing ---- */

void ondo_menu_set_open(ondo_runtime *runtime, const ondo_menu_name *menu, bool open) {
  double *globals = runtime->state.globals, latest = 0;
  if (open == (globals[menu->opened] != 0)) return;
  bool another_pauses = false;
  ONDO_EACH (other, runtime->present->show->scenery->menus) {
    const ondo_menu_name *name = (*other)->name;
    if (name == menu || !globals[name->opened]) continue;
    if (globals[name->opened] > latest) latest = globals[name->opened];
    another_pauses |= name->pauses;
  }
  globals[menu->opened] = open ? latest + 1 : 0;
  globals[menu->focus] = 0;
  if (menu->pauses) globals[ONDO_GLOBAL_WANT_PAUSE] = open || another_pauses;
}

void ondo_menus_reset(ondo_runtime *runtime) {
  const ondo_scenery *scenery = runtime->present->show->scenery;
  double *globals = runtime->state.globals;
  ONDO_EACH (menu, scenery->menus) globals[(*menu)->name->opened] = globals[(*menu)->name->focus] = 0;
  ONDO_EACH (widget, scenery->widgets)
    if ((*widget)->script) globals[(*widget)->widget->shown] = 0;
}

/* Of the open menus whose script has an object, the one that was opened last; NULL if there is none. */
static const ondo_menu *front_menu(ondo_runtime *runtime, int *row) {
  const double *globals = runtime->state.globals;
  const ondo_menu *front = NULL;
  ONDO_EACH (each, runtime->present->show->scenery->menus) {
    const ondo_menu *menu = *each;
    if (!globals[menu->name->opened] || (front && globals[menu->name->opened] < globals[front->name->opened])) continue;
    const ondo_slot *owner = ondo_object_find(&runtime->state, ondo_query_oldest(runtime, menu->owner));
    if (!owner) continue;
    front = menu;
    *row = owner->row;
  }
  return front;
}

static bool lay_out_front(ondo_runtime *runtime, ondo_menu_layout *layout) {
  int row = 0;
  const ondo_menu *menu = front_menu(runtime, &row);
  if (menu) ondo_menu_lay_out(runtime, menu, row, layout);
  return menu != NULL;
}

bool ondo_menus_in_the_way(ondo_runtime *runtime) { return front_menu(runtime, &(int){0}) != NULL; }

/* ---- The focus ---- */

static const ondo_widget_name *name_of(const ondo_menu_layout *layout, int item) {
  return layout->items[item].drawing->widget;
}

/* The next button that can be chosen, round the end if need be; -1 if there is none. */
static int next_choosable(const ondo_menu_layout *layout, int from, int step) {
  for (int i = 1; i <= layout->count; i++) {
    int item = (from + i * step + layout->count) % layout->count;
    if (layout->items[item].choosable) return item;
  }
  return -1;
}

/* If the button that had it is gone or disabled, the first has it. */
static int focus_of(const ondo_runtime *runtime, const ondo_menu_layout *layout) {
  const char *name = ondo_text_in(&runtime->state, runtime->state.globals[layout->menu->name->focus]);
  for (int i = 0; i < layout->count; i++)
    if (layout->items[i].choosable && name_of(layout, i)->named.name == name) return i;
  return next_choosable(layout, -1, 1);
}

static void set_focus(ondo_runtime *runtime, const ondo_menu_layout *layout, int item) {
  runtime->state.globals[layout->menu->name->focus] = item < 0 ? 0 : ondo_text_id(name_of(layout, item)->named.name);
}

static bool focus_under_mouse(ondo_runtime *runtime, const ondo_menu_layout *layout) {
  for (int i = 0; i < layout->count; i++) {
    if (!layout->items[i].choosable || !ondo_under_mouse(runtime, layout->items[i].place)) continue;
    set_focus(runtime, layout, i);
    return true;
  }
  return false;
}

/* ---- Presses ---- */

/* 1 for the next button, -1 for the one before, and 0 for a control that does not go along this menu. */
static int step_of(const ondo_menu *menu, ondo_control control) {
  static const int directions[ONDO_PART_COUNT][4] = {
      {ONDO_CONTROL_RIGHT, LETTER('d'), ONDO_CONTROL_DPRIGHT, ONDO_CONTROL_ANALOG + ONDO_PART_RIGHT},
      {ONDO_CONTROL_LEFT, LETTER('a'), ONDO_CONTROL_DPLEFT, ONDO_CONTROL_ANALOG + ONDO_PART_LEFT},
      {ONDO_CONTROL_UP, LETTER('w'), ONDO_CONTROL_DPUP, ONDO_CONTROL_ANALOG + ONDO_PART_UP},
      {ONDO_CONTROL_DOWN, LETTER('s'), ONDO_CONTROL_DPDOWN, ONDO_CONTROL_ANALOG + ONDO_PART_DOWN}};
  for (int i = 0; i < ONDO_COUNT(*directions); i++) {
    if ((int)control == directions[menu->in_a_row ? ONDO_PART_RIGHT : ONDO_PART_DOWN][i]) return 1;
    if ((int)control == directions[menu->in_a_row ? ONDO_PART_LEFT : ONDO_PART_UP][i]) return -1;
  }
  return 0;
}

static bool confirms(ondo_control control) {
  return control == ONDO_CONTROL_RETURN || control == ONDO_CONTROL_KEYPAD_ENTER || control == ONDO_CONTROL_SPACE ||
         control == ONDO_CONTROL_PAD;
}

static double real_time(const ondo_runtime *runtime) {
  return runtime->state.globals[ONDO_GLOBAL_NOW + ONDO_CLOCK_REAL];
}

static void step_focus(ondo_runtime *runtime, const ondo_menu_layout *layout, double repeat_after) {
  ondo_menu_input *input = &runtime->present->menus;
  int focus = focus_of(runtime, layout), step = step_of(layout->menu, input->control);
  if (focus >= 0) set_focus(runtime, layout, next_choosable(layout, focus, step));
  input->repeat_at = real_time(runtime) + repeat_after * runtime->settings->rate * ONDO_SUBTICKS - 1;
}

/* Only the first in a tick counts, or two players could both choose from a menu that the first choice closes. */
static void click(ondo_runtime *runtime, const ondo_widget_name *button) {
  ondo_menu_input *input = &runtime->present->menus;
  if (!input->clicked) input->clicked = button;
}

static bool click_outside_menus(ondo_runtime *runtime) {
  ondo_figure button;
  if (!ondo_widgets_button_at_mouse(runtime, &button)) return false;
  if (button.looks[ONDO_LOOK_ENABLED]) click(runtime, button.drawing->widget);
  return true;
}

/* Directions are not swallowed, so that a hero walks on under a key that was pressed as the menu closed. */
bool ondo_menus_intercept(void *context, int player, ondo_control control) {
  ondo_runtime *runtime = context;
  ondo_menu_input *input = &runtime->present->menus;
  ondo_menu_layout layout;
  if (!lay_out_front(runtime, &layout)) return control == ONDO_CONTROL_MOUSE && click_outside_menus(runtime);
  if (step_of(layout.menu, control)) {
    *input = (ondo_menu_input){input->clicked, control, player, runtime->input->devices->presses};
    step_focus(runtime, &layout, FIRST_REPEAT);
    return false;
  }
  int focus = focus_of(runtime, &layout);
  /* A menu that is only a notice leaves the presses to the game. */
  if (focus < 0 || (control != ONDO_CONTROL_MOUSE && !confirms(control))) return false;
  if (confirms(control) || focus_under_mouse(runtime, &layout))
    click(runtime, name_of(&layout, focus_of(runtime, &layout)));
  return true;
}

/* ---- The tick ---- */

void ondo_menus_begin_tick(ondo_runtime *runtime) {
  ondo_menu_input *input = &runtime->present->menus;
  ondo_menu_layout layout;
  bool open = lay_out_front(runtime, &layout);
  if (!open || !step_of(layout.menu, input->control) ||
      ondo_devices_switch(runtime->input->devices, input->player, input->control)->order != input->press)
    input->control = ONDO_CONTROL_NONE;
  if (input->control && real_time(runtime) >= input->repeat_at) step_focus(runtime, &layout, NEXT_REPEAT);
  if (open && runtime->input->news.moved) focus_under_mouse(runtime, &layout);
}

void ondo_menus_end_tick(ondo_runtime *runtime) {
  ondo_menu_input *input = &runtime->present->menus;
  ondo_menu_layout layout;
  /* A click may have led to another menu, where a direction that is still held means nothing. */
  if (input->clicked) *input = (ondo_menu_input){0};
  if (lay_out_front(runtime, &layout)) set_focus(runtime, &layout, focus_of(runtime, &layout));
}

void ondo_menus_paint(ondo_runtime *runtime) {
  ondo_menu_layout layout;
  if (lay_out_front(runtime, &layout)) ondo_menu_paint(runtime, &layout, focus_of(runtime, &layout));
}
