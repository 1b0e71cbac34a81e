#include "bindings/pattern.h"

#include <ctype.h>
#include <string.h>

/* The first two are at least Lua's own, so that the rehearsal never stops before the real search would. */
enum { MOST_CAPTURES = 32, DEEPEST_ATTEMPT = 220, BYTES_PER_MOVE = 16, OPEN = -1, POSITION = -2 };

typedef struct capture {
  const char *start;
  ptrdiff_t size; /* or OPEN or POSITION */
} capture;

typedef struct rehearsal {
  const char *start, *end, *pattern_end;
  int64_t moves, most_moves;
  bool over;
  int depth, capture_count;
  capture captures[MOST_CAPTURES];
} rehearsal;

/* It passes for a match, so that nothing backtracks. */
static const char *give_up(rehearsal *r) {
  r->over = true;
  return r->end;
}

/* ---- Items that match one character: `a`, `.`, `%a` and `[...]` ---- */

static bool is_in_class(int c, int letter) {
  static const char letters[] = "acdglpsuwx";
  static int (*const tests[])(int) = {isalpha, iscntrl, isdigit, isgraph, islower,
                                      ispunct, isspace, isupper, isalnum, isxdigit};
  const char *known = letter ? strchr(letters, tolower(letter)) : NULL;
  if (!known && tolower(letter) != 'z') return c == letter;
  return (known ? tests[known - letters](c) != 0 : c == 0) == (islower(letter) != 0);
}

static bool is_in_set(int c, const unsigned char *at, const unsigned char *closing) {
  const bool negated = *at == '^';
  for (at += negated; at < closing; at++) {
    bool found = c == *at;
    if (*at == '%') {
      found = is_in_class(c, *++at);
    } else if (at[1] == '-' && at + 2 < closing) {
      found = c >= at[0] && c <= at[2];
      at += 2;
    }
    if (found) return !negated;
  }
  return negated;
}

/* NULL if it is malformed. */
static const char *end_of_item(rehearsal *r, const char *item) {
  if (*item == '%') return item + 1 < r->pattern_end ? item + 2 : NULL;
  if (*item != '[') return item + 1;
  const char *at = item + 1 + (item[1] == '^');
  do {
    if (at >= r->pattern_end) return NULL;
    at += *at == '%' && at + 1 < r->pattern_end ? 2 : 1;
  } while (*at != ']');
  r->moves += (at - item) / 4;
  return at + 1;
}

static bool admits(rehearsal *r, const char *item, const char *item_end, char character) {
  const int c = (unsigned char)character;
  r->moves += 1 + (item_end - item) / 4;
  if (*item == '%') return is_in_class(c, (unsigned char)item[1]);
  if (*item == '[') return is_in_set(c, (const unsigned char *)item + 1, (const unsigned char *)item_end - 1);
  return *item == '.' || *item == character;
}

static bool takes(rehearsal *r, const char *item, const char *item_end, const char *at) {
  return at < r->end && r->moves <= r->most_moves && admits(r, item, item_end, *at);
}

/* ---- Items that leave no choice. Each gives where the subject goes on, or NULL, and moves `*item` on. ---- */

static const char *pass_balance(rehearsal *r, const char *at, const char **item) {
  if (*item + 3 >= r->pattern_end) return give_up(r);
  const char opening = (*item)[2], closing = (*item)[3];
  *item += 4;
  if (at == r->end || *at != opening) return NULL;
  for (ptrdiff_t open = 1; ++at < r->end; r->moves++) {
    open += *at == closing ? -1 : *at == opening;
    if (!open) return at + 1;
  }
  return NULL;
}

static const char *pass_frontier(rehearsal *r, const char *at, const char **item) {
  const char *set = *item + 2, *set_end = *set == '[' ? end_of_item(r, set) : NULL;
  if (!set_end) return give_up(r);
  *item = set_end;
  return !admits(r, set, set_end, *(at == r->start ? "" : at - 1)) && admits(r, set, set_end, *at) ? at : NULL;
}

static const char *pass_copy(rehearsal *r, const char *at, const char **item) {
  const int index = (*item)[1] - '1';
  if (index < 0 || index >= r->capture_count || r->captures[index].size == OPEN) return give_up(r);
  const capture *earlier = &r->captures[index];
  *item += 2;
  if (earlier->size == POSITION || earlier->size > r->end - at) return NULL;
  r->moves += earlier->size / BYTES_PER_MOVE;
  return memcmp(at, earlier->start, (size_t)earlier->size) ? NULL : at + earlier->size;
}

/* ---- Items that may backtrack. Each gives the end of the whole match, or NULL. ---- */

static const char *attempt(rehearsal *r, const char *at, const char *item);

static const char *open_capture(rehearsal *r, const char *at, const char *item) {
  if (r->capture_count == MOST_CAPTURES) return give_up(r);
  const bool is_position = item[1] == ')';
  r->captures[r->capture_count++] = (capture){at, is_position ? POSITION : OPEN};
  const char *end = attempt(r, at, item + 1 + is_position);
  r->capture_count -= !end;
  return end;
}

static const char *close_capture(rehearsal *r, const char *at, const char *item) {
  int index = r->capture_count - 1;
  while (index >= 0 && r->captures[index].size != OPEN) index--;
  if (index < 0) return give_up(r);
  r->captures[index].size = at - r->captures[index].start;
  const char *end = attempt(r, at, item + 1);
  if (!end) r->captures[index].size = OPEN;
  return end;
}

static const char *repeat_fewest(rehearsal *r, const char *at, const char *item, const char *sign) {
  for (;; at++) {
    const char *end = attempt(r, at, sign + 1);
    if (end || !takes(r, item, sign, at)) return end;
  }
}

static const char *repeat_most(rehearsal *r, const char *at, const char *item, const char *sign) {
  ptrdiff_t count = 0;
  while (takes(r, item, sign, at + count)) count++;
  const char *end = NULL;
  for (; !end && count >= 0; count--) end = attempt(r, at + count, sign + 1);
  return end;
}

static const char *follow(rehearsal *r, const char *at, const char *item) {
  while (at && !r->over) {
    if (++r->moves > r->most_moves) return give_up(r);
    if (item == r->pattern_end) break;
    if (*item == '(') return open_capture(r, at, item);
    if (*item == ')') return close_capture(r, at, item);
    if (*item == '$' && item + 1 == r->pattern_end) return at == r->end ? at : NULL;
    if (*item == '%' && (item[1] == 'b' || item[1] == 'f' || isdigit((unsigned char)item[1]))) {
      at = (item[1] == 'b' ? pass_balance : item[1] == 'f' ? pass_frontier : pass_copy)(r, at, &item);
      continue;
    }
    const char *sign = end_of_item(r, item);
    if (!sign) return give_up(r);
    const bool taken = takes(r, item, sign, at), optional = *sign == '*' || *sign == '-' || *sign == '?';
    if (taken && *sign == '-') return repeat_fewest(r, at, item, sign);
    if (taken && (*sign == '*' || *sign == '+')) return repeat_most(r, at + (*sign == '+'), item, sign);
    const char *end = taken && *sign == '?' ? attempt(r, at + 1, sign + 1) : NULL;
    if (end) return end;
    if (!optional) at = taken ? at + 1 : NULL;
    item = sign + optional;
  }
  return at;
}

static const char *attempt(rehearsal *r, const char *at, const char *item) {
  if (r->depth == DEEPEST_ATTEMPT) return give_up(r);
  r->depth++;
  const char *end = follow(r, at, item);
  r->depth--;
  return end;
}

/* ---- Whole searches ---- */

static ondo_search_cost rehearse_plain(const ondo_search *search, int64_t most_moves) {
  const size_t size = search->pattern_size;
  if (size > search->subject_size - search->from) return (ondo_search_cost){0};
  const char *first = search->subject + search->from, *end = search->subject + search->subject_size - size + 1;
  ondo_search_cost cost = {.matches = !size};
  const char *at = first;
  while (!cost.matches && cost.moves <= most_moves && (at = memchr(at, *search->pattern, (size_t)(end - at)))) {
    size_t alike = 1;
    while (alike < size && at[alike] == search->pattern[alike]) alike++;
    cost.moves += 2 + (int64_t)alike / 4;
    cost.matches = alike == size;
    at++;
  }
  cost.moves += ((at ? at : end) - first) / BYTES_PER_MOVE;
  return cost;
}

ondo_search_cost ondo_search_rehearse(const ondo_search *search, int64_t most_moves) {
  if (search->from > search->subject_size) return (ondo_search_cost){0};
  if (search->plain) return rehearse_plain(search, most_moves);
  rehearsal
      r; /* its captures are written before they are read, and most searches are over before they could be zeroed */
  r.start = search->subject, r.end = r.start + search->subject_size;
  r.pattern_end = search->pattern + search->pattern_size;
  r.moves = 0, r.most_moves = most_moves, r.over = false, r.depth = 0;
  int64_t matches = 0;
  const char *at = r.start + search->from, *last_end = NULL;
  while (at <= r.end && matches < search->most_matches) {
    r.capture_count = 0;
    const char *end = attempt(&r, at, search->pattern);
    if (r.over) break;
    const bool is_new = end && end != last_end;
    matches += is_new;
    if (search->anchored) break;
    at = is_new ? (last_end = end) : at + 1;
  }
  return (ondo_search_cost){r.moves, matches};
}
