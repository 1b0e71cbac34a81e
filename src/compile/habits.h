/* What to write in place of the names that people bring from other engines, or guess. */
#ifndef ONDO_COMPILE_HABITS_H
#define ONDO_COMPILE_HABITS_H

/* The end of a message about a name that does not exist, or NULL. The name is written as `love`, `On.Start` or, after
 * a block, `.As`. Letter case and underscores do not matter. */
const char *ondo_habit_advice(const char *name);

#endif
