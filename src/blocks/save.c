#include "blocks/families.h"
#include "compile/handler.h"
#include "runtime/format.h"
#include "runtime/saves.h"

enum { WRITE, LOAD };

/* The kernels' arguments. */
enum { IN_SLOT, IN_TYPE, IN_LOADS };

/* Leaves the name in the runtime's line, and gives NULL if it is not valid. */
static const char *slot_of(const ondo_kernel_call *call) {
  ondo_buffer *line = &call->runtime->line;
  ondo_buffer_clear(line);
  ondo_format_value(line, &call->runtime->state, (ondo_type)call->in[IN_TYPE], &call->in[IN_SLOT], 1);
  const char *name = ondo_buffer_text(line);
  return !line->failed && ondo_slot_name_is_valid(name, line->size) ? name : NULL;
}

static void request(ondo_kernel_call *call) {
  ondo_runtime *runtime = call->runtime;
  const char *slot = slot_of(call);
  if (!slot)
    ondo_report_once(runtime->reporter, ONDO_ERROR, call->where, "'%.100s' is no slot: " ONDO_SLOT_NAME_RULE,
                     ondo_buffer_text(&runtime->line));
  else if (!ondo_saves_request(runtime->saves, call->in[IN_LOADS] != 0, slot, call->where))
    ondo_report_once(runtime->reporter, ONDO_ERROR, call->where,
                     "a tick can write and load at most %d slots; '%s' is dropped", ONDO_MOST_SAVE_REQUESTS, slot);
}

static void exists(ondo_kernel_call *call) {
  const ondo_saves *saves = call->runtime->saves;
  const char *slot = slot_of(call);
  call->out[0] = slot && saves->exists(saves->owner, slot);
}

static void check_written_name(ondo_lowering *l, const ondo_value *slot) {
  const ondo_node *node = slot->node;
  if (node->kind == ONDO_NODE_TEXT && !ondo_slot_name_is_valid(node->text, ondo_text_length(node->text)))
    ONDO_LOWER_ERROR(l, "'%.100s' is no slot: " ONDO_SLOT_NAME_RULE, node->text);
}

static void emit_request(ondo_lowering *l, const ondo_value *slot, int what) {
  const ondo_place in[] = {slot->at[0], ONDO_CONST(l, slot->type), ONDO_CONST(l, what)};
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){request, .flags = ONDO_KERNEL_ORDERED}, in, ONDO_COUNT(in), NULL, 0);
}

static void lower_request(ondo_lowering *l, ondo_use *use) {
  check_written_name(l, &use->args[0]);
  emit_request(l, &use->args[0], use->variant);
}

static void lower_exists(ondo_lowering *l, ondo_use *use) {
  check_written_name(l, &use->args[0]);
  const ondo_place in[] = {use->args[0].at[0], ONDO_CONST(l, use->args[0].type)};
  use->result = ondo_bool(ondo_ask(l, (ondo_kernel_spec){exists}, in, ONDO_COUNT(in)));
}

/* It goes by the tick's number, so it needs no state. `period` is 0 for the end of the run. */
static void lower_autosave_routine(ondo_lowering *l, const ondo_use *use, const char *key, double period) {
  ondo_label skip = ondo_ir_new_label(l->ir);
  l->where = use->node->where;
  ondo_routine_begin(l, period ? ONDO_PHASE_SHOW : ONDO_PHASE_QUIT, key, period ? "Save.Auto" : NULL)->awake = true;
  ondo_place tick = ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_TICK));
  ondo_ir_jump_unless(l->ir, tick, skip);
  if (period) ondo_ir_jump_if(l->ir, ONDO_OP2(l, MODULO, tick, ONDO_CONST(l, period)), skip);
  ONDO_EACH (link, use->chain) {
    ondo_use when;
    if (ondo_bind(l, *link, &when)) ondo_ir_jump_unless(l->ir, when.args[0].at[0], skip);
  }
  l->where = use->node->where;
  l->ir->origin = (ondo_origin){use->node->text, l->where};
  ondo_value slot = ondo_lower_as(l, use->args[0].node, ONDO_TYPE_TEXT, "the slot of Save.Auto");
  emit_request(l, &slot, WRITE);
  ondo_ir_label(l->ir, skip);
  ondo_ir_end(l->ir);
}

static void lower_autosave(ondo_lowering *l, ondo_use *use) {
  double seconds = ondo_fixed_number(l, &use->args[1]);
  const char *key = ondo_ranked_key(l, use->node->text);
  check_written_name(l, &use->args[0]);
  if (!(seconds > 0)) ONDO_LOWER_ERROR(l, "Save.Auto needs more than 0 seconds between saves, not %g", seconds);
  if (isfinite(seconds))
    lower_autosave_routine(l, use, key, fmax(1, round(seconds * l->compiler->program->settings.rate)));
  lower_autosave_routine(l, use, key, 0);
}

#define SLOT "(text slot); (number slot)"

static const ondo_block blocks[] = {
    {"Save.Write", SLOT, lower_request, WRITE, .doc = "Saves the whole world in a slot, at the end of the tick."},
    {"Save.Load", SLOT, lower_request, LOAD, .doc = "Replaces the whole world with a slot's, at the end of the tick."},
    {"Save.Exists", "(text slot) -> bool; (number slot) -> bool", lower_exists,
     .doc = "Whether the slot holds a save."},
    {"Save.Auto", "(later text slot, fixed number seconds = 60)", lower_autosave, .chain = "When(condition condition)",
     .role = ONDO_ROLE_DECLARATION,
     .doc = "Writes the slot every so many real seconds and as the run ends, if the condition then holds.",
     .chain_doc = "When: Saves only if this holds."},
};

const ondo_family ondo_save_family = {"Saves", ONDO_BLOCKS(blocks)};
