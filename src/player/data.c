#include "data.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

static bool cut_ending(char *text, const char *ending) {
  size_t length = strlen(text), cut = strlen(ending);
  if (length <= cut || strcmp(text + length - cut, ending) != 0) return false;
  text[length - cut] = '\0';
  return true;
}

/* The same however the game was named: as ".", by its folder or by its main.lua. */
static const char *game_name(char *full_path) {
  if (!cut_ending(full_path, "/main.lua")) cut_ending(full_path, ".lua");
  return strrchr(full_path, '/') + 1;
}

const char *data_folder(const options *given, char room[DATA_FOLDER_SIZE]) {
  if (given->data || given->headless || given->command != COMMAND_RUN) return given->data;
  /* If there is no such game, loading it will say so. */
  char *full_path = realpath(given->game, NULL);
  if (!full_path) return NULL;
  char *home = SDL_GetPrefPath(NULL, "ondo");
  bool found = home && snprintf(room, DATA_FOLDER_SIZE, "%s%s", home, game_name(full_path)) < DATA_FOLDER_SIZE;
  if (!found)
    fputs("ondo: warning: there is no data folder, so the profile will not be kept; name one with --data\n", stderr);
  SDL_free(home);
  free(full_path);
  return found ? room : NULL;
}
