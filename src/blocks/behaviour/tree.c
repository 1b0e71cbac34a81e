/* The blocks of behaviour trees: reading a tree's shape, and pacing its turns. */
#include "blocks/behaviour/tree.h"

#include "base/hash.h"
#include "blocks/behaviour/explain.h"
#include "blocks/families.h"

enum { MOST_NODES = 10000, DEEPEST_NODE = 200 };

static void lower_stray_node(ondo_lowering *l, ondo_use *use) {
  (void)use;
  ONDO_LOWER_ERROR(l, "%s is a node of a tree; it belongs in BehaviorTree(name).Root(...) or in another node",
                   l->ir->origin.block);
}

/* ---- The shape ---- */

typedef struct reader {
  ondo_lowering *l;
  ondo_tree *tree;
  int depth;
  bool sound;
} reader;

static void read_children(reader *r, ondo_tree_node *parent, const ondo_node *item, const ondo_node *edge);

static void read_only_child(reader *r, ondo_tree_node *parent, const ondo_node *owner, const ondo_node *edge) {
  int before = ONDO_LENGTH(parent->children);
  read_children(r, parent, ONDO_LAST(owner->items), edge);
  if (!r->sound || ONDO_LENGTH(parent->children) == before + 1) return;
  ondo_error(r->l->compiler, owner->where, "%s takes one node; put several in a Tree.Sequence",
             ondo_node_title(r->l->compiler, owner));
  r->sound = false;
}

static void read_cases(reader *r, ondo_tree_node *branch) {
  if (!branch->chain) ONDO_LOWER_ERROR(r->l, "Tree.Branch needs a .Case(value, node)");
  ONDO_EACH (link, branch->chain) {
    if (ondo_link_is(*link, "Else") && *link != ONDO_LAST(branch->chain))
      ondo_error(r->l->compiler, (*link)->where, ".Else comes last in a Tree.Branch");
    read_only_child(r, branch, *link, *link);
  }
}

static ondo_tree_node *read_node(reader *r, const ondo_node *last) {
  ondo_lowering *l = r->l;
  ondo_tree_node *node = ONDO_BOX(l->arena, ondo_tree_node, (ondo_tree_kind)last->block->variant, last->head,
                                  ondo_chain_of(l, last), .number = ONDO_LENGTH(r->tree->nodes));
  ONDO_PUSH(l->arena, r->tree->nodes, node);
  /* These only check how many arguments there are, and of what kind: nothing is computed yet. */
  ondo_use use;
  ONDO_EACH (link, node->chain) r->sound &= ondo_bind(l, *link, &use);
  r->sound &= ondo_bind(l, node->head, &use);
  if (!r->sound) return node;

  switch (node->kind) {
  case ONDO_TREE_SEQUENCE:
  case ONDO_TREE_SELECTOR:
  case ONDO_TREE_PARALLEL:
    ONDO_EACH (item, node->head->items) read_children(r, node, *item, NULL);
    break;
  case ONDO_TREE_GUARD:
  case ONDO_TREE_INVERT:
  case ONDO_TREE_REPEAT:
  case ONDO_TREE_TIMEOUT:
  case ONDO_TREE_COOLDOWN: read_only_child(r, node, node->head, NULL); break;
  case ONDO_TREE_BRANCH: read_cases(r, node); break;
  default: break;
  }
  return node;
}

static void read_children(reader *r, ondo_tree_node *parent, const ondo_node *item, const ondo_node *edge) {
  ondo_compiler *compiler = r->l->compiler;
  if (!r->sound) return;
  if (ondo_node_is_array(item)) {
    ONDO_EACH (each, item->items) read_children(r, parent, *each, edge);
    return;
  }
  bool is_node = item->kind == ONDO_NODE_BLOCK && item->block->lower == lower_stray_node;
  r->sound = is_node && r->depth < DEEPEST_NODE && ONDO_LENGTH(r->tree->nodes) < MOST_NODES;
  if (!is_node)
    ondo_error(compiler, item->where,
               "%s is not a node of a tree; wrap blocks in Tree.Task(...) and a condition in Tree.Check(...)",
               item->kind == ONDO_NODE_BLOCK ? ondo_node_title(compiler, item->head)
                                             : ondo_describe(r->l, &(ondo_value){.node = item}));
  else if (!r->sound)
    ondo_error(compiler, item->where, "a tree has at most %d nodes, nested at most %d deep", MOST_NODES, DEEPEST_NODE);
  if (!r->sound) return;
  r->depth++;
  ondo_tree_node *child = read_node(r, item);
  r->depth--;
  child->edge = edge;
  ONDO_PUSH(r->l->arena, parent->children, child);
}

/* ---- Turns ---- */

static ondo_place lower_period(ondo_lowering *l, const ondo_node *every) {
  l->where = every->where;
  ondo_place seconds = ondo_lower_as(l, every->items[0], ONDO_TYPE_NUMBER, "the time of .Every").at[0];
  return ONDO_OP2(l, MAX, ONDO_CONST(l, 1), ondo_subticks(l, seconds));
}

static void get_row(ondo_kernel_call *call) { call->out[0] = call->row; }

/* Objects that are created together have neighbouring rows, so their first turns fall on different ticks. */
static void lower_first_turn(ondo_lowering *l, const char *title, const ondo_node *every, const ondo_field *due) {
  ondo_routine_begin(l, ONDO_PHASE_BIRTH, title, NULL)->prepares = due->column;
  ondo_place tick = ONDO_CONST(l, ONDO_SUBTICKS), one = ONDO_CONST(l, 1);
  ondo_place ticks = ONDO_OP1(l, CEIL, ONDO_OP2(l, DIVIDE, ONDO_OP2(l, SUBTRACT, lower_period(l, every), one), tick));
  ondo_place row = ondo_ask(l, (ondo_kernel_spec){get_row, .flags = ONDO_KERNEL_PER_OBJECT}, NULL, 0);
  ondo_place delay =
      ONDO_OP2(l, MULTIPLY, ONDO_OP2(l, ADD, ONDO_OP2(l, MODULO, row, ONDO_OP2(l, MAX, one, ticks)), one), tick);
  ondo_write_field(l, due, ONDO_OP2(l, ADD, delay, ondo_now(l, ondo_script_clock(l))));
  ondo_ir_end(l->ir);
}

static void lower_pace(ondo_lowering *l, const ondo_node *every, const ondo_field *due) {
  ondo_label go = ondo_ir_new_label(l->ir);
  ondo_place one = ONDO_CONST(l, 1), then = ondo_read_field(l, due);
  ondo_place late = ONDO_OP2(l, SUBTRACT, ONDO_OP2(l, ADD, ondo_now(l, ondo_script_clock(l)), one), then);
  ondo_ir_jump_if(l->ir, ONDO_OP2(l, AT_MOST, ONDO_CONST(l, 0), late), go);
  ondo_ir_end(l->ir);
  ondo_ir_label(l->ir, go);
  ondo_place period = lower_period(l, every);
  ondo_place periods = ONDO_OP2(l, ADD, ONDO_OP1(l, FLOOR, ONDO_OP2(l, DIVIDE, late, period)), one);
  ondo_write_field(l, due, ONDO_OP2(l, ADD, then, ONDO_OP2(l, MULTIPLY, periods, period)));
}

/* Keys hold the tree's outline, so a tree whose nodes are edited has new columns and starts over. */
static void name_nodes(ondo_lowering *l, const ondo_tree *tree) {
  uint64_t outline = 0;
  ONDO_EACH (node, tree->nodes) {
    outline = ondo_hash_add(outline, ondo_text_hash((*node)->head->text));
    outline = ondo_hash_add(outline, (uint64_t)ONDO_LENGTH((*node)->children));
  }
  ONDO_EACH (node, tree->nodes) {
    (*node)->tree_name = tree->name;
    (*node)->key = ondo_name(l->compiler, "%s.%08x.%d", tree->name, (unsigned)(outline >> 32), (*node)->number);
  }
}

static void lower_tree(ondo_lowering *l, ondo_use *use) {
  const char *name = use->args[0].node->text, *title = ondo_name(l->compiler, "BehaviorTree(\"%s\")", name);
  const ondo_node *root = ondo_find_link(use, "Root"), *every = ondo_find_link(use, "Every");
  reader r = {l, ONDO_BOX(l->arena, ondo_tree, name, l->script->name, use->node->serial, use->node->where),
              .sound = true};
  read_only_child(&r, &(ondo_tree_node){0}, root, NULL);
  name_nodes(l, r.tree);

  const ondo_field *due =
      every ? ondo_number_field(l, l->script->index, ondo_name(l->compiler, "@tree.%s:due", name), 0) : NULL;
  if (every) lower_first_turn(l, title, every, due);
  l->where = use->node->where;
  ondo_routine_begin(l, ONDO_PHASE_UPDATE, title, title);
  if (every) lower_pace(l, every, due);
  ondo_tree_emit(l, r.tree, title, every != NULL);
  ONDO_EACH (node, r.tree->nodes)
    if ((*node)->progress)
      ondo_legend_add(l, (ondo_legend){ONDO_LEGEND_BASIS, (*node)->progress->column, "tree", name});
  ondo_explain_with(l, ondo_tree_explain, r.tree);
  ondo_forest *forests =
      ondo_part_need(l->compiler, ONDO_FORESTS_PART, sizeof *forests * (size_t)ONDO_LENGTH(l->compiler->scripts));
  ONDO_PUSH(l->arena, forests[l->script->index].trees, r.tree);
}

static void declare_tree(ondo_lowering *l, ondo_use *use) {
  const char *name = use->args[0].node->text;
  const ondo_where where = l->where;
  int roots = 0;
  if (ondo_ranked_key(l, name) != ondo_name(l->compiler, "%s#1", name))
    ONDO_LOWER_ERROR(l, "this script already has a tree '%s'", name);
  ONDO_EACH (link, use->chain) {
    ondo_use modifier;
    ondo_bind(l, *link, &modifier);
    roots += ondo_link_is(*link, "Root");
  }
  if (roots != 1) ondo_error(l->compiler, where, "the tree '%s' needs exactly one .Root(node)", name);
  /* A mistake in the shape is reported now, before it can hide what the tasks write. */
  reader r = {l, ONDO_BOX(l->arena, ondo_tree, name), .sound = true};
  if (!l->compiler->errors) read_only_child(&r, &(ondo_tree_node){0}, ondo_find_link(use, "Root"), NULL);
}

#define NODE(kind) lower_stray_node, ONDO_TREE_##kind

static const ondo_block blocks[] = {
    {"BehaviorTree", "(name name)", lower_tree, .chain = "Root(lua node); Every(later number seconds)",
     .role = ONDO_ROLE_DECLARATION, .declare = declare_tree,
     .doc = "A tree that runs on every tick, or every so often with the objects spread over the ticks between.",
     .chain_doc = "Root: Its topmost node.\n"
                  "Every: Runs it only so often."},
    {"Tree.Task", "(blocks body)", NODE(TASK), .chain = "Aborted(blocks body)",
     .doc = "Runs blocks: running while they wait, a success at their end.",
     .chain_doc = "Aborted: Runs if the task is stopped before its end."},
    {"Tree.Fail", "()", ondo_tree_fail, .doc = "Ends the task as a failure."},
    {"Tree.Check", "(later condition condition)", NODE(CHECK),
     .doc = "Succeeds at once if the condition holds, and otherwise fails."},
    {"Tree.Sequence", "(lua... nodes)", NODE(SEQUENCE), .doc = "Runs the nodes in turn until one fails."},
    {"Tree.Selector", "(lua... nodes)", NODE(SELECTOR),
     .doc = "Runs the nodes in turn until one succeeds, going back to a guard that has come true."},
    {"Tree.Guard", "(later condition condition, lua node)", NODE(GUARD),
     .doc = "Fails, aborting the node, whenever the condition is false."},
    {"Tree.Branch", "(later any value)", NODE(BRANCH), .chain = "Case(later any value, lua node); Else(lua node)",
     .doc = "Follows the matching case, and aborts it when the value changes.",
     .chain_doc = "Case: The node to follow while it has this value.\n"
                  "Else: The node to follow while no case matches."},
    {"Tree.Parallel", "(lua... nodes)", NODE(PARALLEL),
     .doc = "Runs all the nodes until all have succeeded; the first failure aborts the rest."},
    {"Tree.Invert", "(lua node)", NODE(INVERT), .doc = "Runs the node, and swaps its success and failure."},
    {"Tree.Repeat", "(lua node)", NODE(REPEAT), .doc = "Runs the node once a turn until it fails, and then fails."},
    {"Tree.Cooldown", "(later number seconds, lua node)", NODE(COOLDOWN),
     .doc = "Fails for this long after the node has finished."},
    {"Tree.Timeout", "(later number seconds, lua node)", NODE(TIMEOUT),
     .doc = "Fails, aborting the node, once that has been running for this long."},
    {"Tree.State", "(lua machine, name state, table arguments?)", NODE(STATE),
     .doc = "Switches to the state or pushes it, and runs until it is over."},
    {"Tree.Action", "(name action)", NODE(ACTION),
     .doc = "Activates the action, and runs until it is over; fails if it is refused."},
};

const ondo_family ondo_tree_family = {"Behaviour trees", ONDO_BLOCKS(blocks)};
