/* libFuzzer's entry points. ONDO_FUZZ_TARGET names the target. */
#include "mutate.h"
#include "rig.h"
#include "targets.h"

#include <stdio.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);

static const fuzz_target *target;
static long accepted;

static void report(void) { fprintf(stderr, "stat::accepted_inputs: %ld\n", accepted); }

int LLVMFuzzerInitialize(int *argc, char ***argv) {
  (void)argc, (void)argv;
  const char *name = getenv("ONDO_FUZZ_TARGET");
  for (int i = 0; name && i < FUZZ_TARGET_COUNT; i++)
    if (!strcmp(name, fuzz_targets[i].name)) target = &fuzz_targets[i];
  if (!target) {
    fputs("error: ONDO_FUZZ_TARGET must name a folder of tests/fuzz/corpus\n", stderr);
    exit(2);
  }
  return atexit(report);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  accepted += fuzz_run(target, bytes, size);
  return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed) {
  size_t new_size = 0;
  if (target->reads_text && seed % 8) new_size = mutate_json(bytes, size, capacity, seed);
  if (target->reads_text && seed % 8 > 2 && !new_size) new_size = mutate_words(bytes, size, capacity, seed);
  return new_size ? new_size : LLVMFuzzerMutate(bytes, size, capacity);
}
