#include "input/snapshot.h"

#include "base/hash.h"
#include "state/carry.h"

#include <math.h>

/* The devices from here on, the input's own memory, and then each reading up to its bindings. */
#define DEVICES_START offsetof(ondo_devices, presses)
#define DEVICES_SIZE (sizeof(ondo_devices) - DEVICES_START)
#define READING_SIZE offsetof(ondo_reading, bindings)

typedef struct memory {
  double now[ONDO_CLOCK_COUNT], notches;
  uint64_t resuming; /* wide enough to leave no padding */
} memory;

enum { ALL_PLAYERS = (1 << ONDO_MOST_PLAYERS) - 1 };

uint64_t ondo_input_fingerprint(const ondo_input_map *map) {
  uint64_t hash = ondo_input_snapshot_size(map);
  ONDO_EACH (action, map->actions)
    hash = ondo_hash_add(ondo_hash_add(hash, ondo_name_key(action->name)), action->shape);
  return hash;
}

size_t ondo_input_snapshot_size(const ondo_input_map *map) {
  return DEVICES_SIZE + sizeof(memory) + READING_SIZE * ONDO_MOST_PLAYERS * (size_t)ONDO_LENGTH(map->actions);
}

static const char *reading_at(const ondo_input_map *map, const char *bytes, int player, int action) {
  return bytes + DEVICES_SIZE + sizeof(memory) + READING_SIZE * (size_t)(player * ONDO_LENGTH(map->actions) + action);
}

void ondo_input_snapshot_write(const ondo_input *input, ondo_bytes *out) {
  memory kept = {.notches = input->notches, input->resuming};
  memcpy(kept.now, input->now, sizeof kept.now);
  ondo_bytes_put(out, (const char *)input->devices + DEVICES_START, DEVICES_SIZE);
  ondo_bytes_put(out, &kept, sizeof kept);
  for (int i = 0; i < ONDO_MOST_PLAYERS * input->action_count; i++)
    ondo_bytes_put(out, &input->readings[i], READING_SIZE);
}

/* -1 if the other map has no action like it. */
static int counterpart(const ondo_input *input, int action, const ondo_input_map *map) {
  if (map == input->map) return action;
  const ondo_input_action *own = &input->map->actions[action];
  int other = ondo_input_find_action(map, own->name, NULL);
  return other >= 0 && map->actions[other].shape == own->shape && !map->actions[other].steps == !own->steps ? other
                                                                                                            : -1;
}

void ondo_input_snapshot_read(ondo_input *input, const ondo_input_map *map, const char *bytes) {
  ondo_devices *devices = input->devices;
  memory kept;
  ondo_input_resume(input);
  memcpy((char *)devices + DEVICES_START, bytes, DEVICES_SIZE);
  devices->rumbling = 0;
  ondo_buffer_clear(&devices->queue);
  ondo_buffer_clear(&devices->typed);

  memcpy(&kept, bytes + DEVICES_SIZE, sizeof kept);
  memcpy(input->now, kept.now, sizeof kept.now);
  input->notches = kept.notches;
  input->resuming = (unsigned)kept.resuming;
  input->busy = input->stale = ALL_PLAYERS;
  for (int action = 0; action < input->action_count; action++) {
    int other = counterpart(input, action, map);
    for (int player = 0; other >= 0 && player < ONDO_MOST_PLAYERS; player++)
      memcpy(ondo_input_reading(input, player, action), reading_at(map, bytes, player, other), READING_SIZE);
  }
}

static bool is_bool(const bool *flag) { return *(const unsigned char *)flag <= 1; }

static bool reading_is_sound(const char *bytes) {
  ondo_reading reading;
  memcpy(&reading, bytes, READING_SIZE);
  const int directions[] = {reading.direction, reading.last_direction};
  for (int i = 0; i < ONDO_COUNT(directions); i++)
    if (directions[i] != ONDO_PART_NONE && (directions[i] < 0 || directions[i] >= ONDO_PART_COUNT)) return false;
  return is_bool(&reading.held) && is_bool(&reading.active) && is_bool(&reading.live) && is_bool(&reading.muted) &&
         (reading.presses | reading.releases) >> 24 == 0 && fabs(reading.set[0]) <= 1 && fabs(reading.set[1]) <= 1;
}

bool ondo_input_snapshot_is_sound(const ondo_input_map *map, const char *bytes) {
  ondo_devices devices;
  memory kept;
  memcpy((char *)&devices + DEVICES_START, bytes, DEVICES_SIZE);
  memcpy(&kept, bytes + DEVICES_SIZE, sizeof kept);
  bool sound = (devices.connected | devices.prefers_pad) <= ALL_PLAYERS && fabs(kept.notches) < 1 &&
               devices.departed_count >= 0 && devices.departed_count <= ONDO_REMEMBERED_PADS &&
               devices.spare_count >= 0 && devices.spare_count <= ONDO_MOST_SPARE_PADS;
  for (int i = 0; sound && i < devices.departed_count; i++)
    sound = devices.departed[i].player >= 0 && devices.departed[i].player < ONDO_MOST_PLAYERS;
  for (int player = 0; sound && player < ONDO_MOST_PLAYERS; player++) {
    for (int axis = 0; axis < ONDO_PAD_AXES; axis++) sound &= fabs(devices.pads[player].axes[axis]) <= 1;
    for (int action = 0; action < ONDO_LENGTH(map->actions); action++)
      sound &= reading_is_sound(reading_at(map, bytes, player, action));
  }
  return sound;
}
