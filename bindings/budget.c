/* Holds a game's Lua to its steps and its memory. No clock is involved, so a game is stopped at the same place on every
 * machine. counting.c and guards.c do the spending. */
#include "bindings/private.h"

enum {
  STEPS_PER_ALLOCATION = 3,
  BYTES_PER_STEP = 128,
  COLLECTED_BYTES_PER_STEP = 32,
  /* Ondo's own Lua must be able to wind up after a stop, so it is not interrupted for so little. */
  TRIFLING_STEPS = 16,
  STEPS_OF_GRACE = 100000,
  LARGEST_STACK = 32 << 20 /* twice what Lua allows itself */
};

/* ---- Memory ---- */

/* A block that is no object of Lua's may be a stack, which cannot be walked while it is being moved, or a library's
 * buffer, for which Lua would not collect garbage and ask again. So it may pass the cap until the next object or the
 * next ondo_lua_spend. */
static bool may_pass_cap(const ondo_lua *lua, size_t old_size, size_t size) {
  const uint64_t cap = lua->host->caps.lua_memory;
  return size <= LARGEST_STACK || (size <= cap / 2 && lua->bytes - old_size <= cap);
}

static bool may_grow(ondo_lua *lua, bool is_object, size_t old_size, size_t size) {
  ondo_budget *budget = &lua->budget;
  const uint64_t cap = lua->host->caps.lua_memory, growth = size - old_size;
  const bool fits = (growth <= cap && lua->bytes <= cap - growth) || (!is_object && may_pass_cap(lua, old_size, size));
  /* After a refusal Lua collects its garbage and asks again. Only a second refusal, or its giving up, is final. */
  if (!fits && !ondo_budget_stopped(budget)) budget->where = ondo_lua_place_of_allocation(lua);
  budget->outgrown |= budget->refused && (size != budget->refused || !fits);
  budget->refused = fits ? 0 : size;
  if (fits) return true;
  budget->steps += lua->bytes / COLLECTED_BYTES_PER_STEP;
  return false;
}

/* The counters are in the game's code, and Ondo's own Lua may be given endless work without running any of that. A load
 * that fails needs nothing tidied, so it can be stopped anywhere. */
static bool load_is_overdue(ondo_lua *lua, const void *block) {
  ondo_budget *budget = &lua->budget;
  if (budget->steps <= lua->host->caps.lua_steps + STEPS_OF_GRACE || !lua->source || block) return false;
  if (!ondo_budget_stopped(budget)) {
    budget->where = ondo_lua_place_of_allocation(lua);
    budget->spent = true;
  }
  return true;
}

void *ondo_lua_reallocate(void *user, void *block, size_t old_size, size_t new_size) {
  ondo_lua *lua = user;
  /* For a new object Lua gives its type in place of the old size. */
  const bool is_object = !block && old_size;
  if (!block) old_size = 0;
  if (new_size > old_size && (load_is_overdue(lua, block) || !may_grow(lua, is_object, old_size, new_size)))
    return NULL;
  void *resized = ondo_heap_resize(&lua->heap, block, old_size, new_size);
  if (new_size && !resized) {
    lua->out_of_memory = true;
    return NULL;
  }
  if (new_size > old_size) lua->budget.steps += STEPS_PER_ALLOCATION + (new_size - old_size) / BYTES_PER_STEP;
  lua->bytes += new_size - old_size;
  return resized;
}

/* ---- Steps ---- */

double ondo_lua_steps_left(const ondo_lua *lua) {
  return (double)lua->host->caps.lua_steps - (double)lua->budget.steps;
}

void ondo_lua_spend(lua_State *L, double steps) {
  ondo_lua *lua = ondo_lua_of(L);
  ondo_budget *budget = &lua->budget;
  if (!(steps >= TRIFLING_STEPS)) {
    budget->steps += steps > 0 ? (uint64_t)steps : 0;
    return;
  }
  if (!ondo_budget_stopped(budget)) {
    if (lua->bytes > lua->host->caps.lua_memory) {
      budget->steps += lua->bytes / COLLECTED_BYTES_PER_STEP;
      lua_gc(L, LUA_GCCOLLECT);
      budget->outgrown |= lua->bytes > lua->host->caps.lua_memory;
    }
    budget->spent = steps > ondo_lua_steps_left(lua);
    if (!ondo_budget_stopped(budget)) {
      budget->steps += (uint64_t)steps;
      return;
    }
    budget->where = ondo_lua_where(lua, ondo_lua_here(L));
  }
  lua_pushliteral(L, "this Lua has been stopped");
  lua_error(L);
}

void ondo_lua_report_stop(const ondo_lua *lua, ondo_where otherwise, const char *suffix) {
  const ondo_host *host = lua->host;
  const ondo_where where = lua->budget.where.file ? lua->budget.where : otherwise;
  if (lua->budget.refused || lua->budget.outgrown)
    ondo_report(host->reporter, ONDO_ERROR, where,
                "this Lua was stopped because it needs more than " ONDO_SIZE_FORMAT
                "; does something grow without end?%s",
                ONDO_SIZE(host->caps.lua_memory), suffix);
  else
    ondo_report(host->reporter, ONDO_ERROR, where, "this Lua was stopped after %llu steps; is a loop endless?%s",
                (unsigned long long)host->caps.lua_steps, suffix);
}
