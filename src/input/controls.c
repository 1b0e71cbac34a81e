#include "input/controls.h"

#include "base/suggest.h"

#include <string.h>

/* clang-format off */
static const char *const key_names[ONDO_CONTROL_MOUSE] = {
    [4] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V",
    "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Return", "Escape", "Backspace", "Tab",
    "Space", "-", "=", "[", "]", "\\", "#", ";", "'", "`", ",", ".", "/", "CapsLock", "F1", "F2", "F3", "F4", "F5",
    "F6", "F7", "F8", "F9", "F10", "F11", "F12", "PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp",
    "Delete", "End", "PageDown", "Right", "Left", "Down", "Up", "Numlock", "Keypad /", "Keypad *", "Keypad -",
    "Keypad +", "Keypad Enter", "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4", "Keypad 5", "Keypad 6", "Keypad 7",
    "Keypad 8", "Keypad 9", "Keypad 0", "Keypad .",
    [101] = "Application", "Power", "Keypad =", "F13", "F14", "F15", "F16", "F17", "F18", "F19", "F20", "F21", "F22",
    "F23", "F24", "Execute", "Help", "Menu", "Select", "Stop", "Again", "Undo", "Cut", "Copy", "Paste", "Find", "Mute",
    "VolumeUp", "VolumeDown",
    [133] = "Keypad ,", "Keypad = (AS400)",
    [153] = "AltErase", "SysReq", "Cancel", "Clear", "Prior", "Return", "Separator", "Out", "Oper", "Clear / Again",
    "CrSel", "ExSel",
    [176] = "Keypad 00", "Keypad 000", "ThousandsSeparator", "DecimalSeparator", "CurrencyUnit", "CurrencySubUnit",
    "Keypad (", "Keypad )", "Keypad {", "Keypad }", "Keypad Tab", "Keypad Backspace", "Keypad A", "Keypad B",
    "Keypad C", "Keypad D", "Keypad E", "Keypad F", "Keypad XOR", "Keypad ^", "Keypad %", "Keypad <", "Keypad >",
    "Keypad &", "Keypad &&", "Keypad |", "Keypad ||", "Keypad :", "Keypad #", "Keypad Space", "Keypad @", "Keypad !",
    "Keypad MemStore", "Keypad MemRecall", "Keypad MemClear", "Keypad MemAdd", "Keypad MemSubtract",
    "Keypad MemMultiply", "Keypad MemDivide", "Keypad +/-", "Keypad Clear", "Keypad ClearEntry", "Keypad Binary",
    "Keypad Octal", "Keypad Decimal", "Keypad Hexadecimal",
    [224] = "Left Ctrl", "Left Shift", "Left Alt", "Left GUI", "Right Ctrl", "Right Shift", "Right Alt", "Right GUI",
    [257] = "ModeSwitch", "AudioNext", "AudioPrev", "AudioStop", "AudioPlay", "AudioMute", "MediaSelect", "WWW", "Mail",
    "Calculator", "Computer", "AC Search", "AC Home", "AC Back", "AC Forward", "AC Stop", "AC Refresh", "AC Bookmarks",
    "BrightnessDown", "BrightnessUp", "DisplaySwitch", "KBDIllumToggle", "KBDIllumDown", "KBDIllumUp", "Eject", "Sleep",
    "App1", "App2", "AudioRewind", "AudioFastForward", "SoftLeft", "SoftRight", "Call", "EndCall",
    [ONDO_CONTROL_EITHER_SIDE] = "Ctrl", "Shift", "Alt", "GUI",
};

static const struct {
  const char *name, *label;
} other_names[ONDO_CONTROL_COUNT - ONDO_CONTROL_MOUSE] = {
    {"left", "Left Mouse"}, {"middle", "Middle Mouse"}, {"right", "Right Mouse"}, {"x1", "Mouse 4"}, {"x2", "Mouse 5"},
    {"wheelup", "Wheel Up"}, {"wheeldown", "Wheel Down"},

    {"a", "Pad A"}, {"b", "Pad B"}, {"x", "Pad X"}, {"y", "Pad Y"},
    {"back", "Pad Back"}, {"guide", "Pad Guide"}, {"start", "Pad Start"},
    {"leftstick", "Left Stick Click"}, {"rightstick", "Right Stick Click"},
    {"leftshoulder", "Left Shoulder"}, {"rightshoulder", "Right Shoulder"},
    {"dpup", "D-pad Up"}, {"dpdown", "D-pad Down"}, {"dpleft", "D-pad Left"}, {"dpright", "D-pad Right"},
    {"misc1", "Pad Share"},
    {"paddle1", "Paddle 1"}, {"paddle2", "Paddle 2"}, {"paddle3", "Paddle 3"}, {"paddle4", "Paddle 4"},
    {"touchpad", "Touchpad"},

    {"+leftx", "Left Stick Right"}, {"-leftx", "Left Stick Left"},
    {"+lefty", "Left Stick Up"}, {"-lefty", "Left Stick Down"},
    {"+rightx", "Right Stick Right"}, {"-rightx", "Right Stick Left"},
    {"+righty", "Right Stick Up"}, {"-righty", "Right Stick Down"},
    {"lefttrigger", "Left Trigger"}, {"righttrigger", "Right Trigger"},
};

/* What is printed on the thing itself, where that is too far from SDL's name for spelling to find it. */
static const struct {
  ondo_prefix prefix;
  const char *printed, *name;
} misnomers[] = {
    {ONDO_PREFIX_KEY, "Enter", "Return"}, {ONDO_PREFIX_KEY, "Esc", "Escape"}, {ONDO_PREFIX_KEY, "Del", "Delete"},
    {ONDO_PREFIX_KEY, "Control", "Ctrl"}, {ONDO_PREFIX_KEY, "Cmd", "GUI"}, {ONDO_PREFIX_KEY, "Win", "GUI"},
    {ONDO_PREFIX_KEY, "LShift", "Left Shift"}, {ONDO_PREFIX_KEY, "RShift", "Right Shift"},
    {ONDO_PREFIX_KEY, "LCtrl", "Left Ctrl"}, {ONDO_PREFIX_KEY, "RCtrl", "Right Ctrl"},
    {ONDO_PREFIX_PAD, "select", "back"}, {ONDO_PREFIX_PAD, "lb", "leftshoulder"},
    {ONDO_PREFIX_PAD, "rb", "rightshoulder"}, {ONDO_PREFIX_PAD, "lt", "lefttrigger"},
    {ONDO_PREFIX_PAD, "rt", "righttrigger"},
};
/* clang-format on */

static const char *const axis_names[ONDO_PAD_AXES] = {"leftx",  "lefty",       "rightx",
                                                      "righty", "lefttrigger", "righttrigger"};

static const struct {
  const char *name;
  ondo_control first, end;
} prefixes[ONDO_PREFIX_COUNT] = {
    [ONDO_PREFIX_KEY] = {"key", ONDO_CONTROL_NONE, ONDO_CONTROL_MOUSE},
    [ONDO_PREFIX_MOUSE] = {"mouse", ONDO_CONTROL_MOUSE, ONDO_CONTROL_PAD},
    [ONDO_PREFIX_PAD] = {"pad", ONDO_CONTROL_PAD, ONDO_CONTROL_COUNT},
};

unsigned ondo_control_modifiers(ondo_control control) {
  if (control >= ONDO_CONTROL_MODIFIERS && control < ONDO_CONTROL_MODIFIERS + 8)
    return 1U << (control - ONDO_CONTROL_MODIFIERS);
  if (control >= ONDO_CONTROL_EITHER_SIDE && control < ONDO_CONTROL_MOUSE)
    return 0x11U << (control - ONDO_CONTROL_EITHER_SIDE);
  return 0;
}

const char *ondo_prefix_name(ondo_prefix prefix) { return prefixes[prefix].name; }

ondo_prefix ondo_control_prefix(ondo_control control) {
  if (ondo_control_on_pad(control)) return ONDO_PREFIX_PAD;
  return control < ONDO_CONTROL_MOUSE ? ONDO_PREFIX_KEY : ONDO_PREFIX_MOUSE;
}

const char *ondo_control_name(ondo_control control) {
  return control < ONDO_CONTROL_MOUSE ? key_names[control] : other_names[control - ONDO_CONTROL_MOUSE].name;
}

const char *ondo_control_label(ondo_control control) {
  return control < ONDO_CONTROL_MOUSE ? key_names[control] : other_names[control - ONDO_CONTROL_MOUSE].label;
}

/* Not tolower, which follows the host's locale. */
static int folded(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

bool ondo_name_matches(const char *name, const char *text, size_t length) {
  if (!name || strlen(name) != length) return false;
  for (size_t i = 0; i < length; i++)
    if (folded(name[i]) != folded(text[i])) return false;
  return true;
}

ondo_control ondo_control_find(ondo_prefix prefix, const char *text, size_t length) {
  for (ondo_control control = prefixes[prefix].first; control < prefixes[prefix].end; control++)
    if (ondo_name_matches(ondo_control_name(control), text, length)) return control;
  return ONDO_CONTROL_NONE;
}

static const char *proper_name(ondo_prefix prefix, const char *wrong) {
  for (int i = 0; i < ONDO_COUNT(misnomers); i++)
    if (misnomers[i].prefix == prefix && ondo_name_matches(misnomers[i].printed, wrong, strlen(wrong)))
      return misnomers[i].name;
  return NULL;
}

const char *ondo_control_nearest(ondo_prefix prefix, const char *wrong) {
  ondo_suggestion suggestion = {.wrong = wrong};
  for (ondo_control control = prefixes[prefix].first; control < prefixes[prefix].end; control++)
    if (ondo_control_name(control)) ondo_suggestion_offer(&suggestion, ondo_control_name(control));
  const char *proper = proper_name(prefix, wrong);
  return proper ? proper : suggestion.best;
}

/* The name of an event's code, which is below ONDO_KEY_CODES; NULL if it has none. */
static const char *code_name(ondo_input_kind kind, int code) {
  switch (kind) {
  case ONDO_INPUT_KEY: return key_names[code];
  case ONDO_INPUT_MOUSE_BUTTON:
    return code >= 1 && code <= ONDO_MOUSE_BUTTONS ? ondo_control_name(ONDO_CONTROL_MOUSE + code - 1) : NULL;
  case ONDO_INPUT_PAD_BUTTON: return code < ONDO_PAD_BUTTONS ? ondo_control_name(ONDO_CONTROL_PAD + code) : NULL;
  case ONDO_INPUT_PAD_AXIS: return code < ONDO_PAD_AXES ? axis_names[code] : NULL;
  default: return NULL;
  }
}

int ondo_input_code(ondo_input_kind kind, const char *name) {
  if (!name) return -1;
  size_t length = strlen(name);
  for (int code = 0; code < ONDO_KEY_CODES; code++)
    if (ondo_name_matches(code_name(kind, code), name, length)) return code;
  /* An event comes from one key, so a name for either side gives the left one. */
  ondo_control either = kind == ONDO_INPUT_KEY ? ondo_control_find(ONDO_PREFIX_KEY, name, length) : ONDO_CONTROL_NONE;
  return either ? (int)either - ONDO_CONTROL_EITHER_SIDE + ONDO_CONTROL_MODIFIERS : -1;
}

const char *ondo_input_nearest_name(ondo_input_kind kind, const char *name) {
  if (!name) return NULL;
  if (kind == ONDO_INPUT_KEY) return ondo_control_nearest(ONDO_PREFIX_KEY, name);
  const char *proper = proper_name(ONDO_PREFIX_PAD, name);
  if (ondo_input_code(kind, proper) >= 0) return proper;
  ondo_suggestion suggestion = {.wrong = name};
  for (int code = 0; code < ONDO_KEY_CODES; code++)
    if (code_name(kind, code)) ondo_suggestion_offer(&suggestion, code_name(kind, code));
  return suggestion.best;
}
