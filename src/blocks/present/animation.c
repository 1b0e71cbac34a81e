#include "blocks/present/animation.h"

void ondo_animation_enter_state(ondo_lowering *l, const ondo_node *clip) { (void)l, (void)clip; }
void ondo_animation_leave_state(ondo_lowering *l, const ondo_node *clip, const ondo_node *outer) {
  (void)l, (void)clip, (void)outer;
}
