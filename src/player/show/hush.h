/* Decoders and sound drivers print complaints of their own, which would bury the one line that says what is wrong. */
#ifndef ONDO_PLAYER_SHOW_HUSH_H
#define ONDO_PLAYER_SHOW_HUSH_H

/* What goes to standard error between these two is dropped. Pass the second what the first returned. */
int hush_begin(void);
void hush_end(int kept);

#endif
