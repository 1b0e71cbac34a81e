/* A binding: one way to work an action, and how it is written in scripts and files and shown to players. */
#ifndef ONDO_INPUT_BINDING_H
#define ONDO_INPUT_BINDING_H

#include "input/controls.h"

typedef enum ondo_input_shape { ONDO_INPUT_BUTTON, ONDO_INPUT_AXIS, ONDO_INPUT_VECTOR } ondo_input_shape;

/* A button has the first of these, an axis the first two and a vector all four. They also name directions. */
typedef enum ondo_input_part {
  ONDO_PART_NONE = -1,
  ONDO_PART_RIGHT,
  ONDO_PART_LEFT,
  ONDO_PART_UP,
  ONDO_PART_DOWN,
  ONDO_PART_COUNT
} ondo_input_part;

enum { ONDO_LONGEST_CHORD = 4 };

/* Controls that must be down together, all on a pad or all off it. Most chords are one control; an empty one is never
 * down. */
typedef struct ondo_chord {
  uint16_t controls[ONDO_LONGEST_CHORD];
  uint16_t length;
} ondo_chord;

/* A stick is no special case: it is four halves of axes. */
typedef struct ondo_binding {
  ondo_chord parts[ONDO_PART_COUNT];
  int player;         /* from 1; 0 gives the keyboard and mouse to player 1 and each pad to its own */
  double dead_zone;   /* negative for the default, which depends on the control */
  double press_point; /* negative for the default, which depends on the action */
  double scale;
  bool invert[2];
} ondo_binding;

/* Why a piece of a binding was refused. */
typedef struct ondo_problem {
  char text[320];
} ondo_problem;

/* Sets the text and returns false. */
bool ondo_problem_set(ondo_problem *problem, const char *format, ...) ONDO_PRINTF(2, 3);

/* No controls, and default settings. */
ondo_binding ondo_binding_blank(void);

/* The value of one field of a binding that is written as a table or a JSON object. */
typedef struct ondo_binding_option {
  enum { ONDO_OPTION_OTHER, ONDO_OPTION_TEXT, ONDO_OPTION_NUMBER, ONDO_OPTION_BOOL } type;
  const char *text;
  double number; /* or the bool */
} ondo_binding_option;

/* Sets all its controls, from such as "key:Ctrl+S", "pad:leftx" or "keys:wasd". */
bool ondo_binding_parse(ondo_binding *binding, ondo_input_shape shape, const char *text, ondo_problem *problem);
/* Sets a field: "control", a part's name, "deadZone", "pressPoint", "scale", "invert", "invertX" or "invertY". */
bool ondo_binding_set(ondo_binding *binding, ondo_input_shape shape, const char *field, ondo_binding_option value,
                      ondo_problem *problem);
/* Refuses a binding that was given settings but no control. */
bool ondo_binding_check(const ondo_binding *binding, ondo_problem *problem);

bool ondo_chord_parse(ondo_chord *chord, const char *text, ondo_problem *problem);
static inline bool ondo_chord_on_pad(const ondo_chord *chord) { return ondo_control_on_pad(chord->controls[0]); }
/* Whether any of its parts is on a pad, or for `false`, on the keyboard or mouse. */
bool ondo_binding_uses(const ondo_binding *binding, bool pad);

static inline int ondo_input_part_count(ondo_input_shape shape) { return 1 << shape; }
/* A button's only part is called "button". */
const char *ondo_input_part_name(ondo_input_shape shape, ondo_input_part part);
bool ondo_input_part_parse(ondo_input_part *part, ondo_input_shape shape, const char *name, ondo_problem *problem);

/* Room for the label of any binding. */
enum { ONDO_LABEL_SIZE = 384 };

/* For players: one part, or with ONDO_PART_NONE the whole. */
void ondo_binding_label(const ondo_binding *binding, ondo_input_part part, char label[ONDO_LABEL_SIZE]);

#endif
