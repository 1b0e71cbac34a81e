/* Makes a game's Lua count its steps.
 *
 * A count hook would make Lua trace every instruction, and most of those are Ondo's own. So the game's source is given
 * a counter instead, wherever it can go round again: after `do`, `repeat` and a function's parameters, and before
 * `goto`. Lines keep their numbers. Once the budget is spent every such place raises the error anew, so no pcall,
 * message handler or coroutine can go on. */
#include "bindings/private.h"

/* Each chunk draws this many steps at a time. */
enum { BATCH = 32, SOURCE_BYTES_PER_STEP = 4 };

#define RESERVED "_ONDO_"
#define OPENING "local _ONDO_STEPS, _ONDO_DRAW = 0, ... return function(...) "
#define STEP " _ONDO_STEPS = _ONDO_STEPS - 1 if _ONDO_STEPS < 0 then _ONDO_STEPS = _ONDO_DRAW() end "
#define CLOSING "\nend"

static int draw_steps(lua_State *L) {
  ondo_lua_spend(L, BATCH);
  lua_pushinteger(L, BATCH - 1);
  return 1;
}

/* ---- Reading the source. It is one of Lua's strings, so a NUL follows its end. ---- */

static bool is_in_word(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

/* The length of the long bracket, such as [==[, that starts here; or 0. */
static size_t bracket_length(const char *at, char bracket) {
  if (*at != bracket) return 0;
  size_t level = strspn(at + 1, "=");
  return at[1 + level] == bracket ? level + 2 : 0;
}

static const char *skip_long(const char *at, const char *end) {
  size_t length = bracket_length(at, '[');
  for (at += length; at < end; at++)
    if (bracket_length(at, ']') == length) return at + length;
  return end;
}

/* Passes a word, a string, a comment, or else one character. */
static const char *skip_token(const char *at, const char *end) {
  const char first = *at;
  if (is_in_word(first)) {
    while (is_in_word(*at)) at++;
    return at;
  }
  if (first == '"' || first == '\'') {
    for (at++; at < end && *at != first; at++) at += *at == '\\' && at + 1 < end;
    return at < end ? at + 1 : end;
  }
  if (first == '-' && at[1] == '-') {
    if (bracket_length(at + 2, '[')) return skip_long(at + 2, end);
    while (at < end && *at != '\n' && *at != '\r') at++;
    return at;
  }
  return bracket_length(at, '[') ? skip_long(at, end) : at + 1;
}

static bool is_token(const char *at, const char *next, const char *word) {
  return (size_t)(next - at) == strlen(word) && !memcmp(at, word, strlen(word));
}

/* False if the text closes a block that it has not opened, which would be the function that it is put in. */
static bool add_counting(luaL_Buffer *out, const char *text, const char *end) {
  const char *copied = text;
  int depth = 0;
  bool in_parameters = false;
  for (const char *at = text, *next; at < end; at = next) {
    next = skip_token(at, end);
    depth += is_token(at, next, "function") || is_token(at, next, "do") || is_token(at, next, "if");
    if (is_token(at, next, "end") && --depth < 0) return false;
    const bool starts_body = (in_parameters && *at == ')') || is_token(at, next, "do") || is_token(at, next, "repeat");
    in_parameters = (in_parameters && !starts_body) || is_token(at, next, "function");
    if (!starts_body && !is_token(at, next, "goto")) continue;
    const char *place = starts_body ? next : at;
    luaL_addlstring(out, copied, (size_t)(place - copied));
    luaL_addstring(out, STEP);
    copied = place;
  }
  luaL_addlstring(out, copied, (size_t)(end - copied));
  return true;
}

/* The line on which the text names a counter, and so could reset it; or 0. */
static int line_of_reserved_name(const char *text, const char *end) {
  for (const char *at = text; at < end; at = skip_token(at, end)) {
    if (*at != *RESERVED || strncmp(at, RESERVED, strlen(RESERVED)) != 0) continue;
    int line = 1;
    while (text < at) line += *text++ == '\n';
    return line;
  }
  return 0;
}

int ondo_lua_load_counted(lua_State *L) {
  size_t size, counted_size;
  const char *text = luaL_checklstring(L, 1, &size), *name = luaL_optstring(L, 2, text);
  luaL_Buffer out;
  luaL_checkany(L, 3);
  ondo_lua_spend(L, (double)size / SOURCE_BYTES_PER_STEP);
  const int line = line_of_reserved_name(text, text + size);
  if (line) {
    lua_pushnil(L);
    lua_pushfstring(L, "%s:%d: names that start with " RESERVED " are Ondo's own", *name == '@' ? name + 1 : "load",
                    line);
    return 2;
  }
  luaL_buffinit(L, &out);
  luaL_addstring(&out, OPENING);
  if (add_counting(&out, text, text + size)) luaL_addstring(&out, CLOSING);
  luaL_pushresult(&out);
  const char *counted = lua_tolstring(L, -1, &counted_size);
  if (luaL_loadbufferx(L, counted, counted_size, name, "t") != LUA_OK) {
    /* A syntax error is best told of the text as it was written. */
    if (luaL_loadbufferx(L, text, size, name, "t") == LUA_OK) lua_pop(L, 1);
    lua_pushnil(L);
    lua_insert(L, -2);
    return 2;
  }
  lua_pushvalue(L, 3);
  lua_setupvalue(L, -2, 1);
  lua_pushcfunction(L, draw_steps);
  lua_call(L, 1, 1);
  return 1;
}
