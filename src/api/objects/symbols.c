/* Symbols are the ids of the world's own texts, which are never swept. */
#include "api/world.h"
#include "blocks/behaviour/action.h"
#include "blocks/behaviour/machine.h"
#include "blocks/input/input.h"
#include "runtime/mail.h"

ondo_status ondo_symbol_get(ondo_world *world, const char *name, ondo_symbol *symbol) {
  if (symbol) *symbol = 0;
  if (!world || !name || !*name || !symbol) return ONDO_ERROR_ARGUMENT;
  if (world->busy && !world->lent) return ONDO_ERROR_STATE;
  ondo_permit permit = ondo_access_begin(world);
  const char *text = ondo_texts_intern(&world->symbols, name, strlen(name));
  if (text) *symbol = (ondo_symbol)ondo_text_id(text);
  return ondo_access_end(world, permit, text ? ONDO_OK : ONDO_ERROR_MEMORY);
}

bool ondo_symbol_is_valid(const ondo_world *world, ondo_symbol symbol) {
  return world && symbol && symbol < (ondo_symbol)ondo_texts_id_count(&world->symbols);
}

const char *ondo_symbol_name(const ondo_world *world, ondo_symbol symbol) {
  return ondo_symbol_is_valid(world, symbol) ? ondo_texts_get(&world->symbols, (int)symbol) : NULL;
}

const char *ondo_symbol_in_game(const ondo_world *world, ondo_symbol symbol) {
  const char *name = ondo_symbol_name(world, symbol);
  return name ? ondo_texts_find(&world->game->texts, name, ondo_text_length(name)) : NULL;
}

ondo_symbol ondo_symbol_of(const ondo_world *world, const char *name) {
  const char *text = ondo_texts_find(&world->symbols, name, strlen(name));
  return text ? (ondo_symbol)ondo_text_id(text) : 0;
}

/* ---- Declarations ---- */

typedef struct lister {
  ondo_world *world;
  ondo_game *game;
  ondo_symbol script;
} lister;

static ondo_declaration *declare(const lister *to, ondo_declaration_kind kind, const char *name, ondo_symbol owner) {
  const char *text = ondo_texts_intern(&to->world->symbols, name, strlen(name));
  if (!text) ondo_abandon(&to->game->escape);
  ondo_declaration declaration = {sizeof declaration, kind, (ondo_symbol)ondo_text_id(text), to->script, owner};
  ONDO_PUSH(&to->game->arena, to->game->declarations, declaration);
  return &ONDO_LAST(to->game->declarations);
}

static void list_fields(const lister *to, ondo_declaration_kind kind, const ondo_layout *layout, ondo_symbol owner) {
  ONDO_EACH (field, layout->fields) {
    if (!ondo_field_is_authors(field)) continue;
    ondo_declaration *declaration = declare(to, kind, field->name, owner);
    declaration->type = ondo_variant_type_of(field->type);
    declaration->capacity = (size_t)field->list_capacity;
  }
}

static void list_behaviour(const lister *to, const ondo_behaviour *behaviour) {
  ONDO_EACH (machine, behaviour->machines) {
    ondo_symbol owner = declare(to, ONDO_DECLARED_MACHINE, (*machine)->subject.name, 0)->name;
    ONDO_EACH (state, (*machine)->declared) declare(to, ONDO_DECLARED_STATE, (*state)->subject.name, owner);
  }
  if (!behaviour->repertoire) return;
  ONDO_EACH (move, behaviour->repertoire->moves) declare(to, ONDO_DECLARED_ACTION, (*move)->subject.name, 0);
}

static void list_scripts(lister *to) {
  ondo_compiler *compiler = &to->game->compiler;
  const ondo_behaviour *behaviours = ondo_program_part(compiler->program, ONDO_BEHAVIOUR_PART);
  ONDO_EACH (script, compiler->scripts) {
    to->script = 0;
    to->script = declare(to, ONDO_DECLARED_SCRIPT, (*script)->name, 0)->name;
    list_fields(to, ONDO_DECLARED_VARIABLE, ondo_layout_of(compiler, (*script)->index), 0);
    list_behaviour(to, &behaviours[(*script)->index]);
  }
  ONDO_EACH (kind, compiler->kind_names) {
    const ondo_script_set *members = ondo_kind_find(compiler, *kind, (ondo_where){0});
    for (int i = 0; i < members->count; i++) {
      const char *member = compiler->scripts[members->scripts[i]]->name;
      to->script = ondo_symbol_of(to->world, member);
      if (member != *kind) declare(to, ONDO_DECLARED_TAG, *kind, 0);
    }
  }
  to->script = 0;
}

void ondo_declarations_list(ondo_world *world, ondo_game *game) {
  const ondo_schema *schema = &game->program.settings.schema;
  const ondo_mail *mail = ondo_program_part(&game->program, ONDO_MAIL_PART);
  const ondo_input_map *input = ondo_program_part(&game->program, ONDO_INPUT_MAP);
  lister to = {world, game};
  list_fields(&to, ONDO_DECLARED_VARIABLE, &schema->globals, 0);
  list_scripts(&to);
  ONDO_EACH (message, mail->messages)
    if ((*message)->name[0] != '@')
      list_fields(&to, ONDO_DECLARED_MESSAGE_FIELD, &schema->pools[(*message)->table],
                  declare(&to, ONDO_DECLARED_MESSAGE, (*message)->name, 0)->name);
  ONDO_EACH (action, input->actions)
    declare(&to, ONDO_DECLARED_INPUT, action->name, 0)->type = action->shape == ONDO_INPUT_VECTOR ? ONDO_VARIANT_VECTOR2
                                                               : action->shape == ONDO_INPUT_AXIS ? ONDO_VARIANT_NUMBER
                                                                                                  : ONDO_VARIANT_BOOL;
}

ondo_status ondo_declaration_get(const ondo_world *world, size_t index, ondo_declaration *declaration) {
  if (!world || !declaration) return ONDO_ERROR_ARGUMENT;
  if (!world->game) return ONDO_ERROR_STATE;
  if (index >= (size_t)ONDO_LENGTH(world->game->declarations)) return ONDO_ERROR_NOT_FOUND;
  return ondo_copy_sized(declaration, declaration->size, &world->game->declarations[index], sizeof *declaration);
}
