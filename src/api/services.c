/* The functions of ondo_services.h. */
#include "api/world.h"
#include "base/hash.h"
#include "blocks/wiring/service.h"

#include <inttypes.h>

/* ---- Provisions ----
 * They are kept among the world's arguments, which reach each load's Lua and tell one version of a game from another.
 * lua/ondo/services.lua reads them: a name after a line break; a type, a space, and text or the bits of each number. */

static void encode(ondo_buffer *out, const ondo_variant *value) {
  const ondo_type type = (ondo_type)value->type;
  ondo_buffer_print(out, "%s ", ondo_type_name(type));
  if (type == ONDO_TYPE_TEXT)
    ondo_buffer_print(out, "%s", value->text);
  else if (type == ONDO_TYPE_BOOL)
    ondo_buffer_print(out, "%d", value->boolean);
  else
    for (int i = 0; i < ondo_type_width(type); i++)
      ondo_buffer_print(out, "%" PRIx64 " ", ondo_double_bits(value->vector[i]));
}

ondo_status ondo_provide(ondo_world *world, const char *name, ondo_variant value) {
  bool complete = name && *name && (value.type != ONDO_VARIANT_TEXT || value.text);
  ondo_status status = complete ? ondo_world_check(world, false) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  if (value.type <= ONDO_VARIANT_NONE || value.type >= ONDO_VARIANT_OBJECT) return ONDO_ERROR_TYPE;
  ondo_buffer pair = {&world->memory};
  world->busy = true;
  ondo_buffer_print(&pair, "\n%s", name);
  ondo_buffer_append(&pair, "", 1);
  encode(&pair, &value);
  ondo_buffer_append(&pair, "", 1);
  bool kept = !pair.failed && ondo_world_keep_argument(world, pair.bytes, pair.bytes + strlen(pair.bytes) + 1);
  ondo_buffer_free(&pair);
  world->busy = false;
  return kept ? ONDO_OK : ONDO_ERROR_MEMORY;
}

/* ---- Anchors ---- */

static ondo_status find_anchor(const ondo_world *world, ondo_symbol anchor, double **cell) {
  ondo_status status = ondo_objects_check(world);
  if (status != ONDO_OK) return status;
  if (!ondo_symbol_is_valid(world, anchor)) return ONDO_ERROR_ARGUMENT;
  const ondo_field *field = ondo_anchor_field(&world->game->program, ondo_symbol_in_game(world, anchor));
  if (!field) return ONDO_ERROR_NOT_FOUND;
  *cell = &ondo_world_state(world)->globals[field->column];
  return ONDO_OK;
}

ondo_status ondo_anchor_get(const ondo_world *world, ondo_symbol anchor, ondo_handle *object) {
  double *cell;
  ondo_status status = object ? find_anchor(world, anchor, &cell) : ONDO_ERROR_ARGUMENT;
  if (status == ONDO_OK) *object = ondo_object_find(ondo_world_state(world), *cell) ? (ondo_handle)*cell : 0;
  return status;
}

ondo_status ondo_anchor_set(ondo_world *world, ondo_symbol anchor, ondo_handle object) {
  double *cell;
  ondo_status status = find_anchor(world, anchor, &cell);
  if (status != ONDO_OK) return status;
  if (object && !ondo_handle_find(world, object)) return ONDO_ERROR_NOT_FOUND;
  *cell = (double)object;
  return ONDO_OK;
}
