#include "world/mend.h"

#include "present/widgets.h"
#include "runtime/clock.h"

/* What follows the prefix in the field's name; NULL if it has another. */
static const char *after(const ondo_field *field, const char *prefix) {
  return strncmp(field->name, prefix, strlen(prefix)) ? NULL : field->name + strlen(prefix);
}

/* ---- Menus ---- */

static const char *open_menu(const ondo_state *state, const ondo_field *field, bool pauses) {
  if (state->globals[field->column] == 0) return NULL;
  return after(field, pauses ? "@" ONDO_PAUSING_MENU_FIELD "." : "@" ONDO_MENU_FIELD ".");
}

static bool a_menu_pauses(const ondo_state *state) {
  ONDO_EACH (field, state->schema->globals.fields)
    if (open_menu(state, field, true)) return true;
  return false;
}

void ondo_mend_menus(ondo_carry *carry) {
  const ondo_layout *globals = &carry->to->schema->globals;
  ONDO_EACH (old, carry->from->schema->globals.fields) {
    const char *pausing = open_menu(carry->from, old, true);
    const char *name = pausing ? pausing : open_menu(carry->from, old, false);
    if (!name || ondo_layout_find(globals, old->name)) continue;
    double *paused = &carry->to->globals[ONDO_GLOBAL_WANT_PAUSE];
    bool resumes = pausing && *paused != 0 && !a_menu_pauses(carry->to);
    if (resumes) *paused = 0;
    ondo_carry_add_note(carry, globals->where, "the menu '%s' is gone or has changed its 'pauses', so it is closed%s",
                        name, resumes ? " and the game resumed" : "");
  }
}

/* ---- Input modes: a list of names for each player ---- */

static const char *mode_at(const ondo_state *state, const double *stack, int index) {
  return ondo_texts_get(state->texts, (int)stack[index]);
}

static void note_lost_modes(ondo_carry *carry, const ondo_input_map *map) {
  ondo_map noted = {carry->arena};
  ONDO_EACH (old, carry->from->schema->globals.fields) {
    if (!after(old, "@input.modes.") || old->type != ONDO_TYPE_TEXT || !old->list_capacity) continue;
    const double *stack = carry->from->globals + old->column;
    for (int i = 1; i <= stack[0] && i <= old->list_capacity; i++) {
      const char *name = mode_at(carry->from, stack, i);
      if (ondo_input_find_mode(map, name, NULL) >= 0 || ondo_map_get(&noted, ondo_name_key(name), 0)) continue;
      ondo_map_put(&noted, ondo_name_key(name), 0, old);
      ondo_carry_add_note(carry, carry->to->schema->globals.where, "the input mode '%s' is gone, so it is popped",
                          name);
    }
  }
}

void ondo_mend_input_modes(ondo_carry *carry, const ondo_input_map *map) {
  note_lost_modes(carry, map);
  for (int player = 0; map->modes && player < ONDO_MOST_PLAYERS; player++) {
    double *stack = carry->to->globals + map->columns.modes[player];
    int kept = 0;
    for (int i = 1; i <= stack[0]; i++)
      if (ondo_input_find_mode(map, mode_at(carry->to, stack, i), NULL) >= 0) stack[++kept] = stack[i];
    for (int i = kept + 1; i <= stack[0]; i++) stack[i] = 0;
    stack[0] = kept;
  }
}

/* ---- Children ---- */

/* Of the routines that run at a birth only a Child's has a title. Its switch is a field, which the old schema lacks. */
void ondo_note_new_children(ondo_carry *carry, const ondo_program *program) {
  ONDO_EACH (each, program->phases[ONDO_PHASE_BIRTH]) {
    const ondo_handler *handler = *each;
    const ondo_pool *pool = &carry->to->pools[handler->script];
    if (!handler->title || !pool->settled) continue;
    const ondo_field *field = ondo_layout_field_at(&carry->to->schema->globals, handler->switched_off);
    if (!ondo_layout_find(&carry->from->schema->globals, field->name))
      ondo_carry_add_note(carry, handler->where, "%s is new, so only objects of '%s' that are made from now on have it",
                          handler->title, pool->layout->name);
  }
}
