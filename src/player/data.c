/* Players' stored files are found by these rules, so a change to them loses those files. */
#include "data.h"

#include "console.h"
#include <SDL.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A name has room for the character that passes the limit, and for a hash. */
enum { LONGEST_WORDS = 100, NAME_SIZE = 128 };

/* Joins the words of a text with '-', in small letters, and returns the length. */
static int write_words(char name[NAME_SIZE], const char *text) {
  int length = 0;
  for (bool gap = false; *text && length < LONGEST_WORDS + 4; text++) {
    if (length >= LONGEST_WORDS && (*text & 0xc0) != 0x80) break;
    char byte = (char)(*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text);
    bool in_word = byte & 0x80 || (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9');
    if (in_word && gap && length) name[length++] = '-';
    if (in_word) name[length++] = byte;
    gap = !in_word;
  }
  name[length] = '\0';
  return length;
}

static void cut_ending(char *text, const char *ending) {
  size_t length = strlen(text), cut = strlen(ending);
  if (length > cut && !strcmp(text + length - cut, ending)) text[length - cut] = '\0';
}

/* The same however the game was named: as ".", by its folder or by its main.lua. */
static bool write_place(char name[NAME_SIZE], const char *path) {
  char *place = realpath(path, NULL);
  if (!place) return false;
  cut_ending(place, "/main.lua");
  uint32_t hash = 0x811c9dc5U; /* FNV-1a */
  for (const char *at = place; *at; at++) hash = (hash ^ (unsigned char)*at) * 0x01000193U;
  cut_ending(place, ".lua");
  int length = write_words(name, strrchr(place, '/'));
  snprintf(name + length, (size_t)(NAME_SIZE - length), "-%08" PRIx32, hash);
  free(place);
  return true;
}

bool default_data_folder(const char *path, const ondo_game_info *game, char folder[DATA_FOLDER_SIZE]) {
  char name[NAME_SIZE];
  bool named = game->id || (game->title && write_words(name, game->title)) || write_place(name, path);
  char *home = named ? SDL_GetPrefPath("ondo", "games") : NULL;
  bool found = home && snprintf(folder, DATA_FOLDER_SIZE, "%s%s", home, game->id ? game->id : name) < DATA_FOLDER_SIZE;
  SDL_free(home);
  if (!found)
    console_report(ONDO_WARNING, NULL, 0,
                   "there is no data folder, so the profile will not be kept; name one with --data");
  return found;
}
