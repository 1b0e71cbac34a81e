#include "input/map.h"

#include "base/suggest.h"

static const struct {
  const char *name;
  ondo_input_shape shape;
  const char *bindings[3];
} ready_made[] = {
    {"Move", ONDO_INPUT_VECTOR, {"keys:wasd", "pad:leftstick", "pad:dpad"}},
    {"Look", ONDO_INPUT_VECTOR, {"pad:rightstick"}},
    {"Fire", ONDO_INPUT_BUTTON, {"mouse:left", "key:J", "pad:x"}},
    {"Jump", ONDO_INPUT_BUTTON, {"key:Space", "pad:a"}},
    {"Pause", ONDO_INPUT_BUTTON, {"key:Escape", "pad:start"}},
};

void ondo_input_map_init(ondo_input_map *map, ondo_arena *arena) {
  *map = (ondo_input_map){0};
  for (int i = 0; i < ONDO_COUNT(ready_made); i++) {
    ondo_input_action *action =
        ondo_input_map_declare(map, arena, ready_made[i].name, ready_made[i].shape, (ondo_where){0});
    for (int j = 0; j < ONDO_COUNT(ready_made[i].bindings) && ready_made[i].bindings[j]; j++) {
      ondo_binding binding = ondo_binding_blank();
      ondo_problem none;
      ondo_binding_parse(&binding, action->shape, ready_made[i].bindings[j], &none);
      ONDO_PUSH(arena, action->bindings, binding);
    }
  }
}

ondo_input_action *ondo_input_map_declare(ondo_input_map *map, ondo_arena *arena, const char *name,
                                          ondo_input_shape shape, ondo_where where) {
  ondo_input_action action = {.name = name, .where = where, .shape = shape};
  int index = ondo_input_find_action(map, name, NULL);
  if (index < 0) {
    index = ONDO_LENGTH(map->actions);
    ONDO_PUSH(arena, map->actions, action);
  }
  map->actions[index] = action;
  return &map->actions[index];
}

static int add_cell(ondo_layout *globals, ondo_arena *arena, ondo_type type, const char *name, int player) {
  if (player >= 0) name = ondo_arena_print(arena, "%s.%d", name, player + 1);
  return ondo_layout_add(globals, arena, (ondo_field){name, type}, NULL);
}

void ondo_input_map_lay_out(ondo_input_map *map, ondo_arena *arena, ondo_layout *globals) {
  map->columns.joined = add_cell(globals, arena, ONDO_TYPE_NUMBER, "@input.joined", -1);
  map->columns.mouse = add_cell(globals, arena, ONDO_TYPE_VECTOR2, "@input.mouse", -1);

  map->columns.entry = add_cell(globals, arena, ONDO_TYPE_TEXT, "@input.entry.text", -1);
  add_cell(globals, arena, ONDO_TYPE_TEXT, "@input.entry.original", -1);
  add_cell(globals, arena, ONDO_TYPE_NUMBER, "@input.entry.most", -1);
  add_cell(globals, arena, ONDO_TYPE_NUMBER, "@input.entry.ticket", -1);
  add_cell(globals, arena, ONDO_TYPE_NUMBER, "@input.entry.polled", -1);

  for (int player = 0; player < ONDO_MOST_PLAYERS; player++) {
    map->columns.rebind[player] = add_cell(globals, arena, ONDO_TYPE_TEXT, "@input.rebind.action", player);
    add_cell(globals, arena, ONDO_TYPE_NUMBER, "@input.rebind.part", player);
    add_cell(globals, arena, ONDO_TYPE_NUMBER, "@input.rebind.polled", player);
    if (!map->modes) continue;
    ondo_field stack = {ondo_arena_print(arena, "@input.modes.%d", player + 1), ONDO_TYPE_TEXT, ONDO_DEEPEST_MODES};
    map->columns.modes[player] = ondo_layout_add(globals, arena, stack, NULL);
  }
}

int ondo_input_find_action(const ondo_input_map *map, const char *name, ondo_problem *problem) {
  ONDO_EACH (action, map->actions)
    if (!strcmp(action->name, name)) return (int)(action - map->actions);
  if (!problem) return -1;
  ondo_suggestion suggestion = {.wrong = name};
  ONDO_EACH (action, map->actions) ondo_suggestion_offer(&suggestion, action->name);
  ondo_problem_set(problem, "unknown input action '%.100s'%s", name, ondo_suggestion_hint(&suggestion));
  return -1;
}

int ondo_input_find_mode(const ondo_input_map *map, const char *name, ondo_problem *problem) {
  ONDO_EACH (mode, map->modes)
    if (!strcmp(mode->name, name)) return (int)(mode - map->modes);
  if (!problem) return -1;
  ondo_suggestion suggestion = {.wrong = name};
  ONDO_EACH (mode, map->modes) ondo_suggestion_offer(&suggestion, mode->name);
  ondo_problem_set(problem, "unknown input mode '%.100s'%s", name, ondo_suggestion_hint(&suggestion));
  return -1;
}

bool ondo_input_step_parse(ondo_input_step *step, const ondo_input_map *map, ondo_arena *arena, const char *text,
                           ondo_problem *problem) {
  const char *dot = ondo_input_find_action(map, text, NULL) < 0 ? strrchr(text, '.') : NULL;
  const char *name = dot ? ondo_arena_print(arena, "%.*s", (int)(dot - text), text) : text;
  *step = (ondo_input_step){ondo_input_find_action(map, name, problem), ONDO_PART_NONE};
  if (step->action < 0) return false;
  return !dot || ondo_input_part_parse(&step->direction, map->actions[step->action].shape, dot + 1, problem);
}

bool ondo_input_mode_has(const ondo_input_mode *mode, int action) {
  ONDO_EACH (member, mode->actions)
    if (*member == action) return true;
  return false;
}
