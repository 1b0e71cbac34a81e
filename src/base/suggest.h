/* Finds the name that an author probably meant. */
#ifndef ONDO_BASE_SUGGEST_H
#define ONDO_BASE_SUGGEST_H

enum { ONDO_LONGEST_SUGGESTION = 63 };

/* Start from `{.wrong = name}` and offer each name that exists. */
typedef struct ondo_suggestion {
  const char *wrong;
  const char *best; /* NULL while none is close */
  int distance;
  char hint[ONDO_LONGEST_SUGGESTION + 32];
} ondo_suggestion;

void ondo_suggestion_offer(ondo_suggestion *suggestion, const char *name);
/* "; did you mean 'best'?", or "": the end of a message. */
const char *ondo_suggestion_hint(ondo_suggestion *suggestion);

#endif
