#include "compile/sets.h"

#include <string.h>

const ondo_script_set ondo_no_scripts = {0};

static ondo_script_set *new_set(ondo_arena *arena, int room) {
  return ondo_arena_allocate(arena, sizeof(ondo_script_set) + sizeof(int) * (size_t)room);
}

const ondo_script_set *ondo_set_of_one(ondo_arena *arena, int script) {
  ondo_script_set *set = new_set(arena, 1);
  set->scripts[set->count++] = script;
  return set;
}

const ondo_script_set *ondo_set_of_range(ondo_arena *arena, int first, int end) {
  ondo_script_set *set = new_set(arena, end - first);
  for (int script = first; script < end; script++) set->scripts[set->count++] = script;
  return set;
}

/* How many of b's scripts a lacks. */
static int count_missing(const ondo_script_set *a, const ondo_script_set *b) {
  int missing = 0;
  for (int j = 0; a != b && j < b->count; j++) missing += !ondo_script_set_has(a, b->scripts[j]);
  return missing;
}

/* From the back, so that adding later scripts does not touch the earlier ones. */
static void merge(ondo_script_set *set, const ondo_script_set *more, int missing) {
  int kept = set->count - 1, taken = more->count - 1;
  set->count += missing;
  for (int to = set->count - 1; to > kept; to--) {
    bool keeps = kept >= 0 && set->scripts[kept] >= more->scripts[taken];
    taken -= keeps && set->scripts[kept] == more->scripts[taken];
    set->scripts[to] = keeps ? set->scripts[kept--] : more->scripts[taken--];
  }
}

static ondo_script_set *copy_with_room(ondo_arena *arena, const ondo_script_set *set, int room) {
  ondo_script_set *copy = new_set(arena, room);
  *copy = (ondo_script_set){set->count, room};
  memcpy(copy->scripts, set->scripts, sizeof(int) * (size_t)set->count);
  return copy;
}

const ondo_script_set *ondo_set_union(ondo_arena *arena, const ondo_script_set *a, const ondo_script_set *b) {
  int missing = count_missing(a, b);
  if (!missing) return a;
  ondo_script_set *set = copy_with_room(arena, a, a->count + missing);
  merge(set, b, missing);
  return set;
}

bool ondo_set_grow(ondo_arena *arena, const ondo_script_set **owner, const ondo_script_set *more) {
  int missing = count_missing(*owner, more), needed = (*owner)->count + missing;
  if (!missing) return false;
  bool has_room = (*owner)->owner == owner && needed <= (*owner)->room;
  ondo_script_set *set = has_room ? (ondo_script_set *)*owner : copy_with_room(arena, *owner, needed + (*owner)->count);
  merge(set, more, missing);
  set->owner = owner;
  *owner = set;
  return true;
}

bool ondo_sets_meet(const ondo_script_set *a, const ondo_script_set *b, int except) {
  const ondo_script_set *few = a->count < b->count ? a : b, *many = few == a ? b : a;
  for (int i = 0; i < few->count; i++)
    if (few->scripts[i] != except && ondo_script_set_has(many, few->scripts[i])) return true;
  return false;
}
