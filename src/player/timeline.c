#include "timeline.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_MESSAGE = 512, LONGEST_PATH = 4096, MOST_ERRORS = 10, LAST_PAD = 99 };

typedef struct entry {
  uint64_t tick;
  int line;
  cue cue;
} entry;

struct timeline {
  blob contents; /* which typed texts point into */
  entry *entries;
  size_t count, next;
};

typedef struct reader {
  const char *path;
  void (*on_diagnostic)(void *user, const ondo_diagnostic *diagnostic);
  void *user;
  int line;
  char *rest; /* of the line */
} reader;

/* Returns false, for a parser to pass on. */
__attribute__((format(printf, 3, 4))) static bool report(const reader *r, ondo_severity severity, const char *format,
                                                         ...) {
  char message[LONGEST_MESSAGE], line[16] = "", text[LONGEST_PATH + sizeof message + 32];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  if (r->line) snprintf(line, sizeof line, ":%d", r->line);
  snprintf(text, sizeof text, "%.*s%s: %s: %s", LONGEST_PATH, r->path, line, severity == ONDO_NOTE ? "note" : "error",
           message);
  if (r->on_diagnostic) r->on_diagnostic(r->user, &(ondo_diagnostic){severity, r->path, r->line, message, text});
  return false;
}

static bool expected(const reader *r, const char *what, const char *found) {
  if (!*found) return report(r, ONDO_ERROR, "expected %s at the end of the line", what);
  const char *unseen = strstr(found, "\xc2\xa0") ? ", which holds a no-break space" : "";
  return report(r, ONDO_ERROR, "expected %s, not '%.60s'%s", what, found, unseen);
}

/* ---- Words ---- */

static const char blanks[] = " \t";

static bool is_word(const char *word, const char *lower_case) {
  for (; *word && *lower_case; word++, lower_case++)
    if ((*word >= 'A' && *word <= 'Z' ? *word - 'A' + 'a' : *word) != *lower_case) return false;
  return *word == *lower_case;
}

/* Empty at the end of the line, or where a comment starts. */
static char *take_word(reader *r) {
  char *word = r->rest + strspn(r->rest, blanks), *end = word + strcspn(word, " \t#");
  r->rest = *end == ' ' || *end == '\t' ? end + 1 : end;
  *end = '\0';
  return word;
}

static bool take_number(reader *r, const char *what, double *number) {
  char *word = take_word(r), *end;
  *number = strtod(word, &end);
  return (*word && !*end && isfinite(*number)) || expected(r, what, word);
}

static bool take_whole_number(reader *r, const char *what, uint64_t least, uint64_t most, uint64_t *number) {
  const char *word = take_word(r);
  *number = strtoull(word, NULL, 10);
  return (*word && !word[strspn(word, "0123456789")] && *number >= least && *number <= most) || expected(r, what, word);
}

static bool take_direction(reader *r, ondo_input_event *event) {
  const char *word = take_word(r);
  event->down = is_word(word, "down");
  return event->down || is_word(word, "up") || expected(r, "'down' or 'up'", word);
}

/* ---- Events ---- */

static bool find_code(ondo_input_event *event, ondo_input_kind kind, const char *name) {
  event->kind = kind;
  event->code = ondo_input_code(kind, name);
  return event->code >= 0;
}

static bool unknown(const reader *r, const char *what, const char *name, const char *nearest) {
  if (!nearest) return report(r, ONDO_ERROR, "unknown %s '%.60s'", what, name);
  return report(r, ONDO_ERROR, "unknown %s '%.60s'; did you mean '%s'?", what, name, nearest);
}

/* A key's name may be several words, and may be or end in '#'. */
static bool parse_key(reader *r, ondo_input_event *event) {
  char name[128] = "";
  for (;;) {
    r->rest += strspn(r->rest, blanks);
    bool is_hash = r->rest[0] == '#' && strspn(r->rest + 1, blanks) && (!*name || is_word(name, "keypad"));
    r->rest += is_hash;
    const char *word = is_hash ? "#" : take_word(r);
    if (!*word) return expected(r, *name ? "'down' or 'up'" : "the name of a key", word);
    event->down = is_word(word, "down");
    /* So that a mistaken `Page Down down` is told of PageDown. */
    if (*name && !is_word(name, "page") && (event->down || is_word(word, "up"))) break;
    size_t used = strlen(name);
    snprintf(name + used, sizeof name - used, "%s%s", used ? " " : "", word);
  }
  return find_code(event, ONDO_INPUT_KEY, name) ||
         unknown(r, "key", name, ondo_input_nearest_name(ONDO_INPUT_KEY, name));
}

static bool parse_mouse(reader *r, ondo_input_event *event) {
  const char *word = take_word(r);
  if (is_word(word, "move")) {
    event->kind = ONDO_INPUT_MOUSE_MOVE;
    return take_number(r, "a number for x", &event->x) && take_number(r, "a number for y", &event->y);
  }
  if (is_word(word, "wheel")) {
    event->kind = ONDO_INPUT_MOUSE_WHEEL;
    return take_number(r, "a number of notches", &event->value);
  }
  if (find_code(event, ONDO_INPUT_MOUSE_BUTTON, word)) return take_direction(r, event);
  return expected(r, "move, wheel, left, middle, right, x1 or x2", word);
}

static bool parse_pad(reader *r, ondo_input_event *event) {
  uint64_t number;
  if (!take_whole_number(r, "a pad's number, from 1 to 99", 1, LAST_PAD, &number)) return false;
  event->pad = (int)number;
  event->identity = number;

  const char *word = take_word(r);
  event->kind = is_word(word, "connect") ? ONDO_INPUT_PAD_CONNECT : ONDO_INPUT_PAD_DISCONNECT;
  if (is_word(word, "connect") || is_word(word, "disconnect")) return true;
  if (find_code(event, ONDO_INPUT_PAD_BUTTON, word)) return take_direction(r, event);
  if (find_code(event, ONDO_INPUT_PAD_AXIS, word)) {
    if (!take_number(r, "a number from -1 to 1", &event->value)) return false;
    return fabs(event->value) <= 1 || report(r, ONDO_ERROR, "an axis goes from -1 to 1, not to %g", event->value);
  }
  const char *nearest = ondo_input_nearest_name(ONDO_INPUT_PAD_AXIS, word);
  if (!nearest) nearest = ondo_input_nearest_name(ONDO_INPUT_PAD_BUTTON, word);
  if (!nearest) return expected(r, "connect, disconnect, or the name of a button or an axis", word);
  return unknown(r, "pad control", word, nearest);
}

static const char *take_rest(reader *r) {
  char *words = r->rest + strspn(r->rest, blanks), *end = words + strcspn(words, "#");
  while (end > words && strchr(blanks, end[-1])) end--;
  *end = '\0';
  r->rest = end;
  return words;
}

static bool parse_reload(reader *r, ondo_input_event *event) {
  const char *name = take_rest(r), *slash = strrchr(r->path, '/');
  if (!*name) return expected(r, "the name of a Lua file", name);
  blob path = {0};
  size_t folder = slash && *name != '/' ? (size_t)(slash + 1 - r->path) : 0;
  bool joined = blob_append(&path, r->path, folder) && blob_append_text(&path, name);
  event->text = path.bytes;
  return joined || report(r, ONDO_ERROR, "out of memory");
}

static bool parse_text(reader *r, ondo_input_event *event) {
  const char *words = take_rest(r);
  *event = (ondo_input_event){ONDO_INPUT_TEXT, .text = words};
  if (!*words) return expected(r, "the words to type", words);
  return ondo_input_event_valid(event) || report(r, ONDO_ERROR, "this text is not UTF-8");
}

static bool parse_focus(reader *r, ondo_input_event *event) {
  const char *word = take_word(r);
  event->kind = ONDO_INPUT_FOCUS_LOST;
  return is_word(word, "lost") || expected(r, "'lost'", word);
}

static bool parse_line(reader *r, entry *parsed) {
  static const struct {
    const char *word;
    bool (*parse)(reader *r, ondo_input_event *event);
  } subjects[] = {{"key", parse_key},   {"mouse", parse_mouse}, {"pad", parse_pad},
                  {"text", parse_text}, {"focus", parse_focus}, {"reload", parse_reload}};

  *parsed = (entry){.line = r->line};
  if (!take_whole_number(r, "the number of a tick", 0, INT64_MAX, &parsed->tick)) return false;
  if (!parsed->tick) parsed->tick = 1; /* tick 0 takes no input */
  const char *word = take_word(r);
  for (size_t i = 0; i < sizeof subjects / sizeof *subjects; i++) {
    if (!is_word(word, subjects[i].word)) continue;
    parsed->cue.reloads = subjects[i].parse == parse_reload;
    if (!subjects[i].parse(r, &parsed->cue.event)) return false;
    word = take_word(r);
    return !*word || expected(r, "the end of the line", word);
  }
  return expected(r, "key, mouse, pad, text, focus or reload", word);
}

/* ---- The file ---- */

static ondo_status read_contents(const reader *r, timeline *events) {
  int error = blob_read(&events->contents, r->path);
  if (!error) return ONDO_OK;
  report(r, ONDO_ERROR, "cannot read the timeline: %s", strerror(error));
  if (error == ENOMEM) return ONDO_ERROR_MEMORY;
  return error == ENOENT ? ONDO_ERROR_NOT_FOUND : ONDO_ERROR_IO;
}

static ondo_status parse_contents(reader *r, timeline *events) {
  char *line = events->contents.bytes;
  const char *problem = blob_encoding_problem(&events->contents);
  if (!problem && strlen(line) != events->contents.size) {
    problem = "it has a NUL, so it is not text";
    for (r->line = 1; *line; line++) r->line += *line == '\n';
  }
  if (problem) {
    report(r, ONDO_ERROR, "cannot read the timeline: %s", problem);
    return ONDO_ERROR_SCRIPT;
  }
  size_t lines = 1;
  for (const char *at = line; (at = strpbrk(at, "\r\n")); at++) lines++;
  events->entries = calloc(lines, sizeof(entry));
  if (!events->entries) {
    report(r, ONDO_ERROR, "cannot read the timeline: %s", strerror(ENOMEM));
    return ONDO_ERROR_MEMORY;
  }

  int errors = 0;
  if (!strncmp(line, "\xef\xbb\xbf", 3)) line += 3;
  for (r->line = 1; *line && errors < MOST_ERRORS; r->line++) {
    char *end = line + strcspn(line, "\r\n"), *next = end + (*end != '\0') + !strncmp(end, "\r\n", 2);
    *end = '\0';
    r->rest = line + strspn(line, blanks);
    if (*r->rest && *r->rest != '#') errors += !parse_line(r, &events->entries[events->count++]);
    line = next;
  }
  return errors ? ONDO_ERROR_SCRIPT : ONDO_OK;
}

static int by_tick_and_line(const void *left, const void *right) {
  const entry *a = left, *b = right;
  if (a->tick != b->tick) return a->tick < b->tick ? -1 : 1;
  return a->line - b->line;
}

/* The world ignores a pad that is not connected, which would puzzle whoever forgot the line. */
static void note_absent_pads(reader *r, const timeline *events) {
  bool known[LAST_PAD + 1] = {false};
  for (const entry *e = events->entries; e < events->entries + events->count; e++) {
    int pad = e->cue.event.pad;
    r->line = e->line;
    if (pad && !known[pad] && e->cue.event.kind != ONDO_INPUT_PAD_CONNECT)
      report(r, ONDO_NOTE, "this has no effect without an earlier 'pad %d connect'", pad);
    known[pad] = true;
  }
}

ondo_status timeline_load(const char *path, void (*on_diagnostic)(void *user, const ondo_diagnostic *diagnostic),
                          void *user, timeline **loaded) {
  reader r = {.path = path, .on_diagnostic = on_diagnostic, .user = user};
  timeline *events = calloc(1, sizeof *events);
  *loaded = NULL;
  if (!events) {
    report(&r, ONDO_ERROR, "cannot read the timeline: %s", strerror(ENOMEM));
    return ONDO_ERROR_MEMORY;
  }
  ondo_status status = read_contents(&r, events);
  if (status == ONDO_OK) status = parse_contents(&r, events);
  if (status != ONDO_OK) {
    timeline_free(events);
    return status;
  }
  qsort(events->entries, events->count, sizeof(entry), by_tick_and_line);
  note_absent_pads(&r, events);
  *loaded = events;
  return ONDO_OK;
}

size_t timeline_length(const timeline *events) { return events->count; }

const cue *timeline_take(timeline *events, uint64_t tick) {
  while (events->next < events->count && events->entries[events->next].tick <= tick) {
    const entry *due = &events->entries[events->next++];
    /* A run that starts from a save must find the pads plugged in as they were. */
    if (due->tick == tick || plugs_or_unplugs(&due->cue.event)) return &due->cue;
  }
  return NULL;
}

void timeline_free(timeline *events) {
  if (!events) return;
  for (size_t i = 0; i < events->count; i++)
    if (events->entries[i].cue.reloads) free((char *)events->entries[i].cue.event.text);
  blob_free(&events->contents);
  free(events->entries);
  free(events);
}
