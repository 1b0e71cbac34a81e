/* What the families that show and play things share. */
#ifndef ONDO_BLOCKS_PRESENT_SHOW_H
#define ONDO_BLOCKS_PRESENT_SHOW_H

#include "compile/handler.h"
#include "present/present.h"

ondo_show *ondo_show_of(ondo_lowering *l);
/* That of this round. */
ondo_scenery *ondo_scenery_of(ondo_lowering *l);
/* For a family's `declared` and `lowered`. */
void ondo_show_lay_out(ondo_lowering *l);
void ondo_show_finish_script(ondo_lowering *l);

/* The index of the asset with this path in the game's folder; -1 after reporting a path that cannot be one. */
int ondo_asset_need(ondo_lowering *l, ondo_asset_kind kind, const ondo_node *path);

/* ---- The picture is flat ---- */

/* A vector's two cells as seen from above. */
void ondo_flatten(const ondo_value *vector, ondo_place *cells);
/* The position with those cells. */
ondo_value ondo_on_the_ground(ondo_lowering *l, const ondo_place *cells);

#endif
