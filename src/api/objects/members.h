/* One member of each element of a host's array: floats, doubles or a 64-bit word, which need not be aligned. */
#ifndef ONDO_API_OBJECTS_MEMBERS_H
#define ONDO_API_OBJECTS_MEMBERS_H

#include "state/schema.h"

#include <string.h>

typedef struct ondo_member {
  char *first;
  size_t stride;
  bool wide; /* its components have 64 bits */
  int width; /* 0 if the host left it out */
} ondo_member;

static inline ondo_member ondo_member_of(ondo_strided given, bool wide, int width) {
  size_t packed = (wide ? sizeof(double) : sizeof(float)) * (size_t)width;
  return (ondo_member){given.first, given.stride ? given.stride : packed, wide, given.first ? width : 0};
}

static inline uint64_t ondo_member_word(const ondo_member *member, size_t index) {
  uint64_t word;
  memcpy(&word, member->first + index * member->stride, sizeof word);
  return word;
}

static inline void ondo_member_put_word(const ondo_member *member, size_t index, uint64_t word) {
  memcpy(member->first + index * member->stride, &word, sizeof word);
}

/* In these two the cells lie `stride` apart. A double too large for a float becomes infinite, as IEEE 754 has it. */
static inline void ondo_member_put(const ondo_member *member, size_t index, const double *cells, size_t stride) {
  const int width = member->width;
  const bool wide = member->wide;
  char *to = width ? member->first + index * member->stride : NULL;
  /* A bound that is known keeps the compiler from preparing for a long loop. */
  for (int i = 0; i < ONDO_WIDEST && i < width; i++, cells += stride)
    if (wide)
      memcpy(to + (size_t)i * sizeof(double), cells, sizeof(double));
    else
      memcpy(to + (size_t)i * sizeof(float), &(float){(float)*cells}, sizeof(float));
}

static inline void ondo_member_take(const ondo_member *member, size_t index, double *cells, size_t stride) {
  const int width = member->width;
  const bool wide = member->wide;
  const char *from = width ? member->first + index * member->stride : NULL;
  for (int i = 0; i < ONDO_WIDEST && i < width; i++, cells += stride) {
    float narrow;
    if (wide)
      memcpy(cells, from + (size_t)i * sizeof(double), sizeof(double));
    else
      *cells = *(float *)memcpy(&narrow, from + (size_t)i * sizeof narrow, sizeof narrow);
  }
}

#endif
