/* Which menu is open, which of its buttons has the focus, and what the player's presses do to them. */
#ifndef ONDO_PRESENT_MENUS_H
#define ONDO_PRESENT_MENUS_H

#include "input/controls.h"
#include "present/widgets.h"

/* Like the controls that are down, this lies outside the state. */
typedef struct ondo_menu_input {
  const ondo_widget_name *clicked; /* in this tick */
  /* The direction that repeats while it is held. */
  ondo_control control;
  int player;
  uint64_t press; /* its order */
  double repeat_at;
} ondo_menu_input;

void ondo_menu_set_open(ondo_runtime *runtime, const ondo_menu_name *menu, bool open);
/* Whether a menu is showing, and so takes the mouse. */
bool ondo_menus_in_the_way(ondo_runtime *runtime);

/* For ondo_input.intercept, with the runtime as its context. */
bool ondo_menus_intercept(void *context, int player, ondo_control control);
void ondo_menus_begin_tick(ondo_runtime *runtime);
void ondo_menus_end_tick(ondo_runtime *runtime);
void ondo_menus_reset(ondo_runtime *runtime);
void ondo_menus_paint(ondo_runtime *runtime);

#endif
