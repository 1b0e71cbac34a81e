/* A game's extra controller mappings, in the format of SDL's community database. */
#ifndef ONDO_SDL_MAPPINGS_H
#define ONDO_SDL_MAPPINGS_H

#include "ondo_sdl.h"

/* Reads gamecontrollerdb.txt if `folder` has one, and warns of each line that SDL refuses. */
void ondo_sdl_add_mappings(const ondo_sdl_desc *desc, const char *folder);

/* `file` may be NULL, and `line` 0. */
void ondo_sdl_warn(const ondo_sdl_desc *desc, const char *file, int line, const char *what, const char *why);

#endif
