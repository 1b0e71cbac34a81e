#include "present/present.h"

#include "input/input.h"
#include "present/bursts.h"
#include "present/marks.h"
#include "present/poses.h"

bool ondo_present_init(ondo_present *present, const void *part, ondo_runtime *runtime) {
  *present = (ondo_present){part, ondo_canvas_blank(runtime->state.memory)};
  if (!present->show->scenery->widgets && !present->show->scenery->menus) return true;
  runtime->input->intercept = ondo_menus_intercept;
  runtime->input->intercept_context = runtime;
  return true;
}

void ondo_present_free(ondo_present *present) { ondo_canvas_free(&present->canvas); }

void ondo_present_begin_tick(ondo_runtime *runtime) {
  ondo_poses_remember(runtime);
  ondo_camera_remember(runtime);
  ondo_marks_clear(runtime);
  ondo_menus_begin_tick(runtime);
}

void ondo_present_end_tick(ondo_runtime *runtime) {
  ondo_camera_move(runtime);
  ondo_bursts_expire(runtime);
  ondo_menus_end_tick(runtime);
}

void ondo_present_change_scene(ondo_runtime *runtime) {
  ondo_camera_reset(runtime);
  ondo_bursts_clear(runtime);
  ondo_marks_clear(runtime);
  ondo_menus_reset(runtime);
}

void ondo_present_resume(ondo_runtime *runtime) {
  runtime->present->sounds.count = 0;
  runtime->present->menus = (ondo_menu_input){0};
}

bool ondo_present_picture(ondo_runtime *runtime, double fraction, ondo_picture *picture) {
  const ondo_show *show = runtime->present->show;
  ondo_canvas *canvas = &runtime->present->canvas;
  ondo_canvas_begin(canvas, ondo_camera_view(runtime, fraction));
  ONDO_EACH (drawing, show->scenery->drawings) ondo_drawing_paint(runtime, *drawing);
  ondo_bursts_paint(runtime);
  ondo_widgets_paint(runtime);
  canvas->overlay = true;
  ondo_marks_paint(runtime);
  ondo_menus_paint(runtime);

  picture->camera_x = canvas->view.x;
  picture->camera_y = canvas->view.y;
  picture->pixels_per_unit = canvas->view.pixels_per_unit;
  ondo_color_pack(picture->background, runtime->state.globals + show->camera + ONDO_CAMERA_BACKGROUND, 1);
  return ondo_canvas_finish(canvas, &picture->draws, &picture->count);
}
