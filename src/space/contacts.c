#include "space/contacts.h"

#include "space/pairs.h"

/* The table's columns. */
enum { LISTENER, OTHER, OTHER_ID, OTHER_SCRIPT, SOLID, POINT /* and then the normal */ };

enum { MOST_TO_INSERT = 24 };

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

void ondo_contacts_add(ondo_space *space, const ondo_contact *contact) {
  ondo_buffer *contacts = &space->contacts;
  if (contacts->size + sizeof *contact > space->most_contact_bytes)
    contacts->failed = true;
  else
    ondo_buffer_append(contacts, contact, sizeof *contact);
}

static bool stands_still(const ondo_runtime *runtime, int script, bool paused) {
  return paused && runtime->settings->scripts[script].clock != ONDO_CLOCK_AWAKE;
}

static void find_triggers(const ondo_runtime *runtime, bool paused) {
  const ondo_outline *outlines = runtime->space->outlines->by_script;
  for (int script = 0; script < runtime->space->script_count; script++) {
    const ondo_script_set *others = outlines[script].listens;
    if (!others || !outlines[script].hitboxes || stands_still(runtime, script, paused)) continue;
    for (int i = 0; i < others->count; i++) {
      const ondo_outline *other = &outlines[others->scripts[i]];
      if (other->hitboxes && !(outlines[script].solid && other->solid))
        ondo_pairs_find(runtime, script, others->scripts[i]);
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
    ondo_contacts_add(space, ONDO_BUFFER_ITEMS(&space->touches, ondo_contact) + i);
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
  return other && !ondo_object_is_disabled(&runtime->state.pools[other->script], other->row) ? ONDO_CONTACT_STAY
                                                                                             : ONDO_CONTACT_EXIT;
}

/* Each is taken to have ended, until it is found again. A listener that is gone or disabled forgets its contacts. */
static void recall_contacts(const ondo_runtime *runtime, const ondo_pool *table, bool paused) {
  const ondo_state *state = &runtime->state;
  for (int i = 0; i < table->count; i++) {
    const ondo_slot *listener = ondo_object_find(state, ondo_pool_column(table, LISTENER)[i]);
    if (!listener || ondo_object_is_disabled(&state->pools[listener->script], listener->row)) continue;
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
    ondo_contacts_add(runtime->space, &contact);
  }
}

/* An edited save may hold any number in place of an id. */
static uint64_t id_key(double id) { return id >= 0 && id < 0x1p63 ? (uint64_t)id : 0; }
static uint64_t listener_key(int script, int row) { return (uint64_t)script << 32 | (uint64_t)row; }

/* Sorts one listener's, of which there are usually few. `spare` has room for twice as many. */
static void order_by_id(const ondo_contact *contacts, ondo_keyed *order, int count, ondo_buffer *spare) {
  const uint64_t listener = order->key;
  ondo_keyed *by_id = ONDO_BUFFER_ITEMS(spare, ondo_keyed);
  for (int i = 0; i < count; i++) {
    const ondo_keyed item = {id_key(contacts[order[i].index].other_id), order[i].row, order[i].index};
    int at = i;
    for (; count <= MOST_TO_INSERT && at > 0 && by_id[at - 1].key > item.key; at--) by_id[at] = by_id[at - 1];
    by_id[at] = item;
  }
  spare->size = sizeof *by_id * (size_t)count;
  if (count > MOST_TO_INSERT) ondo_sort(spare);
  for (int i = 0; i < count; i++) order[i] = (ondo_keyed){listener, by_id[i].row, by_id[i].index};
}

/* By listener and then by the other's id; a contact that was recalled comes just before the same one found anew. */
static bool order_contacts(ondo_space *space) {
  const ondo_contact *contacts = ONDO_BUFFER_ITEMS(&space->contacts, ondo_contact);
  const int count = ONDO_BUFFER_COUNT(&space->contacts, ondo_contact);
  ondo_keyed *order = ondo_buffer_extend(&space->contact_order, sizeof *order * (size_t)count);
  if (!order) return false;
  for (int i = 0; i < count; i++)
    order[i] = (ondo_keyed){listener_key(contacts[i].script, contacts[i].row), contacts[i].row, i};
  if (!ondo_sort(&space->contact_order)) return false;
  order = ONDO_BUFFER_ITEMS(&space->contact_order, ondo_keyed);
  for (int first = 0, end = 0; first < count; first = end) {
    while (end < count && order[end].key == order[first].key) end++;
    if (end - first > 1) order_by_id(contacts, order + first, end - first, &space->inbox);
  }
  return true;
}

/* All that depends on the number of contacts grows at once, and no more often than their buffer does. */
static bool make_room(ondo_runtime *runtime, ondo_pool *table) {
  ondo_space *space = runtime->space;
  const size_t most = space->contacts.capacity / sizeof(ondo_contact), order_size = sizeof(ondo_keyed) * (2 * most + 1);
  return ondo_buffer_reserve(&space->contact_order, order_size) && ondo_buffer_reserve(&space->inbox, order_size) &&
         ondo_pool_reserve(table, runtime->state.memory, (int)most);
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

static void report_failure(ondo_runtime *runtime) {
  const ondo_buffer *contacts = &runtime->space->contacts;
  if (contacts->size < runtime->space->most_contact_bytes) {
    ondo_runtime_out_of_memory(runtime, (ondo_where){0});
    return;
  }
  const ondo_layout *script =
      runtime->state.pools[ONDO_BUFFER_ITEMS(contacts, ondo_contact)[runtime->caps.events - 1].script].layout;
  ondo_report_once(runtime->reporter, ONDO_ERROR, script->where,
                   "there are more than %d contacts, those of '%s' among them; none is heard while that lasts",
                   runtime->caps.events, script->name);
}

void ondo_contacts_update(ondo_runtime *runtime, bool paused) {
  ondo_space *space = runtime->space;
  ondo_pool *table = &runtime->state.pools[space->outlines->contact_table];
  ondo_buffer_clear(&space->contacts);
  ondo_buffer_clear(&space->contact_order);
  space->most_contact_bytes = sizeof(ondo_contact) * (size_t)runtime->caps.events;
  recall_contacts(runtime, table, paused);
  find_triggers(runtime, paused);
  add_touches(space);
  if (space->contacts.failed || !make_room(runtime, table) || !order_contacts(space)) {
    ondo_buffer_clear(&space->contact_order);
    report_failure(runtime);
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
