#include "replay.h"

#include "console.h"

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT = 1, CHECK_DIGITS = 8, CHECKS_PER_LINE = 12 };

static const char *const kinds[] = {[ONDO_INPUT_KEY] = "key",
                                    [ONDO_INPUT_TEXT] = "text",
                                    [ONDO_INPUT_MOUSE_BUTTON] = "mouse button",
                                    [ONDO_INPUT_MOUSE_MOVE] = "mouse move",
                                    [ONDO_INPUT_MOUSE_WHEEL] = "mouse wheel",
                                    [ONDO_INPUT_PAD_CONNECT] = "pad connect",
                                    [ONDO_INPUT_PAD_DISCONNECT] = "pad disconnect",
                                    [ONDO_INPUT_PAD_BUTTON] = "pad button",
                                    [ONDO_INPUT_PAD_AXIS] = "pad axis",
                                    [ONDO_INPUT_FOCUS_LOST] = "focus lost"};

replay_item *replay_find(const blob *items, const char *name) {
  for (size_t i = 0; i < BLOB_COUNT(items, replay_item); i++)
    if (!strcmp(BLOB_ITEMS(items, replay_item)[i].name, name)) return &BLOB_ITEMS(items, replay_item)[i];
  return NULL;
}

bool replay_add(blob *items, const char *name, const void *bytes, size_t size) {
  replay_item item = {strdup(name), .absent = !bytes};
  if (item.name && blob_append(&item.value, bytes, size) && blob_append(items, &item, sizeof item)) return true;
  free(item.name);
  blob_free(&item.value);
  return false;
}

void replay_free_items(blob *items) {
  for (size_t i = 0; i < BLOB_COUNT(items, replay_item); i++) {
    free(BLOB_ITEMS(items, replay_item)[i].name);
    blob_free(&BLOB_ITEMS(items, replay_item)[i].value);
  }
  blob_free(items);
}

void replay_free(replay *held) {
  replay_free_items(&held->arguments);
  replay_free_items(&held->files);
  blob_free(&held->start);
  tape_free(&held->tape);
  blob_free(&held->checks);
}

/* ---- Writing ---- */

typedef struct writer {
  blob text;
  bool failed;
} writer;

/* Files and paths need not be UTF-8, so each byte becomes the character of its number. */
static json_t *from_bytes(const char *bytes, size_t size) {
  blob text = {0};
  bool whole = blob_append(&text, "", 0);
  for (size_t i = 0; whole && i < size; i++) {
    unsigned char byte = (unsigned char)bytes[i];
    const unsigned char pair[] = {0xc0 | byte >> 6, 0x80 | (byte & 0x3f)};
    whole = byte < 0x80 ? blob_append(&text, &byte, 1) : blob_append(&text, pair, 2);
  }
  json_t *json = whole ? json_stringn(text.bytes, text.size) : NULL;
  blob_free(&text);
  return json;
}

static int append_bytes(const char *bytes, size_t size, void *text) { return blob_append(text, bytes, size) ? 0 : -1; }

static void put(writer *w, const char *text) { w->failed |= !blob_append_text(&w->text, text); }

static void put_json(writer *w, const char *before, json_t *json) {
  put(w, before);
  w->failed |= !json || json_dump_callback(json, append_bytes, &w->text, JSON_ENCODE_ANY | JSON_ENSURE_ASCII) != 0;
  json_decref(json);
}

static void put_items(writer *w, const char *opening, const blob *items) {
  const char *before = "\n    ";
  put(w, opening);
  for (size_t i = 0; i < BLOB_COUNT(items, replay_item); i++) {
    const replay_item *item = &BLOB_ITEMS(items, replay_item)[i];
    if (item->absent) continue;
    put_json(w, before,
             json_pack("[o, o]", from_bytes(item->name, strlen(item->name)),
                       from_bytes(item->value.bytes, item->value.size)));
    before = ",\n    ";
  }
  put(w, "\n  ]");
}

static bool is_zero(double number) { return number == 0 && !signbit(number); }

/* What is zero is left out. */
static json_t *from_entry(const tape_entry *entry) {
  const ondo_input_event *event = &entry->cue.event;
  if (entry->cue.rewinds)
    return json_pack("{s:I, s:s, s:I}", "step", (json_int_t)entry->step, "kind", "rewind", "to",
                     (json_int_t)entry->cue.mark);
  char identity[17];
  snprintf(identity, sizeof identity, "%016" PRIx64, event->identity);
  return json_pack("{s:I, s:s, s:o*, s:o*, s:o*, s:o*, s:s*, s:o*, s:o*, s:o*, s:o*}", "step", (json_int_t)entry->step,
                   "kind", entry->cue.reloads ? "reload" : kinds[event->kind], "code",
                   event->code ? json_integer(event->code) : NULL, "down", event->down ? json_true() : NULL, "repeat",
                   event->repeat ? json_true() : NULL, "pad", event->pad ? json_integer(event->pad) : NULL, "identity",
                   event->identity ? identity : NULL, "value", is_zero(event->value) ? NULL : json_real(event->value),
                   "x", is_zero(event->x) ? NULL : json_real(event->x), "y",
                   is_zero(event->y) ? NULL : json_real(event->y), "text",
                   event->text ? from_bytes(event->text, strlen(event->text)) : NULL);
}

static void put_checks(writer *w, const blob *checks) {
  for (size_t i = 0; i < BLOB_COUNT(checks, uint32_t); i++) {
    char digits[CHECK_DIGITS + 1];
    snprintf(digits, sizeof digits, "%08" PRIx32, BLOB_ITEMS(checks, uint32_t)[i]);
    put(w, i % CHECKS_PER_LINE ? " " : i ? "\",\n    \"" : "\n    \"");
    put(w, digits);
  }
  put(w, "\"");
}

bool replay_write(const replay *held, const char *path) {
  writer w = {0};
  put_json(&w, "{\n  \"ondo\": \"replay\",\n  \"format\": ", json_integer(FORMAT));
  put_json(&w, ",\n  \"seed\": ", json_integer(held->seed));
  put_json(&w, ",\n  \"steps\": ", json_integer((json_int_t)replay_steps(held)));
  put_items(&w, ",\n  \"arguments\": [", &held->arguments);
  put_items(&w, ",\n  \"files\": [", &held->files);
  put_json(&w, ",\n  \"start\": ", held->start.bytes ? from_bytes(held->start.bytes, held->start.size) : json_null());
  put(&w, ",\n  \"events\": [");
  for (size_t i = 0, end = tape_find(&held->tape, replay_steps(held) + 1); i < end; i++)
    put_json(&w, i ? ",\n    " : "\n    ", from_entry(tape_at(&held->tape, i)));
  put(&w, "\n  ],\n  \"checks\": [");
  put_checks(&w, &held->checks);
  put(&w, "\n  ]\n}\n");
  errno = ENOMEM;
  bool written = !w.failed && ondo_write_atomically(path, w.text.bytes, w.text.size) == ONDO_OK;
  if (!written) console_error("cannot write the replay '%s': %s", path, strerror(errno));
  blob_free(&w.text);
  return written;
}

/* ---- Reading. Each of these gives what is wrong, or NULL. ---- */

static const char no_memory[] = "out of memory";

static const char *to_bytes(const json_t *json, blob *bytes) {
  const unsigned char *text = (const unsigned char *)json_string_value(json);
  if (!text) return "it is damaged: a name or a file in it is not a string";
  bytes->size = 0;
  if (!blob_append(bytes, "", 0)) return no_memory;
  for (size_t i = 0; i < json_string_length(json); i++) {
    unsigned char byte = text[i];
    if (byte > 0xc3) return "it is damaged: a string in it has a character past U+00FF";
    if (byte >= 0x80) byte = (unsigned char)(byte << 6 | (text[++i] & 0x3f));
    if (!blob_append(bytes, &byte, 1)) return no_memory;
  }
  return NULL;
}

static const char *read_items(blob *items, const json_t *array) {
  const char *problem = json_is_array(array) ? NULL : "it is damaged: it lacks its \"arguments\" or its \"files\"";
  blob name = {0}, value = {0};
  for (size_t i = 0; !problem && i < json_array_size(array); i++) {
    problem = to_bytes(json_array_get(json_array_get(array, i), 0), &name);
    if (!problem) problem = to_bytes(json_array_get(json_array_get(array, i), 1), &value);
    if (!problem && !replay_add(items, name.bytes, value.bytes, value.size)) problem = no_memory;
  }
  blob_free(&name);
  blob_free(&value);
  return problem;
}

static bool is_whole(const json_t *json, double least, double most) {
  double number = json_number_value(json);
  return json_is_number(json) && number >= least && number <= most && number == floor(number);
}

static bool read_cue(const json_t *json, cue *read, json_t **text) {
  const char *kind = "", *identity = "0";
  int down = false, repeat = false;
  double code = 0, pad = 0, step;
  ondo_input_event *event = &read->event;
  if (json_unpack((json_t *)json, "{s:F, s:s, s?F, s?b, s?b, s?F, s?s, s?F, s?F, s?F, s?o !}", "step", &step, "kind",
                  &kind, "code", &code, "down", &down, "repeat", &repeat, "pad", &pad, "identity", &identity, "value",
                  &event->value, "x", &event->x, "y", &event->y, "text", text) != 0 ||
      fabs(code) > INT32_MAX || fabs(pad) > INT32_MAX)
    return false;
  read->reloads = !strcmp(kind, "reload");
  while (event->kind < ONDO_INPUT_FOCUS_LOST && strcmp(kind, kinds[event->kind]) != 0) event->kind++;
  event->code = (int)code;
  event->pad = (int)pad;
  event->down = down;
  event->repeat = repeat;
  event->identity = strtoull(identity, NULL, 16);
  return read->reloads || !strcmp(kind, kinds[event->kind]);
}

/* `now` is the mark of the event itself. */
static bool read_rewind(const json_t *json, cue *read, double now) {
  const char *kind = json_string_value(json_object_get(json, "kind"));
  const json_t *mark = json_object_get(json, "to");
  read->rewinds = kind && !strcmp(kind, "rewind") && is_whole(mark, 0, now);
  if (read->rewinds) read->mark = (uint64_t)json_number_value(mark);
  return read->rewinds;
}

static const char *read_events(tape *to, const json_t *array) {
  const char *problem = json_is_array(array) ? NULL : "it is damaged: it lacks its \"events\"";
  blob text = {0};
  double last_step = 0;
  for (size_t i = 0; !problem && i < json_array_size(array); i++) {
    const json_t *json = json_array_get(array, i), *step = json_object_get(json, "step");
    json_t *words = NULL;
    cue read = {0};
    bool sound = is_whole(step, last_step, 0x1p53) &&
                 (read_rewind(json, &read, json_number_value(step) + (double)i) || read_cue(json, &read, &words));
    if (sound && words) problem = to_bytes(words, &text);
    read.event.text = words ? text.bytes : NULL;
    last_step = json_number_value(step);
    if (!problem && !(sound && (read.reloads || read.rewinds || ondo_input_event_valid(&read.event))))
      problem = "it is damaged: one of its \"events\" is impossible or out of order";
    if (!problem && !tape_add(to, (uint64_t)last_step, &read)) problem = no_memory;
  }
  blob_free(&text);
  return problem;
}

static const char *read_checks(blob *checks, const json_t *lines, const json_t *steps) {
  for (size_t i = 0; i < json_array_size(lines); i++) {
    const char *at = json_string_value(json_array_get(lines, i));
    for (; at && strspn(at, "0123456789abcdef") == CHECK_DIGITS; at += CHECK_DIGITS + (at[CHECK_DIGITS] == ' '))
      if (!blob_append(checks, &(uint32_t){(uint32_t)strtoul(at, NULL, 16)}, sizeof(uint32_t))) return no_memory;
  }
  const size_t count = BLOB_COUNT(checks, uint32_t);
  return count > 0 && is_whole(steps, (double)count - 1, (double)count - 1)
             ? NULL
             : "it is damaged: its \"checks\" do not match its \"steps\"";
}

static const char *read_document(replay *to, const json_t *document) {
  const char *sort = json_string_value(json_object_get(document, "ondo"));
  const json_t *seed = json_object_get(document, "seed"), *start = json_object_get(document, "start");
  if (sort && !strcmp(sort, "save")) return "it is a save, not a replay";
  if (!sort || strcmp(sort, "replay") != 0) return "it is not an Ondo replay";
  if (is_whole(json_object_get(document, "format"), FORMAT + 1, INFINITY))
    return "it has a format newer than this Ondo's 1; a newer Ondo is needed";
  if (!is_whole(json_object_get(document, "format"), FORMAT, FORMAT) || !is_whole(seed, 0, UINT32_MAX))
    return "it is damaged: it lacks its \"format\" or its \"seed\"";
  to->seed = (uint32_t)json_number_value(seed);
  const char *problem = read_items(&to->arguments, json_object_get(document, "arguments"));
  if (!problem) problem = read_items(&to->files, json_object_get(document, "files"));
  if (!problem && !json_is_null(start)) problem = to_bytes(start, &to->start);
  if (!problem) problem = read_events(&to->tape, json_object_get(document, "events"));
  return problem ? problem
                 : read_checks(&to->checks, json_object_get(document, "checks"), json_object_get(document, "steps"));
}

static bool refuse(const char *path, int line, const char *problem, const char *detail) {
  console_report(ONDO_ERROR, path, line, "this replay cannot be played: %s%s", problem, detail);
  return false;
}

static bool parse(replay *to, const char *path, const blob *file) {
  if (!file->size) return refuse(path, 0, "it is empty", "");
  if (blob_encoding_problem(file)) return refuse(path, 0, blob_encoding_problem(file), "");
  size_t mark = strncmp(file->bytes, "\xef\xbb\xbf", 3) ? 0 : 3;
  json_error_t error;
  json_t *document = json_loadb(file->bytes + mark, file->size - mark, JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, &error);
  if (!document && file->bytes[mark] == '{' && (size_t)error.position == file->size - mark)
    return refuse(path, error.line, "it is truncated: it ends before the replay does", "");
  if (!document) return refuse(path, error.line > 0 ? error.line : 0, "it is not valid JSON: ", error.text);
  const char *problem = read_document(to, document);
  json_decref(document);
  return !problem || refuse(path, 0, problem, "");
}

bool replay_read(replay *to, const char *path) {
  blob file = {0};
  int error = blob_read(&file, path);
  bool read = error ? refuse(path, 0, strerror(error), "") : parse(to, path, &file);
  blob_free(&file);
  return read;
}
