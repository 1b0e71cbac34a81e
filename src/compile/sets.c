#include "compile/sets.h"

const ondo_script_set ondo_no_scripts = {0};

static ondo_script_set *new_set(ondo_arena *arena, int room) {
  return ondo_arena_allocate(arena, sizeof(ondo_script_set) + sizeof(int) * (size_t)room);
}

const ondo_script_set *ondo_set_of_one(ondo_arena *arena, int script) {
  ondo_script_set *set = new_set(arena, 1);
  set->scripts[set->count++] = script;
  return set;
}

const ondo_script_set *ondo_set_of_all(ondo_arena *arena, int script_count) {
  ondo_script_set *set = new_set(arena, script_count);
  for (; set->count < script_count; set->count++) set->scripts[set->count] = set->count;
  return set;
}

const ondo_script_set *ondo_set_union(ondo_arena *arena, const ondo_script_set *a, const ondo_script_set *b) {
  int added = 0;
  for (int j = 0; a != b && j < b->count; j++) added += !ondo_script_set_has(a, b->scripts[j]);
  if (!added) return a;
  ondo_script_set *set = new_set(arena, a->count + added);
  for (int i = 0, j = 0; i < a->count || j < b->count;) {
    int next = j == b->count || (i < a->count && a->scripts[i] < b->scripts[j]) ? a->scripts[i] : b->scripts[j];
    set->scripts[set->count++] = next;
    i += i < a->count && a->scripts[i] == next;
    j += j < b->count && b->scripts[j] == next;
  }
  return set;
}

bool ondo_sets_meet(const ondo_script_set *a, const ondo_script_set *b, int except) {
  for (int i = 0; b->count && i < a->count; i++)
    if (a->scripts[i] != except && ondo_script_set_has(b, a->scripts[i])) return true;
  return false;
}
