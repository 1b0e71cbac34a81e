#include "base/easing.h"
#include "base/suggest.h"
#include "blocks/families.h"
#include "blocks/geometry.h"
#include "blocks/transform.h"
#include "compile/bind.h"
#include "compile/handler.h"
#include "compile/variables.h"

static void ease(ondo_kernel_call *call) { call->out[0] = ondo_ease((int)call->in[0], call->in[1]); }

static int find_easing(ondo_lowering *l, const char *name) {
  ondo_suggestion suggestion = {.wrong = name};
  for (int easing = 0; easing < ONDO_EASING_COUNT; easing++) {
    if (!strcmp(name, ondo_easing_name(easing))) return easing;
    ondo_suggestion_offer(&suggestion, ondo_easing_name(easing));
  }
  ONDO_LOWER_ERROR(l, "there is no easing '%s'%s", name,
                   suggestion.best ? ondo_suggestion_hint(&suggestion)
                                   : "; they are named like \"linear\", \"inQuad\", \"outBack\" and \"inOutSine\"");
  return 0;
}

static int read_easing(ondo_lowering *l, const ondo_use *use) {
  const ondo_where where = l->where;
  int easing = 0;
  ONDO_EACH (link, use->chain) {
    ondo_use modifier;
    if (ondo_bind(l, *link, &modifier) && modifier.count) easing = find_easing(l, modifier.args[0].node->text);
  }
  l->where = where;
  return easing;
}

/* A variable, or a part of this object's transform. It is found afresh after each wait, as any block would. */
static ondo_storage find_target(ondo_lowering *l, const ondo_node *node) {
  static const char *const parts[] = {"Transform.Position", "Transform.Rotation", "Transform.Scale", "Object.Position"};
  for (int i = 0; node->kind == ONDO_NODE_BLOCK && i < ONDO_COUNT(parts); i++) {
    if (strcmp(node->block->name, parts[i]) != 0) continue;
    ondo_storage part = ondo_own_pose(l, (ondo_pose_part)(i % ONDO_POSE_PARTS));
    part.title = parts[i];
    return part;
  }
  ondo_value target = ondo_lower_node(l, node, ONDO_AS_TARGET);
  if (target.storage && !target.storage->constant) return *target.storage;
  if (target.type || node->kind != ONDO_NODE_BLOCK)
    ONDO_LOWER_ERROR(
        l, "Tween moves a variable, or Transform.Position(), Rotation() or Scale(), and this is none of those");
  return (ondo_storage){0};
}

static ondo_value read_goal(ondo_lowering *l, const ondo_storage *target, ondo_value goal) {
  const char *what = ondo_arena_print(l->compiler->scratch, "the goal for %s", target->title);
  const bool is_scale = target->name == ondo_pose_field(l->dimensions, ONDO_SCALE).name;
  return is_scale ? ondo_as_scale(l, goal, what) : ondo_convert(l, goal, target->type, what);
}

static bool can_move(ondo_lowering *l, const ondo_storage *target) {
  ondo_type type = target->type;
  if (!target->is_list && type != ONDO_TYPE_BOOL && type != ONDO_TYPE_TEXT && type != ONDO_TYPE_OBJECT) return true;
  ONDO_LOWER_ERROR(l, "Tween moves a number, a vector, a rotation or a color, but %s is %s", target->title,
                   ondo_describe(l, &(ondo_value){type, target->is_list}));
  return false;
}

static void lower_tween(ondo_lowering *l, ondo_use *use) {
  const ondo_node *node = use->args[0].node;
  int easing = read_easing(l, use);
  bool unscaled = ondo_find_link(use, "Unscaled") != NULL;
  ondo_storage target = find_target(l, node);
  if (!ondo_note_write(l, &target, &use->args[1]) || !can_move(l, &target)) return;

  ondo_clock clock = l->run->sleeper ? l->run->sleeper->clock : ONDO_CLOCK_GAME;
  if (unscaled) clock = ONDO_CLOCK_REAL;
  const ondo_nest outer = ondo_nest_enter(l, "Tween", ONDO_NEST_NO_LOOP);
  ondo_storage from = ondo_hold(l, ondo_storage_load(l, &target), "from"),
               to = ondo_hold(l, read_goal(l, &target, use->args[1]), "to");
  ondo_storage length = ondo_hold(l, ondo_number(ondo_subticks(l, use->args[2].at[0])), "length");
  ondo_storage began = ondo_hold(l, ondo_number(ondo_now(l, clock)), "began");
  ondo_label step = ondo_ir_new_label(l->ir), over = ondo_ir_new_label(l->ir);
  ondo_ir_jump_unless(l->ir, ONDO_OP2(l, LESS, ONDO_CONST(l, 0), ONDO_LOAD(l, length.at[0])), over);

  ondo_ir_label(l->ir, step);
  ondo_suspend(l, ONDO_CONST(l, 0), unscaled);
  l->run->nest = outer;
  ondo_place now = ondo_now(l, clock), passed = ONDO_OP2(l, SUBTRACT, now, ONDO_LOAD(l, began.at[0]));
  ondo_place whole = ONDO_LOAD(l, length.at[0]), progress = ONDO_OP2(l, DIVIDE, passed, whole);
  ondo_ir_jump_if(l->ir, ONDO_OP2(l, AT_MOST, ONDO_OP2(l, SUBTRACT, whole, ONDO_CONST(l, 1)), passed), over);
  if (easing) progress = ondo_ask(l, (ondo_kernel_spec){ease}, (ondo_place[]){ONDO_CONST(l, easing), progress}, 2);
  target = find_target(l, node);
  ondo_value start = ondo_storage_load(l, &from);
  ondo_storage_store(l, &target, ondo_blend(l, start, ondo_storage_load(l, &to), progress));
  ondo_ir_jump(l->ir, step);

  ondo_ir_label(l->ir, over);
  target = find_target(l, node);
  ondo_storage_store(l, &target, ondo_storage_load(l, &to));
}

static const ondo_block blocks[] = {
    {"Tween", "(lua target, any goal, number seconds)", lower_tween, .chain = "Ease(name easing); Unscaled()",
     .flags = ONDO_BLOCK_WAITS,
     .doc = "Moves a variable, or this object's position, rotation or scale, to the goal, and waits while it does.",
     .chain_doc = "Ease: The curve that it follows, in place of \"linear\".\n"
                  "Unscaled: Counts real time, and goes on even during a pause."},
};

const ondo_family ondo_tween_family = {"Tweens", ONDO_BLOCKS(blocks)};
