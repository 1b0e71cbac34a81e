#include "base/suggest.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int folded(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }
static int least(int a, int b) { return a < b ? a : b; }

/* Insertions, deletions, changes and swaps of neighbours, ignoring case. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
  int rows[3][ONDO_LONGEST_SUGGESTION + 1] = {{0}};
  for (int j = 0; j <= b_length; j++) rows[0][j] = j;
  for (int i = 1; i <= a_length; i++) {
    int *row = rows[i % 3];
    const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
    row[0] = i;
    for (int j = 1; j <= b_length; j++) {
      row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + (folded(a[i - 1]) != folded(b[j - 1])));
      if (i > 1 && j > 1 && folded(a[i - 1]) == folded(b[j - 2]) && folded(a[i - 2]) == folded(b[j - 1]))
        row[j] = least(row[j], two_above[j - 2] + 1);
    }
  }
  return rows[a_length % 3][b_length];
}

/* A bit for each character, in either case; some share one. */
static uint32_t characters_of(const char *name) {
  uint32_t set = 0;
  for (; *name; name++) set |= (uint32_t)1 << (*name & 31);
  return set;
}

/* Each character that only one name has takes an edit of its own. */
static bool may_be_within(const char *a, const char *b, int edits) {
  uint32_t in_a = characters_of(a), in_b = characters_of(b);
  return __builtin_popcount(in_a & ~in_b) <= edits && __builtin_popcount(in_b & ~in_a) <= edits;
}

void ondo_suggestion_offer(ondo_suggestion *suggestion, const char *name) {
  size_t wrong_length = strlen(suggestion->wrong), length = strlen(name);
  if (wrong_length > ONDO_LONGEST_SUGGESTION || length > ONDO_LONGEST_SUGGESTION) return;
  int longer = (int)(length > wrong_length ? length : wrong_length), most = (longer + 1) / 3;
  /* Names are also offered in the search for one that exists, so most must be turned away cheaply. */
  if (abs((int)length - (int)wrong_length) > most || !may_be_within(name, suggestion->wrong, most)) return;
  if (!strcmp(name, suggestion->wrong)) return;
  int distance = edit_distance(suggestion->wrong, (int)wrong_length, name, (int)length);
  if (distance > most) return;
  /* Ties go by spelling, so that the order of offers does not matter. */
  if (!suggestion->best || distance < suggestion->distance ||
      (distance == suggestion->distance && strcmp(name, suggestion->best) < 0)) {
    suggestion->best = name;
    suggestion->distance = distance;
  }
}

const char *ondo_suggestion_hint(ondo_suggestion *suggestion) {
  if (!suggestion->best) return "";
  snprintf(suggestion->hint, sizeof suggestion->hint, "; did you mean '%s'?", suggestion->best);
  return suggestion->hint;
}
