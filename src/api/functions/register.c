#include "api/world.h"

void ondo_functions_init(ondo_functions *functions, ondo_memory *memory) {
  *functions = (ondo_functions){.arena = {memory, &functions->escape}, .calls = {memory}, {memory}};
}

typedef struct registration {
  ondo_world *world;
  ondo_function_desc desc;
  const char *problem;
} registration;

static bool has_text(const ondo_signature *signature) {
  ONDO_EACH (parameter, signature->parameters)
    if (parameter->accepts == ONDO_TYPE_TEXT || parameter->accepts == ONDO_ACCEPTS_VALUE) return true;
  return signature->result == ONDO_TYPE_TEXT;
}

static bool is_inside(const char *name, const char *group) {
  return !strncmp(name, group, strlen(group)) && name[strlen(group)] == '.';
}

static const char *check(ondo_functions *functions, const ondo_host_function *added) {
  const ondo_function_desc *desc = &added->desc;
  ONDO_EACH (other, functions->all) {
    const char *name = added->signature.name, *taken = (*other)->signature.name;
    if (!strcmp(name, taken)) return "a function of that name is registered already";
    if (is_inside(name, taken) || is_inside(taken, name))
      return ondo_arena_print(&functions->arena, "it clashes with %s: a name is a function or a group, not both",
                              taken);
  }
  if (!desc->function == !desc->columns) return "it needs either a `function` or one for `columns`";
  if (desc->pure && desc->cancel) return "a pure function cannot stay pending";
  if (desc->pure && !added->signature.result) return "a pure function must have a result";
  return desc->columns && has_text(&added->signature) ? "columns cannot hold text" : NULL;
}

/* Every argument is `later`: it is computed once the object has stepped aside, and anew if the call is made again. */
static const char *write_forms(ondo_arena *arena, const ondo_host_function *function) {
  const ondo_signature *signature = &function->signature;
  const char *list = "";
  ONDO_EACH (parameter, signature->parameters)
    list =
        ondo_arena_print(arena, "%s%slater %s%s %s%s", list, *list ? ", " : "", ondo_accepts_name(parameter->accepts),
                         parameter->rest ? "..." : "", parameter->name, parameter->has_default ? "?" : "");
  const char *statement = ondo_arena_print(arena, "(%s)", list);
  if (!signature->result || function->desc.cancel) return statement;
  const char *value = ondo_arena_print(arena, "%s -> %s", statement, ondo_accepts_name(signature->result));
  return function->desc.pure ? value : ondo_arena_print(arena, "%s; %s", statement, value);
}

static void add(void *context) {
  registration *r = context;
  ondo_functions *functions = &r->world->functions;
  ondo_arena *arena = &functions->arena;
  ondo_host_function *added = ONDO_BOX(arena, ondo_host_function, .world = r->world, .desc = r->desc);
  added->desc.pure |= r->desc.columns != NULL;
  added->desc.signature = ondo_arena_print(arena, "%s", r->desc.signature);
  r->problem = ondo_signature_parse(&added->signature, r->desc.signature, arena);
  if (!r->problem) r->problem = check(functions, added);
  if (r->problem) return;

  bool waits = added->desc.cancel != NULL;
  added->block = (ondo_block){added->signature.name,
                              write_forms(arena, added),
                              ondo_host_function_lower,
                              .doc = added->desc.signature,
                              .chain = waits && added->signature.result ? "Into(variable result)" : NULL,
                              .flags = waits ? ONDO_BLOCK_WAITS : 0};
  added->family = (ondo_family){"The host", &added->block, 1};
  ONDO_PUSH(arena, functions->all, added);
}

ondo_status ondo_register_function(ondo_world *world, const ondo_function_desc *desc) {
  registration r = {world, {sizeof r.desc}};
  if (!desc || ondo_copy_sized(&r.desc, sizeof r.desc, desc, desc->size) != ONDO_OK || !r.desc.signature)
    return ONDO_ERROR_ARGUMENT;
  ondo_status status = ondo_world_check(world, false);
  if (status != ONDO_OK) return status;
  world->busy = true;
  status = ondo_attempt(&world->functions.escape, add, &r) ? ONDO_OK : ONDO_ERROR_MEMORY;
  if (r.problem)
    ondo_report(&world->reporter, ONDO_ERROR, (ondo_where){0}, "'%.200s' cannot be registered: %s", r.desc.signature,
                r.problem);
  world->busy = false;
  return r.problem ? ONDO_ERROR_ARGUMENT : status;
}

ondo_status ondo_register(ondo_world *world, const char *signature, ondo_function *function, void *user) {
  return ondo_register_function(world, &(ondo_function_desc){sizeof(ondo_function_desc), signature, function, user});
}
