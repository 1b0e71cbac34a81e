/* Carrying over the cells whose numbers the compiler chose: states, actions and waits. */
#include "base/hash.h"
#include "state/carry.h"

#include <math.h>

/* A meaning in the new schema. Those of one name are a list, in written order. */
typedef struct place {
  const ondo_legend *legend;
  const ondo_meaning *meaning;
  struct place *next;
} place;

/* What becomes of an old meaning. */
typedef struct route {
  const place *to; /* NULL if it is gone */
  bool known, restarts;
  const char *lack;   /* a field for want of which the wait cannot go on */
  int taken, dropped; /* rows */
} route;

typedef struct translator {
  ondo_carry *carry;
  const ondo_pool *from, *to;
  const bool *stale;
  ondo_map places, noted;
} translator;

static uint64_t group_key(const ondo_legend *legend) {
  return ondo_hash_add(ondo_hash_add(ondo_name_key(legend->noun), ondo_name_key(legend->owner)), legend->kind);
}

static void fill(const ondo_pool *pool, int column, double cell) {
  for (int row = 0; row < pool->count; row++) ondo_pool_column(pool, column)[row] = cell;
}

/* Empties the legend's columns, and lists its meanings before those that are listed already. */
static void open_legend(translator *t, const ondo_legend *legend) {
  fill(t->to, legend->column, 0);
  if (legend->wake) fill(t->to, legend->wake, INFINITY);
  if (legend->real_wake) fill(t->to, legend->real_wake, INFINITY);
  for (int i = ONDO_LENGTH(legend->meanings) - 1; i >= 0; i--) {
    const ondo_meaning *meaning = &legend->meanings[i];
    if (!meaning->name) continue;
    uint64_t group = group_key(legend), name = ondo_name_key(meaning->name);
    ondo_map_put(&t->places, group, name,
                 ONDO_BOX(t->carry->arena, place, legend, meaning, ondo_map_get(&t->places, group, name)));
  }
}

static const place *namesakes(const translator *t, const ondo_legend *legend, const ondo_meaning *old) {
  return ondo_map_get(&t->places, group_key(legend), ondo_name_key(old->name));
}

static bool same_loops(const ondo_meaning *a, const ondo_meaning *b) {
  return a->around && b->around ? !strcmp(a->around, b->around) : a->around == b->around;
}

/* NULL if all that it needs was carried over. A value that nothing reads has no field. */
static const char *find_lack(const translator *t, const ondo_meaning *meaning) {
  for (const ondo_need *need = meaning->needs; need; need = need->next) {
    const ondo_field *field = ondo_layout_find(t->to->layout, need->field);
    if (field && t->stale[field->column]) return field->name;
  }
  return NULL;
}

static route find_route(const translator *t, const ondo_legend *legend, const ondo_meaning *old) {
  route found = {.known = true, .restarts = true};
  for (const place *p = namesakes(t, legend, old); p; p = p->next) {
    const ondo_meaning *meaning = p->meaning;
    bool alike = same_loops(meaning, old);
    if (alike && meaning->rank == old->rank && meaning->loop == old->loop && meaning->shape == old->shape) {
      found.lack = find_lack(t, meaning);
      if (!found.lack) return (route){p, true};
    }
    /* The loop of the same rank, or the last if there are now fewer. Of its two starts, the one that goes on with the
     * counters around it comes second. */
    if (meaning->rank == 0 && meaning->loop <= old->loop && (!meaning->around || (alike && !find_lack(t, meaning))))
      found.to = p;
  }
  return found;
}

static bool holds(const translator *t, const struct ondo_condition *condition, int row) {
  double cell = ondo_pool_column(t->to, condition->column)[row];
  return !condition->column || (cell >= condition->first && cell <= condition->last);
}

static void take_route(const translator *t, const ondo_legend *old, route *r, int row) {
  if (!r->to || !holds(t, &r->to->meaning->only_if, row)) {
    r->dropped++;
    return;
  }
  const ondo_legend *legend = r->to->legend;
  int index = (int)(r->to->meaning - legend->meanings);
  double *cell = ondo_pool_column(t->to, legend->column) + row;
  *cell = legend->kind == ONDO_LEGEND_SET ? (double)((uint64_t)*cell | (uint64_t)1 << index) : index + 1;
  r->taken++;
  if (legend->kind != ONDO_LEGEND_WAIT) return;
  /* No clock is ever below zero, so the loop starts in the next Resume phase. */
  ondo_pool_column(t->to, legend->wake)[row] = r->restarts ? 0 : ondo_pool_column(t->from, old->wake)[row];
  if (legend->real_wake && old->real_wake && !r->restarts)
    ondo_pool_column(t->to, legend->real_wake)[row] = ondo_pool_column(t->from, old->real_wake)[row];
}

static const char *objects(const translator *t, int count) {
  return ondo_arena_print(t->carry->arena, "%d object%s of '%s'", count, count == 1 ? "" : "s", t->to->layout->name);
}

static const char *title_of(const ondo_meaning *meaning) { return meaning->title ? meaning->title : meaning->name; }

/* Of a field such as "@kept.On.Ready#1:Local.aim.0", "Local.aim"; NULL unless it is a Local or event value of the run.
 */
static const char *name_in_run(const translator *t, const ondo_field *field, const char *prefix) {
  if (strncmp(field->name, prefix, strlen(prefix)) != 0) return NULL;
  const char *name = field->name + strlen(prefix), *after_routine = strstr(name, ":Local.");
  if (after_routine) name = after_routine + 1;
  if (strncmp(name, "Local.", strlen("Local.")) != 0 && strncmp(name, "Event.", strlen("Event.")) != 0) return NULL;
  const char *last = strrchr(name, '.');
  bool is_component = last != strchr(name, '.') && strlen(last) == 2;
  return is_component ? ondo_arena_print(t->carry->arena, "%.*s", (int)(last - name), name) : name;
}

static void note_reset_values(translator *t, const ondo_meaning *meaning) {
  const char *prefix = ondo_arena_print(t->carry->arena, ONDO_KEPT_PREFIX "%s:", meaning->name);
  ONDO_EACH (field, t->to->layout->fields) {
    const char *name = t->stale[field->column] ? name_in_run(t, field, prefix) : NULL;
    if (!name || ondo_map_get(&t->noted, ondo_name_key(prefix), ondo_name_key(name))) continue;
    ondo_map_put(&t->noted, ondo_name_key(prefix), ondo_name_key(name), field);
    bool is_local = *name == 'L';
    ondo_carry_add_note(t->carry, meaning->where, "%s%s is new or has changed its type, so %s goes on with it reset",
                        is_local ? "" : "the event's ", is_local ? name : name + strlen("Event."), title_of(meaning));
  }
}

static void note_route(translator *t, const ondo_legend *legend, const ondo_meaning *old, const route *r) {
  ondo_where where = t->to->layout->where;
  const char *lack = r->lack ? ondo_arena_print(t->carry->arena, "lacks its '%s'", strrchr(r->lack, ':') + 1) : NULL;
  if (r->restarts && r->taken)
    ondo_carry_add_note(t->carry, r->to->meaning->where, "%s %s, so it starts over at this loop, in %s", title_of(old),
                        lack ? lack : "has changed", objects(t, r->taken));
  if (r->taken && legend->kind == ONDO_LEGEND_WAIT) note_reset_values(t, r->to->meaning);
  if (!r->dropped) return;
  const place *heir = namesakes(t, legend, old);
  if (legend->kind == ONDO_LEGEND_WAIT)
    ondo_carry_add_note(t->carry, heir ? heir->meaning->where : where, "%s %s, so its wait is dropped, in %s",
                        title_of(old), lack ? lack : "has changed or is gone", objects(t, r->dropped));
  else
    ondo_carry_add_note(t->carry, where, "the %s '%s'%s%s%s is gone, and is dropped from %s", legend->noun, old->name,
                        *legend->owner ? " of '" : "", legend->owner, *legend->owner ? "'" : "",
                        objects(t, r->dropped));
}

static void carry_legend(translator *t, const ondo_legend *old) {
  route *routes = ONDO_NEW(t->carry->arena, route, ONDO_LENGTH(old->meanings));
  const double *cells = ondo_pool_column(t->from, old->column);
  for (int row = 0; row < t->from->count; row++)
    for (int i = ondo_legend_next(old, cells[row], 0); i >= 0; i = ondo_legend_next(old, cells[row], i + 1)) {
      if (!routes[i].known) routes[i] = find_route(t, old, &old->meanings[i]);
      take_route(t, old, &routes[i], row);
    }
  ONDO_EACH (meaning, old->meanings) note_route(t, old, meaning, &routes[meaning - old->meanings]);
}

static uint64_t column_key(const ondo_layout *layout, int column) {
  return ondo_name_key(ondo_layout_field_at(layout, column)->name);
}

/* A basis with a noun stands for something that has lost its progress if the column is gone. */
static void compare_bases(const translator *t, bool *stale) {
  ondo_map bases = {t->carry->arena};
  ONDO_EACH (legend, t->to->layout->legends)
    if (legend->kind == ONDO_LEGEND_BASIS) ondo_map_put(&bases, column_key(t->to->layout, legend->column), 0, legend);
  ONDO_EACH (old, t->from->layout->legends) {
    if (old->kind != ONDO_LEGEND_BASIS) continue;
    const ondo_legend *legend = ondo_map_get(&bases, column_key(t->from->layout, old->column), 0);
    if (legend) stale[legend->column] |= legend->basis != old->basis;
    if (legend || !*old->noun || ondo_map_get(&bases, group_key(old), 1)) continue;
    ondo_map_put(&bases, group_key(old), 1, old);
    ondo_carry_add_note(t->carry, t->to->layout->where, "the %s '%s' has changed or is gone, and is reset in %s",
                        old->noun, old->owner, objects(t, t->to->count));
  }
}

void ondo_carry_meanings(ondo_carry *carry, const ondo_pool *from, int script) {
  translator t = {carry, from, &carry->to->pools[script], carry->stale[script], {carry->arena}, {carry->arena}};
  compare_bases(&t, carry->stale[script]);
  ONDO_EACH (legend, t.to->layout->legends)
    if (legend->kind != ONDO_LEGEND_BASIS) open_legend(&t, legend);
  /* Waits come last, because they depend on the states. */
  for (ondo_legend_kind kind = 0; kind <= ONDO_LEGEND_WAIT; kind++)
    ONDO_EACH (old, from->layout->legends)
      if (old->kind == kind) carry_legend(&t, old);
}
