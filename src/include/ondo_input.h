/* Input: what the host tells a world about its devices, and what the world asks of them. Included by ondo.h.
 *
 * The host reports changes as they happen. The next tick takes them all, in order, so each press is seen by exactly
 * one tick however many ticks a frame runs. Numbers and names of controls are SDL's; a host that uses SDL can leave
 * all of this to ondo_sdl.h. */
#ifndef ONDO_INPUT_H
#define ONDO_INPUT_H

#include "ondo.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { ONDO_MOST_PLAYERS = 8 };

/* Each with the fields of ondo_input_event that it reads. */
typedef enum ondo_input_kind {
  ONDO_INPUT_KEY,            /* code: a USB keyboard usage, which is an SDL_Scancode; down; repeat */
  ONDO_INPUT_TEXT,           /* text: what was typed, after the keyboard's layout */
  ONDO_INPUT_MOUSE_BUTTON,   /* code: 1 left, 2 middle, 3 right, 4 x1, 5 x2; down */
  ONDO_INPUT_MOUSE_MOVE,     /* x, y: pixels from the top left of a window of the game's size */
  ONDO_INPUT_MOUSE_WHEEL,    /* value: notches, positive away from the user */
  ONDO_INPUT_PAD_CONNECT,    /* pad; identity */
  ONDO_INPUT_PAD_DISCONNECT, /* pad */
  ONDO_INPUT_PAD_BUTTON,     /* pad; code: an SDL_GameControllerButton; down */
  ONDO_INPUT_PAD_AXIS,       /* pad; code: an SDL_GameControllerAxis; value: -1 to 1, with right and DOWN positive */
  ONDO_INPUT_FOCUS_LOST      /* nothing: every control goes up */
} ondo_input_kind;

typedef struct ondo_input_event {
  ondo_input_kind kind;
  int code;
  bool down;
  bool repeat;       /* the keyboard's own repetition of a held key, which only text entry heeds */
  int pad;           /* any number, as long as no two connected pads share it */
  uint64_t identity; /* the same each time this pad connects, so that it gets its player back; twins may share one */
  double value;
  double x, y;
  const char *text;
  uint64_t reserved[4];
} ondo_input_event;

/* False for a code or an axis out of range, a number that is not finite, text that is not UTF-8, or reserved room
 * that is not zero. */
ONDO_API bool ondo_input_event_valid(const ondo_input_event *event);

/* Queues a valid event for the next tick; legal before a game is loaded, too. Events of a pad that is not connected
 * are ignored. A pad that connects while every player has one joins at a later press, once a player is free. */
ONDO_API ondo_status ondo_input_push(ondo_world *world, const ondo_input_event *event);

/* For a host with input of its own, or a network's: queues a change to one of a player's actions, which then stays so,
 * as one more binding. Players count from 1. A button is down while `x` is not 0, an axis is `x`, and a vector is
 * (x, y) with up positive; each is from -1 to 1. Edges, modes and sequences work as for devices; a sequence itself
 * cannot be set (ONDO_ERROR_TYPE). Loading a game or a save puts all back to 0. */
ONDO_API ondo_status ondo_input_set_action(ondo_world *world, int player, ondo_symbol action, double x, double y);

/* The code of a key, mouse button, pad button or pad axis, by its name in any letter case; -1 if there is none. */
ONDO_API int ondo_input_code(ondo_input_kind kind, const char *name);

/* The name of that kind which is closest to a wrong one, valid for ever; NULL if none is close. */
ONDO_API const char *ondo_input_nearest_name(ondo_input_kind kind, const char *name);

/* True while the game reads text, which is when to show an on-screen keyboard or switch an input method on. */
ONDO_API bool ondo_input_wants_text(const ondo_world *world);

typedef struct ondo_rumble {
  int pad;          /* as in the event that connected it */
  double low, high; /* strengths of the heavy and the light motor, 0 to 1 */
  double seconds;
  uint64_t reserved[4];
} ondo_rumble;

/* Takes one request that the game has made; false when none is left. A pad's newer request replaces its older one,
 * both here and on the pad, so a host without rumble need never call this. */
ONDO_API bool ondo_input_take_rumble(ondo_world *world, ondo_rumble *rumble);

#ifdef __cplusplus
}
#endif

#endif
