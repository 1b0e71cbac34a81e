/* Hashes and snapshots. A snapshot is a heading, the input's part, and then the state's. */
#include "input/snapshot.h"
#include "api/world.h"
#include "base/hash.h"
#include "blocks/input/input.h"
#include "state/walk.h"
#include "world/handover.h"
#include "world/integrity.h"

typedef struct heading {
  char magic[8];
  uint64_t fingerprint;
  uint64_t size;
} heading;

static const char magic[8] = {'o', 'n', 'd', 'o', 's', 'n', 'a', 'p'};

ondo_status ondo_hash(const ondo_world *world, ondo_hash_scope scope, uint64_t *hash) {
  if (!world || !hash || (unsigned)scope > ONDO_HASH_NAMED) return ONDO_ERROR_ARGUMENT;
  if (world->busy || !world->game) return ONDO_ERROR_STATE;
  const ondo_state *state = &world->game->simulation.runtime.state;
  *hash = scope == ONDO_HASH_ALL ? ondo_state_hash(state, ONDO_FIELD_LOOK) : ondo_state_hash_named(state);
  return ONDO_OK;
}

/* ---- Versions of the game ---- */

static const ondo_input_map *input_map_of(const ondo_game *game) {
  return ondo_program_part(&game->program, ONDO_INPUT_MAP);
}

uint64_t ondo_game_fingerprint(const ondo_game *game) {
  uint64_t hash = ondo_hash_add(game->source, ondo_schema_fingerprint(&game->program.settings.schema));
  /* A trace changes the schema of only some games, and a host should not come to rely on the others. */
  if (game->compiler.tracer) hash = ondo_hash_add(hash, 1);
  return ondo_hash_add(hash, ondo_input_fingerprint(input_map_of(game)));
}

/* NULL if the world knows none like it. */
static ondo_game *find_version(const ondo_world *world, uint64_t fingerprint) {
  if (world->game->fingerprint == fingerprint) return world->game;
  for (int i = 0; i < ONDO_MOST_RETIRED && world->retired[i]; i++)
    if (world->retired[i]->fingerprint == fingerprint) return world->retired[i];
  return NULL;
}

void ondo_world_retire(ondo_world *world, ondo_game *game) {
  ondo_game *twin = find_version(world, game->fingerprint);
  if (twin) twin->in_snapshots |= game->in_snapshots;
  if (twin || !game->in_snapshots) {
    ondo_game_destroy(world, game);
    return;
  }
  ondo_game_stop(game);
  ondo_game_destroy(world, world->retired[ONDO_MOST_RETIRED - 1]);
  for (int i = ONDO_MOST_RETIRED - 1; i > 0; i--) world->retired[i] = world->retired[i - 1];
  world->retired[0] = game;
}

void ondo_world_forget_retired(ondo_world *world) {
  for (int i = 0; i < ONDO_MOST_RETIRED; i++) {
    ondo_game_destroy(world, world->retired[i]);
    world->retired[i] = NULL;
  }
}

/* ---- Taking and restoring ---- */

ondo_status ondo_snapshot_take(ondo_world *world, void *bytes, size_t capacity, size_t *size) {
  ondo_status status = size && (bytes || !capacity) ? ondo_world_check_started(world) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  ondo_game *game = world->game;
  ondo_bytes out = {bytes, capacity, sizeof(heading)};
  ondo_input_snapshot_write(&game->simulation.input, &out);
  ondo_snapshot_write(&game->simulation.runtime.state, &out);
  *size = out.at;
  if (!bytes || *size > capacity) return ONDO_ERROR_ROOM;
  heading head = {.fingerprint = game->fingerprint, .size = *size};
  memcpy(head.magic, magic, sizeof magic);
  memcpy(bytes, &head, sizeof head);
  game->in_snapshots = true;
  return ONDO_OK;
}

typedef struct parts {
  ondo_game *version;
  const char *input;
  ondo_bytes state;
} parts;

/* Gives what is wrong, or NULL. */
static const char *find_parts(const ondo_world *world, const void *bytes, size_t size, parts *found) {
  ondo_bytes in = {(char *)bytes, size};
  heading head;
  if (!ondo_bytes_get(&in, &head, sizeof head) || memcmp(head.magic, magic, sizeof magic) != 0)
    return "it is not a snapshot";
  if (head.size != size) return head.size > size ? "it is truncated" : "it has bytes after its end";
  found->version = find_version(world, head.fingerprint);
  if (!found->version) return "it is of another game, another version of this one, or another build of Ondo";
  found->input = in.start + in.at;
  in.at += ondo_input_snapshot_size(input_map_of(found->version));
  found->state = in;
  return in.at <= size ? NULL : "it is truncated";
}

static ondo_status restore_older(ondo_world *world, const parts *snapshot) {
  ondo_game *old = snapshot->version;
  ondo_simulation *simulation = &world->game->simulation;
  ondo_state state;
  ondo_handover handover;
  ondo_handover_init(&handover, &world->memory);
  handover.carry.from = &state;
  handover.carry.follows_defaults = handover.edited = handover.forgives = handover.quiet = true;

  ondo_status status = ondo_state_init(&state, &old->program.settings.schema, &world->memory, &old->texts)
                           ? ondo_snapshot_read(&state, snapshot->state, NULL, &handover.damage)
                           : ONDO_ERROR_MEMORY;
  if (status == ONDO_OK) status = ondo_handover_take(&handover, simulation);
  if (status == ONDO_OK) {
    ondo_input_snapshot_read(&simulation->input, input_map_of(old), snapshot->input);
    ondo_pending_sweep(world, true);
    ondo_handover_finish(&handover, simulation, ONDO_PHASE_RELOADED);
    world->saves.request_count = 0;
  }
  ondo_state_free(&state);
  ondo_handover_free(&handover);
  return status;
}

static ondo_status restore(ondo_world *world, const parts *snapshot) {
  if (snapshot->version != world->game) return restore_older(world, snapshot);
  ondo_simulation *simulation = &world->game->simulation;
  const char *problem;
  ondo_status status = ondo_snapshot_read(&simulation->runtime.state, snapshot->state, NULL, &problem);
  if (status != ONDO_OK) return status;
  ondo_input_snapshot_read(&simulation->input, simulation->input.map, snapshot->input);
  ondo_pending_sweep(world, true);
  ondo_simulation_resume(simulation);
  world->saves.request_count = 0;
  return ONDO_OK;
}

ondo_status ondo_snapshot_restore(ondo_world *world, const void *bytes, size_t size) {
  ondo_status status = bytes ? ondo_world_check_started(world) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  parts snapshot;
  if (find_parts(world, bytes, size, &snapshot)) return ONDO_ERROR_FORMAT;
  world->busy = true;
  status = restore(world, &snapshot);
  world->busy = false;
  return status;
}

/* ---- Validating: it is read into a state and texts of its own ---- */

typedef struct trial {
  const parts *snapshot;
  ondo_arena arena;
  ondo_texts texts;
  ondo_state state;
  ondo_status status;
  const char *problem;
} trial;

static void try_snapshot(void *context) {
  trial *t = context;
  const ondo_program *program = &t->snapshot->version->program;
  const ondo_schema *schema = &program->settings.schema;
  if (!ondo_texts_init(&t->texts, t->arena.memory) || !ondo_state_init(&t->state, schema, t->arena.memory, &t->texts))
    return;
  /* The profile's defaults name texts that are not among these. */
  memset(t->state.globals, 0, sizeof(double) * (size_t)ondo_layout_width(&schema->globals));
  ondo_status status = ondo_snapshot_read(&t->state, t->snapshot->state, &t->arena, &t->problem);
  if (status == ONDO_OK) t->problem = ondo_integrity_check(program, &t->state);
  if (!t->problem && !ondo_input_snapshot_is_sound(input_map_of(t->snapshot->version), t->snapshot->input))
    t->problem = "its input is damaged";
  t->status = status == ONDO_OK && t->problem ? ONDO_ERROR_FORMAT : status;
}

ondo_status ondo_snapshot_validate(ondo_world *world, const void *bytes, size_t size) {
  ondo_status status = bytes ? ondo_world_check(world, true) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  parts snapshot;
  ondo_escape escape = {0};
  trial t = {&snapshot, {&world->memory, &escape}, .problem = find_parts(world, bytes, size, &snapshot)};
  t.status = t.problem ? ONDO_ERROR_FORMAT : ONDO_ERROR_MEMORY;
  world->busy = true;
  if (!t.problem) ondo_attempt(&escape, try_snapshot, &t);
  if (t.status == ONDO_ERROR_FORMAT)
    ondo_report(&world->reporter, ONDO_ERROR, (ondo_where){0}, "the snapshot cannot be restored: %s", t.problem);
  ondo_state_free(&t.state);
  if (t.texts.memory) ondo_texts_free(&t.texts);
  ondo_arena_free(&t.arena);
  world->busy = false;
  return t.status;
}
