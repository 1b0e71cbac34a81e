#include "new/new.h"

#include "blob.h"
#include "shell.h"

#include <SDL.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define OWN_FOLDER ".ondo/"
/* In the templates, it stands for the name of the game's folder. */
#define TITLE "My game"

typedef enum file_role {
  OF_ONDO,  /* made again by each `ondo setup` */
  OF_TOOLS, /* the author's to edit, in any game */
  OF_GAME
} file_role;

/* The arrays come from meson.build. main.lua is last, so that after a failure `ondo new` can be run again. */
#define FILES(X)                                                 \
  X(editor_values, OWN_FOLDER "values.lua", OF_ONDO)             \
  X(editor_blocks, OWN_FOLDER "blocks.lua", OF_ONDO)             \
  X(editor_construction, OWN_FOLDER "construction.lua", OF_ONDO) \
  X(editor_module, OWN_FOLDER "ondo.lua", OF_ONDO)               \
  X(template_gitignore, OWN_FOLDER ".gitignore", OF_ONDO)        \
  X(template_luarc, ".luarc.json", OF_TOOLS)                     \
  X(template_busted, ".busted", OF_TOOLS)                        \
  X(template_readme, "README.md", OF_GAME)                       \
  X(template_spec, "spec/game_spec.lua", OF_GAME)                \
  X(template_main, "main.lua", OF_GAME)

#define DECLARE(array, name, role)    \
  extern const unsigned char array[]; \
  extern const size_t array##_size;
FILES(DECLARE)

static const struct file {
  const char *name;
  file_role role;
  const unsigned char *bytes;
  const size_t *size;
} files[] = {
#define ROW(array, name, role) {name, role, array, &array##_size},
    FILES(ROW)};

typedef struct job {
  const char *folder;
  bool is_new;
} job;

static bool join(char path[PATH_MAX], const char *folder, const char *name) {
  const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
  if (snprintf(path, PATH_MAX, "%s%s%s", folder, slash, name) < PATH_MAX) return true;
  return console_error("the folder's name is too long");
}

static bool exists(const char *path) { return lstat(path, &(struct stat){0}) == 0; }

static bool is_folder(const char *path) {
  struct stat found;
  return stat(path, &found) == 0 && S_ISDIR(found.st_mode);
}

static bool make_folders_for(char *path) {
  for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = '\0';
    bool there = is_folder(path) || mkdir(path, 0777) == 0 ||
                 console_error("cannot make the folder '%s': %s", path,
                               errno == EEXIST ? "a file has that name" : strerror(errno));
    *slash = '/';
    if (!there) return false;
  }
  return true;
}

static bool write_file(const job *j, const char *name, file_role role, const void *bytes, size_t size) {
  char path[PATH_MAX];
  if (!join(path, j->folder, name) || !make_folders_for(path)) return false;
  if (role == OF_ONDO && !j->is_new) unlink(path);
  if (exists(path) && (role != OF_ONDO || j->is_new)) {
    printf("Kept %s as it was.\n", path);
    return true;
  }
  FILE *file = fopen(path, "wbx");
  if (!file) return console_error("cannot write '%s': %s", path, strerror(errno));
  bool written = fwrite(bytes, 1, size, file) == size;
  if (fclose(file) == 0 && written) return true;
  console_error("cannot write '%s': %s", path, strerror(errno));
  unlink(path);
  return false;
}

/* As the inside of a Lua string. */
static bool append_escaped(blob *to, const char *text) {
  bool fits = true;
  for (; fits && *text; text++) {
    char escaped[8] = {*text};
    if ((unsigned char)*text < ' ') snprintf(escaped, sizeof escaped, "\\%03d", *text);
    if (*text == '"' || *text == '\\') snprintf(escaped, sizeof escaped, "\\%c", *text);
    fits = blob_append_text(to, escaped);
  }
  return fits;
}

/* The title also names the game's data folder, so two new games must not share it. */
static bool write_with_title(const job *j, const struct file *file) {
  blob template = {0}, text = {0};
  char *place = realpath(j->folder, NULL);
  const char *title = place && place[1] ? strrchr(place, '/') + 1 : TITLE;
  bool fits = blob_append(&template, file->bytes, *file->size);
  const char *mark = fits ? strstr(template.bytes, TITLE) : NULL;
  if (mark)
    fits = blob_append(&text, template.bytes, (size_t)(mark - template.bytes)) && append_escaped(&text, title) &&
           blob_append_text(&text, mark + strlen(TITLE));
  const blob *result = mark ? &text : &template;
  bool written =
      fits ? write_file(j, file->name, file->role, result->bytes, result->size) : console_error("out of memory");
  free(place);
  blob_free(&template);
  blob_free(&text);
  return written;
}

/* The folder of this command's Lua module, from malloc: in its build, or where it was installed. NULL if neither. */
static char *find_module(void) {
  static const char *const ways[] = {"src/luamodule", ONDO_WAY_TO_MODULE};
  char *home = SDL_GetBasePath(), *found = NULL, path[PATH_MAX];
  for (size_t i = 0; home && !found && i < SDL_arraysize(ways); i++)
    if (snprintf(path, sizeof path, "%s%s/ondo.so", home, ways[i]) < PATH_MAX && exists(path)) {
      *strrchr(path, '/') = '\0';
      found = realpath(path, NULL);
    }
  SDL_free(home);
  return found;
}

static bool write_module_folder(const job *j) {
  char *folder = find_module();
  if (!folder)
    console_report(ONDO_WARNING, NULL, 0,
                   "Ondo's Lua module, ondo.so, was neither built nor installed with this command, so busted will look "
                   "for it only on LUA_CPATH; build or install all of Ondo, then run 'ondo setup'");
  blob text = {0};
  bool fits =
      folder ? blob_append_text(&text, "return \"") && append_escaped(&text, folder) && blob_append_text(&text, "\"\n")
             : blob_append_text(&text, "return nil\n");
  bool written = fits ? write_file(j, OWN_FOLDER "module_folder.lua", OF_ONDO, text.bytes, text.size)
                      : console_error("out of memory");
  free(folder);
  blob_free(&text);
  return written;
}

static bool write_files(const job *j) {
  bool written = write_module_folder(j);
  for (const struct file *file = files; written && file < files + SDL_arraysize(files); file++)
    if (file->role != OF_GAME)
      written = write_file(j, file->name, file->role, file->bytes, *file->size);
    else if (j->is_new)
      written = write_with_title(j, file);
  return written;
}

void new_game(const options *given) {
  char main_file[PATH_MAX];
  if (!join(main_file, given->game, "main.lua")) return;
  if (exists(main_file)) {
    console_error("'%s' holds a game already; 'ondo setup' prepares one for an editor", given->game);
    return;
  }
  if (!write_files(&(job){given->game, .is_new = true})) return;
  blob run = {0};
  if (shell_append_run(&run, given->program, given->game))
    printf("Made a game, which its README.md describes. To play it:\n  %s\n", run.bytes);
  else
    console_error("out of memory");
  blob_free(&run);
}

void new_setup(const options *given) {
  if (!is_folder(given->game))
    console_error(exists(given->game) ? "'%s' is a file; name the folder that the game is in"
                                      : "there is no folder '%s'; 'ondo new' makes a game",
                  given->game);
  else if (write_files(&(job){given->game}))
    puts("The definitions in " OWN_FOLDER " are now those of Ondo " ONDO_VERSION ".");
}
