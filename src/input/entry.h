/* Text entry: while a script reads text, the keyboard types and works no action. There is one entry at a time. */
#ifndef ONDO_INPUT_ENTRY_H
#define ONDO_INPUT_ENTRY_H

#include "input/input.h"

/* Starts to edit the text with this id, up to `most` characters, and returns the entry's ticket. */
double ondo_entry_begin(ondo_input *input, int text, double most);
/* Gives the id of the text so far, unless a later entry has replaced this one, and returns true once it is over. Like
 * a rebinding, an entry listens only while it is polled every tick. */
bool ondo_entry_poll(ondo_input *input, double ticket, int *text);

/* Whether what is typed before the given tick goes to an entry. */
bool ondo_entry_listens(const ondo_input *input, double tick);

/* These return false if memory ran out. */
bool ondo_entry_type(ondo_input *input, const char *typed);
bool ondo_entry_key(ondo_input *input, ondo_control key, bool repeat);

#endif
