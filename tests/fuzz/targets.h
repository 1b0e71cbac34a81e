/* Each target gives bytes to one of Ondo's readers, and plays on if they are accepted. A broken promise aborts. */
#ifndef ONDO_TESTS_FUZZ_TARGETS_H
#define ONDO_TESTS_FUZZ_TARGETS_H

#include <stdbool.h>
#include <stddef.h>

/* A NUL follows the bytes. The result is whether Ondo accepted them. */
typedef bool fuzz_function(const char *bytes, size_t size);

fuzz_function fuzz_timeline, fuzz_replay, fuzz_save, fuzz_snapshot, fuzz_signature, fuzz_bindings, fuzz_blocks,
    fuzz_file;

typedef struct fuzz_target {
  const char *name; /* also of its folder in the corpus */
  fuzz_function *function;
  bool reads_text; /* or else a list of choices */
} fuzz_target;

enum { FUZZ_TARGET_COUNT = 8 };
extern const fuzz_target fuzz_targets[FUZZ_TARGET_COUNT];

/* The same, for bytes that no NUL follows. */
bool fuzz_run(const fuzz_target *target, const void *bytes, size_t size);

#endif
