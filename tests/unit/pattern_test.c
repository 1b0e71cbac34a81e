/* The rehearsal of a search must take the path that Lua takes, or its count says nothing of Lua's time. */
#include "base/hash.h"
#include "base/memory.h"
#include "bindings/pattern.h"
#include "unit.h"

#include <lauxlib.h>
#include <lualib.h>
#include <stdio.h>
#include <string.h>

enum { SEARCHES = 100000, ROOM = 128 };

static void draw_text(char text[ROOM], const char *const *pieces, int count, int most, uint64_t *dice) {
  text[0] = '\0';
  *dice = ondo_hash_add(*dice, 1);
  for (int left = (int)(*dice >> 32 & 0xffff) % (most + 1); left > 0; left--) {
    *dice = ondo_hash_add(*dice, 1);
    snprintf(text + strlen(text), ROOM - strlen(text), "%s", pieces[(*dice >> 32) % (uint64_t)count]);
  }
}

/* How many matches `string.gsub` finds, or -1 if it raises an error. */
static int64_t matches_in_lua(lua_State *L, const char *subject, const char *pattern) {
  lua_settop(L, 1);
  lua_getfield(L, 1, "gsub");
  lua_pushstring(L, subject);
  lua_pushstring(L, pattern);
  lua_pushliteral(L, "");
  return lua_pcall(L, 3, 2, 0) == LUA_OK ? lua_tointeger(L, -1) : -1;
}

TEST(it_finds_as_many_matches_as_lua) {
  static const char *const letters[] = {"a", "a", "b", "1", " ", "(", ")", "-", "]", "B"};
  static const char *const items[] = {"a",     "b",    ".",     "%a",   "%A",     "%d",  "%s", "%u",   "%(",
                                      "*",     "+",    "-",     "?",    "(",      ")",   "()", "(.)",  "%1",
                                      "%2",    "$",    "^",     "[",    "]",      "%",   "%z", "[ab]", "[^a1]",
                                      "[a-b]", "[]-]", "[%d-]", "%b()", "%f[%w]", "%baa"};
  lua_State *L = luaL_newstate();
  luaopen_string(L);
  uint64_t dice = 1;
  int found = 0;
  for (int i = 0; i < SEARCHES; i++) {
    char subject[ROOM], pattern[ROOM];
    draw_text(subject, letters, ONDO_COUNT(letters), 12, &dice);
    draw_text(pattern, items, ONDO_COUNT(items), 5, &dice);
    const bool anchored = *pattern == '^';
    const ondo_search search = {subject,
                                pattern + anchored,
                                strlen(subject),
                                strlen(pattern) - anchored,
                                .anchored = anchored,
                                .most_matches = INT64_MAX};
    const int64_t ours = ondo_search_rehearse(&search, INT64_MAX).matches, theirs = matches_in_lua(L, subject, pattern);
    if (theirs >= 0 && ours != theirs) fail_msg("'%s' in '%s': %d, not %d", pattern, subject, (int)ours, (int)theirs);
    found += theirs > 0;

    const ondo_search plain = {subject, pattern, strlen(subject), strlen(pattern), .plain = true};
    assert_int_equal(ondo_search_rehearse(&plain, INT64_MAX).matches, strstr(subject, pattern) != NULL);
  }
  assert_true(found > SEARCHES / 5);
  lua_close(L);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(it_finds_as_many_matches_as_lua)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
