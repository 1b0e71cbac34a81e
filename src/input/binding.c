#include "input/binding.h"

#include "base/suggest.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_QUOTE = 60 };

#define LETTER(letter) (ONDO_CONTROL_A + (letter) - 'A')
#define HALVES(axis) ONDO_CONTROL_ANALOG + 2 * (axis), ONDO_CONTROL_ANALOG + 2 * (axis) + 1

/* Names for several controls at once. */
static const struct preset {
  const char *name, *label;
  ondo_input_shape shape;
  ondo_control parts[ONDO_PART_COUNT];
} presets[] = {
    {"keys:wasd", "WASD", ONDO_INPUT_VECTOR, {LETTER('D'), LETTER('A'), LETTER('W'), LETTER('S')}},
    {"keys:ijkl", "IJKL", ONDO_INPUT_VECTOR, {LETTER('L'), LETTER('J'), LETTER('I'), LETTER('K')}},
    {"keys:arrows",
     "Arrows",
     ONDO_INPUT_VECTOR,
     {ONDO_CONTROL_RIGHT, ONDO_CONTROL_LEFT, ONDO_CONTROL_UP, ONDO_CONTROL_DOWN}},
    {"pad:dpad",
     "D-pad",
     ONDO_INPUT_VECTOR,
     {ONDO_CONTROL_DPRIGHT, ONDO_CONTROL_DPLEFT, ONDO_CONTROL_DPUP, ONDO_CONTROL_DPDOWN}},
    {"pad:leftstick", "Left Stick", ONDO_INPUT_VECTOR, {HALVES(0), HALVES(1)}},
    {"pad:rightstick", "Right Stick", ONDO_INPUT_VECTOR, {HALVES(2), HALVES(3)}},
    {"pad:leftx", "Left Stick X", ONDO_INPUT_AXIS, {HALVES(0)}},
    {"pad:lefty", "Left Stick Y", ONDO_INPUT_AXIS, {HALVES(1)}},
    {"pad:rightx", "Right Stick X", ONDO_INPUT_AXIS, {HALVES(2)}},
    {"pad:righty", "Right Stick Y", ONDO_INPUT_AXIS, {HALVES(3)}},
    {"mouse:wheel", "Wheel", ONDO_INPUT_AXIS, {ONDO_CONTROL_WHEEL_UP, ONDO_CONTROL_WHEEL_DOWN}},
};

bool ondo_problem_set(ondo_problem *problem, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(problem->text, sizeof problem->text, format, arguments);
  va_end(arguments);
  return false;
}

static bool same_name(const char *name, const char *text) { return ondo_name_matches(name, text, strlen(text)); }

/* ---- Chords ---- */

static const char *skip_spaces(const char *text) { return text + strspn(text, " "); }

/* Moves past a prefix and its colon, if the text starts with one. */
static bool take_prefix(const char **text, ondo_prefix *prefix) {
  size_t length = strcspn(*text, ":");
  for (ondo_prefix candidate = 0; (*text)[length] && candidate < ONDO_PREFIX_COUNT; candidate++) {
    if (!ondo_name_matches(ondo_prefix_name(candidate), *text, length)) continue;
    *prefix = candidate;
    *text = skip_spaces(*text + length + 1);
    return true;
  }
  return false;
}

/* Moves to the '+' or the end that follows a control's name. Names may hold a '+' too, so the longest one wins. */
static ondo_control take_control(const char **text, ondo_prefix prefix) {
  for (size_t end = strlen(*text); end > 0; end--) {
    if ((*text)[end] && (*text)[end] != '+') continue;
    size_t length = end;
    while (length && (*text)[length - 1] == ' ') length--;
    ondo_control control = ondo_control_find(prefix, *text, length);
    if (!control) continue;
    *text += end;
    return control;
  }
  return ONDO_CONTROL_NONE;
}

static bool refuse_prefix(const char *text, ondo_problem *problem) {
  const char *colon = strchr(text, ':'), *name = colon ? colon + 1 : text;
  for (ondo_prefix prefix = 0; prefix < ONDO_PREFIX_COUNT; prefix++) {
    ondo_control control = ondo_control_find(prefix, name, strlen(name));
    if (control)
      return ondo_problem_set(problem, "unknown control '%.*s'; did you mean '%s:%s'?", LONGEST_QUOTE, text,
                              ondo_prefix_name(prefix), ondo_control_name(control));
  }
  return ondo_problem_set(problem, "unknown control '%.*s': it must start with 'key:', 'mouse:' or 'pad:'",
                          LONGEST_QUOTE, text);
}

/* `rest` is where in `text` a name was expected. */
static bool refuse_control(const char *text, const char *rest, ondo_prefix prefix, ondo_problem *problem) {
  if (!*rest) return ondo_problem_set(problem, "'%.*s' ends where a control's name should be", LONGEST_QUOTE, text);
  char wrong[LONGEST_QUOTE + 1];
  snprintf(wrong, sizeof wrong, "%.*s", 1 + (int)strcspn(rest + 1, "+"), rest);
  const char *device = ondo_prefix_name(prefix), *nearest = ondo_control_nearest(prefix, wrong);
  if (!nearest) return ondo_problem_set(problem, "unknown control '%s:%s'", device, wrong);
  return ondo_problem_set(problem, "unknown control '%s:%s'; did you mean '%s:%s'?", device, wrong, device, nearest);
}

bool ondo_chord_parse(ondo_chord *chord, const char *text, ondo_problem *problem) {
  ondo_chord parsed = {0};
  ondo_prefix prefix = ONDO_PREFIX_KEY;
  const char *rest = skip_spaces(text);
  if (!take_prefix(&rest, &prefix)) return refuse_prefix(text, problem);
  for (;;) {
    ondo_control control = take_control(&rest, prefix);
    if (!control) return refuse_control(text, rest, prefix, problem);
    if (parsed.length == ONDO_LONGEST_CHORD)
      return ondo_problem_set(problem, "'%.*s' joins more than %d controls", LONGEST_QUOTE, text, ONDO_LONGEST_CHORD);
    if (parsed.length && ondo_chord_on_pad(&parsed) != ondo_control_on_pad(control))
      return ondo_problem_set(problem, "'%.*s' joins a pad with the keyboard or mouse", LONGEST_QUOTE, text);
    for (int i = 0; i < parsed.length; i++)
      if (parsed.controls[i] == control)
        return ondo_problem_set(problem, "'%.*s' names '%s' twice", LONGEST_QUOTE, text, ondo_control_name(control));
    parsed.controls[parsed.length++] = (uint16_t)control;
    if (!*rest) break;
    rest = skip_spaces(rest + 1);
    take_prefix(&rest, &prefix);
  }
  *chord = parsed;
  return true;
}

/* ---- Parts ---- */

static const char *shape_name(ondo_input_shape shape) {
  static const char *const names[] = {"a button", "an axis", "a vector"};
  return names[shape];
}

const char *ondo_input_part_name(ondo_input_shape shape, ondo_input_part part) {
  static const char *const names[][ONDO_PART_COUNT] = {
      {"button"}, {"positive", "negative"}, {"right", "left", "up", "down"}};
  return names[shape][part];
}

static ondo_input_part find_part(ondo_input_shape shape, const char *name) {
  for (ondo_input_part part = 0; part < ondo_input_part_count(shape); part++)
    if (same_name(ondo_input_part_name(shape, part), name)) return part;
  return ONDO_PART_NONE;
}

bool ondo_input_part_parse(ondo_input_part *part, ondo_input_shape shape, const char *name, ondo_problem *problem) {
  static const char *const parts[] = {"it has no parts", "its parts are 'positive' and 'negative'",
                                      "its parts are 'up', 'down', 'left' and 'right'"};
  *part = find_part(shape, name);
  return *part != ONDO_PART_NONE ||
         ondo_problem_set(problem, "%s has no part '%.*s': %s", shape_name(shape), LONGEST_QUOTE, name, parts[shape]);
}

/* ---- Bindings ---- */

ondo_binding ondo_binding_blank(void) { return (ondo_binding){.dead_zone = -1, .press_point = -1, .scale = 1}; }

static void expand(const struct preset *preset, ondo_chord parts[ONDO_PART_COUNT]) {
  for (int i = 0; i < ondo_input_part_count(preset->shape); i++)
    parts[i] = (ondo_chord){{(uint16_t)preset->parts[i]}, 1};
}

bool ondo_binding_parse(ondo_binding *binding, ondo_input_shape shape, const char *text, ondo_problem *problem) {
  bool vector = shape == ONDO_INPUT_VECTOR;
  ondo_suggestion suggestion = {.wrong = text};
  const struct preset *misfit = NULL;
  for (const struct preset *preset = presets; preset < presets + ONDO_COUNT(presets); preset++) {
    bool fits = vector == (preset->shape == ONDO_INPUT_VECTOR);
    if (fits) ondo_suggestion_offer(&suggestion, preset->name);
    if (!same_name(preset->name, text)) continue;
    misfit = preset;
    if (!fits) continue;
    expand(preset, binding->parts);
    return true;
  }
  if (vector)
    return ondo_problem_set(problem,
                            "'%.*s' does not give a vector, as 'keys:wasd', 'keys:arrows', 'pad:leftstick', "
                            "'pad:dpad' or controls for up, down, left and right do%s",
                            LONGEST_QUOTE, text, ondo_suggestion_hint(&suggestion));
  if (ondo_chord_parse(&binding->parts[0], text, problem)) return true;
  if (misfit) return ondo_problem_set(problem, "'%s' gives a vector, not %s", text, shape_name(shape));
  if (suggestion.best && suggestion.distance == 1)
    ondo_problem_set(problem, "unknown control '%s'%s", text, ondo_suggestion_hint(&suggestion));
  return false;
}

static bool set_fraction(double *fraction, const char *field, ondo_binding_option value, ondo_problem *problem) {
  if (value.type != ONDO_OPTION_NUMBER || !(value.number >= 0 && value.number < 1))
    return ondo_problem_set(problem, "'%s' must be a number from 0 to below 1", field);
  *fraction = value.number;
  return true;
}

typedef enum setting { CONTROL, DEAD_ZONE, PRESS_POINT, SCALE, INVERT, INVERT_X, INVERT_Y, SETTING_COUNT } setting;

static const char *const setting_names[SETTING_COUNT] = {"control", "deadZone", "pressPoint", "scale",
                                                         "invert",  "invertX",  "invertY"};

/* Each shape has the settings of the one before, and more. */
static setting settings_end(ondo_input_shape shape) {
  static const setting ends[] = {SCALE, INVERT_X, SETTING_COUNT};
  return ends[shape];
}

static bool refuse_field(ondo_input_shape shape, const char *field, ondo_problem *problem) {
  ondo_suggestion suggestion = {.wrong = field};
  for (setting which = 0; which < settings_end(shape); which++)
    ondo_suggestion_offer(&suggestion, setting_names[which]);
  for (ondo_input_part part = 0; part < ondo_input_part_count(shape); part++)
    ondo_suggestion_offer(&suggestion, ondo_input_part_name(shape, part));
  return ondo_problem_set(problem, "the binding of %s has no option '%.*s'%s", shape_name(shape), LONGEST_QUOTE, field,
                          ondo_suggestion_hint(&suggestion));
}

bool ondo_binding_set(ondo_binding *binding, ondo_input_shape shape, const char *field, ondo_binding_option value,
                      ondo_problem *problem) {
  ondo_input_part part = find_part(shape, field);
  setting which = 0;
  while (part == ONDO_PART_NONE && which < settings_end(shape) && !same_name(setting_names[which], field)) which++;
  if (which == settings_end(shape)) return refuse_field(shape, field, problem);

  switch (which) {
  case CONTROL:
    if (value.type != ONDO_OPTION_TEXT)
      return ondo_problem_set(problem, "'%s' must be the name of a control, such as \"key:W\"", field);
    if (part == ONDO_PART_NONE) return ondo_binding_parse(binding, shape, value.text, problem);
    return ondo_chord_parse(&binding->parts[part], value.text, problem);
  case DEAD_ZONE: return set_fraction(&binding->dead_zone, field, value, problem);
  case PRESS_POINT: return set_fraction(&binding->press_point, field, value, problem);
  case SCALE:
    if (value.type != ONDO_OPTION_NUMBER || !isfinite(value.number))
      return ondo_problem_set(problem, "'%s' must be a finite number", field);
    binding->scale = value.number;
    return true;
  default:
    if (value.type != ONDO_OPTION_BOOL) return ondo_problem_set(problem, "'%s' must be true or false", field);
    if (which != INVERT_Y) binding->invert[0] |= value.number != 0;
    if (which != INVERT_X) binding->invert[1] |= value.number != 0;
    return true;
  }
}

bool ondo_binding_uses(const ondo_binding *binding, bool pad) {
  for (ondo_input_part part = 0; part < ONDO_PART_COUNT; part++)
    if (binding->parts[part].length && ondo_chord_on_pad(&binding->parts[part]) == pad) return true;
  return false;
}

bool ondo_binding_check(const ondo_binding *binding, ondo_problem *problem) {
  return ondo_binding_uses(binding, true) || ondo_binding_uses(binding, false) ||
         ondo_problem_set(problem, "this binding names no control");
}

/* ---- Labels ---- */

static void append_chord(char *label, const ondo_chord *chord) {
  for (int i = 0; i < chord->length; i++) {
    size_t used = strlen(label);
    const char *before = used ? "/" : "";
    snprintf(label + used, ONDO_LABEL_SIZE - used, "%s%s", i ? "+" : before, ondo_control_label(chord->controls[i]));
  }
}

void ondo_binding_label(const ondo_binding *binding, ondo_input_part part, char label[ONDO_LABEL_SIZE]) {
  label[0] = '\0';
  if (part != ONDO_PART_NONE) {
    append_chord(label, &binding->parts[part]);
    return;
  }
  for (int i = 0; binding->parts[ONDO_PART_LEFT].length && i < ONDO_COUNT(presets); i++) {
    ondo_chord parts[ONDO_PART_COUNT] = {0};
    expand(&presets[i], parts);
    if (memcmp(parts, binding->parts, sizeof parts) != 0) continue;
    snprintf(label, ONDO_LABEL_SIZE, "%s", presets[i].label);
    return;
  }
  /* The order of W, A, S and D, which also puts an axis's negative end first. */
  static const ondo_input_part order[] = {ONDO_PART_UP, ONDO_PART_LEFT, ONDO_PART_DOWN, ONDO_PART_RIGHT};
  for (int i = 0; i < ONDO_PART_COUNT; i++) append_chord(label, &binding->parts[order[i]]);
}
