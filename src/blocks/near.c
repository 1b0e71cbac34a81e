#include "blocks/near.h"

#include "blocks/families.h"
#include "blocks/object.h"
#include "blocks/transform.h"
#include "compile/handler.h"
#include "compile/sets.h"
#include "space/near.h"

/* The kernels' arguments. */
enum { SKIP, RADIUS, CENTRE, SQUARED = CENTRE + 3, ID, LAST_ID, ARGUMENTS };

static ondo_area area_of(const ondo_kernel_call *call) {
  return (ondo_area){call->data, ondo_point_from_cells(call->in + CENTRE, call->runtime->state.schema->dimensions),
                     call->in[RADIUS], call->in[SKIP]};
}

static void give_rank(ondo_kernel_call *call, ondo_rank rank) {
  call->out[0] = rank.handle;
  call->out[1] = rank.squared;
  call->out[2] = rank.id;
}

static void count_within(ondo_kernel_call *call) {
  ondo_area area = area_of(call);
  call->out[0] = ondo_near_count(call->runtime, &area);
}

static void next_by_distance(ondo_kernel_call *call) {
  ondo_area area = area_of(call);
  give_rank(call, ondo_near_next(call->runtime, &area, (ondo_rank){call->in[SQUARED], call->in[ID]}));
}

static void next_by_id(ondo_kernel_call *call) {
  ondo_area area = area_of(call);
  give_rank(call, ondo_near_next_by_id(call->runtime, &area, call->in[ID], call->in[LAST_ID]));
}

/* Both take the object to skip, and then the centre. */
static void find_nearest(ondo_kernel_call *call) {
  const ondo_area area = {call->data, ondo_point_from_cells(call->in + 1, call->in_count - 1), INFINITY, call->in[0]};
  call->out[0] = ondo_near_next(call->runtime, &area, (ondo_rank){-1}).handle;
}

static void find_each_nearest(const ondo_column_call *call) {
  if (!ondo_near_nearest_of_few(call->runtime, call->data, call->count, call->in[0], call->in + 1, call->out[0]))
    ondo_call_over_columns(call, find_nearest, call->in_count);
}

static const ondo_column_kernel nearest_columns = {find_each_nearest};

static void need_phase_position(ondo_lowering *l, int script) {
  ondo_field copy = {"@position.before_phase", ondo_accepted_type(l, ONDO_ACCEPTS_POSITION),
                     .flags = ONDO_FIELD_SCRATCH};
  l->compiler->program->settings.scripts[script].phase_position =
      ondo_field_need(l->compiler, script, copy, NULL)->column;
}

static ondo_kernel_spec searching(ondo_lowering *l, ondo_kernel *kernel, const ondo_script_set *kind) {
  for (int i = 0; i < kind->count; i++) need_phase_position(l, kind->scripts[i]);
  return (ondo_kernel_spec){kernel, kind, ONDO_KERNEL_NEARNESS, {{ONDO_READS, ONDO_OF_OTHERS, ONDO_ENABLED, kind}}};
}

/* `in` has all but the skip and the centre. */
static void search(ondo_lowering *l, ondo_kernel *kernel, const ondo_script_set *kind, ondo_value centre,
                   ondo_place *in, ondo_place *out) {
  in[SKIP] = ondo_self(l).at[0];
  for (int i = 0; i < l->dimensions; i++) in[CENTRE + i] = centre.at[i];
  ondo_ir_kernel(l->ir, searching(l, kernel, kind), in, ARGUMENTS, out, 3);
}

ondo_value ondo_nearest(ondo_lowering *l, const ondo_script_set *kind) {
  const ondo_value centre = ondo_read_own_pose(l, ONDO_POSITION);
  const ondo_place in[] = {ondo_self(l).at[0], centre.at[0], centre.at[1], centre.at[2]};
  ondo_kernel_spec spec = searching(l, find_nearest, kind);
  spec.columns = &nearest_columns;
  return ondo_object(ondo_ask(l, spec, in, 1 + l->dimensions), kind);
}

static void lower_nearest(ondo_lowering *l, ondo_use *use) { use->result = ondo_nearest(l, use->args[0].scripts); }

/* ---- Object.Within ---- */

static void lower_stray_query(ondo_lowering *l, ondo_use *use) {
  (void)use;
  ONDO_LOWER_ERROR(l, "Object.Within(...) is for ForEach, or needs .First(), .Count() or .Any() after it");
}

bool ondo_is_query(const ondo_node *node) {
  return node->kind == ONDO_NODE_BLOCK && node->block->lower == lower_stray_query;
}

static ondo_storage hold_number(ondo_lowering *l, const char *role, ondo_place number, bool kept) {
  return ondo_hold(l, ondo_number(number), kept ? role : NULL);
}

ondo_walk ondo_walk_begin(ondo_lowering *l, const ondo_node *query, bool waits) {
  const ondo_where where = l->where;
  ondo_use use, modifier;
  bool bound = ondo_bind(l, query->head, &use);
  ondo_walk walk = {bound ? use.args[0].scripts : &ondo_no_scripts, ondo_chain_of(l, query), waits};
  ondo_value centre = ondo_read_own_pose(l, ONDO_POSITION);
  ONDO_EACH (link, walk.chain)
    if (ondo_bind(l, *link, &modifier) && ondo_link_is(*link, "At")) centre = modifier.args[0];
  walk.centre = ondo_hold(l, centre, waits ? "centre" : NULL);
  walk.radius = hold_number(l, "radius", bound ? use.args[1].at[0] : ONDO_CONST(l, 0), waits);
  walk.squared = hold_number(l, "squared", ONDO_CONST(l, -1), waits);
  walk.id = hold_number(l, "id", ONDO_CONST(l, 0), waits);
  walk.last_id =
      hold_number(l, "last_id", waits ? ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_LAST_ID)) : ONDO_CONST(l, 0), waits);
  l->where = where;
  return walk;
}

static void search_on(ondo_lowering *l, ondo_kernel *kernel, const ondo_walk *walk, ondo_place *out) {
  ondo_place in[ARGUMENTS] = {[RADIUS] = ONDO_LOAD(l, walk->radius.at[0])};
  in[SQUARED] = ONDO_LOAD(l, walk->squared.at[0]);
  in[ID] = ONDO_LOAD(l, walk->id.at[0]);
  in[LAST_ID] = ONDO_LOAD(l, walk->last_id.at[0]);
  search(l, kernel, walk->kind, ondo_storage_load(l, &walk->centre), in, out);
}

ondo_value ondo_walk_next(ondo_lowering *l, const ondo_walk *walk, ondo_label over) {
  ondo_label again = ondo_ir_new_label(l->ir);
  ondo_place out[3];
  ondo_ir_label(l->ir, again);
  search_on(l, walk->by_id ? next_by_id : next_by_distance, walk, out);
  ondo_ir_store(l->ir, walk->squared.at[0], out[1]);
  ondo_ir_store(l->ir, walk->id.at[0], out[2]);
  ondo_ir_jump_unless(l->ir, out[0], over);

  const ondo_storage item = {ONDO_TYPE_OBJECT, .at = {out[0]}, .scripts = walk->kind};
  ondo_loop scope = {l->loop, .item = &item};
  l->loop = &scope;
  ONDO_EACH (link, walk->chain)
    if (ondo_link_is(*link, "Where") && ONDO_LENGTH((*link)->items) == 1)
      ondo_ir_jump_unless(
          l->ir, ondo_lower_as(l, (*link)->items[0], ONDO_ACCEPTS_CONDITION, "the condition of .Where").at[0], again);
  l->loop = scope.outer;
  return ondo_object(out[0], walk->kind);
}

enum { FIRST, ANY, COUNT };

static void lower_answer(ondo_lowering *l, ondo_use *use) {
  ondo_walk walk = ondo_walk_begin(l, use->args[0].node, false);
  ondo_place answer = ondo_ir_new_variable(l->ir, NULL, ONDO_TYPE_NUMBER), out[3];
  if (use->variant == COUNT && !ondo_find_link(&(ondo_use){.chain = walk.chain}, "Where")) {
    search_on(l, count_within, &walk, out);
    use->result = ondo_number(out[0]);
    return;
  }
  ondo_label top = ondo_ir_new_label(l->ir), over = ondo_ir_new_label(l->ir);
  ondo_ir_store(l->ir, answer, ONDO_CONST(l, 0));
  ondo_ir_label(l->ir, top);
  ondo_place found = ondo_walk_next(l, &walk, over).at[0];
  ondo_ir_store(l->ir, answer,
                use->variant == FIRST ? found : ONDO_OP2(l, ADD, ONDO_LOAD(l, answer), ONDO_CONST(l, 1)));
  if (use->variant == COUNT) ondo_ir_jump(l->ir, top);
  ondo_ir_label(l->ir, over);
  use->result = ondo_scalar(use->variant == ANY ? ONDO_TYPE_BOOL : ONDO_TYPE_NUMBER, ONDO_LOAD(l, answer));
  if (use->variant == FIRST) use->result = ondo_object(use->result.at[0], walk.kind);
}

static void prepare_for_snippets(ondo_lowering *l) {
  for (int script = 0; l->compiler->runs_lua && script < ONDO_LENGTH(l->compiler->scripts); script++)
    need_phase_position(l, script);
}

static const ondo_block blocks[] = {
    {"Object.Nearest", "(kind kind) -> object", lower_nearest,
     .doc = "The nearest other object of the kind, by positions at the start of the phase; None if there is none."},
    {"Object.Within", "(kind kind, number radius) -> list", lower_stray_query,
     .chain = "At(position centre); Where(later condition condition)",
     .doc = "The others of the kind that were this near at the start of the phase, nearest first. The condition reads "
            "Loop.Item().",
     .chain_doc = "At: Searches around this point, in place of this object.\n"
                  "Where: Keeps only those for which this holds; it reads Loop.Item()."},
    {"Object.Within:First", "(lua query) -> object", lower_answer, FIRST, .doc = "The nearest of them."},
    {"Object.Within:Any", "(lua query) -> bool", lower_answer, ANY, .doc = "Whether there is one."},
    {"Object.Within:Count", "(lua query) -> number", lower_answer, COUNT, .doc = "How many there are."},
};

const ondo_family ondo_near_family = {"What is near", ONDO_BLOCKS(blocks), .declared = prepare_for_snippets};
