#include "space/contacts.h"

/* The table's columns. */
enum { LISTENER, OTHER, OTHER_ID, OTHER_SCRIPT, SOLID, POINT /* and then the normal */ };

enum { FEWEST_FOR_A_GRID = 4, USUAL_CELLS = 4, MOST_CONTACTS = 1 << 24 };

int ondo_contacts_declare(ondo_schema *schema, ondo_arena *arena) {
  ondo_type vector = ondo_pose_field(schema->dimensions, ONDO_POSITION).type;
  const ondo_field fields[] = {{"@listener", ONDO_TYPE_OBJECT},
                               {"@other", ONDO_TYPE_OBJECT},
                               {"@other_id", ONDO_TYPE_NUMBER},
                               {"@other_script", ONDO_TYPE_TEXT},
                               {"@solid", ONDO_TYPE_BOOL},
                               {"@point", vector},
                               {"@normal", vector}};
  int table = ondo_schema_add_table(schema, arena, "@contacts");
  for (int i = 0; i < ONDO_COUNT(fields); i++) ondo_layout_add(&schema->pools[table], arena, fields[i], NULL);
  return table;
}

static void add_contact(ondo_space *space, const ondo_contact *contact) {
  if (ONDO_BUFFER_COUNT(&space->contacts, ondo_contact) < MOST_CONTACTS)
    ondo_buffer_append(&space->contacts, contact, sizeof *contact);
  else
    space->contacts.failed = true;
}

/* ---- Finding overlaps ---- */

/* The objects of one script, on one side of a search. */
typedef struct side {
  int script;
  const ondo_pool *pool;
  const ondo_outline *outline;
} side;

/* The smaller side goes into the grid, its boxes grown by the other's reach. Each of the larger side then needs only
 * its position, and one cell. */
typedef struct search {
  ondo_space *space;
  int dimensions;
  side few, many;
  bool few_listen;
} search;

typedef struct bounds {
  ondo_point low, high;
  int row;
} bounds;

static bool takes_part(const ondo_pool *pool, int row) {
  return !pool->disabled || !(ondo_object_status(pool, row) & ONDO_STATUS_DISABLED);
}

static ondo_frame frame_of(const side *objects, int row, int dimensions) {
  ondo_pose pose = ondo_pose_read(objects->pool, ONDO_COLUMN_TRANSFORM, row, dimensions);
  return ondo_frame_of(&pose, dimensions);
}

static void test_pair(const search *s, const side *listener, int row, const side *other, int other_row) {
  ondo_frame own_frame = frame_of(listener, row, s->dimensions),
             other_frame = frame_of(other, other_row, s->dimensions);
  ONDO_EACH (own, listener->outline->hitboxes)
    ONDO_EACH (theirs, other->outline->hitboxes) {
      ondo_solid a = ondo_solid_place(own, &own_frame, s->dimensions),
                 b = ondo_solid_place(theirs, &other_frame, s->dimensions);
      if (!(ondo_solid_gap(&a, &b).width < -ONDO_SKIN)) continue;
      add_contact(s->space,
                  &(ondo_contact){ondo_pool_column(other->pool, ONDO_COLUMN_HANDLE)[other_row],
                                  ondo_pool_column(other->pool, ONDO_COLUMN_ID)[other_row], other->pool->layout->name,
                                  ondo_solid_meeting(&a, &b), ONDO_CONTACT_ENTER, listener->script, row});
      return;
    }
}

static void consider(const search *s, const bounds *box, int row) {
  for (int i = 0; i < s->dimensions; i++) {
    double at = ondo_pool_column(s->many.pool, ONDO_COLUMN_TRANSFORM + i)[row];
    if (!(at >= box->low.at[i] && at <= box->high.at[i])) return;
  }
  if (!takes_part(s->many.pool, row) || (s->few.script == s->many.script && box->row == row)) return;
  if (s->few_listen)
    test_pair(s, &s->few, box->row, &s->many, row);
  else
    test_pair(s, &s->many, row, &s->few, box->row);
}

/* An object of infinite size touches nothing, so it does not count. */
static double farthest_reach(const side *objects, int dimensions) {
  double largest = 0;
  for (int i = 0; i < dimensions; i++) {
    const double *scales = ondo_pool_column(objects->pool, ONDO_COLUMN_TRANSFORM + ondo_scale_cell(dimensions) + i);
    for (int row = 0; row < objects->pool->settled; row++)
      if (fabs(scales[row]) > largest && fabs(scales[row]) < INFINITY) largest = fabs(scales[row]);
  }
  return objects->outline->reach * largest;
}

static bounds bounds_of(const search *s, int row, double margin) {
  ondo_frame frame = frame_of(&s->few, row, s->dimensions);
  bounds box = {{{INFINITY, INFINITY, INFINITY}}, {{-INFINITY, -INFINITY, -INFINITY}}, row};
  ONDO_EACH (hitbox, s->few.outline->hitboxes) {
    ondo_solid solid = ondo_solid_place(hitbox, &frame, s->dimensions);
    for (int i = 0; i < s->dimensions; i++) {
      double reach = ondo_solid_reach(&solid, (ondo_point){{i == 0, i == 1, i == 2}}) + margin;
      if (solid.centre.at[i] - reach < box.low.at[i]) box.low.at[i] = solid.centre.at[i] - reach;
      if (solid.centre.at[i] + reach > box.high.at[i]) box.high.at[i] = solid.centre.at[i] + reach;
    }
  }
  return box;
}

/* Cells are as large as a box's shorter side tends to be, so a long wall does not coarsen the grid. */
static bool fill_grid(const search *s, const bounds *boxes, int count) {
  int axis = ondo_grid_axis(s->dimensions);
  double crowding = 0;
  for (int i = 0; i < count; i++) {
    double width = boxes[i].high.at[0] - boxes[i].low.at[0], height = boxes[i].high.at[axis] - boxes[i].low.at[axis];
    if (width > 0 && height > 0) crowding += 1 / (width < height ? width : height);
  }
  bool filled = ondo_grid_reset(&s->space->grid, count / crowding, USUAL_CELLS * 2 * count);
  for (int i = 0; filled && i < count; i++)
    filled = ondo_grid_add(&s->space->grid, (double[]){boxes[i].low.at[0], boxes[i].low.at[axis]},
                           (double[]){boxes[i].high.at[0], boxes[i].high.at[axis]}, i);
  return filled;
}

static void find_overlaps(const search *s) {
  ondo_space *space = s->space;
  double margin = farthest_reach(&s->many, s->dimensions);
  ondo_buffer_clear(&space->bounds);
  bounds *boxes = ondo_buffer_extend(&space->bounds, sizeof *boxes * (size_t)s->few.pool->settled);
  int count = 0;
  space->contacts.failed |= !boxes;
  for (int row = 0; boxes && row < s->few.pool->settled; row++)
    if (takes_part(s->few.pool, row)) boxes[count++] = bounds_of(s, row, margin);

  /* Without memory for a grid the answer is the same, only slower. */
  if (count < FEWEST_FOR_A_GRID || !fill_grid(s, boxes, count)) {
    for (int i = 0; i < count; i++)
      for (int row = 0; row < s->many.pool->settled; row++) consider(s, &boxes[i], row);
    return;
  }
  const ondo_grid grid = space->grid;
  const double *xs = ondo_pool_column(s->many.pool, ONDO_COLUMN_TRANSFORM);
  const double *ys = ondo_pool_column(s->many.pool, ONDO_COLUMN_TRANSFORM + ondo_grid_axis(s->dimensions));
  for (int row = 0, end = s->many.pool->settled; row < end; row++) {
    int x = ondo_grid_cell(&grid, xs[row]), y = ondo_grid_cell(&grid, ys[row]);
    ONDO_GRID_EACH (entry, &grid, *ondo_grid_bucket(&grid, x, y))
      if (entry->x == x && entry->y == y) consider(s, &boxes[entry->item], row);
    ONDO_GRID_EACH (entry, &grid, grid.everywhere) consider(s, &boxes[entry->item], row);
  }
}

static side side_of(const ondo_runtime *runtime, int script) {
  return (side){script, &runtime->state.pools[script], &runtime->space->outlines->by_script[script]};
}

static bool stands_still(const ondo_runtime *runtime, int script, bool paused) {
  return paused && runtime->settings->scripts[script].clock != ONDO_CLOCK_AWAKE;
}

static void find_all(const ondo_runtime *runtime, bool paused) {
  for (int script = 0; script < runtime->space->script_count; script++) {
    side listener = side_of(runtime, script);
    const ondo_script_set *others = listener.outline->listens;
    if (!others || !listener.outline->hitboxes || !listener.pool->settled || stands_still(runtime, script, paused))
      continue;
    for (int i = 0; i < others->count; i++) {
      side other = side_of(runtime, others->scripts[i]);
      bool few_listen = listener.pool->settled <= other.pool->settled;
      if (other.outline->hitboxes && other.pool->settled && !(listener.outline->solid && other.outline->solid))
        find_overlaps(&(search){runtime->space, runtime->state.schema->dimensions, few_listen ? listener : other,
                                few_listen ? other : listener, few_listen});
    }
  }
}

/* ---- Collisions ---- */

static bool add_half(ondo_runtime *runtime, double listener, double other, const ondo_touch *touch, double sign) {
  const ondo_state *state = &runtime->state;
  const ondo_slot *own = ondo_object_find(state, listener), *theirs = ondo_object_find(state, other);
  const ondo_script_set *felt = runtime->space->outlines->by_script[own->script].feels;
  if (!felt || !ondo_script_set_has(felt, theirs->script)) return true;
  /* Added to zero, so that it holds no -0 whichever way round the pair came. */
  ondo_point normal = ondo_point_add((ondo_point){{0}}, touch->normal, sign);
  ondo_contact contact = {other,
                          *ondo_object_cell(state, theirs, ONDO_COLUMN_ID),
                          state->pools[theirs->script].layout->name,
                          touch->point,
                          ONDO_CONTACT_ENTER,
                          own->script,
                          own->row,
                          true,
                          normal};
  return ondo_buffer_append(&runtime->space->touches, &contact, sizeof contact);
}

bool ondo_contacts_add_touch(ondo_runtime *runtime, const ondo_touch *touch) {
  return add_half(runtime, touch->a, touch->b, touch, 1) && add_half(runtime, touch->b, touch->a, touch, -1);
}

static void add_touches(ondo_space *space) {
  for (int i = 0; !space->solids_rest && i < ONDO_BUFFER_COUNT(&space->touches, ondo_contact); i++)
    add_contact(space, ONDO_BUFFER_ITEMS(&space->touches, ondo_contact) + i);
}

/* Of two reports of one pair, the one that holds the listener up best counts, in whichever order they came. */
static bool outranks(const ondo_contact *a, const ondo_contact *b) {
  if (a->normal.at[1] != b->normal.at[1]) return a->normal.at[1] > b->normal.at[1];
  for (int i = 0; i < 3; i++) {
    if (a->normal.at[i] != b->normal.at[i]) return a->normal.at[i] > b->normal.at[i];
    if (a->point.at[i] != b->point.at[i]) return a->point.at[i] > b->point.at[i];
  }
  return false;
}

/* ---- Comparing with the tick before ---- */

static ondo_contact_stage presumed_stage(const ondo_runtime *runtime, const ondo_contact *contact, bool paused) {
  if (stands_still(runtime, contact->script, paused)) return ONDO_CONTACT_DORMANT;
  if (!contact->solid || !runtime->space->solids_rest) return ONDO_CONTACT_EXIT;
  const ondo_slot *other = ondo_object_find(&runtime->state, contact->other);
  return other && takes_part(&runtime->state.pools[other->script], other->row) ? ONDO_CONTACT_STAY : ONDO_CONTACT_EXIT;
}

/* Each is taken to have ended, until it is found again. A listener that is gone or disabled forgets its contacts. */
static void recall_contacts(const ondo_runtime *runtime, const ondo_pool *table, bool paused) {
  const ondo_state *state = &runtime->state;
  for (int i = 0; i < table->count; i++) {
    const ondo_slot *listener = ondo_object_find(state, ondo_pool_column(table, LISTENER)[i]);
    if (!listener || !takes_part(&state->pools[listener->script], listener->row)) continue;
    ondo_contact contact = {ondo_pool_column(table, OTHER)[i],
                            ondo_pool_column(table, OTHER_ID)[i],
                            ondo_texts_get(state->texts, (int)ondo_pool_column(table, OTHER_SCRIPT)[i]),
                            .script = listener->script,
                            listener->row,
                            ondo_pool_column(table, SOLID)[i] != 0};
    contact.stage = presumed_stage(runtime, &contact, paused);
    for (int axis = 0, dimensions = state->schema->dimensions; axis < dimensions; axis++) {
      contact.point.at[axis] = ondo_pool_column(table, POINT + axis)[i];
      contact.normal.at[axis] = ondo_pool_column(table, POINT + dimensions + axis)[i];
    }
    add_contact(runtime->space, &contact);
  }
}

/* An edited save may hold any number in place of an id. */
static uint64_t id_key(double id) { return id >= 0 && id < 0x1p63 ? (uint64_t)id : 0; }
static uint64_t listener_key(int script, int row) { return (uint64_t)script << 32 | (uint64_t)row; }

/* By listener and then by the other's id; a contact that was recalled comes just before the same one found anew. */
static bool order_contacts(ondo_space *space) {
  const ondo_contact *contacts = ONDO_BUFFER_ITEMS(&space->contacts, ondo_contact);
  int count = ONDO_BUFFER_COUNT(&space->contacts, ondo_contact);
  ondo_keyed *order = ondo_buffer_extend(&space->contact_order, sizeof *order * (size_t)count);
  if (!order) return false;
  for (int i = 0; i < count; i++) order[i] = (ondo_keyed){id_key(contacts[i].other_id), contacts[i].row, i};
  if (!ondo_sort(&space->contact_order)) return false;
  order = ONDO_BUFFER_ITEMS(&space->contact_order, ondo_keyed);
  for (int i = 0; i < count; i++) order[i].key = listener_key(contacts[order[i].index].script, order[i].row);
  return ondo_sort(&space->contact_order) && ondo_buffer_reserve(&space->inbox, space->contact_order.size + 1);
}

static void keep_contact(const ondo_runtime *runtime, ondo_pool *table, const ondo_contact *contact) {
  int row = table->count++;
  ondo_pool_column(table, LISTENER)[row] =
      ondo_pool_column(&runtime->state.pools[contact->script], ONDO_COLUMN_HANDLE)[contact->row];
  ondo_pool_column(table, OTHER)[row] = contact->other;
  ondo_pool_column(table, OTHER_ID)[row] = contact->other_id;
  ondo_pool_column(table, OTHER_SCRIPT)[row] = ondo_text_id(contact->other_script);
  ondo_pool_column(table, SOLID)[row] = contact->solid;
  for (int axis = 0, dimensions = runtime->state.schema->dimensions; axis < dimensions; axis++) {
    ondo_pool_column(table, POINT + axis)[row] = contact->point.at[axis];
    ondo_pool_column(table, POINT + dimensions + axis)[row] = contact->normal.at[axis];
  }
}

static bool same_pair(const ondo_contact *a, const ondo_contact *b) {
  return a->script == b->script && a->row == b->row && a->other_id == b->other_id && a->solid == b->solid;
}

/* Folds a contact that was found into an earlier one of the same pair. */
static void merge(ondo_contact *first, ondo_contact *again) {
  if (first->stage == ONDO_CONTACT_EXIT || outranks(again, first)) {
    first->point = again->point;
    first->normal = again->normal;
  }
  if (first->stage == ONDO_CONTACT_EXIT) first->stage = ONDO_CONTACT_STAY;
  again->stage = ONDO_CONTACT_DORMANT;
}

void ondo_contacts_update(ondo_runtime *runtime, bool paused) {
  ondo_space *space = runtime->space;
  ondo_pool *table = &runtime->state.pools[space->outlines->contact_table];
  ondo_buffer_clear(&space->contacts);
  ondo_buffer_clear(&space->contact_order);
  recall_contacts(runtime, table, paused);
  find_all(runtime, paused);
  add_touches(space);
  /* As much as the buffer has, so that the table grows no more often than that does. */
  if (space->contacts.failed || !order_contacts(space) ||
      !ondo_pool_reserve(table, runtime->state.memory, (int)(space->contacts.capacity / sizeof(ondo_contact)))) {
    ondo_buffer_clear(&space->contact_order);
    ondo_runtime_out_of_memory(runtime, (ondo_where){0});
    return;
  }

  ondo_contact *contacts = ONDO_BUFFER_ITEMS(&space->contacts, ondo_contact);
  const ondo_keyed *order = ONDO_BUFFER_ITEMS(&space->contact_order, ondo_keyed);
  table->count = 0;
  for (int i = 0, count = ONDO_BUFFER_COUNT(&space->contact_order, ondo_keyed); i < count;) {
    ondo_contact *contact = &contacts[order[i++].index];
    while (i < count && same_pair(contact, &contacts[order[i].index])) merge(contact, &contacts[order[i++].index]);
    if (contact->stage != ONDO_CONTACT_EXIT) keep_contact(runtime, table, contact);
  }
}

static bool is_of_kind(const ondo_runtime *runtime, const char *script, const ondo_script_set *kind) {
  for (int i = 0; kind && i < kind->count; i++)
    if (runtime->state.pools[kind->scripts[i]].layout->name == script) return true;
  return !kind;
}

void ondo_contacts_fill_inbox(ondo_runtime *runtime, int script, const ondo_contact_filter *filter) {
  const ondo_space *space = runtime->space;
  const ondo_keyed *order = ONDO_BUFFER_ITEMS(&space->contact_order, ondo_keyed);
  ondo_keyed *inbox = ONDO_BUFFER_ITEMS(&space->inbox, ondo_keyed);
  int count = ONDO_BUFFER_COUNT(&space->contact_order, ondo_keyed),
      end = ondo_first_at_least(order, count, listener_key(script + 1, 0));
  runtime->inbox = inbox;
  runtime->inbox_count = 0;
  for (int i = ondo_first_at_least(order, count, listener_key(script, 0)); i < end; i++) {
    const ondo_contact *contact = ONDO_BUFFER_ITEMS(&space->contacts, ondo_contact) + order[i].index;
    if (contact->stage == filter->stage && contact->solid == filter->solid &&
        is_of_kind(runtime, contact->other_script, filter->kind))
      inbox[runtime->inbox_count++] = order[i];
  }
}
