#include "mappings.h"

enum { LONGEST_PATH = 4096, LONGEST_MESSAGE = 1024 };

void ondo_sdl_warn(const ondo_sdl_desc *desc, const char *file, int line, const char *what, const char *why) {
  if (!desc->on_diagnostic) return;
  char place[LONGEST_PATH + 16] = "", message[LONGEST_MESSAGE], text[sizeof place + sizeof message + 16];
  if (file) SDL_snprintf(place, sizeof place, line ? "%s:%d: " : "%s: ", file, line);
  SDL_snprintf(message, sizeof message, "%s: %s", what, why);
  SDL_snprintf(text, sizeof text, "%swarning: %s", place, message);
  desc->on_diagnostic(desc->user, &(ondo_diagnostic){ONDO_WARNING, file, line, message, text});
}

static bool is_for_this_platform(const char *mapping) {
  static const char field[] = "platform:";
  const char *platform = SDL_strstr(mapping, field), *ours = SDL_GetPlatform();
  return !platform || SDL_strncasecmp(platform + sizeof field - 1, ours, SDL_strlen(ours)) == 0;
}

/* SDL's own reader says nothing of a bad line, and drops one that names no platform. */
void ondo_sdl_add_mappings(const ondo_sdl_desc *desc, const char *folder) {
  char path[LONGEST_PATH];
  SDL_snprintf(path, sizeof path, "%s/gamecontrollerdb.txt", *folder ? folder : ".");
  SDL_RWops *file = SDL_RWFromFile(path, "rb");
  if (!file) return;
  char *contents = SDL_LoadFile_RW(file, NULL, 1);
  if (!contents) {
    ondo_sdl_warn(desc, path, 0, "cannot read the controller mappings", SDL_GetError());
    return;
  }

  char *line = contents + (SDL_strncmp(contents, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
  for (int number = 1; line; number++) {
    char *next = SDL_strchr(line, '\n');
    line[strcspn(line, "\r\n")] = '\0';
    line += strspn(line, " \t");
    if (*line && *line != '#' && is_for_this_platform(line) && SDL_GameControllerAddMapping(line) < 0)
      ondo_sdl_warn(desc, path, number, "this controller mapping is skipped", SDL_GetError());
    line = next ? next + 1 : NULL;
  }
  SDL_free(contents);
}
