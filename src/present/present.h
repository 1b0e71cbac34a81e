/* What a game shows and plays, as the tick sees it. */
#ifndef ONDO_PRESENT_PRESENT_H
#define ONDO_PRESENT_PRESENT_H

#include "present/canvas.h"
#include "present/menus.h"
#include "present/sound.h"

/* All that lies outside the state: output on its way to the host, and what the player's hands are doing. */
typedef struct ondo_present {
  const ondo_show *show;
  ondo_canvas canvas;
  ondo_sound_queue sounds;
  ondo_menu_input menus;
} ondo_present;

/* After a failure it must still be freed. */
bool ondo_present_init(ondo_present *present, const void *part, ondo_runtime *runtime);
/* Safe if it is zeroed. */
void ondo_present_free(ondo_present *present);

/* After the clock and the input have advanced, before any phase. */
void ondo_present_begin_tick(ondo_runtime *runtime);
/* After ONDO_PHASE_SHOW, in tick 0 too. */
void ondo_present_end_tick(ondo_runtime *runtime);
/* The old scene has gone, and the new one is about to be spawned. */
void ondo_present_change_scene(ondo_runtime *runtime);
/* The whole state has been replaced, by a load, a reload or a rewind. It must change no cell that is valid. */
void ondo_present_resume(ondo_runtime *runtime);

/* Changes no cell. False if memory ran out, and the picture is then empty. */
bool ondo_present_picture(ondo_runtime *runtime, double fraction, ondo_picture *picture);

#endif
