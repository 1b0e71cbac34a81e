/* The devices: the events that wait for a tick, which controls are down, and which pad is whose.
 *
 * All of it belongs to the world and knows nothing of the game, so it outlives a reload, and lies outside saves and
 * the hash. Players are numbered from 0 throughout src/input, except in what authors and players write. */
#ifndef ONDO_INPUT_DEVICES_H
#define ONDO_INPUT_DEVICES_H

#include "input/binding.h"

/* Where a trigger or half of an axis counts as down, unless a binding says otherwise. */
#define ONDO_PRESS_POINT 0.5
/* It is up again only below this share of its press point, so that noise makes no second press. */
#define ONDO_RELEASE_SHARE 0.75

enum { ONDO_SWALLOWED = UINT8_MAX, ONDO_REMEMBERED_PADS = 32, ONDO_MOST_SPARE_PADS = 24 };

/* One control, with all that decides a chord as it was when the control went down. */
typedef struct ondo_switch {
  uint64_t order;    /* 0 while it is up; else higher for a later press */
  uint8_t modifiers; /* that were down */
  uint8_t longest;   /* of the live chords that it completed, or ONDO_SWALLOWED; shorter ones do not hear it */
} ondo_switch;

typedef struct ondo_pad {
  int id;
  uint64_t identity;
  ondo_switch switches[ONDO_CONTROL_COUNT - ONDO_CONTROL_PAD];
  double axes[ONDO_PAD_AXES]; /* with up positive */
  ondo_rumble rumble;
} ondo_pad;

/* Start from `{.queue.memory = memory, .typed.memory = memory}`. */
typedef struct ondo_devices {
  ondo_buffer queue; /* of ondo_input_event, whose texts follow each other in `typed` */
  ondo_buffer typed;

  uint64_t presses;
  ondo_switch desk[ONDO_CONTROL_PAD];
  ondo_pad pads[ONDO_MOST_PLAYERS];

  /* A bit for each player. */
  unsigned connected;
  unsigned prefers_pad; /* pressed a pad more recently than a key */
  unsigned rumbling;    /* has a request that the host has not taken */

  struct ondo_departed_pad {
    uint64_t identity;
    int player;
  } departed[ONDO_REMEMBERED_PADS]; /* oldest first */
  int departed_count;

  /* These connected while every player had a pad. */
  struct ondo_spare_pad {
    int id;
    uint64_t identity;
  } spares[ONDO_MOST_SPARE_PADS];
  int spare_count;
} ondo_devices;

void ondo_devices_free(ondo_devices *devices);

/* Checks an event and queues it. */
ondo_status ondo_devices_push(ondo_devices *devices, const ondo_input_event *event);

/* The kind of the event that this queues, with the action's name as its text and the player as its code. */
#define ONDO_INPUT_SET_ACTION ((ondo_input_kind)(ONDO_INPUT_FOCUS_LOST + 1))
ondo_status ondo_devices_set_action(ondo_devices *devices, int player, const char *action, double x, double y);

/* The pad's player, or -1. */
int ondo_devices_find_pad(const ondo_devices *devices, int id);
/* If no player is free, the pad becomes a spare. */
void ondo_devices_connect(ondo_devices *devices, int id, uint64_t identity);
void ondo_devices_disconnect(ondo_devices *devices, int player);
/* Exchanges two players' pads; either may have none. Buttons that are down stay silent until pressed anew. */
void ondo_devices_swap_pads(ondo_devices *devices, int a, int b);
/* Takes a pad off the list of spares and gives its identity; false if it is no spare. */
bool ondo_devices_take_spare(ondo_devices *devices, int id, uint64_t *identity);

/* `player` matters only for a pad's controls. */
const ondo_switch *ondo_devices_switch(const ondo_devices *devices, int player, ondo_control control);
void ondo_devices_press(ondo_devices *devices, int player, ondo_control control);
/* Sets `longest` for the press that was just made. */
void ondo_devices_decide(ondo_devices *devices, int player, ondo_control control, int longest);
void ondo_devices_release(ondo_devices *devices, int player, ondo_control control);
void ondo_devices_release_all(ondo_devices *devices);

/* The order of the press that completed a chord, or 0 if it is up or lost to a longer one. */
uint64_t ondo_devices_chord_order(const ondo_devices *devices, int player, const ondo_chord *chord);
/* How far a trigger or half of an axis is pushed, from 0 to 1. A negative dead zone means the control's default. */
double ondo_devices_travel(const ondo_devices *devices, int player, ondo_control control, double dead_zone);

/* Does nothing for a player without a pad. */
void ondo_devices_rumble(ondo_devices *devices, int player, double low, double high, double seconds);
bool ondo_devices_take_rumble(ondo_devices *devices, ondo_rumble *rumble);

#endif
