/* Controls: one number for everything that can go down, and the names that bindings and people know them by. */
#ifndef ONDO_INPUT_CONTROLS_H
#define ONDO_INPUT_CONTROLS_H

#include "base/memory.h"
#include "ondo.h"

enum {
  ONDO_KEY_CODES = 512,
  ONDO_MOUSE_BUTTONS = 5,
  ONDO_PAD_BUTTONS = 21,
  ONDO_STICK_AXES = 4, /* the triggers come after these */
  ONDO_PAD_AXES = 6,
};

/* A key is its code. Keyboard and mouse, which all players share, come first; a pad's controls are per player. */
typedef enum ondo_control {
  ONDO_CONTROL_NONE,
  ONDO_CONTROL_A = 4,
  ONDO_CONTROL_RETURN = 40,
  ONDO_CONTROL_ESCAPE,
  ONDO_CONTROL_BACKSPACE,
  ONDO_CONTROL_SPACE = 44,
  ONDO_CONTROL_RIGHT = 79,
  ONDO_CONTROL_LEFT,
  ONDO_CONTROL_DOWN,
  ONDO_CONTROL_UP,
  ONDO_CONTROL_KEYPAD_ENTER = 88,
  ONDO_CONTROL_MODIFIERS = 224,              /* left Ctrl, Shift, Alt and GUI, then the right ones */
  ONDO_CONTROL_EITHER_SIDE = ONDO_KEY_CODES, /* Ctrl, Shift, Alt and GUI: down while either key is */
  ONDO_CONTROL_MOUSE = ONDO_CONTROL_EITHER_SIDE + 4,
  ONDO_CONTROL_WHEEL_UP = ONDO_CONTROL_MOUSE + ONDO_MOUSE_BUTTONS,
  ONDO_CONTROL_WHEEL_DOWN,
  ONDO_CONTROL_PAD,
  ONDO_CONTROL_DPUP = ONDO_CONTROL_PAD + 11,
  ONDO_CONTROL_DPDOWN,
  ONDO_CONTROL_DPLEFT,
  ONDO_CONTROL_DPRIGHT,
  /* For each stick axis its right or upper half and then the other; then the triggers. */
  ONDO_CONTROL_ANALOG = ONDO_CONTROL_PAD + ONDO_PAD_BUTTONS,
  ONDO_CONTROL_TRIGGERS = ONDO_CONTROL_ANALOG + 2 * ONDO_STICK_AXES,
  ONDO_CONTROL_COUNT = ONDO_CONTROL_TRIGGERS + 2
} ondo_control;

/* What stands before the colon in a binding. */
typedef enum ondo_prefix { ONDO_PREFIX_KEY, ONDO_PREFIX_MOUSE, ONDO_PREFIX_PAD, ONDO_PREFIX_COUNT } ondo_prefix;

static inline bool ondo_control_on_pad(ondo_control control) { return control >= ONDO_CONTROL_PAD; }

/* The modifier keys that a control stands for, one bit each; 0 if it is no modifier. */
unsigned ondo_control_modifiers(ondo_control control);

const char *ondo_prefix_name(ondo_prefix prefix);
ondo_prefix ondo_control_prefix(ondo_control control);

/* As a binding spells it after the colon. NULL for a key code that has no name. */
const char *ondo_control_name(ondo_control control);
/* As a player would like to read it. The control must have a name. */
const char *ondo_control_label(ondo_control control);

/* Whether `length` bytes of `text` are `name`, in any letter case. */
bool ondo_name_matches(const char *name, const char *text, size_t length);
ondo_control ondo_control_find(ondo_prefix prefix, const char *text, size_t length);
/* NULL if no name is close. */
const char *ondo_control_nearest(ondo_prefix prefix, const char *wrong);

#endif
