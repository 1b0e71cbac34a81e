/* The compiler's tables: names, scripts, kinds, fields and the program's parts. */
#include "base/suggest.h"
#include "compile/compiler.h"
#include "compile/sets.h"

#include <assert.h>

const char *ondo_intern(ondo_compiler *compiler, const char *text, size_t length) {
  const char *interned = ondo_texts_intern(compiler->texts, text, length);
  if (!interned) ondo_abandon(compiler->arena->escape);
  return interned;
}

const char *ondo_name(ondo_compiler *compiler, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *text = ondo_arena_vprint(compiler->scratch, format, arguments);
  va_end(arguments);
  return ondo_intern(compiler, text, strlen(text));
}

const char *ondo_node_title(ondo_compiler *compiler, const ondo_node *node) {
  const char *name = node->text, *star = strstr(name, ".*");
  const char *dot = node->previous || (node->block && strchr(node->block->name, ':')) ? "." : "";
  if (star) return ondo_name(compiler, "%s%.*s.%s", dot, (int)(star - name), name, node->items[*dot != 0]->text);
  if (*dot) return ondo_name(compiler, ".%s", name);
  return name[0] >= 'A' && name[0] <= 'Z' ? name : ondo_name(compiler, "'%s'", name);
}

/* The second halves of the keys in `kinds`. */
enum { SCRIPT, MEMBERS };

typedef struct kind {
  const ondo_script_set *members;
} kind;

ondo_script *ondo_script_add(ondo_compiler *compiler, const char *name, ondo_where where) {
  int index = ONDO_LENGTH(compiler->scripts);
  ondo_script *script =
      ONDO_BOX(compiler->arena, ondo_script, name, index, where, ondo_set_of_one(compiler->arena, index));
  ONDO_PUSH(compiler->arena, compiler->scripts, script);
  ondo_map_put(&compiler->kinds, ONDO_KEY(name), SCRIPT, script);
  ondo_kind_add(compiler, name, script);
  return script;
}

ondo_script *ondo_script_find(const ondo_compiler *compiler, const char *name) {
  return ondo_map_get(&compiler->kinds, ONDO_KEY(name), SCRIPT);
}

void ondo_kind_add(ondo_compiler *compiler, const char *name, const ondo_script *member) {
  kind *found = ondo_map_get(&compiler->kinds, ONDO_KEY(name), MEMBERS);
  if (!found) {
    ONDO_PUSH(compiler->arena, compiler->kind_names, name);
    ondo_map_put(&compiler->kinds, ONDO_KEY(name), MEMBERS, found = ONDO_BOX(compiler->arena, kind, member->alone));
  }
  ondo_set_grow(compiler->arena, &found->members, member->alone);
}

bool ondo_kind_exists(const ondo_compiler *compiler, const char *name) {
  return ondo_map_get(&compiler->kinds, ONDO_KEY(name), MEMBERS) != NULL;
}

const ondo_script_set *ondo_kind_find(ondo_compiler *compiler, const char *name, ondo_where where) {
  const kind *found = ondo_map_get(&compiler->kinds, ONDO_KEY(name), MEMBERS);
  if (found) return found->members;
  ondo_suggestion suggestion = {.wrong = name};
  ONDO_EACH (other, compiler->kind_names) ondo_suggestion_offer(&suggestion, *other);
  ondo_error(compiler, where, "there is no script or tag '%s'%s", name, ondo_suggestion_hint(&suggestion));
  return &ondo_no_scripts;
}

void ondo_learn_scripts(ondo_compiler *compiler, const ondo_script_set **known, const ondo_script_set *more) {
  if (!more || compiler->frozen) return;
  if (!*known) *known = &ondo_no_scripts;
  compiler->learned |= ondo_set_grow(compiler->arena, known, more);
}

ondo_layout *ondo_layout_of(const ondo_compiler *compiler, int script) {
  ondo_schema *schema = &compiler->program->settings.schema;
  return script == ONDO_WORLD ? &schema->globals : &schema->pools[script];
}

const ondo_field *ondo_field_find(const ondo_compiler *compiler, int script, const char *name) {
  return ondo_map_get(&compiler->fields, ONDO_KEY(name), (uint64_t)script);
}

/* In place of a script, in the keys of `fields`. */
#define ANY_SCRIPT ((uint64_t)ONDO_WORLD - 1)

typedef struct holders {
  ondo_holder *all;
} holders;

const ondo_holder *ondo_field_holders(const ondo_compiler *compiler, const char *name) {
  const holders *found = ondo_map_get(&compiler->fields, ONDO_KEY(name), ANY_SCRIPT);
  return found ? found->all : NULL;
}

static void add_holder(ondo_compiler *compiler, ondo_holder holder) {
  holders *found = ondo_map_get(&compiler->fields, ONDO_KEY(holder.field->name), ANY_SCRIPT);
  if (!found)
    ondo_map_put(&compiler->fields, ONDO_KEY(holder.field->name), ANY_SCRIPT,
                 found = ONDO_NEW(compiler->arena, holders, 1));
  ONDO_PUSH(compiler->arena, found->all, holder);
}

const ondo_field *ondo_field_need(ondo_compiler *compiler, int script, ondo_field field, const double *defaults) {
  field.name = ondo_intern(compiler, field.name, strlen(field.name));
  const ondo_field *found = ondo_field_find(compiler, script, field.name);
  if (found) return found;
  assert(!compiler->frozen);
  field.column = ondo_layout_add(ondo_layout_of(compiler, script), compiler->arena, field, defaults);
  ondo_field *added = ondo_arena_copy(compiler->arena, &field, sizeof field);
  ondo_map_put(&compiler->fields, ONDO_KEY(field.name), (uint64_t)script, added);
  if (script != ONDO_WORLD) add_holder(compiler, (ondo_holder){script, added});
  return added;
}

const ondo_field *ondo_field_need_everywhere(ondo_compiler *compiler, ondo_field field) {
  const int count = ONDO_LENGTH(compiler->scripts);
  field.name = ondo_intern(compiler, field.name, strlen(field.name));
  if (ONDO_LENGTH(ondo_field_holders(compiler, field.name)) < count)
    for (int script = 1; script < count; script++) ondo_field_need(compiler, script, field, NULL);
  return ondo_field_need(compiler, 0, field, NULL);
}

void *ondo_part_need(ondo_compiler *compiler, const char *name, size_t size) {
  void *data = ondo_program_part(compiler->program, name);
  if (data) return data;
  ondo_arena *arena = compiler->lowering ? compiler->round : compiler->arena;
  ondo_part **parts = compiler->lowering ? &compiler->program->lowered_parts : &compiler->program->declared_parts;
  data = ondo_arena_allocate(arena, size);
  if (!compiler->frozen) ONDO_PUSH(arena, *parts, (ondo_part){name, data});
  return data;
}
