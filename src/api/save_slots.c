#include "api/save_slots.h"

#include "api/world.h"

/* Of slots on disk, so that a script that asks about ever new names cannot fill the memory. */
enum { MOST_REMEMBERED = 1024 };

/* Whether a slot's file may be replaced. */
typedef enum standing { UNTRIED, UNLOADED, EXPENDABLE } standing;

/* Saves and builds each have a folder, named by this in the plural. */
static const char save_noun[] = "save", build_noun[] = "build";

typedef struct address {
  const char *noun, *name;
  ondo_where where; /* of the request */
} address;

typedef struct slot {
  const char *noun;
  char name[ONDO_LONGEST_SLOT + 1];
  bool exists;
  standing standing;
  ondo_buffer bytes; /* without a data folder */
} slot;

static slot *find(const ondo_save_slots *slots, address at) {
  slot *known = ONDO_BUFFER_ITEMS(&slots->known, slot);
  for (int i = 0; i < ONDO_BUFFER_COUNT(&slots->known, slot); i++)
    if (known[i].noun == at.noun && !strcmp(known[i].name, at.name)) return &known[i];
  return NULL;
}

/* NULL if memory ran out. */
static slot *need(ondo_world *world, address at) {
  ondo_save_slots *slots = &world->slots;
  slot *found = find(slots, at);
  if (found) return found;
  if (world->data_folder.size && ONDO_BUFFER_COUNT(&slots->known, slot) == MOST_REMEMBERED) {
    for (int i = 0; i < MOST_REMEMBERED; i++)
      slots->lost_track |= ONDO_BUFFER_ITEMS(&slots->known, slot)[i].standing == UNLOADED;
    ondo_buffer_clear(&slots->known);
  }
  found = ondo_buffer_extend(&slots->known, sizeof *found);
  if (!found) return NULL;
  *found = (slot){at.noun, .bytes.memory = &world->memory};
  memcpy(found->name, at.name, strlen(at.name));
  return found;
}

static void remember(ondo_world *world, address at, bool exists) {
  slot *known = need(world, at);
  if (known) known->exists = exists;
}

static void judge(ondo_world *world, address at, standing verdict) {
  if (!world->data_folder.size) return;
  bool is_new = !find(&world->slots, at);
  slot *known = need(world, at);
  if (known && is_new) known->exists = true;
  if (known) known->standing = verdict;
  world->slots.lost_track |= !known && verdict == UNLOADED;
}

static bool is_precious(const ondo_save_slots *slots, address at) {
  const slot *known = find(slots, at);
  return known && known->standing != UNTRIED ? known->standing == UNLOADED : slots->lost_track;
}

/* NULL if memory ran out. */
static const char *path_of(ondo_world *world, address at) {
  ondo_buffer *path = &world->slots.path;
  ondo_buffer_clear(path);
  ondo_buffer_print(path, "%s%ss/%s.json", ondo_buffer_text(&world->data_folder), at.noun, at.name);
  return path->failed ? NULL : ondo_buffer_text(path);
}

static ondo_status read_slot(ondo_world *world, address at) {
  const char *path = path_of(world, at);
  if (!path) return ONDO_ERROR_MEMORY;
  if (!world->data_folder.size) {
    const slot *known = find(&world->slots, at);
    if (!known || !known->exists) return ONDO_ERROR_NOT_FOUND;
    ondo_buffer_clear(&world->slots.bytes);
    return ondo_buffer_append(&world->slots.bytes, known->bytes.bytes, known->bytes.size) ? ONDO_OK : ONDO_ERROR_MEMORY;
  }
  ondo_status status = ondo_world_read(world, path, &world->slots.bytes);
  if (status != ONDO_ERROR_MEMORY) remember(world, at, status != ONDO_ERROR_NOT_FOUND);
  return status;
}

static bool exists(ondo_world *world, address at) {
  const slot *known = find(&world->slots, at);
  if (known || !world->data_folder.size) return known && known->exists;
  ondo_status status = read_slot(world, at);
  /* If it cannot be told, the game had better try the slot than begin anew over it. */
  return status != ONDO_ERROR_NOT_FOUND;
}

void ondo_save_slots_free(ondo_save_slots *slots) {
  for (int i = 0; i < ONDO_BUFFER_COUNT(&slots->known, slot); i++)
    ondo_buffer_free(&ONDO_BUFFER_ITEMS(&slots->known, slot)[i].bytes);
  ondo_buffer_free(&slots->known);
  ondo_buffer_free(&slots->path);
  ondo_buffer_free(&slots->bytes);
}

static ondo_status keep_in_memory(ondo_world *world, address at) {
  slot *known = need(world, at);
  if (!known) return ONDO_ERROR_MEMORY;
  const ondo_buffer old = known->bytes;
  known->bytes = world->slots.bytes;
  world->slots.bytes = old;
  return ONDO_OK;
}

/* Copies the bytes that were last read. Or the game's next write, an autosave perhaps, would destroy what a newer Ondo,
 * a repair or another try could still open. */
static ondo_status set_aside(ondo_world *world, address at) {
  ondo_buffer stem = {&world->memory}, copy = {&world->memory};
  ondo_buffer_print(&stem, "%s%ss/refused/%s.", ondo_buffer_text(&world->data_folder), at.noun, at.name);
  ondo_status status = stem.failed ? ONDO_ERROR_MEMORY
                                   : ondo_world_set_aside(world, ondo_buffer_text(&stem), &world->slots.bytes, &copy);
  if (status == ONDO_OK) {
    judge(world, at, EXPENDABLE);
    ondo_report(&world->reporter, ONDO_NOTE, at.where, "a copy of the slot '%s' is kept as %s", at.name,
                ondo_buffer_text(&copy));
  }
  ondo_buffer_free(&stem);
  ondo_buffer_free(&copy);
  return status;
}

static bool make_way(ondo_world *world, address at) {
  if (!is_precious(&world->slots, at)) return true;
  ondo_status status = read_slot(world, at);
  if (status == ONDO_ERROR_NOT_FOUND || (status == ONDO_OK && set_aside(world, at) == ONDO_OK)) return true;
  ondo_report(&world->reporter, ONDO_ERROR, at.where,
              "the slot '%s' is not written: the %s in it could be neither loaded nor copied, and would be lost",
              at.name, at.noun);
  return false;
}

/* Without `bytes`, it saves the world. */
static void write_slot(ondo_world *world, address at, const ondo_buffer *bytes) {
  if (!make_way(world, at)) return;
  const char *path = path_of(world, at);
  ondo_buffer_clear(&world->slots.bytes);
  const bool ready = bytes ? ondo_buffer_append(&world->slots.bytes, bytes->bytes, bytes->size)
                           : ondo_world_encode(world, &world->slots.bytes);
  ondo_status status = path && ready ? ONDO_OK : ONDO_ERROR_MEMORY;
  if (status == ONDO_OK)
    status = world->data_folder.size ? ondo_world_write(world, path, &world->slots.bytes) : keep_in_memory(world, at);
  if (status != ONDO_OK) {
    ondo_report(&world->reporter, ONDO_ERROR, at.where, "the slot '%s' cannot be written to %s: %s", at.name,
                path ? path : "its file", ondo_write_failure(status));
    return;
  }
  remember(world, at, true);
  judge(world, at, EXPENDABLE);
}

static void judge_load(ondo_world *world, address at, ondo_status status) {
  if (status != ONDO_ERROR_NOT_FOUND) judge(world, at, status == ONDO_OK ? EXPENDABLE : UNLOADED);
  if (status == ONDO_ERROR_FORMAT && world->data_folder.size) set_aside(world, at);
}

static void load_slot(ondo_world *world, address at) {
  ondo_save_slots *slots = &world->slots;
  ondo_status status = read_slot(world, at);
  if (status == ONDO_ERROR_NOT_FOUND) {
    ondo_report(&world->reporter, ONDO_WARNING, at.where,
                "the slot '%s' holds no save, so nothing is loaded; Save.Exists tells beforehand", at.name);
  } else if (status != ONDO_OK) {
    ondo_report(&world->reporter, ONDO_ERROR, at.where, "the slot '%s' cannot be loaded: %s", at.name,
                ondo_status_text(status));
  } else {
    /* The load's handlers may ask about other slots, which uses both buffers. */
    ondo_buffer path = slots->path, bytes = slots->bytes;
    slots->path = slots->bytes = (ondo_buffer){&world->memory};
    status = ondo_world_decode(world, ondo_buffer_text(&path), bytes.bytes, bytes.size);
    ondo_buffer_free(&slots->path);
    ondo_buffer_free(&slots->bytes);
    slots->path = path;
    slots->bytes = bytes;
  }
  judge_load(world, at, status);
}

void ondo_save_slots_serve(ondo_world *world, bool may_load) {
  ondo_saves *saves = &world->saves;
  int loadable = may_load ? saves->request_count : 0, kept = 0;
  for (int i = 0; i < saves->request_count; i++) {
    const ondo_save_request request = saves->requests[i];
    const address at = {save_noun, request.slot, request.where};
    /* Or a load's handlers that ask the same would take it to be waiting still. */
    saves->requests[i].slot[0] = '\0';
    if (!request.loads)
      write_slot(world, at, NULL);
    else if (i < loadable)
      load_slot(world, at);
    else
      saves->requests[kept++] = request;
  }
  saves->request_count = kept;
}

/* ---- What the simulation is lent ---- */

static bool save_exists(void *owner, const char *name) { return exists(owner, (address){save_noun, name}); }
static bool build_exists(void *owner, const char *name) { return exists(owner, (address){build_noun, name}); }

static ondo_status read_build(void *owner, const char *name, ondo_buffer *path, ondo_buffer *bytes) {
  ondo_world *world = owner;
  const ondo_status status = read_slot(world, (address){build_noun, name});
  ondo_buffer_clear(path);
  ondo_buffer_clear(bytes);
  ondo_buffer_print(path, "%s", ondo_buffer_text(&world->slots.path));
  if (status != ONDO_OK) return status;
  ondo_buffer_append(bytes, world->slots.bytes.bytes, world->slots.bytes.size);
  return path->failed || bytes->failed ? ONDO_ERROR_MEMORY : ONDO_OK;
}

static void judge_build(void *owner, const char *name, ondo_status outcome) {
  judge_load(owner, (address){build_noun, name}, outcome);
}

static void write_build(void *owner, const char *name, const ondo_buffer *bytes) {
  write_slot(owner, (address){build_noun, name}, bytes);
}

static ondo_status read_game_file(void *owner, const char *path, ondo_buffer *bytes) {
  return ondo_world_read(owner, path, bytes);
}

void ondo_save_slots_init(ondo_world *world) {
  world->slots = (ondo_save_slots){{&world->memory}, {&world->memory}, {&world->memory}};
  world->saves = (ondo_saves){.exists = save_exists,
                              .builds = {build_exists, read_build, judge_build, write_build, read_game_file},
                              .owner = world};
}
