#include "blocks/behaviour/behaviour.h"

#include "blocks/behaviour/action.h"
#include "blocks/behaviour/machine.h"
#include "blocks/behaviour/trace.h"
#include "blocks/families.h"

ondo_behaviour *ondo_behaviour_of(ondo_lowering *l, int script) {
  ondo_behaviour *all =
      ondo_part_need(l->compiler, ONDO_BEHAVIOUR_PART, sizeof *all * (size_t)ONDO_LENGTH(l->compiler->scripts));
  all[script].script = script;
  return &all[script];
}

int ondo_request_add(ondo_lowering *l, ondo_behaviour *behaviour, ondo_subject subject, int argument_count) {
  if (argument_count > behaviour->argument_count) behaviour->argument_count = argument_count;
  ONDO_PUSH(l->compiler->arena, behaviour->requests, subject);
  return ONDO_LENGTH(behaviour->requests) - 1;
}

/* ---- Errands ---- */

static void is_of_script(ondo_kernel_call *call) {
  const ondo_slot *object = ondo_object_find(&call->runtime->state, call->in[0]);
  call->out[0] = object && object->script == call->in[1];
}

static void run_errand_as(ondo_lowering *l, const ondo_errand *errand, int script, void *found,
                          const ondo_storage *result) {
  const ondo_value *actor = l->actor, known = ondo_object(actor->at[0], l->compiler->scripts[script]->alone);
  ondo_label other = ondo_ir_new_label(l->ir);
  ondo_place in[] = {actor->at[0], ONDO_CONST(l, script)};
  ondo_ir_jump_unless(l->ir, ondo_ask(l, (ondo_kernel_spec){is_of_script}, in, 2), other);
  l->actor = &known;
  ondo_storage_store(l, result, errand->lower(l, errand->use, found));
  l->actor = actor;
  ondo_ir_label(l->ir, other);
}

bool ondo_errand_run(ondo_lowering *l, const ondo_errand *errand) {
  if (!l->actor) {
    void *found = errand->find(ondo_behaviour_of(l, l->script->index), errand->name);
    if (found) errand->use->result = errand->lower(l, errand->use, found);
    return found != NULL;
  }
  const ondo_script_set *scripts = ondo_proven_scripts(l->actor);
  if (!scripts) scripts = l->compiler->everyone;
  ondo_storage result = ondo_hold(l, (ondo_value){errand->result}, NULL);
  bool known = false;
  for (int i = 0; i < scripts->count; i++) {
    void *found = errand->find(ondo_behaviour_of(l, scripts->scripts[i]), errand->name);
    known |= found != NULL;
    if (found) run_errand_as(l, errand, scripts->scripts[i], found, &result);
  }
  for (int script = 0; !known && script < ONDO_LENGTH(l->compiler->scripts); script++)
    known = errand->find(ondo_behaviour_of(l, script), errand->name) != NULL;
  errand->use->result = ondo_storage_load(l, &result);
  return known;
}

/* ---- Fields, times and names ---- */

const ondo_field *ondo_number_field(ondo_lowering *l, int script, const char *name, double start) {
  return ondo_field_need(l->compiler, script, (ondo_field){name, ONDO_TYPE_NUMBER}, &start);
}

ondo_place ondo_read_field(ondo_lowering *l, const ondo_field *field) {
  ondo_storage storage = ondo_storage_of_self(l, *field);
  return ondo_storage_load(l, &storage).at[0];
}

void ondo_write_field(ondo_lowering *l, const ondo_field *field, ondo_place value) {
  ondo_ir_store(l->ir, ondo_column(field->column), value);
}

ondo_place ondo_script_now(ondo_lowering *l, int script) {
  return ondo_now(l, l->compiler->program->settings.scripts[script].clock);
}

static void name_at(ondo_kernel_call *call) {
  const char *const *names = call->data;
  if (call->in[0] >= 0 && call->in[0] < ONDO_LENGTH(names)) call->out[0] = ondo_text_id(names[(int)call->in[0]]);
}

ondo_place ondo_name_at(ondo_lowering *l, const char *const *names, ondo_place index) {
  return ondo_ask(l, (ondo_kernel_spec){name_at, names}, &index, 1);
}

/* ---- The steps that machines and actions take together ---- */

static void check_declarations(ondo_lowering *l) {
  for (int script = 0; script < ONDO_LENGTH(l->compiler->scripts); script++) {
    ondo_behaviour *behaviour = ondo_behaviour_of(l, script);
    ONDO_EACH (machine, behaviour->machines) ondo_machine_complete(l, *machine);
    if (behaviour->repertoire) ondo_repertoire_complete(l, behaviour->repertoire);
    ondo_trace_make_room(l, behaviour);
  }
}

static void finish_script(ondo_lowering *l) {
  const ondo_behaviour *behaviour = ondo_behaviour_of(l, l->script->index);
  ONDO_EACH (machine, behaviour->machines) ondo_machine_finish(l, *machine);
  if (behaviour->repertoire) ondo_repertoire_finish(l, behaviour->repertoire);
  if (behaviour->requests) ondo_server_finish(l);
  if (l->script == ONDO_LAST(l->compiler->scripts)) ondo_machines_warn_unreachable(l);
}

const ondo_family ondo_behaviour_family = {"Behaviour", .declared = check_declarations, .lowered = finish_script};
