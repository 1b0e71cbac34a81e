/* Messages and damage from the host. */
#include "api/world.h"
#include "base/suggest.h"
#include "runtime/mail.h"

static const ondo_field *field_of(const ondo_world *world, const ondo_message *message, const char *name) {
  const ondo_field *field = ondo_field_find(&world->game->compiler, message->table, name);
  return field && ondo_field_is_authors(field) ? field : NULL;
}

/* A host that sends from its physics loop seldom looks at the status. `message` is 0 if that is what is unknown. */
static ondo_status warn_of_unknown(ondo_world *world, ondo_symbol name, ondo_symbol message) {
  const ondo_declaration_kind kind = message ? ONDO_DECLARED_MESSAGE_FIELD : ONDO_DECLARED_MESSAGE;
  const uint64_t key = (uint64_t)message << 32 | name;
  for (int i = 0; i < ONDO_BUFFER_COUNT(&world->unknown_names, uint64_t); i++)
    if (ONDO_BUFFER_ITEMS(&world->unknown_names, uint64_t)[i] == key) return ONDO_ERROR_NOT_FOUND;
  ondo_buffer_append(&world->unknown_names, &key, sizeof key);

  ondo_suggestion suggestion = {.wrong = ondo_symbol_name(world, name)};
  ONDO_EACH (each, world->game->declarations)
    if (each->kind == kind && each->owner == message)
      ondo_suggestion_offer(&suggestion, ondo_symbol_name(world, each->name));
  const ondo_where where = {world->game->main_file};
  if (message)
    ondo_report(&world->reporter, ONDO_WARNING, where, "the host sends '%s' with '%s', which is no field of it%s",
                ondo_symbol_name(world, message), suggestion.wrong, ondo_suggestion_hint(&suggestion));
  else
    ondo_report(&world->reporter, ONDO_WARNING, where, "the host sends '%s', but there is no such message%s",
                suggestion.wrong, ondo_suggestion_hint(&suggestion));
  return ONDO_ERROR_NOT_FOUND;
}

/* With a row of -1 it only makes sure that writing cannot fail. */
static ondo_status write_fields(ondo_world *world, const ondo_message *message, int row,
                                const ondo_named_variant *fields, size_t count) {
  ondo_state *state = &world->game->simulation.runtime.state;
  for (size_t i = 0; i < count; i++) {
    if (!ondo_symbol_is_valid(world, fields[i].name)) return ONDO_ERROR_ARGUMENT;
    const ondo_field *field = field_of(world, message, ondo_symbol_in_game(world, fields[i].name));
    double cells[ONDO_WIDEST];
    if (!field) return warn_of_unknown(world, fields[i].name, ondo_symbol_of(world, message->name));
    ondo_status status = ondo_variant_to_cells(&fields[i].value, state, field->type, cells);
    if (status != ONDO_OK) return status;
    for (int k = 0; row >= 0 && k < ondo_type_width(field->type); k++)
      ondo_pool_column(&state->pools[message->table], field->column + k)[row] = cells[k];
  }
  return ONDO_OK;
}

static ondo_status why_not_posted(const ondo_world *world) {
  return ondo_messages_waiting(&world->game->simulation) >= world->host.caps.messages ? ONDO_ERROR_ROOM
                                                                                      : ONDO_ERROR_MEMORY;
}

/* A receiver of 0 is everybody. Gives the row, or -1. */
static int post(ondo_world *world, const ondo_message *message, ondo_handle receiver) {
  ondo_runtime *runtime = &world->game->simulation.runtime;
  int row = ondo_mail_post(runtime, ondo_program_part(&world->game->program, ONDO_MAIL_PART), message, (ondo_where){0});
  if (row >= 0)
    ondo_pool_column(&runtime->state.pools[message->table], receiver ? ONDO_MAIL_RECEIVER : ONDO_MAIL_BROADCAST)[row] =
        receiver ? (double)receiver : 1;
  return row;
}

static const ondo_message *find_message(const ondo_world *world, const char *name) {
  const ondo_mail *mail = ondo_program_part(&world->game->program, ONDO_MAIL_PART);
  return name && mail->messages ? ondo_map_get(&mail->by_name, ONDO_KEY(name), 0) : NULL;
}

static ondo_status send(ondo_world *world, const ondo_handle *receiver, ondo_symbol name,
                        const ondo_named_variant *fields, size_t count) {
  bool sound = ondo_symbol_is_valid(world, name) && (fields || !count);
  ondo_status status = sound ? ondo_requests_check(world) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  const ondo_message *message = find_message(world, ondo_symbol_in_game(world, name));
  if (receiver && !ondo_handle_find(world, *receiver)) return ONDO_ERROR_NOT_FOUND;
  ondo_permit permit = ondo_access_begin(world);
  if (!message || message->name[0] == '@') return ondo_access_end(world, permit, warn_of_unknown(world, name, 0));
  status = write_fields(world, message, -1, fields, count);
  if (status == ONDO_OK) {
    int row = post(world, message, receiver ? *receiver : 0);
    status = row < 0 ? why_not_posted(world) : write_fields(world, message, row, fields, count);
  }
  return ondo_access_end(world, permit, status);
}

ondo_status ondo_message_send(ondo_world *world, ondo_handle receiver, ondo_symbol message,
                              const ondo_named_variant *fields, size_t count) {
  return send(world, &receiver, message, fields, count);
}

ondo_status ondo_message_broadcast(ondo_world *world, ondo_symbol message, const ondo_named_variant *fields,
                                   size_t count) {
  return send(world, NULL, message, fields, count);
}

static double *damage_cell(const ondo_pool *table, const char *field, int component, int row) {
  return ondo_pool_column(table, ondo_layout_find(table->layout, field)->column + component) + row;
}

ondo_status ondo_object_damage(ondo_world *world, ondo_handle victim, double amount, const double *point) {
  static const char name[] = "@damage";
  ondo_status status = ondo_requests_check(world);
  if (status != ONDO_OK) return status;
  if (!ondo_handle_find(world, victim)) return ONDO_ERROR_NOT_FOUND;
  const ondo_message *damage = find_message(world, ondo_texts_find(&world->game->texts, name, strlen(name)));
  /* Nothing in the game takes damage. */
  if (!damage) return ONDO_OK;

  ondo_permit permit = ondo_access_begin(world);
  const ondo_state *state = ondo_world_state(world);
  const ondo_pool *table = &state->pools[damage->table];
  int row = post(world, damage, victim);
  if (row < 0) return ondo_access_end(world, permit, why_not_posted(world));
  *damage_cell(table, "amount", 0, row) = amount;
  *damage_cell(table, "placed", 0, row) = point != NULL;
  for (int axis = 0; point && axis < state->schema->dimensions; axis++)
    *damage_cell(table, "point", axis, row) = point[axis];
  return ondo_access_end(world, permit, ONDO_OK);
}
