#include "tools/hands.h"

#include "tape.h"

static bool is_on_pad(const ondo_input_event *event) {
  return event->kind == ONDO_INPUT_PAD_BUTTON || event->kind == ONDO_INPUT_PAD_AXIS;
}

static bool outdates(const ondo_input_event *event, const ondo_input_event *old) {
  if (event->kind == ONDO_INPUT_FOCUS_LOST) return !plugs_or_unplugs(old) && old->kind != ONDO_INPUT_MOUSE_MOVE;
  if (plugs_or_unplugs(event)) return (plugs_or_unplugs(old) || is_on_pad(old)) && old->pad == event->pad;
  return old->kind == event->kind && old->code == event->code && old->pad == event->pad;
}

static bool lasts(const ondo_input_event *event) {
  if (event->kind == ONDO_INPUT_PAD_AXIS) return event->value != 0;
  return event->down || plugs_or_unplugs(event) || event->kind == ONDO_INPUT_MOUSE_MOVE;
}

void hands_follow(hands *h, const ondo_input_event *event) {
  if (event->repeat) return;
  ondo_input_event *known = BLOB_ITEMS(&h->events, ondo_input_event);
  size_t kept = 0;
  for (size_t i = 0; i < BLOB_COUNT(&h->events, ondo_input_event); i++)
    if (!outdates(event, &known[i])) known[kept++] = known[i];
  h->events.size = kept * sizeof *event;
  /* Without memory, a control merely has to be pressed anew. */
  if (lasts(event)) blob_append(&h->events, event, sizeof *event);
}

/* The world ignores a pad's connection that it knows of, and the disconnection of one that it does not. */
void hands_tell(const hands *h, void (*push)(void *context, const ondo_input_event *event), void *context) {
  push(context, &(ondo_input_event){ONDO_INPUT_FOCUS_LOST});
  for (size_t i = 0; i < BLOB_COUNT(&h->events, ondo_input_event); i++)
    push(context, &BLOB_ITEMS(&h->events, ondo_input_event)[i]);
}

void hands_free(hands *h) { blob_free(&h->events); }
