/* Follows chains of inference to their ends within one round.
 *
 * In `a.Set(b), b.Set(c), c.Set(1)` a round of lowering learns one link, so a long chain would take as many rounds as
 * it has links. Instead each write that has more to learn is noted, and looked at again when a variable that it reads
 * has changed. That only hurries what the next rounds would find. */
#ifndef ONDO_COMPILE_CHASE_H
#define ONDO_COMPILE_CHASE_H

#include "compile/variables.h"

/* In a round that does not begin with this, the rest do nothing. */
void ondo_chase_begin(ondo_compiler *compiler);
/* Notes which variable is being read, and then what each block gave; the second only while `compiler->chase` is set. */
void ondo_chase_read(ondo_compiler *compiler, const ondo_storage *storage);
void ondo_chase_lowered(ondo_compiler *compiler, const ondo_value *value);
/* Notes a write whose target takes the value's type. */
void ondo_chase_write(ondo_lowering *l, const ondo_storage *target, const ondo_value *value);
/* Its type was learned, or more objects that it may hold. */
void ondo_chase_wake(ondo_compiler *compiler, const ondo_variable *variable);
/* Once every script is lowered. */
void ondo_chase_finish(ondo_compiler *compiler);

#endif
