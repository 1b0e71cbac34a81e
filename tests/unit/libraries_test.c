/* The host's Lua libraries, and the budget that stops a game's endless Lua. */
#include "host.h"
#include "ondo_lua.h"

#include <lauxlib.h>
#include <lualib.h>

typedef struct counts {
  int opened, finalized;
  bool fails;
} counts;

static int twice(lua_State *L) {
  lua_pushinteger(L, 2 * luaL_checkinteger(L, 1));
  return 1;
}

static int finalize(lua_State *L) {
  (*(counts **)lua_touserdata(L, 1))->finalized++;
  return 0;
}

static int open_tools(lua_State *L) {
  counts *count = lua_touserdata(L, 2);
  lua_newtable(L);
  *(counts **)lua_newuserdatauv(L, sizeof(counts *), 0) = count;
  lua_newtable(L);
  lua_pushcfunction(L, finalize);
  lua_setfield(L, -2, "__gc");
  lua_setmetatable(L, -2);
  count->opened++;
  if (count->fails) return luaL_error(L, "no licence");
  lua_setfield(L, -2, "resource");
  lua_pushcfunction(L, twice);
  lua_setfield(L, -2, "twice");
  lua_pushvalue(L, 1);
  lua_setfield(L, -2, "name");
  return 1;
}

static void start_with_tools(host *h, counts *count) {
  host_create(h, host_desc(h));
  assert_int_equal(ondo_lua_add_library(h->world, "my.tools", open_tools, count), ONDO_OK);
}

static ondo_status add_source(const host *h, const char *name, const char *text) {
  return ondo_lua_add_source(h->world, name, text, strlen(text));
}

static const char uses_tools[] = "local tools = require 'my.tools'\n"
                                 "print(tools.name, tools.twice(2), tools == require 'my/tools')\n"
                                 "On.Update().Do(Call(function() print(require('my.tools').twice(4)) end))";

TEST(a_library_is_opened_and_closed_with_each_load) {
  host h = {0};
  counts count = {0};
  start_with_tools(&h, &count);
  host_play(&h, uses_tools);
  assert_int_equal(ondo_reload(h.world, NULL), ONDO_OK);
  assert_int_equal(ondo_tick(h.world), ONDO_OK);
  assert_string_equal(h.log, "my.tools\t4\ttrue\nmy.tools\t4\ttrue\n8\n");
  assert_int_equal(count.opened, 2);
  assert_int_equal(count.finalized, 1);
  host_play(&h, "");
  host_finish(&h);
  assert_int_equal(count.opened, 2);
  assert_int_equal(count.finalized, 2);
}

TEST(an_opener_that_fails_leaves_the_old_game_running) {
  host h = {0};
  counts count = {0};
  start_with_tools(&h, &count);
  host_play(&h, uses_tools);
  count.fails = true;
  assert_int_equal(ondo_reload(h.world, NULL), ONDO_ERROR_SCRIPT);
  assert_string_equal(h.diagnostics,
                      "game/main.lua:1: error: the host's library 'my.tools' failed to open: no licence\n");
  assert_int_equal(count.finalized, 1);
  assert_int_equal(ondo_tick(h.world), ONDO_OK);
  assert_string_equal(h.log, "my.tools\t4\ttrue\n8\n");
  host_finish(&h);
}

TEST(a_library_wins_against_a_file_and_an_earlier_library) {
  host h = {.files[1] = {"game/os.lua", "return { difftime = function() return 'file' end }"}};
  const char *game = "print(require('os').difftime(5, 3))";
  host_play(&h, game);
  assert_int_equal(add_source(&h, "os", "return { difftime = function() return 'source' end }"), ONDO_OK);
  host_play(&h, game);
  assert_int_equal(ondo_lua_add_library(h.world, "os", luaopen_os, NULL), ONDO_OK);
  host_play(&h, game);
  assert_string_equal(h.log, "file\nsource\n2.0\n");
  host_finish(&h);
}

TEST(source_builds_blocks_in_the_sandbox) {
  host h = {0};
  host_create(&h, host_desc(&h));
  assert_int_equal(add_source(&h, "empty", ""), ONDO_OK);
  assert_int_equal(add_source(&h, "kit", "return function(word) On.Ready().Do(Debug.Log(word)) end"), ONDO_OK);
  host_play(&h, "require 'kit' (require 'empty')");
  assert_string_equal(h.log, "true\n");
  assert_int_equal(add_source(&h, "kit", "\nreturn io"), ONDO_OK);
  assert_int_equal(ondo_reload(h.world, NULL), ONDO_ERROR_SCRIPT);
  assert_string_equal(h.diagnostics, "host:kit:2: error: 'io' is not available to games\n");
  host_finish(&h);
}

static void add_in_callback(host *h) { assert_int_equal(add_source(h, "late", ""), ONDO_ERROR_STATE); }

TEST(misuse_gives_a_status) {
  host h = {0};
  host_create(&h, host_desc(&h));
  const char *names[] = {NULL, "", ".", "a.", ".a", "a..b", "a/b", "a b"};
  for (int i = 0; i < ONDO_COUNT(names); i++) assert_int_equal(add_source(&h, names[i], ""), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_lua_add_source(h.world, "a", NULL, 0), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_lua_add_library(h.world, "a", NULL, NULL), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_lua_add_library(NULL, "a", open_tools, NULL), ONDO_ERROR_ARGUMENT);
  h.in_callback = add_in_callback;
  host_play(&h, "print(1)");
  h.in_callback = NULL;
  host_finish(&h);
}

TEST(any_allocation_may_be_refused) {
  for (uint64_t refused = 1, requests = 1; refused <= requests; refused += 1 + refused / 16) {
    host h = {0};
    counts count = {0};
    host_create(&h, host_desc(&h));
    const uint64_t before = h.requests;
    h.first_refused = before + refused;
    h.last_refused = UINT64_MAX;
    ondo_status status = ondo_lua_add_library(h.world, "my.tools", open_tools, &count);
    if (status == ONDO_OK) status = add_source(&h, "kit", "return require 'my.tools'");
    if (status == ONDO_OK) status = host_load(&h, "require 'kit'");
    assert_true(status == ONDO_OK || status == ONDO_ERROR_MEMORY);
    if (status != ONDO_OK) requests = 2 * refused + 1;
    host_finish(&h);
    assert_int_equal(count.finalized, count.opened);
  }
}

/* ---- Host ---- */

static ondo_status do_nothing(ondo_call *call) { return call ? ONDO_OK : ONDO_ERROR_ARGUMENT; }

TEST(a_missing_host_function_is_explained) {
  host h = {0};
  assert_int_equal(host_load(&h, "On.Ready().Do(Host.Hael())"), ONDO_ERROR_SCRIPT);
  assert_int_equal(ondo_register(h.world, "Heal()", do_nothing, NULL), ONDO_OK);
  assert_int_equal(ondo_load(h.world, "game"), ONDO_ERROR_SCRIPT);
  assert_string_equal(h.diagnostics, "game/main.lua:1: error: Host is empty: the host has registered no functions "
                                     "(`ondo run` and `check` have none)\n"
                                     "game/main.lua:1: error: Host has no .Hael; did you mean 'Heal'?\n");
  host_finish(&h);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_library_is_opened_and_closed_with_each_load),
      cmocka_unit_test(an_opener_that_fails_leaves_the_old_game_running),
      cmocka_unit_test(a_library_wins_against_a_file_and_an_earlier_library),
      cmocka_unit_test(source_builds_blocks_in_the_sandbox),
      cmocka_unit_test(misuse_gives_a_status),
      cmocka_unit_test(any_allocation_may_be_refused),
      cmocka_unit_test(a_missing_host_function_is_explained),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
