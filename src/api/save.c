/* A world to and from the bytes of a save. */
#include "state/save.h"

#include "api/world.h"
#include "world/handover.h"

/* With fewer, a game that has none of a save's names may well be that game, edited. */
enum { FEWEST_NAMES_TO_TELL = 3 };

bool ondo_world_encode(ondo_world *world, ondo_buffer *bytes) {
  const ondo_game *game = world->game;
  const ondo_save_label label = {game->program.id, game->program.title, game->program.settings.rate, game->source};
  ondo_buffer_clear(bytes);
  return ondo_save_print(&game->simulation.runtime.state, &label, bytes);
}

ondo_status ondo_save_encode(ondo_world *world, const char **bytes, size_t *size) {
  ondo_status status = bytes && size ? ondo_world_check_at_rest(world, true) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  if (!world->game->simulation.started) return ONDO_ERROR_STATE;
  world->busy = true;
  bool whole = ondo_world_encode(world, &world->encoded);
  *bytes = ondo_buffer_text(&world->encoded);
  *size = world->encoded.size;
  world->busy = false;
  return whole && !world->encoded.failed ? ONDO_OK : ONDO_ERROR_MEMORY;
}

/* ---- Whose save it is ---- */

typedef struct kinship {
  int names, shared;
} kinship;

static void compare_variables(kinship *k, const ondo_layout *saved, const ondo_layout *own) {
  ONDO_EACH (field, saved->fields) {
    k->names += ondo_field_is_authors(field);
    k->shared += ondo_field_is_authors(field) && ondo_layout_find(own, field->name);
  }
}

static bool shares_names(const ondo_schema *saved, const ondo_schema *own) {
  kinship k = {0};
  compare_variables(&k, &saved->globals, &own->globals);
  for (int script = 0; script < saved->script_count; script++) {
    const ondo_layout *layout = &saved->pools[script];
    if (!strcmp(layout->name, own->pools[0].name)) {
      compare_variables(&k, layout, &own->pools[0]);
      continue;
    }
    k.names++;
    for (int i = 1; i < own->script_count; i++) k.shared += !strcmp(layout->name, own->pools[i].name);
  }
  return k.shared || k.names < FEWEST_NAMES_TO_TELL;
}

static bool is_foreign(const ondo_save *save, const ondo_program *program) {
  const ondo_save_label *label = &save->label;
  if (label->id && program->id) return strcmp(label->id, program->id) != 0;
  if (label->title && program->title && !strcmp(label->title, program->title)) return false;
  /* A game may gain an id, but one that had it is unlikely to lose it and change its title too. */
  if (label->id && (label->title || program->title)) return true;
  return !shares_names(&save->schema, &program->settings.schema);
}

/* ---- Loading ---- */

typedef struct loading {
  ondo_world *world;
  const char *bytes;
  size_t size;
  ondo_handover handover;
  ondo_save save;
} loading;

static void parse(void *context) {
  loading *load = context;
  ondo_save *save = &load->save;
  ondo_game *game = load->world->game;
  ondo_save_parse(save, load->bytes, load->size, &game->simulation.runtime.state, &load->handover.arena);
  if (save->problem || !is_foreign(save, &game->program)) return;
  const char *name = save->label.id ? save->label.id : save->label.title;
  save->problem = name ? ondo_arena_print(&load->handover.arena, "it is a save of another game, '%s'", name)
                       : "it is a save of another game: this one has none of its scripts and variables";
}

/* What the game's Lua built may depend on the seed. If it cannot be built again, it counts as edited. */
static ondo_game *game_for_seed(ondo_world *world, uint32_t seed) {
  ondo_game *game = NULL;
  if (seed == world->host.seed || !ondo_lua_drew_at_load(world->game->lua)) return world->game;
  ondo_sources sources = ondo_sources_empty(&world->memory);
  uint32_t before = world->host.seed;
  world->host.seed = seed;
  ondo_game_recreate(world, NULL, &sources, &game);
  world->host.seed = before;
  ondo_sources_free(&sources);
  return game ? game : world->game;
}

/* The run that made the save was told, but this one was not. `before` is the world's row as it was. */
static void report_failed_handlers(ondo_world *world, const double *before) {
  const ondo_program *program = &world->game->program;
  const ondo_layout *globals = &program->settings.schema.globals;
  const double *now = world->game->simulation.runtime.state.globals;
  ONDO_EACH (field, globals->fields) {
    if (!(field->flags & ONDO_FIELD_FAILURE) || now[field->column] == 0 || before[field->column] != 0) continue;
    ondo_where where = globals->where;
    for (int i = ONDO_LENGTH(program->handlers) - 1; i >= 0; i--)
      if (program->handlers[i]->switched_off == field->column) where = program->handlers[i]->where;
    ondo_report(&world->reporter, ONDO_ERROR, where,
                "%s failed in the run that was saved, and stays off until the game is edited or reloaded",
                strchr(field->name, '.') + 1);
  }
}

static ondo_status take_over(loading *load) {
  ondo_world *world = load->world;
  ondo_handover *handover = &load->handover;
  uint32_t seed = (uint32_t)load->save.state.globals[ONDO_GLOBAL_SEED];
  ondo_game *old = world->game, *game = game_for_seed(world, seed);
  double quit = old->simulation.runtime.state.globals[ONDO_GLOBAL_QUIT];
  handover->carry.from = &load->save.state;
  handover->old_rate = load->save.label.rate;
  handover->edited = handover->forgives = load->save.label.source != game->source;

  bool ready = game != old || game->simulation.started || ondo_profile_open(world);
  ondo_status status = ready ? ondo_handover_take(handover, &game->simulation) : ONDO_ERROR_MEMORY;
  if (status == ONDO_OK && game != old && !ondo_world_swap_in(world, game, true)) status = ONDO_ERROR_MEMORY;
  if (game != old && status == ONDO_OK) ondo_world_retire(world, old);
  if (game != old && status != ONDO_OK) {
    ondo_state_free(&handover->staged); /* while its schema is still there */
    handover->staged = (ondo_state){0};
    ondo_game_destroy(world, game);
  }
  if (status != ONDO_OK) return status;

  world->host.seed = seed;
  game->simulation.runtime.state.globals[ONDO_GLOBAL_QUIT] = quit;
  ondo_pending_sweep(world, true);
  ondo_tenants_evict(world);
  report_failed_handlers(world, handover->staged.globals);
  ondo_input_resume(&game->simulation.input);
  ondo_handover_finish(handover, &game->simulation, ONDO_PHASE_LOADED);
  return ONDO_OK;
}

ondo_status ondo_world_decode(ondo_world *world, const char *name, const char *bytes, size_t size) {
  loading load = {world, bytes, size};
  ondo_handover_init(&load.handover, &world->memory);
  ondo_status status = ondo_attempt(&load.handover.escape, parse, &load) ? ONDO_OK : ONDO_ERROR_MEMORY;
  if (status == ONDO_OK) status = load.save.problem ? ONDO_ERROR_FORMAT : take_over(&load);

  const ondo_where where = {name, load.save.line};
  if (load.handover.damage)
    ondo_report(&world->reporter, ONDO_ERROR, where, "this save cannot be loaded: it is damaged: %s",
                load.handover.damage);
  else if (status != ONDO_OK)
    ondo_report(&world->reporter, ONDO_ERROR, where, "this save cannot be loaded: %s",
                load.save.problem ? load.save.problem : ondo_status_text(status));
  ondo_save_free(&load.save);
  ondo_handover_free(&load.handover);
  return status;
}

ondo_status ondo_save_decode(ondo_world *world, const char *name, const void *bytes, size_t size) {
  ondo_status status = bytes || !size ? ondo_world_check_at_rest(world, true) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  if (world->game->simulation.over) return ONDO_ERROR_STATE;
  world->busy = true;
  status = ondo_world_decode(world, name, bytes, size);
  ondo_save_slots_serve(world, false);
  world->busy = false;
  return status;
}
