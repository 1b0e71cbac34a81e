/* Where widgets and menus lie on the screen, and how they look. No font is at hand, so sizes go by a guess. */
#ifndef ONDO_PRESENT_WIDGETS_H
#define ONDO_PRESENT_WIDGETS_H

#include "present/drawing.h"

enum { ONDO_MOST_MENU_ITEMS = 64 };

/* What the widgets of one name share. */
typedef struct ondo_widget_name {
  ondo_named named;
  int shown; /* the global that is 1 after UI.Show, -1 after UI.Hide and 0 before either */
  bool has_button;
} ondo_widget_name;

/* A menu's `opened` is named by one of these and its name, so that a save tells whether the pause is the menu's. */
#define ONDO_MENU_FIELD "menu"
#define ONDO_PAUSING_MENU_FIELD "pausing_menu"

typedef struct ondo_menu_name {
  ondo_named named;
  int opened; /* the global that is 0 while it is closed, and else higher than that of any opened before it */
  int focus;  /* the global that names a button */
  bool pauses;
} ondo_menu_name;

typedef struct ondo_menu {
  const ondo_menu_name *name;
  const ondo_drawing *drawing; /* its text is the title, and its width and height are those of its buttons */
  const ondo_drawing **items;
  const ondo_script_set *owner;
  bool in_a_row;
} ondo_menu;

/* In pixels. */
typedef struct ondo_rectangle {
  double x, y; /* of the centre */
  double width, height;
} ondo_rectangle;

/* An open menu, laid out. */
typedef struct ondo_menu_layout {
  const ondo_menu *menu;
  ondo_figure figure;
  double scale; /* below 1 if it would not fit the window */
  ondo_rectangle panel, title, subtitle;
  int count;
  struct ondo_menu_item {
    const ondo_drawing *drawing;
    ondo_rectangle place;
    bool choosable;
  } items[ONDO_MOST_MENU_ITEMS]; /* the visible ones */
} ondo_menu_layout;

/* `row` is that of the object whose values it shows. */
void ondo_menu_lay_out(const ondo_runtime *runtime, const ondo_menu *menu, int row, ondo_menu_layout *layout);
/* `focus` is an index among the items, or -1. */
void ondo_menu_paint(ondo_runtime *runtime, const ondo_menu_layout *layout, int focus);

bool ondo_under_mouse(const ondo_runtime *runtime, ondo_rectangle rectangle);

/* These three are about the widgets outside menus. The first finds the front one of the buttons under the mouse. */
bool ondo_widgets_button_at_mouse(const ondo_runtime *runtime, ondo_figure *button);
/* Labels cover nothing. */
bool ondo_widgets_cover_mouse(const ondo_runtime *runtime);
void ondo_widgets_paint(ondo_runtime *runtime);

#endif
