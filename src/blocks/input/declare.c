/* Declaring actions and modes. */
#include "blocks/families.h"
#include "blocks/input/input.h"

#define DEFAULT_WINDOW 0.25

enum { MOST_ACTIONS = 1024 };

ondo_input_map *ondo_input_map_of(ondo_lowering *l) {
  ondo_input_map *map = ondo_part_need(l->compiler, ONDO_INPUT_MAP, sizeof *map);
  if (!map->actions) ondo_input_map_init(map, l->compiler->arena);
  return map;
}

static bool refuse(ondo_lowering *l, const ondo_problem *problem) {
  ONDO_LOWER_ERROR(l, "%s", problem->text);
  return false;
}

/* A body that serves several scripts declares the same thing in the same place each time, which is no mistake. */
static void warn_if_declared(ondo_lowering *l, const char *name, ondo_where before) {
  if (before.file && (before.line != l->where.line || strcmp(before.file, l->where.file) != 0))
    ondo_warning(l->compiler, l->where, "'%s' is already declared, at %s:%d; this takes its place", name, before.file,
                 before.line);
}

static bool check_name(ondo_lowering *l, const char *name) {
  if (!*name) ONDO_LOWER_ERROR(l, "the name cannot be empty");
  return *name;
}

static ondo_input_action *declare_name(ondo_lowering *l, const char *name, ondo_input_shape shape) {
  ondo_input_map *map = ondo_input_map_of(l);
  int before = ondo_input_find_action(map, name, NULL);
  if (before >= 0) warn_if_declared(l, name, map->actions[before].where);
  if (before < 0 && ONDO_LENGTH(map->actions) == MOST_ACTIONS) {
    if (!l->compiler->errors)
      ONDO_LOWER_ERROR(l, "a game has at most %d input actions, the ready-made ones included", MOST_ACTIONS);
    return NULL;
  }
  return check_name(l, name) ? ondo_input_map_declare(map, l->compiler->arena, name, shape, l->where) : NULL;
}

/* ---- Bindings ---- */

static ondo_binding_option option_of(const ondo_node *node) {
  switch (node->kind) {
  case ONDO_NODE_TEXT: return (ondo_binding_option){ONDO_OPTION_TEXT, node->text};
  case ONDO_NODE_NUMBER: return (ondo_binding_option){ONDO_OPTION_NUMBER, .number = node->number};
  case ONDO_NODE_BOOL: return (ondo_binding_option){ONDO_OPTION_BOOL, .number = node->number};
  default: return (ondo_binding_option){ONDO_OPTION_OTHER};
  }
}

static bool read_binding(ondo_binding *binding, ondo_input_shape shape, const ondo_node *node, ondo_problem *problem) {
  if (node->kind == ONDO_NODE_TEXT) return ondo_binding_parse(binding, shape, node->text, problem);
  if (node->kind != ONDO_NODE_TABLE)
    return ondo_problem_set(problem, "a binding must be the name of a control, such as \"key:W\", or a table");
  if (ONDO_LENGTH(node->items) > 1)
    return ondo_problem_set(problem, "settings go with one binding; give each its own table");
  if (node->items && !ondo_binding_set(binding, shape, "control", option_of(node->items[0]), problem)) return false;
  ONDO_EACH (entry, node->entries)
    if (!ondo_binding_set(binding, shape, entry->key, option_of(entry->value), problem)) return false;
  return ondo_binding_check(binding, problem);
}

static void add_bindings(ondo_lowering *l, ondo_input_action *action, const ondo_node *block, int player) {
  const ondo_node **nodes = ondo_flat_items(l, block, 1);
  ONDO_EACH (node, nodes) {
    ondo_binding binding = ondo_binding_blank();
    ondo_problem problem;
    binding.player = player;
    if (read_binding(&binding, action->shape, *node, &problem) || refuse(l, &problem))
      ONDO_PUSH(l->compiler->arena, action->bindings, binding);
  }
}

static void declare_action(ondo_lowering *l, ondo_use *use) {
  ondo_input_action *action = declare_name(l, use->args[0].node->text, (ondo_input_shape)use->variant);
  if (!action) return;
  add_bindings(l, action, use->node, 0);
  ONDO_EACH (link, use->chain) {
    ondo_use for_player;
    if (!ondo_bind(l, *link, &for_player)) continue;
    double player = ondo_fixed_number(l, &for_player.args[0]);
    if (ondo_player_index(player) < 0)
      ONDO_LOWER_ERROR(l, "a player is a whole number from 1 to %d, not %g", ONDO_MOST_PLAYERS, player);
    else
      add_bindings(l, action, *link, (int)player);
  }
}

/* ---- Sequences and modes, which name actions that may be declared after them ---- */

static void declare_sequence(ondo_lowering *l, ondo_use *use) {
  ondo_input_action *action = declare_name(l, use->args[0].node->text, ONDO_INPUT_BUTTON);
  if (!action) return;
  const ondo_node **steps = ondo_flat_items(l, use->node, 1);
  int count = ONDO_LENGTH(steps);
  if (count < 2 || count > ONDO_LONGEST_SEQUENCE)
    ONDO_LOWER_ERROR(l, "a sequence has from 2 to %d steps, not %d", ONDO_LONGEST_SEQUENCE, count);
  for (int i = 0; i < count; i++) ONDO_PUSH(l->compiler->arena, action->steps, (ondo_input_step){0});

  double seconds = DEFAULT_WINDOW;
  const ondo_node *link = ondo_find_link(use, "Within");
  ondo_use within;
  if (link && ondo_bind(l, link, &within)) seconds = ondo_fixed_number(l, &within.args[0]);
  if (!(seconds >= 0)) ONDO_LOWER_ERROR(l, "the time between two steps cannot be %g seconds", seconds);
  action->window = seconds * l->compiler->program->settings.rate * ONDO_SUBTICKS;
}

static void declare_mode(ondo_lowering *l, ondo_use *use) {
  ondo_input_map *map = ondo_input_map_of(l);
  ondo_input_mode mode = {use->args[0].node->text, l->where};
  int before = ondo_input_find_mode(map, mode.name, NULL);
  if (before >= 0) {
    warn_if_declared(l, mode.name, map->modes[before].where);
    map->modes[before] = mode;
  } else if (check_name(l, mode.name)) {
    ONDO_PUSH(l->compiler->arena, map->modes, mode);
  }
}

static bool declares_action(const ondo_node *node) {
  return node->block && (node->block->declare == declare_action || node->block->declare == declare_sequence);
}

const char *ondo_input_action_name(const ondo_node *node) {
  if (node->kind == ONDO_NODE_BLOCK && declares_action(node) && node->head->items) node = node->head->items[0];
  return node->kind == ONDO_NODE_TEXT ? node->text : NULL;
}

static const char *need_action_name(ondo_lowering *l, const ondo_node *node) {
  const char *name = ondo_input_action_name(node);
  if (!name)
    ONDO_LOWER_ERROR(l, "expected an input action's name, not %s", ondo_describe(l, &(ondo_value){.node = node}));
  return name;
}

static void resolve_steps(ondo_lowering *l, const ondo_input_map *map, const ondo_node *block, ondo_input_step *steps) {
  const ondo_node **nodes = ondo_flat_items(l, block, 1);
  for (int i = 0; i < ONDO_LENGTH(nodes); i++) {
    const char *text = need_action_name(l, nodes[i]);
    ondo_problem problem;
    if (!text) continue;
    if (!ondo_input_step_parse(&steps[i], map, l->compiler->scratch, text, &problem))
      refuse(l, &problem);
    else if (map->actions[steps[i].action].steps)
      ONDO_LOWER_ERROR(l, "'%s' is a sequence, so it cannot be a step of one; write its steps out", text);
  }
}

static void resolve_mode(ondo_lowering *l, const ondo_input_map *map, const ondo_node *block, ondo_input_mode *mode) {
  const ondo_node **nodes = ondo_flat_items(l, block, 1);
  ONDO_EACH (node, nodes) {
    const char *name = need_action_name(l, *node);
    ondo_problem problem;
    int action = name ? ondo_input_find_action(map, name, &problem) : -1;
    if (action >= 0) ONDO_PUSH(l->compiler->arena, mode->actions, action);
    if (action < 0 && name) refuse(l, &problem);
  }
}

static void warn_of_dead_steps(ondo_lowering *l, const ondo_input_map *map, const ondo_input_mode *mode) {
  ONDO_EACH (member, mode->actions)
    ONDO_EACH (step, map->actions[*member].steps)
      if (!ondo_input_mode_has(mode, step->action))
        ondo_warning(l->compiler, mode->where, "'%s' cannot be done in the mode '%s', which lacks its step '%s'",
                     map->actions[*member].name, mode->name, map->actions[step->action].name);
}

static void finish_map(ondo_lowering *l) {
  ondo_compiler *compiler = l->compiler;
  ondo_input_map *map = ondo_input_map_of(l);
  /* From the last back, since only the last declaration of a name counts. */
  ondo_map seen = {.arena = compiler->scratch};
  for (int i = ONDO_LENGTH(compiler->nodes) - 1; i >= 0; i--) {
    ondo_node *node = compiler->nodes[i];
    bool is_mode = node->block->declare == declare_mode;
    if (node->head != node || !(is_mode || declares_action(node))) continue;
    const char *name = node->items[0]->text;
    if (ondo_map_get(&seen, ONDO_KEY(name), is_mode)) continue;
    ondo_map_put(&seen, ONDO_KEY(name), is_mode, node);
    l->where = node->where;
    if (is_mode)
      resolve_mode(l, map, node, &map->modes[ondo_input_find_mode(map, name, NULL)]);
    else if (node->block->declare == declare_sequence)
      resolve_steps(l, map, node, map->actions[ondo_input_find_action(map, name, NULL)].steps);
  }
  for (int i = 0; !compiler->errors && i < ONDO_LENGTH(map->modes); i++) warn_of_dead_steps(l, map, &map->modes[i]);
  ondo_input_map_lay_out(map, compiler->arena, ondo_layout_of(compiler, ONDO_WORLD));
}

#define ACTION(name, shape, about)                                                                              \
  {                                                                                                             \
    name, "(name action, lua... bindings)", NULL, shape, about, "Player(fixed number player, lua... bindings)", \
        ONDO_ROLE_DECLARATION, .flags = ONDO_BLOCK_NAMED, .declare = declare_action,                            \
                               .chain_doc = "Player: Bindings for that player, who may so share the keyboard."  \
  }

static const ondo_block blocks[] = {
    ACTION("Input.Button", ONDO_INPUT_BUTTON,
           "Declares an action that is up or down, with bindings such as \"key:Ctrl+S\"."),
    ACTION("Input.Axis", ONDO_INPUT_AXIS, "Declares an action from -1 to 1, with bindings such as \"pad:leftx\"."),
    ACTION("Input.Vector", ONDO_INPUT_VECTOR,
           "Declares an action that is a Vector2, with bindings such as \"keys:wasd\"."),
    {"Input.Sequence", "(name action, lua... steps)", .chain = "Within(fixed number seconds)",
     .role = ONDO_ROLE_DECLARATION, .flags = ONDO_BLOCK_NAMED, .declare = declare_sequence,
     .doc = "Declares a button that is pressed by steps such as \"Move.down\" and \"Fire\", each soon after the last.",
     .chain_doc = "Within: The most time from one step to the next."},
    {"Input.Mode", "(name mode, lua... actions)", .role = ONDO_ROLE_DECLARATION, .declare = declare_mode,
     .doc = "Declares the actions that are live while this mode is on top."},
};

const ondo_family ondo_input_declaration_family = {"Input actions", ONDO_BLOCKS(blocks), .declared = finish_map};
