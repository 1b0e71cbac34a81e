/* What states need of animation. Each node is a state's .Animation link. */
#ifndef ONDO_BLOCKS_PRESENT_ANIMATION_H
#define ONDO_BLOCKS_PRESENT_ANIMATION_H

#include "compile/lower.h"

void ondo_animation_enter_state(ondo_lowering *l, const ondo_node *clip);
/* `outer` is that of the nearest enclosing state that has one, or NULL. */
void ondo_animation_leave_state(ondo_lowering *l, const ondo_node *clip, const ondo_node *outer);

#endif
