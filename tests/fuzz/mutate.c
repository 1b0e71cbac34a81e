#include "mutate.h"

#include "base/hash.h"
#include "rig.h"

#include <ctype.h>
#include <jansson.h>
#include <math.h>
#include <stdio.h>

static size_t draw(uint64_t *seed, size_t count) { return ondo_hash_scramble(*seed += 0x9e3779b97f4a7c15U) % count; }

/* ---- JSON ---- */

/* A value, by where it is held. */
typedef struct place {
  json_t *holder, *value;
  const char *key; /* NULL in an array */
  size_t index;
} place;

static void list_places(json_t *holder, blob *places) {
  place at = {holder};
  json_array_foreach(holder, at.index, at.value) {
    REQUIRE(blob_append(places, &at, sizeof at));
    list_places(at.value, places);
  }
  json_object_foreach(holder, at.key, at.value) {
    REQUIRE(blob_append(places, &at, sizeof at));
    list_places(at.value, places);
  }
}

/* One of this type if it soon finds one. */
static place draw_place(uint64_t *seed, const blob *places, json_type type) {
  place found;
  int tries = 8;
  do found = BLOB_ITEMS(places, place)[draw(seed, BLOB_COUNT(places, place))];
  while (json_typeof(found.value) != type && --tries);
  return found;
}

static json_t *from_number(double number) {
  if (!isfinite(number)) return json_string(isnan(number) ? "nan" : "inf");
  return fabs(number) <= 0x1p53 && number == floor(number) ? json_integer((json_int_t)number) : json_real(number);
}

/* Saves and replays hold whole files in strings. */
static json_t *mutate_string(uint64_t *seed, const json_t *string) {
  size_t size = json_string_length(string), capacity = 2 * size + 64;
  uint8_t *bytes = malloc(capacity);
  REQUIRE(bytes);
  memcpy(bytes, json_string_value(string), size);
  const size_t as_json = mutate_json(bytes, size, capacity, draw(seed, UINT32_MAX));
  size = as_json ? as_json : LLVMFuzzerMutate(bytes, size, capacity);
  json_t *mutated = json_stringn((const char *)bytes, size);
  free(bytes);
  return mutated;
}

static json_t *draw_value(uint64_t *seed, const json_t *old, const blob *places) {
  static const char *const oddities[] = {"null", "true", "false", "[]", "{}", "\"\"", "\"gone\"", "\"-inf\"", "[0,0]"};
  const size_t roll = draw(seed, 10);
  if (roll == 0) return json_loads(oddities[draw(seed, sizeof oddities / sizeof *oddities)], JSON_DECODE_ANY, NULL);
  if (roll <= 3) return json_deep_copy(draw_place(seed, places, json_typeof(old)).value);
  if (json_is_string(old)) return mutate_string(seed, old);
  if (json_is_boolean(old)) return json_boolean(!json_is_true(old));
  if (roll <= 5) return from_number(json_number_value(old) + (double)draw(seed, 5) - 2);
  return from_number(awkward_numbers[draw(seed, AWKWARD_COUNT)] * (draw(seed, 8) ? 1 : -1));
}

static void mutate(uint64_t *seed, const blob *places) {
  /* Most places in a save are names, and a wrong name is soon refused. */
  const place at = draw_place(seed, places, draw(seed, 2) ? JSON_INTEGER : (json_type)draw(seed, JSON_NULL + 1));
  const size_t roll = draw(seed, 12);
  if (roll == 0 && at.key) {
    json_object_del(at.holder, at.key);
  } else if (roll == 0) {
    json_array_remove(at.holder, at.index);
  } else if (roll == 1 && at.key) {
    const place other = draw_place(seed, places, json_typeof(at.value));
    if (other.key) json_object_set_new(at.holder, other.key, json_deep_copy(other.value));
  } else if (roll == 1) {
    json_array_insert_new(at.holder, draw(seed, json_array_size(at.holder) + 1), json_deep_copy(at.value));
  } else if (at.key) {
    json_object_set_new(at.holder, at.key, draw_value(seed, at.value, places));
  } else {
    json_array_set_new(at.holder, at.index, draw_value(seed, at.value, places));
  }
}

size_t mutate_json(uint8_t *bytes, size_t size, size_t capacity, uint64_t seed) {
  json_t *document = json_loadb((const char *)bytes, size, JSON_ALLOW_NUL, NULL);
  if (!document) return 0;
  blob places = {0};
  list_places(document, &places);
  if (places.size) mutate(&seed, &places);
  char *text = json_dumps(document, JSON_COMPACT);
  size = text && places.size && strlen(text) <= capacity ? strlen(text) : 0;
  if (size) memcpy(bytes, text, size);
  free(text);
  blob_free(&places);
  json_decref(document);
  return size;
}

/* ---- Words ---- */

typedef struct span {
  size_t start, end;
} span;

static bool is_in_line(int byte) { return byte != '\n'; }
static bool is_in_word(int byte) { return isalnum(byte) || byte == '.' || byte == '-'; }

static span draw_span(uint64_t *seed, const uint8_t *bytes, size_t size, bool (*belongs)(int byte)) {
  span found;
  found.start = found.end = draw(seed, size);
  while (found.start > 0 && belongs(bytes[found.start - 1])) found.start--;
  while (found.end < size && belongs(bytes[found.end])) found.end++;
  return found;
}

size_t mutate_words(uint8_t *bytes, size_t size, size_t capacity, uint64_t seed) {
  if (!size) return 0;
  char text[200];
  bool (*const belongs)(int) = draw(&seed, 3) ? is_in_word : is_in_line;
  span old = draw_span(&seed, bytes, size, belongs);
  const span other = draw_span(&seed, bytes, size, belongs);
  if (belongs == is_in_line) old.end = old.start;
  if (belongs == is_in_word && old.start < old.end && isdigit(bytes[old.end - 1]))
    snprintf(text, sizeof text, "%.17g", awkward_numbers[draw(&seed, draw(&seed, 2) ? 11 : AWKWARD_COUNT)]);
  else
    snprintf(text, sizeof text, "%.*s%s", (int)(other.end - other.start), bytes + other.start,
             belongs == is_in_line ? "\n" : "");
  const size_t length = strlen(text), new_size = size - (old.end - old.start) + length;
  if (new_size > capacity) return 0;
  memmove(bytes + old.start + length, bytes + old.end, size - old.end);
  for (size_t i = 0; i < length; i++) bytes[old.start + i] = text[i];
  return new_size;
}
