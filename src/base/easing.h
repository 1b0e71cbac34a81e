/* Easing curves: each takes the progress from 0 to 1 and goes from 0 to 1, some overshooting on the way. */
#ifndef ONDO_BASE_EASING_H
#define ONDO_BASE_EASING_H

/* "linear" is 0. */
enum { ONDO_EASING_COUNT = 31 };

const char *ondo_easing_name(int easing);
double ondo_ease(int easing, double progress);

#endif
