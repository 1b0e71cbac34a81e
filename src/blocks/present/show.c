#include "blocks/present/show.h"

#include "base/suggest.h"
#include "present/bursts.h"
#include "present/marks.h"

#include <math.h>

ondo_show *ondo_show_of(ondo_lowering *l) {
  ondo_compiler *compiler = l->compiler;
  ondo_show *show = ondo_part_need(compiler, ONDO_PRESENT_PART, sizeof *show);
  if (show->scripts) return show;
  show->width = compiler->program->width;
  show->height = compiler->program->height;
  show->by_name.arena = compiler->arena;
  show->scripts = ONDO_NEW(compiler->arena, ondo_script_columns, ONDO_LENGTH(compiler->scripts));
  return show;
}

ondo_scenery *ondo_scenery_of(ondo_lowering *l) { return ondo_part_need(l->compiler, "scenery", sizeof(ondo_scenery)); }

void ondo_show_lay_out(ondo_lowering *l) {
  ondo_show *show = ondo_show_of(l);
  ondo_schema *schema = &l->compiler->program->settings.schema;
  ondo_camera_declare(show, schema, l->compiler->arena);
  ondo_mixer_declare(show, schema, l->compiler->arena);
  ondo_bursts_declare(show, schema, l->compiler->arena);
  ondo_marks_declare(show, schema, l->compiler->arena);
}

void ondo_show_finish_script(ondo_lowering *l) { ondo_show_of(l)->scenery = ondo_scenery_of(l); }

/* ---- Assets ---- */

/* Without `.` and doubled slashes, so that one file is one asset. NULL if it might lead out of the game's folder. */
static const char *plain_path(ondo_arena *arena, const char *path) {
  if (*path == '/' || strpbrk(path, "\\:") || strlen(path) != ondo_text_length(path)) return NULL;
  char *plain = ONDO_NEW(arena, char, strlen(path) + 1), *end = plain;
  for (size_t length; *path; path += length + (path[length] == '/')) {
    length = strcspn(path, "/");
    if (length == 2 && !strncmp(path, "..", 2)) return NULL;
    if (!length || (length == 1 && *path == '.')) continue;
    if (end > plain) *end++ = '/';
    end = (char *)memcpy(end, path, length) + length;
  }
  return *plain ? plain : NULL;
}

int ondo_asset_need(ondo_lowering *l, ondo_asset_kind kind, const ondo_node *path) {
  ondo_compiler *compiler = l->compiler;
  ondo_show *show = ondo_show_of(l);
  const char *plain = plain_path(compiler->scratch, path->text);
  if (!plain) {
    ONDO_LOWER_ERROR(l, "'%s' is not a file in the game's folder; write a path such as \"art/hero.png\", without '..'",
                     path->text);
    return -1;
  }
  const char *full = ondo_name(compiler, "%s%s", compiler->folder, plain);
  ONDO_EACH (asset, show->assets)
    if (asset->kind == kind && asset->path == full) return (int)(asset - show->assets);
  ONDO_PUSH(compiler->arena, show->assets, (ondo_asset){kind, full, l->where.file, l->where.line});
  return ONDO_LENGTH(show->assets) - 1;
}

/* ---- Names ---- */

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

/* ---- Options ---- */

const ondo_node *ondo_option_node(const ondo_node *block, const char *name) {
  if (!block->items) return NULL;
  ONDO_EACH (entry, ONDO_LAST(block->items)->entries)
    if (!strcmp(entry->key, name)) return entry->value;
  return NULL;
}

const char *ondo_option_title(ondo_lowering *l, const ondo_use *use, const char *name) {
  return ondo_arena_print(l->compiler->scratch, "'%s' of %s", name, use->node->text);
}

ondo_value ondo_option(ondo_lowering *l, const ondo_use *use, const char *name) {
  const ondo_node *node = ondo_option_node(use->node, name);
  if (!node) return (ondo_value){0};
  const ondo_parameter *parameter = ondo_catalog_definition(l->compiler->catalog, use->node->block)->forms->parameters;
  while (strcmp(parameter->name, name) != 0) parameter++;
  return ondo_lower_as(l, node, parameter->accepts, ondo_option_title(l, use, name));
}

double ondo_number_within(ondo_lowering *l, const ondo_node *node, const char *title, double low, double high) {
  ondo_value value = ondo_lower_as(l, node, ONDO_TYPE_NUMBER, title);
  double number;
  if (!ondo_is_constant(l, &value, &number))
    ondo_symptom(l->compiler, l->where, "%s must be known at load", title);
  else if (!(number >= low && number <= high))
    ONDO_LOWER_ERROR(l, "%s must be from %.10g to %.10g, not %g", title, low, high, number);
  else
    return number;
  return low;
}

double ondo_option_within(ondo_lowering *l, const ondo_use *use, const char *name, double low, double high,
                          double otherwise) {
  const ondo_node *node = ondo_option_node(use->node, name);
  return node ? ondo_number_within(l, node, ondo_option_title(l, use, name), low, high) : otherwise;
}

int ondo_option_whole(ondo_lowering *l, const ondo_use *use, const char *name, int low, int high, int otherwise) {
  double number = ondo_option_within(l, use, name, low, high, otherwise);
  if (number != floor(number))
    ONDO_LOWER_ERROR(l, "%s must be a whole number, not %g", ondo_option_title(l, use, name), number);
  return (int)number;
}

bool ondo_option_flag(ondo_lowering *l, const ondo_use *use, const char *name, bool otherwise) {
  ondo_value flag = ondo_option(l, use, name);
  return flag.type ? ondo_fixed_number(l, &flag) != 0 : otherwise;
}

int ondo_option_choice(ondo_lowering *l, const ondo_use *use, const char *name, const char *const *choices,
                       int otherwise) {
  const ondo_node *node = ondo_option_node(use->node, name);
  if (!node) return otherwise;
  ondo_suggestion suggestion = {.wrong = node->text};
  const char *all = "";
  for (int i = 0; choices[i]; i++) {
    if (!strcmp(choices[i], node->text)) return i;
    ondo_suggestion_offer(&suggestion, choices[i]);
    const char *joint = choices[i + 1] ? ", " : " or ";
    all = ondo_arena_print(l->compiler->scratch, "%s%s\"%s\"", all, i ? joint : "", choices[i]);
  }
  ONDO_LOWER_ERROR(l, "%s is %s, not \"%s\"%s", ondo_option_title(l, use, name), all, node->text,
                   ondo_suggestion_hint(&suggestion));
  return otherwise;
}

bool ondo_option_is_additive(ondo_lowering *l, const ondo_use *use) {
  return ondo_option_choice(l, use, "blend", (const char *const[]){"normal", "add", NULL}, 0);
}

bool ondo_modifier_value(ondo_lowering *l, const ondo_use *use, const char *modifier, ondo_value *value) {
  const ondo_node *link = ondo_find_link(use, modifier);
  const ondo_origin origin = l->ir->origin;
  ondo_use bound;
  bool given = link && ondo_bind(l, link, &bound);
  if (given) *value = bound.args[0];
  l->ir->origin = origin;
  l->where = origin.where;
  return given;
}

/* ---- The picture is flat ---- */

void ondo_flatten(const ondo_value *vector, ondo_place *cells) {
  cells[0] = vector->at[0];
  cells[1] = vector->at[vector->type == ONDO_TYPE_VECTOR3 ? 2 : 1];
}

ondo_value ondo_on_the_ground(ondo_lowering *l, const ondo_place *cells) {
  return ondo_convert(l, (ondo_value){ONDO_TYPE_VECTOR2, .at = {cells[0], cells[1]}},
                      ondo_accepted_type(l, ONDO_ACCEPTS_POSITION), "a point");
}
