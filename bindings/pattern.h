/* Lua's pattern matching cannot be interrupted, and a pattern that backtracks can take years. So each search is first
 * rehearsed here, where its moves are counted. The results that a game sees are always Lua's own. */
#ifndef ONDO_BINDINGS_PATTERN_H
#define ONDO_BINDINGS_PATTERN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A NUL follows the end of both texts. */
typedef struct ondo_search {
  const char *subject, *pattern;
  size_t subject_size, pattern_size;
  size_t from;
  bool plain;    /* no character of the pattern is special */
  bool anchored; /* only a match at `from` will do */
  int64_t most_matches;
} ondo_search;

typedef struct ondo_search_cost {
  int64_t moves, matches;
} ondo_search_cost;

/* Gives up soon after `most_moves`, or where Lua would raise an error. */
ondo_search_cost ondo_search_rehearse(const ondo_search *search, int64_t most_moves);

#endif
