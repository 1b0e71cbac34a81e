#include "api/profile.h"

#include "api/world.h"
#include "base/hash.h"
#include "input/rebind_json.h"

enum { FORMAT = 1 };

/* Writing waits for the disk, so a variable that changes every tick must not be written every tick. */
#define SECONDS_BETWEEN_LOOKS 1.0
#define SECONDS_BETWEEN_WRITES 5.0

void ondo_profile_init(ondo_profile *profile, ondo_memory *memory) {
  *profile = (ondo_profile){.fingerprints.memory = memory, .path.memory = memory, .bytes.memory = memory};
}

void ondo_profile_free(ondo_profile *profile) {
  json_decref(profile->document);
  ondo_buffer_free(&profile->fingerprints);
  ondo_buffer_free(&profile->path);
  ondo_buffer_free(&profile->bytes);
}

static ondo_where place_of(ondo_profile *profile) {
  return (ondo_where){profile->path.size ? ondo_buffer_text(&profile->path) : NULL};
}

/* ---- The file ---- */

static void report_failure(ondo_world *world, ondo_status status) {
  ondo_profile *profile = &world->profile;
  if (!profile->reported_failure)
    ondo_report(&world->reporter, ONDO_ERROR, place_of(profile), "the profile cannot be kept: %s",
                ondo_write_failure(status));
  profile->reported_failure = true;
}

static void write_document(ondo_world *world) {
  ondo_profile *profile = &world->profile;
  ondo_buffer_clear(&profile->bytes);
  ondo_status status = ondo_json_print(profile->document, &profile->bytes)
                           ? ondo_world_write(world, place_of(profile).file, &profile->bytes)
                           : ONDO_ERROR_MEMORY;
  profile->unwritten = status != ONDO_OK;
  if (status != ONDO_OK) report_failure(world, status);
}

/* Copies the file's bytes to a name that is not taken, and leaves that name in `path`. */
static ondo_status set_aside(ondo_world *world, ondo_buffer *path) {
  ondo_buffer stem = {&world->memory};
  ondo_buffer_print(&stem, "%sprofile.damaged-", ondo_buffer_text(&world->data_folder));
  ondo_status status = stem.failed ? ONDO_ERROR_MEMORY
                                   : ondo_world_set_aside(world, ondo_buffer_text(&stem), &world->profile.bytes, path);
  ondo_buffer_free(&stem);
  return status;
}

static void replace_damaged(ondo_world *world, int line, const char *damage) {
  ondo_profile *profile = &world->profile;
  ondo_where where = {place_of(profile).file, line};
  ondo_buffer copy = {&world->memory};
  profile->writable = set_aside(world, &copy) == ONDO_OK;
  if (profile->writable) {
    ondo_report(&world->reporter, ONDO_WARNING, where,
                "the profile is damaged (%s); it is set aside as %s, and a new one begun", damage,
                ondo_buffer_text(&copy));
    write_document(world);
  } else {
    ondo_report(&world->reporter, ONDO_WARNING, where,
                "the profile is damaged (%s) and cannot be set aside; it is left as it is, and nothing will be kept",
                damage);
  }
  ondo_buffer_free(&copy);
}

/* NULL if it is whole. */
static const char *damage_of(const json_t *document) {
  const json_t *rebindings = json_object_get(document, "rebindings"), *replaced = json_object_get(document, "replaced");
  if (json_number_value(json_object_get(document, "format")) != FORMAT) return "its \"format\" is not a number from 1";
  if (!json_is_object(json_object_get(document, "variables"))) return "it has no object of \"variables\"";
  if (rebindings && !json_is_array(rebindings)) return "its \"rebindings\" are not an array";
  return replaced && !json_is_object(replaced) ? "its \"replaced\" values are not an object" : NULL;
}

/* Puts the file in the place of the empty document, if it is fit for that. False if memory ran out. */
static bool read_document(ondo_world *world) {
  ondo_profile *profile = &world->profile;
  ondo_where where = place_of(profile);
  ondo_status status = ondo_world_read(world, where.file, &profile->bytes);
  profile->writable = status == ONDO_ERROR_NOT_FOUND;
  if (status == ONDO_ERROR_MEMORY) return false;
  if (status != ONDO_OK) {
    if (!profile->writable)
      ondo_report(&world->reporter, ONDO_WARNING, where,
                  "the profile cannot be read; it is left as it is, and nothing will be kept");
    return true;
  }

  json_error_t error;
  json_t *document = ondo_json_parse(profile->bytes.bytes, profile->bytes.size, &error);
  if (!document && json_error_code(&error) == json_error_out_of_memory) return false;
  double format = json_number_value(json_object_get(document, "format"));
  if (format > FORMAT) {
    ondo_report(&world->reporter, ONDO_WARNING, where,
                "the profile has format %g, newer than this Ondo's %d; it is left as it is, and nothing will be kept",
                format, FORMAT);
  } else if (!document) {
    replace_damaged(world, error.line, error.text);
  } else if (damage_of(document)) {
    replace_damaged(world, 0, damage_of(document));
  } else {
    json_decref(profile->document);
    profile->document = json_incref(document);
    profile->writable = true;
  }
  json_decref(document);
  return true;
}

static bool need_document(ondo_world *world) {
  ondo_profile *profile = &world->profile;
  if (profile->document) return true;
  profile->document = json_pack("{s:i, s:{}}", "format", FORMAT, "variables");
  if (!profile->document || !world->data_folder.size) return profile->document != NULL;
  ondo_buffer_clear(&profile->path);
  ondo_buffer_print(&profile->path, "%sprofile.json", ondo_buffer_text(&world->data_folder));
  if (!profile->path.failed && read_document(world)) return true;
  json_decref(profile->document);
  profile->document = NULL;
  return false;
}

/* ---- The variables ---- */

static const char *name_of(const ondo_field *field) { return field->name + strlen(ONDO_PROFILE_PREFIX); }

/* Texts count by content, because the id of one that is gone may be given to the next. */
static uint64_t fingerprint_of(const ondo_state *state, const ondo_field *field) {
  const double *cells = state->globals + field->column;
  int count = field->list_capacity ? (int)*cells++ : 1;
  uint64_t hash = (uint64_t)count;
  for (int i = 0; i < count * ondo_type_width(field->type); i++)
    hash =
        ondo_hash_add(hash, field->type == ONDO_TYPE_TEXT ? ondo_text_hash(ondo_texts_get(state->texts, (int)cells[i]))
                                                          : ondo_double_bits(cells[i]));
  return hash;
}

static bool is_too_long(const json_t *value, const ondo_field *field) {
  return field->list_capacity && json_array_size(value) > (size_t)field->list_capacity;
}

static bool read_variable(ondo_world *world, ondo_state *state, const ondo_field *field) {
  ondo_profile *profile = &world->profile;
  const json_t *value = json_object_get(json_object_get(profile->document, "variables"), name_of(field));
  if (!value) return true;
  if (!ondo_json_fits(value, field)) {
    ondo_report(&world->reporter, ONDO_WARNING, place_of(profile),
                "what was kept of Profile.%s is no %s%s, so it starts from its default", name_of(field),
                field->list_capacity ? "list of " : "", ondo_type_name(field->type));
    return true;
  }
  if (is_too_long(value, field))
    ondo_report(&world->reporter, ONDO_WARNING, place_of(profile),
                "Profile.%s has room for only %d of the %zu items that were kept", name_of(field), field->list_capacity,
                json_array_size(value));
  return ondo_json_to_cells(value, state, field, state->globals + field->column);
}

static bool write_variable(json_t *document, const ondo_state *state, const ondo_field *field) {
  json_t *variables = json_object_get(document, "variables"), *old = json_object_get(variables, name_of(field));
  /* The game never saw the whole of this value, so it must not be the game that loses it. */
  if (old && (!ondo_json_fits(old, field) || is_too_long(old, field))) {
    if (!json_object_get(document, "replaced")) json_object_set_new(document, "replaced", json_object());
    if (json_object_set(json_object_get(document, "replaced"), name_of(field), old)) return false;
  }
  return !json_object_set_new(variables, name_of(field),
                              ondo_json_from_cells(state, field, state->globals + field->column));
}

/* ---- A run ---- */

bool ondo_profile_open(ondo_world *world) {
  ondo_profile *profile = &world->profile;
  ondo_simulation *simulation = &world->game->simulation;
  ondo_state *state = &simulation->runtime.state;
  if (!need_document(world)) return false;
  ondo_buffer_clear(&profile->fingerprints);
  ONDO_EACH (field, state->schema->globals.fields) {
    if (!(field->flags & ONDO_FIELD_PROFILE)) continue;
    if (!read_variable(world, state, field)) return false;
    ondo_buffer_append(&profile->fingerprints, &(uint64_t){fingerprint_of(state, field)}, sizeof(uint64_t));
  }
  ondo_rebindings_read(&simulation->input, json_object_get(profile->document, "rebindings"), &world->reporter,
                       place_of(profile));
  simulation->input.rebound = false;
  profile->next_look = 0;
  return !profile->fingerprints.failed;
}

static void gather_changes(ondo_world *world) {
  ondo_profile *profile = &world->profile;
  ondo_input *input = &world->game->simulation.input;
  const ondo_state *state = input->state;
  uint64_t *known = ONDO_BUFFER_ITEMS(&profile->fingerprints, uint64_t);
  ONDO_EACH (field, state->schema->globals.fields) {
    if (!(field->flags & ONDO_FIELD_PROFILE)) continue;
    uint64_t now = fingerprint_of(state, field), before = *known;
    *known++ = now;
    if (now == before) continue;
    if (write_variable(profile->document, state, field))
      profile->unwritten = true;
    else
      ondo_report(&world->reporter, ONDO_ERROR, place_of(profile), "Profile.%s cannot be kept: out of memory",
                  name_of(field));
  }
  if (!input->rebound) return;
  input->rebound = false;
  json_t *rebindings = ondo_rebindings_write(input, json_object_get(profile->document, "rebindings"));
  if (json_object_set_new(profile->document, "rebindings", rebindings))
    report_failure(world, ONDO_ERROR_MEMORY);
  else
    profile->unwritten = true;
}

void ondo_profile_keep(ondo_world *world) {
  if (!world->game || !world->game->simulation.started) return;
  gather_changes(world);
  if (world->profile.unwritten && world->profile.writable) write_document(world);
}

void ondo_profile_watch(ondo_world *world) {
  ondo_profile *profile = &world->profile;
  double tick = world->game->simulation.runtime.state.globals[ONDO_GLOBAL_TICK];
  double rate = world->game->program.settings.rate;
  /* A load or a rewind may have set the tick back. */
  bool due = tick >= profile->next_look || tick < profile->next_look - SECONDS_BETWEEN_WRITES * rate;
  if (!due) return;
  gather_changes(world);
  profile->next_look = tick + rate * (profile->unwritten ? SECONDS_BETWEEN_WRITES : SECONDS_BETWEEN_LOOKS);
  if (profile->unwritten) write_document(world);
}
