/* From a path to a game that is ready to start. */
#include "api/world.h"

#include "base/hash.h"
#include "blocks/input/input.h"
#include "input/bindings_file.h"

enum { MOST_ERRORS_SHOWN = 20, MOST_WARNINGS_SHOWN = 100, MOST_NOTES_SHOWN = 100 };

typedef struct loader {
  ondo_world *world;
  ondo_game *game;
  const char *path;
  const char *folder; /* if it is known; then `path` is the main file */
  ondo_sources *sources;
  ondo_buffer text;
  ondo_source source;
  ondo_status status;
} loader;

static ondo_status read_source(void *context, const char *path, ondo_buffer *bytes) {
  const loader *load = context;
  return ondo_sources_read(load->sources, load->world, path, bytes);
}

/* The first `length` characters of the path as a prefix for file names. */
static const char *folder_prefix(ondo_arena *arena, const char *path, size_t length) {
  while (length >= 2 && !strncmp(path, "./", 2)) {
    size_t step = 1 + strspn(path + 1, "/");
    path += step;
    length -= step;
  }
  if (!length || (length == 1 && *path == '.')) return "";
  return ondo_arena_print(arena, path[length - 1] == '/' ? "%.*s" : "%.*s/", (int)length, path);
}

static ondo_status try_main_file(loader *load, const char *folder, const char *path) {
  ondo_game *game = load->game;
  size_t length = strlen(folder);
  load->source.folder = game->folder = folder;
  load->source.path = game->main_file = path;
  load->source.name = strncmp(path, folder, length) ? path : path + length;
  return read_source(load, path, &load->text);
}

static ondo_status find_main_file(loader *load) {
  ondo_arena *arena = &load->game->arena;
  const char *slash = strrchr(load->path, '/'), *name = slash ? slash + 1 : load->path;
  const char *around = folder_prefix(arena, load->path, (size_t)(name - load->path));
  const char *file = ondo_arena_print(arena, "%s%s", around, name);
  if (load->folder) return try_main_file(load, ondo_arena_print(arena, "%s", load->folder), file);

  const char *folder = folder_prefix(arena, load->path, strlen(load->path));
  ondo_status status = try_main_file(load, folder, ondo_arena_print(arena, "%smain.lua", folder));
  return status == ONDO_ERROR_NOT_FOUND && *name ? try_main_file(load, around, file) : status;
}

static void prepare(void *context) {
  loader *load = context;
  ondo_game *game = load->game;
  load->status = find_main_file(load);
  if (load->status != ONDO_OK) return;

  const ondo_family **families = ondo_core_families(&game->arena);
  ONDO_PUSH(&game->arena, families, &ondo_call_family);
  ONDO_PUSH(&game->arena, families, &ondo_door_family);
  ONDO_EACH (function, load->world->functions.all) ONDO_PUSH(&game->arena, families, &(*function)->family);
  ondo_catalog_init(&game->catalog, &game->arena, &game->texts, families);
  game->compiler =
      (ondo_compiler){&game->arena, &game->round, &game->scratch, &game->texts, &game->catalog, &game->program};
  game->compiler.folder = game->folder;
  game->compiler.most_blocks = load->world->host.caps.blocks;
  game->compiler.physics = &load->world->physics;
  game->compiler.world = load->world;
  game->compiler.tracer = load->world->on_trace ? &load->world->tracer : NULL;
  game->compiler.is_driven = load->world->functions.all || load->world->host.witness.on_created;
  ondo_compiler_init(&game->compiler, (ondo_where){ondo_name(&game->compiler, "%s", game->main_file)});
}

static void report_findings(ondo_reporter *reporter, const ondo_compiler *compiler) {
  struct {
    const char *name;
    int room;
  } sorts[] = {[ONDO_NOTE] = {"notes", MOST_NOTES_SHOWN},
               [ONDO_WARNING] = {"warnings", MOST_WARNINGS_SHOWN},
               [ONDO_ERROR] = {"errors", MOST_ERRORS_SHOWN}};
  ONDO_EACH (finding, compiler->findings)
    if (sorts[finding->severity].room-- > 0)
      ondo_report(reporter, finding->severity, finding->where, "%s", finding->message);
  for (int i = 0; i < ONDO_COUNT(sorts); i++)
    if (sorts[i].room < 0)
      ondo_report(reporter, ONDO_NOTE, compiler->scripts[0]->where, "and %d more %s", -sorts[i].room, sorts[i].name);
}

static void read_bindings(loader *load, const char *folder) {
  ondo_game *game = load->game;
  ondo_reporter *reporter = &load->world->reporter;
  const char *path = ondo_arena_print(&game->scratch, "%s" ONDO_BINDINGS_FILE, folder);
  ondo_status status = read_source(load, path, &load->text);
  if (status == ONDO_ERROR_MEMORY) ondo_abandon(&game->escape);
  if (status == ONDO_OK)
    ondo_bindings_file_apply(ondo_program_part(&game->program, ONDO_INPUT_MAP), &game->arena, reporter, path,
                             &load->text);
  else if (status != ONDO_ERROR_NOT_FOUND)
    ondo_report(reporter, ONDO_WARNING, (ondo_where){path}, "this file is ignored: %s",
                status == ONDO_ERROR_ROOM ? "it is too large" : "it cannot be read");
}

ondo_game_info ondo_game_info_of(const ondo_world *world, const ondo_game *game) {
  const ondo_program *program = &game->program;
  return (ondo_game_info){.size = sizeof(ondo_game_info),
                          .title = program->title,
                          .folder = *game->folder ? game->folder : "./",
                          .dimensions = program->settings.schema.dimensions,
                          .rate = program->settings.rate,
                          .width = program->width,
                          .height = program->height,
                          .id = program->id,
                          .revision = world->revision};
}

/* A later load cannot choose, because it inherits the open profile. */
static void choose_data_folder(ondo_world *world, ondo_game *game) {
  if (world->game || world->data_folder.size || !world->desc.choose_data_folder) return;
  const ondo_game_info info = ondo_game_info_of(world, game);
  if (!ondo_world_set_data_folder(world, world->desc.choose_data_folder(world->desc.user, &info)))
    ondo_abandon(&game->escape);
}

static uint64_t hash_source(const loader *load) {
  const ondo_world *world = load->world;
  uint64_t hash =
      ondo_hash_add(ondo_sources_hash(load->sources), ondo_hash_bytes(world->arguments.bytes, world->arguments.size));
  hash = ondo_libraries_hash(world, hash);
  return ondo_lua_drew_at_load(load->game->lua) ? ondo_hash_add(hash, world->host.seed) : hash;
}

static void compile(void *context) {
  loader *load = context;
  ondo_game *game = load->game;
  ondo_lua_build_graph(game->lua);
  if (!ondo_compile_program(&game->compiler)) load->status = ONDO_ERROR_SCRIPT;
  report_findings(&load->world->reporter, &game->compiler);
  if (load->status != ONDO_OK) return;
  ondo_declarations_list(load->world, game);
  game->source = hash_source(load);
  game->fingerprint = ondo_game_fingerprint(game);
  read_bindings(load, game->folder);
  choose_data_folder(load->world, game);
  if (load->world->data_folder.size) read_bindings(load, ondo_buffer_text(&load->world->data_folder));
}

static ondo_status build(loader *load) {
  ondo_world *world = load->world;
  ondo_game *game = load->game;
  game->arena = game->round = game->scratch = (ondo_arena){&world->memory, &game->escape};
  if (!ondo_texts_init(&game->texts, &world->memory) || !ondo_attempt(&game->escape, prepare, load))
    return ONDO_ERROR_MEMORY;
  if (load->status != ONDO_OK) return load->status;

  game->lua = ondo_lua_create(&world->host, &game->compiler);
  load->status = game->lua ? ondo_lua_run(game->lua, &load->source) : ONDO_ERROR_MEMORY;
  if (load->status == ONDO_OK && !ondo_attempt(&game->escape, compile, load)) return ONDO_ERROR_MEMORY;
  if (load->status != ONDO_OK) return load->status;

  /* So that watching the files allocates nothing. */
  if (!ondo_buffer_reserve(&world->watcher.bytes, ondo_sources_longest(load->sources) + 1)) return ONDO_ERROR_MEMORY;
  ondo_arena_free(&game->scratch);
  ondo_texts_keep_all(&game->texts);
  if (!ondo_simulation_init(&game->simulation, &game->program, &game->texts, &world->host)) return ONDO_ERROR_MEMORY;
  ondo_lua_attach(game->lua, &game->simulation.runtime);
  return ONDO_OK;
}

static ondo_status create(loader *load, ondo_game **game) {
  ondo_world *world = load->world;
  load->game = ondo_memory_allocate(&world->memory, sizeof(ondo_game));
  load->text.memory = &world->memory;
  load->source = (ondo_source){.text = &load->text,
                               .arguments = &world->arguments,
                               .libraries = &world->libraries,
                               .read = read_source,
                               .context = load};
  ondo_status status = load->game ? build(load) : ONDO_ERROR_MEMORY;
  ondo_buffer_free(&load->text);

  ondo_where where = {load->path};
  if (status == ONDO_ERROR_NOT_FOUND && !load->folder)
    ondo_report(&world->reporter, ONDO_ERROR, where,
                "there is no game here: a game is a folder with a main.lua, or one Lua file");
  else if (status == ONDO_ERROR_NOT_FOUND)
    ondo_report(&world->reporter, ONDO_ERROR, where, "the game cannot be reloaded: there is no such file");
  else if (status == ONDO_ERROR_MEMORY && world->memory.capped)
    ondo_report(&world->reporter, ONDO_ERROR, where,
                "the game cannot be loaded: out of memory, of which a world may hold " ONDO_SIZE_FORMAT,
                ONDO_SIZE(world->memory.cap));
  else if (status == ONDO_ERROR_ROOM)
    ondo_report(&world->reporter, ONDO_ERROR, (ondo_where){load->source.path},
                "this file is larger than " ONDO_SIZE_FORMAT, ONDO_SIZE(world->host.caps.file_size));
  else if (status != ONDO_OK && status != ONDO_ERROR_SCRIPT)
    ondo_report(&world->reporter, ONDO_ERROR, where, "the game cannot be loaded: %s", ondo_status_text(status));
  if (status != ONDO_OK) ondo_game_destroy(world, load->game);
  *game = status == ONDO_OK ? load->game : NULL;
  return status;
}

ondo_status ondo_game_create(ondo_world *world, const char *path, ondo_sources *sources, ondo_game **game) {
  return create(&(loader){world, .path = path, .sources = sources}, game);
}

ondo_status ondo_game_recreate(ondo_world *world, const char *main_file, ondo_sources *sources, ondo_game **game) {
  const ondo_game *old = world->game;
  return create(&(loader){world, .path = main_file ? main_file : old->main_file, old->folder, sources}, game);
}

void ondo_game_stop(ondo_game *game) {
  ondo_lua_destroy(game->lua);
  ondo_simulation_free(&game->simulation);
  game->lua = NULL;
  game->simulation.program = NULL;
}

void ondo_game_destroy(ondo_world *world, ondo_game *game) {
  if (!game) return;
  ondo_game_stop(game);
  ondo_arena_free(&game->scratch);
  ondo_arena_free(&game->round);
  ondo_arena_free(&game->arena);
  ondo_texts_free(&game->texts);
  ondo_memory_free(&world->memory, game, sizeof *game);
}
