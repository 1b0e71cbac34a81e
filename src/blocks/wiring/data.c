/* What data files need of the compiler. They are read and checked by lua/ondo/data.lua. */
#include "blocks/families.h"
#include "compile/bind.h"
#include "compile/storage.h"

/* ---- Switches ---- */

/* It holds an option's name. Any other text, as at first, means the file's initial option. */
static ondo_field choice_field(ondo_lowering *l, const ondo_node *choice) {
  return (ondo_field){ondo_name(l->compiler, "@choice.%s", choice->items[0]->text), ONDO_TYPE_TEXT};
}

static void lower_choice(ondo_lowering *l, ondo_use *use) {
  ondo_storage *storage = ONDO_NEW(l->compiler->scratch, ondo_storage, 1);
  *storage = ondo_storage_on_demand(l, choice_field(l, use->node));
  storage->title = "a switch";
  use->result = use->writing ? (ondo_value){ONDO_TYPE_TEXT, .storage = storage} : ondo_storage_load(l, storage);
}

/* Call can add no fields. */
static void prepare_choices(ondo_lowering *l) {
  if (!l->compiler->runs_lua) return;
  ONDO_EACH (node, l->compiler->nodes)
    if ((*node)->block->lower == lower_choice) ondo_field_need_everywhere(l->compiler, choice_field(l, *node));
}

static void lower_either(ondo_lowering *l, ondo_use *use) {
  use->result =
      ondo_lower_node(l, use->node->items[!use->statement], use->statement ? ONDO_AS_STATEMENT : ONDO_AS_VALUE);
}

/* ---- The JSON Schema ---- */

static void declare_schema(ondo_lowering *l, ondo_use *use) {
  l->compiler->program->data_schema = use->args[0].node->text;
}

static const ondo_block blocks[] = {
    {"Data.Type", "(name name, {lua implements?, table fields?, function blocks?, name doc?})",
     .role = ONDO_ROLE_DECLARATION,
     .doc = "Declares a type that data files can pick: its interfaces, its fields and the blocks that it stands for."},
    {"Data.Load", "(name file, lua type)", .role = ONDO_ROLE_DECLARATION,
     .doc = "Reads a JSON file of the game's, checks it against the type, and gives its contents at once."},
    {"Data.Choice", "(name switch) -> text", lower_choice, .flags = ONDO_BLOCK_PRIVATE | ONDO_BLOCK_PROPERTY,
     .doc = "What this object has switched a slot to."},
    {"Data.Either", "(lua statement, lua value); (lua statement, lua value) -> any", lower_either,
     .flags = ONDO_BLOCK_PRIVATE, .doc = "The first in a list of blocks, and the second as a value."},
    {"Data.Schema", "(name text)", .role = ONDO_ROLE_DECLARATION, .flags = ONDO_BLOCK_PRIVATE,
     .declare = declare_schema, .doc = "The JSON Schema of the game's data files."},
};

const ondo_family ondo_data_family = {"Data files", ONDO_BLOCKS(blocks), .declared = prepare_choices};
