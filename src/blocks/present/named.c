#include "blocks/present/named.h"

#include "base/suggest.h"

static const struct {
  const char *noun, *meanwhile;
} sorts[ONDO_NAMED_SORTS] = {{"clip", "the first frame is shown"},
                             {"sound", "nothing is heard"},
                             {"effect", "a magenta one stands in"},
                             {"widget"},
                             {"menu"}};

void *ondo_named_declare(ondo_lowering *l, ondo_named_sort sort, const char *name, size_t size) {
  ondo_show *show = ondo_show_of(l);
  int script = sort == ONDO_NAMED_CLIP ? l->script->index : 0;
  const ondo_named *twin = ondo_map_get(&show->by_name, ONDO_KEY(name), ondo_named_key(sort, script));
  /* A body that serves several scripts declares its sounds and effects each time. */
  bool repeated = twin && twin->where.file == l->where.file && twin->where.line == l->where.line;
  if (!*name) ONDO_LOWER_ERROR(l, "the name of this %s is empty", sorts[sort].noun);
  if (twin && (!repeated || sort == ONDO_NAMED_MENU))
    ONDO_LOWER_ERROR(l, "the %s '%s' is already declared, at %s:%d", sorts[sort].noun, name, twin->where.file,
                     twin->where.line);
  ondo_named *named = ondo_arena_allocate(l->compiler->arena, size);
  *named = (ondo_named){sort, name, l->where, script};
  ondo_map_put(&show->by_name, ONDO_KEY(name), ondo_named_key(sort, script), named);
  ONDO_PUSH(l->compiler->arena, show->named, named);
  return named;
}

/* `script` is -1 for any. True if one has just the name that is asked for. */
static bool offer_names(const ondo_show *show, ondo_named_sort sort, int script, ondo_suggestion *suggestion) {
  ONDO_EACH (each, show->named) {
    const ondo_named *named = *each;
    if (named->sort != sort || (named->script && script >= 0 && named->script != script)) continue;
    if (named->name == suggestion->wrong) return true;
    ondo_suggestion_offer(suggestion, named->name);
  }
  return false;
}

void *ondo_named_need(ondo_lowering *l, ondo_named_sort sort, const char *name) {
  const ondo_show *show = ondo_show_of(l);
  void *found = ondo_show_find(show, sort, 0, name);
  if (found) return found;
  ondo_suggestion suggestion = {.wrong = name};
  offer_names(show, sort, 0, &suggestion);
  const char *hint = ondo_suggestion_hint(&suggestion);
  if (ondo_show_find(show, ONDO_NAMED_MENU, 0, name)) hint = ", only a menu; see Menu.Open and Menu.Close";
  if (ondo_show_find(show, ONDO_NAMED_WIDGET, 0, name)) hint = ", only a widget; see UI.Show and UI.Hide";
  ONDO_LOWER_ERROR(l, "there is no %s '%s'%s", sorts[sort].noun, name, hint);
  return NULL;
}

#define UNDECLARED "nothing declares the %s '%s', so %s%s"

typedef struct live_name {
  ondo_named_sort sort;
  int script; /* -1 for any */
} live_name;

static void is_undeclared(ondo_kernel_call *call) {
  const live_name *site = call->data;
  const ondo_show *show = call->runtime->present->show;
  ondo_suggestion suggestion = {.wrong = ondo_text_in(&call->runtime->state, call->in[0])};
  call->out[0] = site->script >= 0 ? !ondo_show_find(show, site->sort, site->script, suggestion.wrong)
                                   : !offer_names(show, site->sort, -1, &suggestion);
}

static void report_undeclared(ondo_kernel_call *call) {
  const live_name *site = call->data;
  ondo_runtime *runtime = call->runtime;
  ondo_suggestion suggestion = {.wrong = ondo_text_in(&runtime->state, call->in[0])};
  offer_names(runtime->present->show, site->sort, site->script, &suggestion);
  ondo_report_once(runtime->reporter, ONDO_WARNING, call->where, UNDECLARED, sorts[site->sort].noun, suggestion.wrong,
                   sorts[site->sort].meanwhile, ondo_suggestion_hint(&suggestion));
}

void ondo_named_check(ondo_lowering *l, ondo_named_sort sort, const ondo_value *name) {
  int script = l->actor && sort == ONDO_NAMED_CLIP ? -1 : l->script->index;
  double id;
  if (!ondo_is_constant(l, name, &id)) {
    const live_name *site = ONDO_BOX(l->arena, live_name, sort, script);
    ondo_ir_report_if(l->ir, ondo_ask(l, (ondo_kernel_spec){is_undeclared, site}, name->at, 1),
                      (ondo_kernel_spec){report_undeclared, site}, name->at, 1);
    return;
  }
  ondo_suggestion suggestion = {.wrong = ondo_texts_get(l->compiler->texts, (int)id)};
  const ondo_show *show = ondo_show_of(l);
  if (ondo_show_find(show, sort, l->script->index, suggestion.wrong) || offer_names(show, sort, script, &suggestion))
    return;
  ondo_warning(l->compiler, l->where, UNDECLARED, sorts[sort].noun, suggestion.wrong, sorts[sort].meanwhile,
               ondo_suggestion_hint(&suggestion));
}
