/* Hashing that is the same on every machine. */
#ifndef ONDO_BASE_HASH_H
#define ONDO_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The SplitMix64 finaliser: each input bit flips half of the output bits. */
static inline uint64_t ondo_hash_scramble(uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
  return x ^ (x >> 31);
}

static inline uint64_t ondo_hash_add(uint64_t hash, uint64_t word) {
  return ondo_hash_scramble(hash + 0x9e3779b97f4a7c15U) ^ ondo_hash_scramble(word ^ hash);
}

/* FNV-1a. */
static inline uint64_t ondo_hash_bytes(const char *bytes, size_t size) {
  uint64_t hash = 0xcbf29ce484222325U;
  for (size_t i = 0; i < size; i++) hash = (hash ^ (unsigned char)bytes[i]) * 0x100000001b3U;
  return hash;
}

static inline uint64_t ondo_double_bits(double x) {
  uint64_t bits;
  memcpy(&bits, &x, sizeof bits);
  return bits;
}

static inline double ondo_bits_double(uint64_t bits) {
  double x;
  memcpy(&x, &bits, sizeof x);
  return x;
}

#endif
