#include "input/entry.h"

/* In place of the tick of the last poll. */
enum { OVER = -1 };

static double *cells_of(const ondo_input *input) { return input->state->globals + input->map->columns.entry; }

double ondo_entry_begin(ondo_input *input, int text, double most) {
  double *cells = cells_of(input);
  cells[ONDO_ENTRY_TEXT] = cells[ONDO_ENTRY_ORIGINAL] = text;
  cells[ONDO_ENTRY_MOST] = most;
  cells[ONDO_ENTRY_POLLED] = input->state->globals[ONDO_GLOBAL_TICK];
  return ++cells[ONDO_ENTRY_TICKET];
}

bool ondo_entry_poll(ondo_input *input, double ticket, int *text) {
  double *cells = cells_of(input);
  if (cells[ONDO_ENTRY_TICKET] != ticket) return true;
  *text = (int)cells[ONDO_ENTRY_TEXT];
  if (cells[ONDO_ENTRY_POLLED] == OVER) return true;
  cells[ONDO_ENTRY_POLLED] = input->state->globals[ONDO_GLOBAL_TICK];
  return false;
}

bool ondo_entry_listens(const ondo_input *input, double tick) {
  const double *cells = cells_of(input);
  return cells[ONDO_ENTRY_TICKET] && cells[ONDO_ENTRY_POLLED] + 1 >= tick;
}

static bool starts_character(char byte) { return (byte & 0xc0) != 0x80; }

static const char *current_text(const ondo_input *input) {
  return ondo_texts_get(input->state->texts, (int)cells_of(input)[ONDO_ENTRY_TEXT]);
}

static bool set_text(ondo_input *input, const char *bytes, size_t length) {
  const char *text = ondo_texts_intern(input->state->texts, bytes, length);
  if (text) cells_of(input)[ONDO_ENTRY_TEXT] = ondo_text_id(text);
  return text != NULL;
}

bool ondo_entry_type(ondo_input *input, const char *typed) {
  const char *text = current_text(input);
  double room = cells_of(input)[ONDO_ENTRY_MOST];
  for (size_t i = 0; i < ondo_text_length(text); i++) room -= starts_character(text[i]);

  ondo_buffer *joined = &input->scratch;
  ondo_buffer_clear(joined);
  ondo_buffer_append(joined, text, ondo_text_length(text));
  for (; *typed; typed++) {
    bool printable = (unsigned char)*typed >= ' ' && *typed != 0x7f;
    if (!printable) continue;
    room -= starts_character(*typed);
    if (!(room >= 0)) break;
    ondo_buffer_append(joined, typed, 1);
  }
  return !joined->failed && set_text(input, ondo_buffer_text(joined), joined->size);
}

static bool erase_character(ondo_input *input) {
  const char *text = current_text(input);
  size_t length = ondo_text_length(text);
  while (length && !starts_character(text[--length])) continue;
  return set_text(input, text, length);
}

bool ondo_entry_key(ondo_input *input, ondo_control key, bool repeat) {
  if (key == ONDO_CONTROL_BACKSPACE) return erase_character(input);
  /* The Return that opened the entry may still be down. */
  if (repeat) return true;
  double *cells = cells_of(input);
  if (key == ONDO_CONTROL_ESCAPE) cells[ONDO_ENTRY_TEXT] = cells[ONDO_ENTRY_ORIGINAL];
  if (key == ONDO_CONTROL_ESCAPE || key == ONDO_CONTROL_RETURN || key == ONDO_CONTROL_KEYPAD_ENTER)
    cells[ONDO_ENTRY_POLLED] = OVER;
  return true;
}
