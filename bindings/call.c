/* The Call block: the one way for Lua to run in a tick. */
#include "bindings/private.h"
#include "blocks/list.h"
#include "compile/handler.h"

typedef struct argument {
  ondo_type type; /* unknown for a Lua value that is passed as it was written */
  int reference;
  const ondo_list_site *list; /* then its one cell is the list's owner */
} argument;

typedef struct call_site {
  argument *arguments; /* the function first */
  ondo_type result;
  int switch_off; /* the global to set if it fails; 0 to fail the whole handler */
} call_site;

/* The kernel's first argument is `self`. */
static void push_arguments(lua_State *L, const ondo_kernel_call *call) {
  const call_site *site = call->data;
  const double *cells = call->in + 1;
  luaL_checkstack(L, ONDO_LENGTH(site->arguments) + 8, "too many arguments");
  ONDO_EACH (each, site->arguments) {
    if (each->list) {
      size_t stride;
      const double *list = ondo_list_cells(call, each->list, *cells++, &stride);
      ondo_lua_push_list(L, each->type, list, stride);
    } else if (each->type) {
      ondo_lua_push_value(L, each->type, cells, 1);
      cells += ondo_type_width(each->type);
    } else {
      ondo_lua_push_slot(L, ONDO_SLOT_KEPT);
      lua_rawgeti(L, -1, each->reference);
      lua_replace(L, -2);
    }
    if (each == site->arguments) ondo_lua_push_object(L, call->in[0]);
  }
}

/* Leaves the function's result on the stack, with any blocks in it computed; or else an ondo.Mistake. */
static bool run_function(lua_State *L, const ondo_kernel_call *call) {
  const call_site *site = call->data;
  ondo_lua_push_slot(L, ONDO_SLOT_LOCATE);
  const int handler = lua_gettop(L);
  push_arguments(L, call);
  if (lua_pcall(L, ONDO_LENGTH(site->arguments), 1, handler) != LUA_OK) return false;
  if (!site->result || !lua_istable(L, -1)) return true;
  ondo_lua_push_slot(L, ONDO_SLOT_PLAIN);
  lua_insert(L, -2);
  return lua_pcall(L, 1, 1, handler) == LUA_OK;
}

static int invoke(lua_State *L) {
  const ondo_lua *lua = ondo_lua_of(L);
  ondo_kernel_call *call = lua_touserdata(L, 1);
  const call_site *site = call->data;
  const bool ran = run_function(L, call);
  if (lua->calls_under_way == 1) {
    ondo_lua_push_slot(L, ONDO_SLOT_FORGET_BLOCKS);
    lua_pushboolean(L, ran);
    lua_call(L, 1, 0);
  }
  if (!ran || ondo_budget_stopped(&lua->budget)) return lua_error(L);
  if (site->result) ondo_lua_check_value(L, -1, site->result, call->out, "what this Call returns");
  return 0;
}

void ondo_lua_need_caller(lua_State *L) {
  if (!ondo_lua_of(L)->calls_under_way) luaL_error(L, "World can be used only inside a function that Call runs");
}

/* A loop of blocks does not get a fresh budget for each Call in it. */
static void open_budget(ondo_lua *lua, int64_t pass, double caller) {
  if (lua->budget.pass != pass || lua->budget.caller != caller || ondo_budget_stopped(&lua->budget))
    lua->budget = (ondo_budget){pass, caller};
}

static void call_lua(ondo_kernel_call *call) {
  ondo_lua *lua = call->runtime->lua;
  lua_State *L = lua->L;
  double outer = lua->caller;
  call->failed = !lua_checkstack(L, 8);
  if (call->failed) {
    ondo_runtime_out_of_memory(call->runtime, call->where);
    return;
  }
  if (!lua->calls_under_way++) open_budget(lua, call->runtime->pass_number, call->in[0]);
  lua->caller = call->in[0];
  lua_pushcfunction(L, invoke);
  lua_pushlightuserdata(L, call);
  bool raised = lua_pcall(L, 1, 0, 0) != LUA_OK;
  if (raised && !lua->snippets.failed) ondo_lua_report_mistake(L, call->where, " (the handler is switched off)");
  if (raised) lua_pop(L, 1);
  call->failed = raised || lua->snippets.failed;
  lua->snippets.failed = false;
  lua->caller = outer;
  lua->calls_under_way--;

  const call_site *site = call->data;
  if (!call->failed || !site->switch_off) return;
  call->runtime->state.globals[site->switch_off] = 1;
  call->failed = false;
}

static ondo_type read_result_type(ondo_lowering *l, const ondo_use *use) {
  ondo_use returns;
  if (!use->chain) {
    if (!use->statement) ONDO_LOWER_ERROR(l, "to be a value, Call must say what it gives, as in .Returns(\"number\")");
    return ONDO_TYPE_UNKNOWN;
  }
  if (!ondo_bind(l, ONDO_LAST(use->chain), &returns)) return ONDO_TYPE_UNKNOWN;
  return ondo_type_named(l, returns.args[0].node->text);
}

static void lower_call(ondo_lowering *l, ondo_use *use) {
  if (l->compiler->frozen) {
    ONDO_LOWER_ERROR(l, "inside Call there is no need for another; just call the function");
    return;
  }
  call_site *site = ONDO_NEW(l->arena, call_site, 1);
  ondo_place *cells = NULL;
  ondo_run_interrupt(l);
  ondo_ir_step_aside(l->ir);
  site->switch_off = ondo_run_need_switch(l);
  ondo_run_leave_if_off(l);
  ONDO_PUSH(l->compiler->scratch, cells, ondo_self(l).at[0]);
  ONDO_EACH (node, use->node->items) {
    ondo_value value =
        (*node)->kind == ONDO_NODE_BLOCK ? ondo_lower_as(l, *node, ONDO_ACCEPTS_VALUE, "") : (ondo_value){0};
    argument passed = {value.type, (int)(*node)->number, value.is_list ? ondo_list_locate(l, value.storage) : NULL};
    ONDO_PUSH(l->arena, site->arguments, passed);
    if (value.is_list) value = ondo_object(value.storage->owner.at[0], NULL);
    ondo_append_cells(l, &value, &cells);
  }
  site->result = read_result_type(l, use);
  l->ir->origin.where = use->node->where;
  use->result = (ondo_value){site->result, .open = true};
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){call_lua, site, ONDO_KERNEL_OPAQUE}, cells, ONDO_LENGTH(cells),
                 use->result.at, ondo_width(&use->result));
  ondo_run_leave_if_off(l);
}

static void yield(ondo_kernel_call *call) {
  double cells[ONDO_YIELD_CELLS] = {0};
  memcpy(cells, call->in, sizeof *cells * (size_t)call->in_count);
  ondo_buffer_append(&call->runtime->lua->snippets.yielded, cells, sizeof cells);
}

static void lower_yield(ondo_lowering *l, ondo_use *use) {
  const ondo_value *value = &use->args[0];
  ondo_place in[ONDO_YIELD_CELLS] = {ONDO_CONST(l, value->type)};
  memcpy(in + 1, value->at, sizeof value->at);
  if (value->type)
    ondo_ir_kernel(l->ir, (ondo_kernel_spec){yield, .flags = ONDO_KERNEL_ORDERED}, in, 1 + ondo_width(value), NULL, 0);
}

static const ondo_block blocks[] = {
    {"Call", "(function function, lua... arguments); (function function, lua... arguments) -> any", lower_call,
     .chain = "Returns(name type)", .flags = ONDO_BLOCK_RUNS_LUA,
     .doc = "Runs function(self, arguments...) in Lua, after the other objects have had their turn.",
     .chain_doc = "Returns: Makes it a value of this type, such as \"number\"."},
    {"Yield", "(any value)", lower_yield, .flags = ONDO_BLOCK_PRIVATE,
     .doc = "Hands a value to the Lua that runs these blocks."},
};

const ondo_family ondo_call_family = {"Plain Lua", ONDO_BLOCKS(blocks)};
