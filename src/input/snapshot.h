/* The input's part of a snapshot: which controls are down, whose the pads are, and what each action makes of them. */
#ifndef ONDO_INPUT_SNAPSHOT_H
#define ONDO_INPUT_SNAPSHOT_H

#include "input/input.h"
#include "state/snapshot.h"

/* Equal for maps whose snapshots mean the same. */
uint64_t ondo_input_fingerprint(const ondo_input_map *map);
size_t ondo_input_snapshot_size(const ondo_input_map *map);

void ondo_input_snapshot_write(const ondo_input *input, ondo_bytes *out);
/* `map` is the one that it was written under. Rebindings belong to the profile, and stay; queued events are dropped. */
void ondo_input_snapshot_read(ondo_input *input, const ondo_input_map *map, const char *bytes);
bool ondo_input_snapshot_is_sound(const ondo_input_map *map, const char *bytes);

#endif
