/* Changes that keep a file's syntax, as a change to its bytes seldom would. Each gives the new size, or 0 if it did
 * nothing: the bytes are of another sort, or the result has no room. */
#ifndef ONDO_TESTS_FUZZ_MUTATE_H
#define ONDO_TESTS_FUZZ_MUTATE_H

#include <stddef.h>
#include <stdint.h>

/* libFuzzer's own. */
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);

size_t mutate_json(uint8_t *bytes, size_t size, size_t capacity, uint64_t seed);
/* For text in lines: it repeats a line, or puts a number or another of its words in the place of a word. */
size_t mutate_words(uint8_t *bytes, size_t size, size_t capacity, uint64_t seed);

#endif
