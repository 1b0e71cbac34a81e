#include "targets.h"

#include "rig.h"

const fuzz_target fuzz_targets[FUZZ_TARGET_COUNT] = {
    {"timelines", fuzz_timeline, true},
    {"replays", fuzz_replay, true},
    {"saves", fuzz_save, true},
    {"snapshots", fuzz_snapshot},
    {"signatures", fuzz_signature, true},
    {"bindings", fuzz_bindings, true},
    {"blocks", fuzz_blocks},
    {"files", fuzz_file, true},
};

bool fuzz_run(const fuzz_target *target, const void *bytes, size_t size) {
  char *copy = calloc(size + 1, 1);
  REQUIRE(copy);
  if (size) memcpy(copy, bytes, size);
  const bool accepted = target->function(copy, size);
  free(copy);
  return accepted;
}
