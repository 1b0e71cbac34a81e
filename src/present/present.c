#include "present/present.h"

bool ondo_present_init(ondo_present *present, const void *part, ondo_runtime *runtime) {
  (void)part;
  present->draws = present->spare_draws = (ondo_buffer){runtime->state.memory};
  return true;
}

void ondo_present_free(ondo_present *present) {
  ondo_buffer_free(&present->draws);
  ondo_buffer_free(&present->spare_draws);
}

void ondo_present_begin_tick(ondo_runtime *runtime) { (void)runtime; }
void ondo_present_end_tick(ondo_runtime *runtime) { (void)runtime; }
void ondo_present_change_scene(ondo_runtime *runtime) { (void)runtime; }
void ondo_present_resume(ondo_runtime *runtime) { (void)runtime; }
