#include "blocks/object.h"

#include "blocks/families.h"
#include "blocks/logic.h"
#include "compile/handler.h"
#include "space/query.h"

static void lower_self(ondo_lowering *l, ondo_use *use) { use->result = ondo_self(l); }
static void lower_none(ondo_lowering *l, ondo_use *use) { use->result = ondo_object(ONDO_CONST(l, 0), NULL); }

static void lower_handle(ondo_lowering *l, ondo_use *use) {
  (void)l;
  use->result = (ondo_value){ONDO_TYPE_OBJECT, .at = {use->args[0].at[0]}, .open = true};
}

static void lower_player(ondo_lowering *l, ondo_use *use) {
  ondo_storage player = ondo_storage_of_self(l, ondo_player_field);
  if (use->statement)
    ondo_storage_store(l, &player, use->args[0]);
  else
    use->result = ondo_storage_load(l, &player);
}

static void lower_field(ondo_lowering *l, ondo_use *use) {
  const bool is_self = ondo_same_place(ondo_ir_loaded_from(l->ir, use->args[0].at[0]), ondo_column(ONDO_COLUMN_HANDLE));
  if (is_self && use->variant == ONDO_COLUMN_ID) {
    use->result = ondo_number(ONDO_LOAD(l, ondo_column(ONDO_COLUMN_ID)));
    return;
  }
  ondo_storage field =
      ondo_storage_of_object(l, &use->args[0], use->variant == ONDO_COLUMN_ID ? ondo_id_field : ondo_player_field);
  use->result = ondo_storage_load(l, &field);
}

static void lower_exists(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_bool(ONDO_OP2(l, LESS, ONDO_CONST(l, 0), ondo_alive_or_none(l, use->args[0]).at[0]));
}

static void get_name(ondo_kernel_call *call) {
  const ondo_state *state = &call->runtime->state;
  const ondo_slot *object = ondo_object_find(state, call->in[0]);
  if (object) call->out[0] = ondo_text_id(state->pools[object->script].layout->name);
}

static void lower_name(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_scalar(ONDO_TYPE_TEXT, ondo_ask(l, (ondo_kernel_spec){get_name}, use->args[0].at, 1));
}

static void is_kind(ondo_kernel_call *call) {
  const ondo_slot *object = ondo_object_find(&call->runtime->state, call->in[0]);
  call->out[0] = object && ondo_script_set_has(call->data, object->script);
}

static void lower_is_kind(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_bool(ondo_ask(l, (ondo_kernel_spec){is_kind, use->args[1].scripts}, use->args[0].at, 1));
}

static void lower_do(ondo_lowering *l, ondo_use *use) {
  const ondo_value *outer = l->actor, actor = ondo_alive_or_none(l, use->args[0]);
  ondo_label gone = ondo_ir_new_label(l->ir);
  ondo_ir_jump_unless(l->ir, actor.at[0], gone);
  l->actor = &actor;
  ondo_lower_statements(l, use->node, 1);
  l->actor = outer;
  ondo_ir_label(l->ir, gone);
}

static ondo_kernel_spec query_spec(ondo_kernel *kernel, const ondo_script_set *kind) {
  return (ondo_kernel_spec){kernel, kind, .accesses = {{ONDO_READS, ONDO_OF_OTHERS, ONDO_ENABLED, kind}}};
}

static void find_oldest(ondo_kernel_call *call) { call->out[0] = ondo_query_oldest(call->runtime, call->data); }
static void count_kind(ondo_kernel_call *call) { call->out[0] = ondo_query_count(call->runtime, call->data); }

static void lower_first(ondo_lowering *l, ondo_use *use) {
  const ondo_script_set *kind = use->args[0].scripts;
  use->result = ondo_object(ondo_ask(l, query_spec(find_oldest, kind), NULL, 0), kind);
}

static void lower_count(ondo_lowering *l, ondo_use *use) {
  ondo_kernel_spec spec = query_spec(count_kind, use->args[0].scripts);
  spec.accesses[1] = (ondo_access){ONDO_READS, ONDO_OF_OTHERS, ONDO_POPULATION, use->args[0].scripts};
  use->result = ondo_number(ondo_ask(l, spec, NULL, 0));
}

static const ondo_block blocks[] = {
    {"Object.Self", "() -> object", lower_self, .doc = "This object."},
    {"Object.None", "() -> object", lower_none, .flags = ONDO_BLOCK_PROPERTY,
     .doc = "No object. A destroyed one is None too."},
    {"Object.Handle", "(number handle) -> object", lower_handle, .flags = ONDO_BLOCK_PRIVATE,
     .doc = "An object that Call handed to Lua."},
    {"Object.Player", "() -> number", lower_player, .doc = "The player that this object belongs to."},
    {"Object.SetPlayer", "(number player)", lower_player, .doc = "Gives this object to a player."},
    {":Exists", "(object object) -> bool", lower_exists,
     .doc = "Whether the object is there: false for None, and once it is destroyed."},
    {":Name", "(object object) -> text", lower_name, .doc = "The name of its script."},
    {":Id", "(object object) -> number", lower_field, ONDO_COLUMN_ID,
     .doc = "Its serial number, which rises with creation."},
    {":Player", "(object object) -> number", lower_field, ONDO_COLUMN_PLAYER, .doc = "The player that it belongs to."},
    {":IsKind", "(object object, kind kind) -> bool", lower_is_kind, .doc = "Whether its script has this name or tag."},
    {":Do", "(object object, blocks body)", lower_do,
     .doc = "Runs the blocks as that object, if it exists. They cannot wait."},
    {"Object.First", "(kind kind) -> object", lower_first, .doc = "The oldest enabled object of the kind, or None."},
    {"Object.Count", "(kind kind) -> number", lower_count,
     .doc = "How many there are of the kind, with those just requested."},
};

const ondo_family ondo_object_family = {"Objects", ONDO_BLOCKS(blocks)};
