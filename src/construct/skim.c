#include "construct/skim.h"

#include <string.h>

static bool is_space(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

static ondo_stretch trimmed(const char *first, const char *end) {
  while (first < end && is_space(*first)) first++;
  while (first < end && is_space(end[-1])) end--;
  return (ondo_stretch){first, end};
}

/* The first `mark` that is in no string and no brackets, or the bracket that closes those around; or the end. */
static const char *find(const char *at, const char *end, char mark) {
  bool quoted = false;
  for (size_t depth = 0; at < end; at++) {
    if (*at == '"')
      quoted = !quoted;
    else if (quoted)
      at += *at == '\\' && at + 1 < end;
    else if (*at == '[' || *at == '{')
      depth++;
    else if (*at == ']' || *at == '}' ? depth-- == 0 : *at == mark && depth == 0)
      break;
  }
  return at;
}

ondo_stretch ondo_skim_list(ondo_stretch object, const char *key) {
  const char *end = object.end,
             *at = object.first < end ? memchr(object.first, '{', (size_t)(end - object.first)) : NULL;
  while (at && at < end) {
    const char *colon = find(at + 1, end, ':');
    if (colon == end) break;
    const ondo_stretch name = trimmed(at + 1, colon);
    at = find(colon + 1, end, ',');
    const ondo_stretch value = trimmed(colon + 1, at);
    if ((size_t)(name.end - name.first) == strlen(key) && !memcmp(name.first, key, strlen(key)) &&
        value.end - value.first >= 2 && *value.first == '[' && value.end[-1] == ']')
      return trimmed(value.first + 1, value.end - 1);
  }
  return (ondo_stretch){0};
}

bool ondo_skim_next(ondo_stretch *rest, ondo_stretch *item) {
  if (!rest->first) return false;
  const char *comma = find(rest->first, rest->end, ',');
  /* A stray bracket goes to the parser, with all that follows it. */
  const bool is_last = comma == rest->end || *comma != ',';
  *item = (ondo_stretch){rest->first, is_last ? rest->end : comma};
  rest->first = is_last ? NULL : comma + 1;
  return true;
}
