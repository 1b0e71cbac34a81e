#include "blocks/event.h"

#include "base/hash.h"
#include "blocks/families.h"
#include "blocks/list.h"
#include "blocks/logic.h"
#include "compile/handler.h"

static ondo_storage event_field(ondo_lowering *l, ondo_field shape) {
  shape.name = ondo_name(l->compiler, "@event.%s", l->event->key);
  const ondo_field *field = ondo_field_need(l->compiler, l->script->index, shape, NULL);
  return ondo_storage_at(*field, ondo_column(field->column));
}

/* The event's field is to be prepared anew when an edit changes the basis. */
static void base_on(ondo_lowering *l, int column, uint32_t basis) {
  ondo_legend_add(l, (ondo_legend){ONDO_LEGEND_BASIS, column, .basis = basis});
}

static uint32_t hash_default(ondo_compiler *compiler, int script, const ondo_field *field) {
  if (!field || field->type == ONDO_TYPE_TEXT) return 0;
  const double *cells = ondo_layout_of(compiler, script)->defaults + field->column;
  uint64_t hash = 0;
  for (int i = 0; i < ondo_field_width(field); i++) hash = ondo_hash_add(hash, ondo_double_bits(cells[i]));
  return (uint32_t)hash;
}

static uint32_t sum_defaults_named(ondo_compiler *compiler, const char *name) {
  uint32_t *sum = ondo_map_get(&compiler->memo, ONDO_KEY(name), ONDO_KEY(sum_defaults_named));
  if (sum) return *sum;
  sum = ONDO_BOX(compiler->scratch, uint32_t,
                 hash_default(compiler, ONDO_WORLD, ondo_field_find(compiler, ONDO_WORLD, name)));
  const ondo_holder *holders = ondo_field_holders(compiler, name);
  ONDO_EACH (holder, holders) *sum += hash_default(compiler, holder->script, holder->field);
  ondo_map_put(&compiler->memo, ONDO_KEY(name), ONDO_KEY(sum_defaults_named), sum);
  return *sum;
}

/* Sums up the defaults of the variables within a value, since editing one may change it as editing a literal does. */
static uint32_t sum_defaults(ondo_lowering *l, const ondo_node *node) {
  const char *name = ondo_variable_named_by(node);
  uint32_t sum = name ? sum_defaults_named(l->compiler, name) : 0;
  ONDO_EACH (item, node->items) sum += sum_defaults(l, *item);
  return node->previous ? sum + sum_defaults(l, node->previous) : sum;
}

/* Jumps unless the timer is due, and otherwise winds it on. */
static void take_timer(ondo_lowering *l, ondo_place since, ondo_place seconds, bool repeats, ondo_label skip) {
  ondo_place elapsed = ONDO_OP2(l, SUBTRACT, ondo_now(l, ondo_script_clock(l)), ONDO_LOAD(l, since));
  ondo_place span = ondo_span(l, seconds);
  /* Once it has fired, minus infinity has elapsed, and no span may be that short. */
  if (!repeats) span = ONDO_OP2(l, MAX, span, ONDO_CONST(l, -1));
  ondo_ir_jump_unless(l->ir, ONDO_OP2(l, AT_MOST, span, elapsed), skip);
  if (!repeats) {
    ondo_ir_store(l->ir, since, ONDO_CONST(l, INFINITY));
    return;
  }
  /* Whole periods are passed over, so that time spent disabled does not come out as a burst. */
  ondo_place one = ONDO_CONST(l, 1), period = ONDO_OP2(l, MAX, one, ondo_subticks(l, seconds)),
             start = ONDO_LOAD(l, since);
  elapsed = ONDO_OP2(l, SUBTRACT, ondo_now(l, ondo_script_clock(l)), start);
  ondo_place periods =
      ONDO_OP2(l, MAX, one, ONDO_OP1(l, FLOOR, ONDO_OP2(l, DIVIDE, ONDO_OP2(l, ADD, elapsed, one), period)));
  ondo_ir_store(l->ir, since, ONDO_OP2(l, ADD, start, ONDO_OP2(l, MULTIPLY, periods, period)));
}

static bool is_authors(ondo_lowering *l, ondo_place column) {
  const ondo_field *field = ondo_layout_field_at(ondo_layout_of(l->compiler, l->script->index), column.index);
  return field->column == column.index && ondo_field_is_authors(field);
}

/* Whether the routine has only computed values so far, so that to pass over it loses nothing. */
static bool has_had_no_effect(const ondo_lowering *l) {
  const ondo_instruction *at = &ONDO_LAST(l->ir->instructions);
  while (ondo_op_computes(at->op) && at->out[0].kind < ONDO_PLACE_COLUMN) at--;
  return at->op == ONDO_OP_LABEL && at->targets[0] == l->event->handler->entry;
}

/* For a time that is a constant or a plain variable. It opens half a tick early, so that no rounding can matter. */
static void gate_timer(ondo_lowering *l, ondo_place since, ondo_place seconds) {
  if (!has_had_no_effect(l)) return;
  ondo_gate gate = {since.index, ONDO_GLOBAL_NOW + (int)ondo_script_clock(l), ondo_ir_loaded_from(l->ir, seconds),
                    l->compiler->program->settings.rate * ONDO_SUBTICKS, ONDO_SUBTICKS / 2};
  double fixed;
  if (ondo_ir_is_constant(l->ir, seconds, &fixed))
    gate.slack -= fixed * gate.scale;
  else if (gate.period.kind == ONDO_PLACE_COLUMN ? !is_authors(l, gate.period) : gate.period.kind != ONDO_PLACE_GLOBAL)
    return;
  ONDO_PUSH(l->arena, l->event->handler->gates, gate);
}

static void lower_timer(ondo_lowering *l, ondo_use *use) {
  ondo_place since = event_field(l, (ondo_field){.type = ONDO_TYPE_NUMBER, .flags = ONDO_FIELD_BIRTH}).at[0];
  gate_timer(l, since, use->args[0].at[0]);
  ondo_label skip = ondo_ir_new_label(l->ir), prepared = ondo_ir_new_label(l->ir);
  take_timer(l, since, use->args[0].at[0], use->variant, skip);
  ondo_handler_fire(l);
  ondo_ir_label(l->ir, skip);
  ondo_ir_end(l->ir);

  /* What an edit makes overdue is passed over, and what it moves into the future is still to come. */
  const ondo_node *seconds = use->args[0].node;
  l->where = use->node->where;
  base_on(l, since.index, seconds->wording + sum_defaults(l, seconds));
  ondo_preparation_begin(l, l->event->key, since.index);
  if (!use->variant) ondo_ir_store(l->ir, since, ONDO_LOAD(l, ondo_column(ONDO_COLUMN_BORN)));
  take_timer(l, since, ondo_lower_as(l, seconds, ONDO_TYPE_NUMBER, "the time").at[0], use->variant, prepared);
  ondo_ir_label(l->ir, prepared);
}

static ondo_value lower_watched(ondo_lowering *l, const ondo_use *use) {
  ondo_value value = ondo_lower_as(l, use->args[0].node, ONDO_ACCEPTS_VALUE, "what When.Changed watches");
  return value.type == ONDO_TYPE_OBJECT && !value.is_list ? ondo_alive_or_none(l, value) : value;
}

static ondo_place is_as_seen(ondo_lowering *l, const ondo_storage *seen, ondo_value value) {
  if (value.is_list) return ondo_list_same(l, seen, value.storage);
  ondo_value before = ondo_storage_load(l, seen);
  ondo_place same = ONDO_CONST(l, 1);
  for (int i = 0; i < ondo_width(&value); i++) {
    /* A value that stays NaN has not changed. */
    ondo_place a = value.at[i], b = before.at[i];
    ondo_place both_nan = ONDO_OP1(l, NOT, ONDO_OP2(l, MAX, ONDO_OP2(l, EQUAL, a, a), ONDO_OP2(l, EQUAL, b, b)));
    same = ONDO_OP2(l, MULTIPLY, same, ONDO_OP2(l, MAX, ONDO_OP2(l, EQUAL, a, b), both_nan));
  }
  return same;
}

static void remember(ondo_lowering *l, const ondo_storage *seen, ondo_value value) {
  if (value.is_list)
    ondo_list_assign(l, seen, &value);
  else
    ondo_storage_store(l, seen, value);
}

static void lower_changed(ondo_lowering *l, ondo_use *use) {
  ondo_value value = lower_watched(l, use);
  if (!value.type) return;
  ondo_storage seen = event_field(
      l, (ondo_field){.type = value.type, .list_capacity = value.is_list ? ondo_list_most_room(value.storage) : 0});
  ondo_label skip = ondo_ir_new_label(l->ir);
  ondo_ir_jump_if(l->ir, is_as_seen(l, &seen, value), skip);
  remember(l, &seen, value);
  ondo_handler_fire(l);
  ondo_ir_label(l->ir, skip);
  ondo_ir_end(l->ir);

  /* What an object is spawned with is no change, nor what it has when the handler is written. */
  base_on(l, seen.at[0].index, use->args[0].node->wording);
  ondo_routine_begin(l, ONDO_PHASE_BIRTH, l->event->key, NULL)->prepares = seen.at[0].index;
  remember(l, &seen, lower_watched(l, use));
}

static double subject_of_kind(const ondo_runtime *runtime, const ondo_script_set *kind, int index) {
  double handle = ONDO_BUFFER_ITEMS(&runtime->subjects, double)[index];
  const ondo_slot *object = ondo_object_find(&runtime->state, handle);
  return object && ondo_script_set_has(kind, object->script) ? handle : 0;
}

static bool any_subject(const ondo_runtime *runtime, const void *kind) {
  for (int i = 0; i < ONDO_BUFFER_COUNT(&runtime->subjects, double); i++)
    if (subject_of_kind(runtime, kind, i)) return true;
  return false;
}

static void count_subjects(ondo_kernel_call *call) {
  call->out[0] = ONDO_BUFFER_COUNT(&call->runtime->subjects, double);
}
static void get_subject(ondo_kernel_call *call) {
  call->out[0] = subject_of_kind(call->runtime, call->data, (int)call->in[0]);
}

void ondo_fire_for_subjects(ondo_lowering *l, const ondo_script_set *kind) {
  l->event->handler->due = any_subject;
  l->event->handler->data = kind;
  ondo_event_loop loop =
      ondo_event_loop_begin(l, ONDO_CONST(l, 0), ondo_ask(l, (ondo_kernel_spec){count_subjects}, NULL, 0));
  ondo_place subject = ondo_ask(l, (ondo_kernel_spec){get_subject, kind}, &loop.index, 1);
  ondo_ir_jump_unless(l->ir, subject, loop.next);
  ondo_event_provide(l, "object", ondo_object(subject, kind));
  ondo_handler_fire(l);
  ondo_event_loop_end(l, &loop);
}

static void lower_subjects(ondo_lowering *l, ondo_use *use) { ondo_fire_for_subjects(l, use->args[0].scripts); }

static void lower_event_object(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_event_read(l, use, "object", ONDO_TYPE_OBJECT);
}

#define EVENT(when) .role = ONDO_ROLE_EVENT, .phase = ONDO_PHASE_##when
#define ALWAYS(when) EVENT(when), .flags = ONDO_BLOCK_ALWAYS

static const ondo_block blocks[] = {
    {"On.Ready", "()", EVENT(READY), .doc = "Once for each object, as the world settles after it was spawned."},
    {"On.Update", "()", EVENT(UPDATE), .doc = "On every tick, after input."},
    {"On.PhysicsUpdate", "()", EVENT(PHYSICS), .doc = "On every tick, just before the physics step."},
    {"On.LateUpdate", "()", EVENT(LATE), .doc = "On every tick, after everything has moved."},
    {"On.Every", "(number seconds)", lower_timer, true, EVENT(UPDATE),
     .doc = "Every so many seconds, counting from the object's creation; at most once a tick."},
    {"On.After", "(number seconds)", lower_timer, false, EVENT(UPDATE),
     .doc = "Once, this long after the object's creation."},
    {"On.Disable", "()", EVENT(DISABLE), .doc = "When the object has been disabled."},
    {"On.Enable", "()", EVENT(ENABLE), .doc = "When the object has been enabled again."},
    {"On.Destroy", "()", EVENT(DESTROY), .doc = "Just before the object goes."},
    {"When.Changed", "(later value variable)", lower_changed, ALWAYS(LATE),
     .doc = "At the end of a tick in which the value came to differ."},
    {"When.Spawned", "(kind kind)", lower_subjects, ALWAYS(SPAWNED), .doc = "For each new object of the kind."},
    {"When.Destroyed", "(kind kind)", lower_subjects, ALWAYS(DESTROYED),
     .doc = "For each object of the kind, just before it goes."},
    {"When.Quit", "()", ALWAYS(QUIT), .doc = "Once, as the run ends."},
    {"When.Reloaded", "()", ALWAYS(RELOADED), .doc = "When an edit has been swapped into the running game."},
    {"When.Loaded", "()", ALWAYS(LOADED), .doc = "When a save has been loaded."},
    {"Event.Object", "() -> object", lower_event_object, .home = "When.Spawned, When.Destroyed or When.PartCorrect",
     .doc = "The object that was spawned or destroyed, or has become correct."},
};

const ondo_family ondo_event_family = {"Events", ONDO_BLOCKS(blocks)};
