/* Callbacks. Which routine or host function one stands for is known at load, so running it lowers that in place. */
#include "base/suggest.h"
#include "blocks/families.h"
#include "blocks/wiring/arguments.h"
#include "blocks/wiring/service.h"
#include "compile/bind.h"
#include "compile/handler.h"
#include "compile/sets.h"
#include "compile/variables.h"

/* What lua/ondo/routines.lua gives a Routine, each of its parameters, and a Callback. */
enum { NAME, PARAMETERS, RESULT, BODY };
enum { PARAMETER_TYPE = 1, PARAMETER_DEFAULT };
enum { HOST_BLOCK = 1 };

enum { ROUTINE, HOST_FUNCTION, BOUND };

/* The routine whose blocks are being lowered. */
typedef struct frame {
  const ondo_callee *callee;
  ondo_storage *arguments;
  ondo_storage result;
  ondo_label end;
  bool returns;
} frame;

static frame **present_frame(ondo_lowering *l) {
  frame **present = ondo_map_get(&l->shared, ONDO_KEY(&ondo_callback_family), 0);
  if (!present)
    ondo_map_put(&l->shared, ONDO_KEY(&ondo_callback_family), 0, present = ONDO_NEW(l->compiler->scratch, frame *, 1));
  return present;
}

/* The mistake lies where it is used, which may be far from where it was made. */
static void lower_callback(ondo_lowering *l, ondo_use *use) {
  ondo_error(l->compiler, l->run ? l->run->list->where : l->where,
             "the callback of %s:%d is no value until it is run; follow it with .Run(...)", use->node->where.file,
             use->node->where.line);
}

static bool is_callback(const ondo_node *node) { return node->block && node->block->lower == lower_callback; }

/* Room for an argument. Only what must outlast a wait is copied. */
static ondo_storage keep(ondo_lowering *l, const ondo_value *value, const char *role) {
  if (role && !ondo_is_constant(l, value, NULL)) return ondo_hold(l, *value, role);
  ondo_storage storage = {value->type, .scripts = value->scripts, .open = value->open};
  memcpy(storage.at, value->at, sizeof value->at);
  return storage;
}

/* ---- Routines ---- */

static int accepts_named(const char *name) {
  int accepts = 1;
  while (accepts < ONDO_ACCEPTS_POSITION && strcmp(name, ondo_accepts_name(accepts)) != 0) accepts++;
  return accepts;
}

static ondo_callee describe_routine(ondo_lowering *l, const ondo_node *routine) {
  ondo_callee callee = {routine->items[NAME]->text};
  ONDO_EACH (each, routine->items[PARAMETERS]->items) {
    const ondo_node **parts = (*each)->items;
    ondo_callee_parameter parameter = {parts[NAME]->text, accepts_named(parts[PARAMETER_TYPE]->text)};
    if (ONDO_LENGTH(parts) > PARAMETER_DEFAULT) parameter.usual = ondo_lower_value(l, parts[PARAMETER_DEFAULT]);
    ONDO_PUSH(l->compiler->scratch, callee.parameters, parameter);
  }
  return callee;
}

/* It joins the caller's run, so that it can wait, but has Locals of its own and none of the caller's loops. */
static void lower_body(ondo_lowering *l, const ondo_node *routine) {
  const ondo_node *body = routine->items[BODY];
  ondo_run *run = l->run;
  if (!run) {
    ondo_lower_run(l, &(ondo_run){.list = body, .key = "", .no_waits = "here"});
    return;
  }
  const ondo_run outer = *run;
  ondo_loop *loop = l->loop;
  run->list = body;
  run->routine = routine->items[NAME]->text;
  l->loop = NULL;
  ondo_locals_begin(l);
  ondo_lower_statements(l, body, 0);
  l->loop = loop;
  run->routine = outer.routine;
  run->list = outer.list;
}

static ondo_value run_routine(ondo_lowering *l, const ondo_node *routine, const ondo_callee *callee) {
  const char *result = routine->items[RESULT]->text;
  frame inner = {callee, .end = ondo_ir_new_label(l->ir)}, **present = present_frame(l), *outer = *present;
  ONDO_EACH (parameter, callee->parameters) {
    ondo_storage argument = keep(l, parameter->values, routine->waits && l->run ? parameter->name : NULL);
    ONDO_PUSH(l->compiler->scratch, inner.arguments, argument);
  }
  ondo_type type = *result ? ondo_accepted_type(l, accepts_named(result)) : ONDO_TYPE_UNKNOWN;
  inner.result = ondo_storage_named(l, type, NULL, NULL);
  *present = &inner;
  lower_body(l, routine);
  *present = outer;
  ondo_storage_store(l, &inner.result, ondo_constant(l, type, ondo_type_zero(type)));
  if (inner.returns) ondo_ir_label(l->ir, inner.end);
  if (type && !inner.returns)
    ondo_symptom(l->compiler, routine->where, "%s gives %s, but has no Return(...)", callee->name,
                 ondo_describe(l, &(ondo_value){type}));
  return ondo_storage_load(l, &inner.result);
}

static void lower_argument(ondo_lowering *l, ondo_use *use) {
  const frame *routine = *present_frame(l);
  const char *name = use->args[0].node->text;
  if (!routine) {
    ONDO_LOWER_ERROR(l, "Routine.Arg.%s is not inside a routine", name);
    return;
  }
  ondo_suggestion suggestion = {.wrong = name};
  for (int i = 0; i < ONDO_LENGTH(routine->arguments); i++) {
    ondo_suggestion_offer(&suggestion, routine->callee->parameters[i].name);
    if (routine->callee->parameters[i].name != name) continue;
    use->result = ondo_storage_load(l, &routine->arguments[i]);
    return;
  }
  ONDO_LOWER_ERROR(l, "%s has no parameter '%s'%s", routine->callee->name, name, ondo_suggestion_hint(&suggestion));
}

static void lower_return(ondo_lowering *l, ondo_use *use) {
  frame *routine = *present_frame(l);
  if (!routine) {
    ONDO_LOWER_ERROR(l, "Return() is not inside a routine; Stop() ends a handler's run");
    return;
  }
  const char *name = routine->callee->name;
  ondo_storage *result = &routine->result;
  if (ondo_given(&use->args[0]) && result->type) {
    const char *what = ondo_arena_print(l->compiler->scratch, "what %s returns", name);
    ondo_value value = ondo_lower_as(l, use->args[0].node, (int)result->type, what);
    ondo_storage_store(l, result, value);
    result->open |= value.open;
    if (value.scripts)
      result->scripts = result->scripts ? ondo_set_union(l->arena, result->scripts, value.scripts) : value.scripts;
  } else if (result->type) {
    ONDO_LOWER_ERROR(l, "%s must return %s", name, ondo_describe(l, &(ondo_value){result->type}));
  } else if (ondo_given(&use->args[0])) {
    ONDO_LOWER_ERROR(l, "%s returns nothing; give its signature a result, as in `-> number`", name);
  }
  routine->returns = true;
  ondo_ir_jump(l->ir, routine->end);
}

/* ---- Host functions ---- */

/* An argument that has been computed, as a node for the host's block. */
typedef struct computed {
  ondo_node node;
  ondo_storage storage;
} computed;

static void lower_computed(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_storage_load(l, &((const computed *)use->node)->storage);
}

static const ondo_definition *host_definition(ondo_lowering *l, const ondo_node *callback) {
  return ondo_catalog_definition(l->compiler->catalog, callback->items[HOST_BLOCK]->block);
}

static ondo_callee describe_host_function(ondo_lowering *l, const ondo_node *callback) {
  const ondo_definition *definition = host_definition(l, callback);
  ondo_callee callee = {definition->name};
  ONDO_EACH (each, definition->forms->parameters) {
    ondo_callee_parameter parameter = {each->name, each->accepts, each->rest, each->optional};
    ONDO_PUSH(l->compiler->scratch, callee.parameters, parameter);
  }
  return callee;
}

static ondo_node *spell_out(ondo_lowering *l, const ondo_node *callback, const ondo_callee *callee) {
  const ondo_definition *passer = ondo_catalog_find(l->compiler->catalog, ondo_name(l->compiler, "Computed"));
  ondo_node *call = ondo_arena_copy(l->arena, callback->items[HOST_BLOCK], sizeof *call);
  call->head = call;
  call->where = l->where;
  ONDO_EACH (parameter, callee->parameters) {
    if (!parameter->values && !parameter->rest) ONDO_PUSH(l->arena, call->items, NULL); /* it has a default */
    ONDO_EACH (value, parameter->values) {
      const char *role = call->waits && l->run ? ondo_name(l->compiler, "%d", ONDO_LENGTH(call->items) + 1) : NULL;
      computed *argument = ONDO_BOX(l->arena, computed, {ONDO_NODE_BLOCK, .where = l->where, .text = passer->name},
                                    keep(l, value, role));
      argument->node.block = passer->block;
      argument->node.head = &argument->node;
      ONDO_PUSH(l->arena, call->items, &argument->node);
    }
  }
  return call;
}

/* One that may stay pending takes the .Into itself. */
static void run_pending(ondo_lowering *l, ondo_node *call, const ondo_node *into) {
  ondo_node *link = ondo_arena_copy(l->arena, into, sizeof *link);
  link->block = call->block;
  link->head = call;
  link->previous = call;
  ondo_lower_node(l, link, ONDO_AS_STATEMENT);
}

/* ---- Running ---- */

/* Hands out what was bound, the earliest first, and returns the routine or host function. NULL after a mistake. */
static const ondo_node *unbind(ondo_lowering *l, const ondo_node *step, ondo_callee *callee) {
  const ondo_node **steps = NULL, *target;
  for (;; step = target) {
    ONDO_PUSH(l->compiler->scratch, steps, step);
    target = ondo_see_through_inject(step->items[0]);
    if (!is_callback(target)) {
      ondo_error(
          l->compiler, step->where, ".%s must follow a callback, such as Callback(\"Name\"), and not %s", step->text,
          target->block ? ondo_node_title(l->compiler, target->head) : ondo_describe(l, &(ondo_value){.node = target}));
      return NULL;
    }
    if (target->block->variant != BOUND) break;
  }
  *callee = target->block->variant == ROUTINE ? describe_routine(l, target) : describe_host_function(l, target);
  for (int i = ONDO_LENGTH(steps) - 1; i >= 0; i--)
    if (!ondo_callee_take(l, callee, steps[i])) return NULL;
  return ondo_callee_complete(l, callee) ? target : NULL;
}

static bool gives_result(ondo_lowering *l, const ondo_node *target, const ondo_node *into) {
  if (target->block->variant == ROUTINE) return *target->items[RESULT]->text;
  const ondo_definition *definition = host_definition(l, target);
  return definition->gives_value || (into && ondo_definition_has_modifier(definition, into->text));
}

static bool check_use(ondo_lowering *l, const ondo_use *use, const ondo_node *target, const char *name) {
  const ondo_node *into = ondo_find_link(use, "Into");
  if (!use->statement && target->waits)
    ONDO_LOWER_ERROR(l, "%s waits, so it cannot be a value; run it in a list of blocks, with .Into(variable)", name);
  else if ((into || !use->statement) && !gives_result(l, target, into))
    ONDO_LOWER_ERROR(l, "%s gives no value", name);
  else
    return true;
  return false;
}

static void run_target(ondo_lowering *l, ondo_use *use, const ondo_node *target, const ondo_callee *callee) {
  const ondo_node *into = ondo_find_link(use, "Into");
  if (target->block->variant == ROUTINE) {
    use->result = run_routine(l, target, callee);
  } else if (into && target->waits) {
    run_pending(l, spell_out(l, target, callee), into);
    return;
  } else {
    bool acts = use->statement && !into && host_definition(l, target)->gives_statement;
    use->result = ondo_lower_node(l, spell_out(l, target, callee), acts ? ONDO_AS_STATEMENT : ONDO_AS_VALUE);
  }
  ondo_use link;
  if (into && ondo_bind(l, into, &link)) ondo_write(l, link.args[0].storage, use->result);
}

static void lower_run(ondo_lowering *l, ondo_use *use) {
  ondo_callee callee;
  const ondo_node *target = unbind(l, use->node, &callee);
  if (!target || !check_use(l, use, target, callee.name)) return;
  const bool waits = target->waits && l->run;
  ondo_nest outer = {0};
  if (waits) outer = ondo_nest_enter(l, ondo_name(l->compiler, "Run(%s)", callee.name), ONDO_NEST_NO_LOOP);
  run_target(l, use, target, &callee);
  if (waits) l->run->nest = outer;
}

#define STEP "(lua callback, lua... arguments)"

static const ondo_block blocks[] = {
    {"Routine", "(name signature, blocks body) -> any", lower_callback, ROUTINE,
     .doc = "Names some blocks, as in \"Heal(object target, number amount = 1) -> number\", and gives their callback."},
    {"Routine.Arg.*", "(name name) -> any", lower_argument, .flags = ONDO_BLOCK_PROPERTY,
     .doc = "An argument of the routine."},
    {"Return", "(lua value?)", lower_return, .doc = "Leaves the routine, with its result if it has one."},
    {"Callback", "(name name, lua found?) -> any", lower_callback, HOST_FUNCTION,
     .doc = "The routine of this name, or a host function such as \"Host.Heal\"."},
    {":Bind", STEP " -> any", lower_callback, BOUND,
     .doc = "The callback with some arguments given in advance: by type, or in a last table by name."},
    {":Run", STEP "; " STEP " -> any", lower_run, .chain = "Into(variable target)",
     .doc = "Runs the callback with the rest of its arguments: by type, or in a last table by name.",
     .chain_doc = "Into: Puts its result into the variable."},
    {"Computed", "() -> any", lower_computed, .flags = ONDO_BLOCK_PRIVATE,
     .doc = "An argument on its way to a host function."},
};

const ondo_family ondo_callback_family = {"Routines and callbacks", ONDO_BLOCKS(blocks)};
