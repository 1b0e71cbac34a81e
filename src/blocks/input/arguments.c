/* The arguments that many input blocks take: an action and a player. */
#include "blocks/input/input.h"

static void find_action(ondo_kernel_call *call) {
  ondo_runtime *runtime = call->runtime;
  const char *name = ondo_texts_get(runtime->state.texts, (int)call->in[0]);
  ondo_problem problem;
  call->out[0] = *name ? ondo_input_find_action(runtime->input->map, name, &problem) : -1;
  call->out[1] = *name && call->out[0] < 0;
}

static void warn_of_action(ondo_kernel_call *call) {
  ondo_runtime *runtime = call->runtime;
  ondo_problem problem;
  if (ondo_input_find_action(runtime->input->map, ondo_texts_get(runtime->state.texts, (int)call->in[0]), &problem) < 0)
    ondo_report_once(runtime->reporter, ONDO_WARNING, call->where, "%s", problem.text);
}

/* What `Var.x` or `GVar.x` starts as; empty for any other text. */
static const char *default_of(ondo_lowering *l, const ondo_node *node) {
  bool global = !strcmp(node->block->name, "GVar.*");
  if (!global && strcmp(node->block->name, "Var.*") != 0) return "";
  int owner = global ? ONDO_WORLD : l->script->index;
  const ondo_field *field = ondo_field_find(l->compiler, owner, node->items[0]->text);
  if (!field || field->type != ONDO_TYPE_TEXT || field->list_capacity) return "";
  return ondo_texts_get(l->compiler->texts, (int)ondo_layout_of(l->compiler, owner)->defaults[field->column]);
}

static bool lower_live_action(ondo_lowering *l, const ondo_node *node, ondo_action_argument *action) {
  const ondo_input_map *map = ondo_input_map_of(l);
  ondo_place name = ondo_lower_as(l, node, ONDO_TYPE_TEXT, "an input action").at[0];
  ondo_place found[2];
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){find_action}, &name, 1, found, 2);
  ondo_ir_report_if(l->ir, found[1], (ondo_kernel_spec){warn_of_action}, &name, 1);
  *action = (ondo_action_argument){found[0], name, -1, ONDO_INPUT_AXIS};
  if (node->kind != ONDO_NODE_BLOCK) return false;

  const char *first = default_of(l, node);
  ondo_problem problem;
  int index = ondo_input_find_action(map, first, &problem);
  if (index >= 0) action->shape = map->actions[index].shape;
  if (index < 0 && *first) ondo_warning(l->compiler, l->where, "%s", problem.text);
  return true;
}

bool ondo_lower_input_action(ondo_lowering *l, const ondo_node *node, ondo_action_argument *action) {
  const char *name = ondo_input_action_name(node);
  if (!name) return lower_live_action(l, node, action);
  const ondo_input_map *map = ondo_input_map_of(l);
  ondo_problem problem;
  int index = ondo_input_find_action(map, name, &problem);
  if (index < 0) {
    bool has_hint = strchr(problem.text, ';');
    ONDO_LOWER_ERROR(l, "%s%s", problem.text,
                     has_hint ? "" : "; an action is declared with its keys, as in Input.Button(\"Dash\", \"key:Q\")");
    return false;
  }
  *action =
      (ondo_action_argument){ONDO_CONST(l, index), ondo_text_constant(l, name).at[0], index, map->actions[index].shape};
  return true;
}

ondo_place ondo_own_player(ondo_lowering *l) {
  ondo_storage player = ondo_storage_of_self(l, ondo_player_field);
  return ondo_storage_load(l, &player).at[0];
}

ondo_place ondo_lower_for_player(ondo_lowering *l, const ondo_use *use, ondo_place otherwise) {
  const ondo_node *link = ondo_find_link(use, "ForPlayer");
  ondo_use given;
  if (!link || !ondo_bind(l, link, &given)) return otherwise;
  double player;
  if (ondo_is_constant(l, &given.args[0], &player) && ondo_player_index(player) < 0)
    ONDO_LOWER_ERROR(l, "a player is a whole number from 1 to %d, not %g", ONDO_MOST_PLAYERS, player);
  return given.args[0].at[0];
}
