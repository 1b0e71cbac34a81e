#include "api/slots.h"

#include "api/world.h"

/* Of slots on disk, so that a script that asks about ever new names cannot fill the memory. */
enum { MOST_REMEMBERED = 1024 };

/* Whether a slot's file may be replaced. */
typedef enum standing { UNTRIED, UNLOADED, EXPENDABLE } standing;

typedef struct slot {
  char name[ONDO_LONGEST_SLOT + 1];
  bool exists;
  standing standing;
  ondo_buffer bytes; /* without a data folder */
} slot;

static slot *find(const ondo_slots *slots, const char *name) {
  slot *known = ONDO_BUFFER_ITEMS(&slots->known, slot);
  for (int i = 0; i < ONDO_BUFFER_COUNT(&slots->known, slot); i++)
    if (!strcmp(known[i].name, name)) return &known[i];
  return NULL;
}

/* NULL if memory ran out. */
static slot *need(ondo_world *world, const char *name) {
  ondo_slots *slots = &world->slots;
  slot *found = find(slots, name);
  if (found) return found;
  if (world->data_folder.size && ONDO_BUFFER_COUNT(&slots->known, slot) == MOST_REMEMBERED) {
    for (int i = 0; i < MOST_REMEMBERED; i++)
      slots->lost_track |= ONDO_BUFFER_ITEMS(&slots->known, slot)[i].standing == UNLOADED;
    ondo_buffer_clear(&slots->known);
  }
  found = ondo_buffer_extend(&slots->known, sizeof *found);
  if (!found) return NULL;
  *found = (slot){.bytes.memory = &world->memory};
  memcpy(found->name, name, strlen(name));
  return found;
}

static void remember(ondo_world *world, const char *name, bool exists) {
  slot *known = need(world, name);
  if (known) known->exists = exists;
}

static void judge(ondo_world *world, const char *name, standing verdict) {
  if (!world->data_folder.size) return;
  bool is_new = !find(&world->slots, name);
  slot *known = need(world, name);
  if (known && is_new) known->exists = true;
  if (known) known->standing = verdict;
  world->slots.lost_track |= !known && verdict == UNLOADED;
}

static bool is_precious(const ondo_slots *slots, const char *name) {
  const slot *known = find(slots, name);
  return known && known->standing != UNTRIED ? known->standing == UNLOADED : slots->lost_track;
}

/* NULL if memory ran out. */
static const char *path_of(ondo_world *world, const char *name) {
  ondo_buffer *path = &world->slots.path;
  ondo_buffer_clear(path);
  ondo_buffer_print(path, "%ssaves/%s.json", ondo_buffer_text(&world->data_folder), name);
  return path->failed ? NULL : ondo_buffer_text(path);
}

static ondo_status read_slot(ondo_world *world, const char *name) {
  const char *path = path_of(world, name);
  if (!path) return ONDO_ERROR_MEMORY;
  if (!world->data_folder.size) {
    const slot *known = find(&world->slots, name);
    if (!known || !known->exists) return ONDO_ERROR_NOT_FOUND;
    ondo_buffer_clear(&world->slots.bytes);
    return ondo_buffer_append(&world->slots.bytes, known->bytes.bytes, known->bytes.size) ? ONDO_OK : ONDO_ERROR_MEMORY;
  }
  ondo_status status = ondo_world_read(world, path, &world->slots.bytes);
  if (status != ONDO_ERROR_MEMORY) remember(world, name, status != ONDO_ERROR_NOT_FOUND);
  return status;
}

static bool exists(void *owner, const char *name) {
  ondo_world *world = owner;
  const slot *known = find(&world->slots, name);
  if (known || !world->data_folder.size) return known && known->exists;
  ondo_status status = read_slot(world, name);
  /* If it cannot be told, the game had better try the slot than begin anew over it. */
  return status != ONDO_ERROR_NOT_FOUND;
}

void ondo_slots_init(ondo_world *world) {
  world->slots = (ondo_slots){{&world->memory}, {&world->memory}, {&world->memory}};
  world->saves = (ondo_saves){.exists = exists, .owner = world};
}

void ondo_slots_free(ondo_slots *slots) {
  for (int i = 0; i < ONDO_BUFFER_COUNT(&slots->known, slot); i++)
    ondo_buffer_free(&ONDO_BUFFER_ITEMS(&slots->known, slot)[i].bytes);
  ondo_buffer_free(&slots->known);
  ondo_buffer_free(&slots->path);
  ondo_buffer_free(&slots->bytes);
}

static ondo_status keep_in_memory(ondo_world *world, const char *name) {
  slot *known = need(world, name);
  if (!known) return ONDO_ERROR_MEMORY;
  const ondo_buffer old = known->bytes;
  known->bytes = world->slots.bytes;
  world->slots.bytes = old;
  return ONDO_OK;
}

/* Copies the bytes that were last read. Or the game's next write, an autosave perhaps, would destroy what a newer Ondo,
 * a repair or another try could still open. */
static ondo_status set_aside(ondo_world *world, const ondo_save_request *request) {
  ondo_buffer stem = {&world->memory}, copy = {&world->memory};
  ondo_buffer_print(&stem, "%ssaves/refused/%s.", ondo_buffer_text(&world->data_folder), request->slot);
  ondo_status status = stem.failed ? ONDO_ERROR_MEMORY
                                   : ondo_world_set_aside(world, ondo_buffer_text(&stem), &world->slots.bytes, &copy);
  if (status == ONDO_OK) {
    judge(world, request->slot, EXPENDABLE);
    ondo_report(&world->reporter, ONDO_NOTE, request->where, "a copy of the slot '%s' is kept as %s", request->slot,
                ondo_buffer_text(&copy));
  }
  ondo_buffer_free(&stem);
  ondo_buffer_free(&copy);
  return status;
}

static bool make_way(ondo_world *world, const ondo_save_request *request) {
  if (!is_precious(&world->slots, request->slot)) return true;
  ondo_status status = read_slot(world, request->slot);
  if (status == ONDO_ERROR_NOT_FOUND || (status == ONDO_OK && set_aside(world, request) == ONDO_OK)) return true;
  ondo_report(&world->reporter, ONDO_ERROR, request->where,
              "the slot '%s' is not written: the save in it could be neither loaded nor copied, and would be lost",
              request->slot);
  return false;
}

static void write_slot(ondo_world *world, const ondo_save_request *request) {
  if (!make_way(world, request)) return;
  const char *path = path_of(world, request->slot);
  ondo_status status = path && ondo_world_encode(world, &world->slots.bytes) ? ONDO_OK : ONDO_ERROR_MEMORY;
  if (status == ONDO_OK)
    status = world->data_folder.size ? ondo_world_write(world, path, &world->slots.bytes)
                                     : keep_in_memory(world, request->slot);
  if (status != ONDO_OK) {
    ondo_report(&world->reporter, ONDO_ERROR, request->where, "the slot '%s' cannot be written to %s: %s",
                request->slot, path ? path : "its file", ondo_world_write_failure(world, status));
    return;
  }
  remember(world, request->slot, true);
  judge(world, request->slot, EXPENDABLE);
}

static void load_slot(ondo_world *world, const ondo_save_request *request) {
  ondo_slots *slots = &world->slots;
  ondo_status status = read_slot(world, request->slot);
  if (status == ONDO_ERROR_NOT_FOUND) {
    ondo_report(&world->reporter, ONDO_WARNING, request->where,
                "the slot '%s' holds no save, so nothing is loaded; Save.Exists tells beforehand", request->slot);
  } else if (status != ONDO_OK) {
    ondo_report(&world->reporter, ONDO_ERROR, request->where, "the slot '%s' cannot be loaded: %s", request->slot,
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
  if (status != ONDO_ERROR_NOT_FOUND) judge(world, request->slot, status == ONDO_OK ? EXPENDABLE : UNLOADED);
  if (status == ONDO_ERROR_FORMAT && world->data_folder.size) set_aside(world, request);
}

void ondo_slots_serve(ondo_world *world, bool may_load) {
  ondo_saves *saves = &world->saves;
  int loadable = may_load ? saves->request_count : 0, kept = 0;
  for (int i = 0; i < saves->request_count; i++) {
    const ondo_save_request request = saves->requests[i];
    /* Or a load's handlers that ask the same would take it to be waiting still. */
    saves->requests[i].slot[0] = '\0';
    if (!request.loads)
      write_slot(world, &request);
    else if (i < loadable)
      load_slot(world, &request);
    else
      saves->requests[kept++] = request;
  }
  saves->request_count = kept;
}
