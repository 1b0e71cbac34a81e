#include "input/rebind_json.h"

#include "input/rebind.h"

#include <math.h>

typedef struct rebinding {
  int player, action; /* the action is -1 if it does not suit this game */
  ondo_input_part part;
  ondo_control control;
} rebinding;

static bool parse(rebinding *parsed, const ondo_input_map *map, const json_t *json, ondo_problem *problem) {
  double player = json_number_value(json_object_get(json, "player"));
  const char *action = json_string_value(json_object_get(json, "action"));
  const char *part = json_string_value(json_object_get(json, "part"));
  const char *control = json_string_value(json_object_get(json, "control"));
  ondo_chord chord;
  *parsed = (rebinding){.action = -1};
  if (!action || !part || !control || player < 1 || player > ONDO_MOST_PLAYERS || player != floor(player))
    return ondo_problem_set(problem, "it needs an action, a part, a control and a player from 1 to %d",
                            ONDO_MOST_PLAYERS);
  if (!ondo_chord_parse(&chord, control, problem)) return false;
  if (chord.length > 1)
    return ondo_problem_set(problem, "'%.100s' is a chord, which only bindings.json can give", control);

  *parsed = (rebinding){(int)player - 1, ondo_input_find_action(map, action, NULL), .control = chord.controls[0]};
  if (parsed->action < 0) return true;
  const ondo_input_action *declared = &map->actions[parsed->action];
  bool suits = declared->steps ? ondo_problem_set(problem, "'%.100s' is a sequence", action)
                               : ondo_input_part_parse(&parsed->part, declared->shape, part, problem);
  if (!suits) parsed->action = -1;
  return suits;
}

void ondo_rebindings_read(ondo_input *input, const json_t *array, ondo_reporter *reporter, ondo_where where) {
  for (size_t i = 0; i < json_array_size(array); i++) {
    rebinding parsed;
    ondo_problem problem;
    if (!parse(&parsed, input->map, json_array_get(array, i), &problem))
      ondo_report(reporter, ONDO_NOTE, where, "rebinding %zu is ignored: %s", i + 1, problem.text);
    if (parsed.action >= 0) ondo_rebind_set(input, parsed.player, parsed.action, parsed.part, parsed.control);
  }
}

static bool write_reading(json_t *array, const ondo_input *input, int player, int action) {
  const ondo_input_action *declared = &input->map->actions[action];
  for (int pad = 0; pad < 2; pad++) {
    for (ondo_input_part part = 0; part < ONDO_PART_COUNT; part++) {
      ondo_control control = ondo_input_reading(input, player, action)->rebound[pad][part];
      if (!control) continue;
      json_t *entry = json_pack("{s:i, s:s, s:s, s:s++}", "player", player + 1, "action", declared->name, "part",
                                ondo_input_part_name(declared->shape, part), "control",
                                ondo_prefix_name(ondo_control_prefix(control)), ":", ondo_control_name(control));
      if (json_array_append_new(array, entry)) return false;
    }
  }
  return true;
}

json_t *ondo_rebindings_write(const ondo_input *input, const json_t *old) {
  json_t *array = json_array();
  bool complete = array != NULL;
  for (size_t i = 0; complete && i < json_array_size(old); i++) {
    rebinding parsed;
    parse(&parsed, input->map, json_array_get(old, i), &(ondo_problem){0});
    complete = parsed.action >= 0 || !json_array_append(array, json_array_get(old, i));
  }
  for (int i = 0; complete && i < ONDO_MOST_PLAYERS * input->action_count; i++)
    complete = write_reading(array, input, i / input->action_count, i % input->action_count);
  if (complete) return array;
  json_decref(array);
  return NULL;
}
