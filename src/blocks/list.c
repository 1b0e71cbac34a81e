#include "blocks/list.h"

#include "blocks/families.h"
#include "blocks/random.h"
#include "compile/variables.h"
#include "runtime/format.h"

enum { LONGEST_LIST = 1 << 20 };

/* ---- At run time. A kernel's first argument is the list's owner. ---- */

typedef struct ondo_list_site {
  ondo_type type;
  int capacity;
  ondo_place place;
  const ondo_accessor *accessor;
  const double *constant;
  const char *title;
  bool warns; /* by itself; otherwise its last result asks for a warning, which a batch can put in order */
  const struct ondo_list_site *source;
} list_site;

typedef struct list {
  double *length; /* NULL if the owner is gone or has no such list */
  size_t stride;
  int count, capacity, width;
} list;

ONDO_INLINE list open_list(const ondo_kernel_call *call, const list_site *site, double owner) {
  const ondo_state *state = &call->runtime->state;
  list found = {(double *)site->constant, 1, 0, site->capacity, ondo_type_width(site->type)};
  if (site->accessor) {
    const ondo_slot *object = ondo_object_find(state, owner);
    int column = object ? ondo_accessor_column(site->accessor, object->script) : 0;
    if (!column) return found;
    ondo_will_change(call->runtime, object);
    found.length = ondo_object_cell(state, object, column);
    found.stride = state->pools[object->script].stride;
    found.capacity = site->accessor->spots[object->script - site->accessor->first].capacity;
  } else if (site->place.kind == ONDO_PLACE_COLUMN) {
    found.length = ondo_pool_column(&state->pools[call->script], site->place.index) + call->row;
    found.stride = state->pools[call->script].stride;
  } else if (!site->constant) {
    found.length = &state->globals[site->place.index];
  }
  found.count = (int)*found.length;
  return found;
}

const double *ondo_list_cells(const ondo_kernel_call *call, const list_site *site, double owner, size_t *stride) {
  list items = open_list(call, site, owner);
  *stride = items.stride;
  return items.length;
}

ONDO_INLINE list open_first(const ondo_kernel_call *call) { return open_list(call, call->data, call->in[0]); }

static double *cell(const list *items, int index, int component) {
  return items->length + (size_t)(1 + index * items->width + component) * items->stride;
}

static void put(const list *items, int index, const double *value, size_t stride) {
  for (int i = 0; i < items->width; i++) *cell(items, index, i) = value[(size_t)i * stride];
}

/* Why a list refuses: this, or its capacity when it lacks room. */
enum { NO_SUCH_ITEM = -1 };

static void report_refusal(const ondo_kernel_call *call, double why, double index) {
  const list_site *site = call->data;
  ondo_runtime *runtime = call->runtime;
  if (why != NO_SUCH_ITEM) {
    ondo_report_once(runtime->reporter, ONDO_WARNING, call->where,
                     "%s has room for only %d item%s; the write is dropped", site->title, (int)why,
                     why == 1 ? "" : "s");
    return;
  }
  ondo_buffer_clear(&runtime->line);
  ondo_format_number(&runtime->line, index);
  ondo_report_once(runtime->reporter, ONDO_WARNING, call->where,
                   "%s has no item %s; an index out of range reads zero and writes nothing", site->title,
                   ondo_buffer_text(&runtime->line));
}

static void warn(ondo_kernel_call *call) { report_refusal(call, call->in[0], call->in[1]); }

/* An index, where there is one, is the kernel's second argument. */
static void refuse(ondo_kernel_call *call, const list *items, int result, int why) {
  if (!items->length) return;
  if (((const list_site *)call->data)->warns)
    report_refusal(call, why, call->in[1]);
  else
    call->out[result] = why;
}

/* From 0, or -1 unless `index` is a whole number from 1 to `last`. */
static int position_of(double index, int last) {
  return index >= 1 && index <= last && index == (int)index ? (int)index - 1 : -1;
}

static void count_items(ondo_kernel_call *call) { call->out[0] = open_first(call).count; }

ONDO_INLINE void get_item(ondo_kernel_call *call) {
  list items = open_first(call);
  int at = position_of(call->in[1], items.count);
  const double *zero = ondo_type_zero(((const list_site *)call->data)->type);
  for (int i = 0; i < items.width; i++) call->out[i] = at < 0 ? zero[i] : *cell(&items, at, i);
  if (at < 0) refuse(call, &items, items.width, NO_SUCH_ITEM);
}

static void get_each_item(const ondo_column_call *call) { ondo_call_over_columns(call, get_item, 2); }
static const ondo_column_kernel item_columns = {get_each_item};

static void find_item(ondo_kernel_call *call) {
  const ondo_state *state = &call->runtime->state;
  list items = open_first(call);
  bool wants_none = ((const list_site *)call->data)->type == ONDO_TYPE_OBJECT && !ondo_object_find(state, call->in[1]);
  for (int at = 0; at < items.count && !call->out[0]; at++) {
    bool same = true;
    for (int i = 0; i < items.width; i++) same &= *cell(&items, at, i) == call->in[1 + i];
    if (wants_none ? !ondo_object_find(state, *cell(&items, at, 0)) : same) call->out[0] = at + 1;
  }
}

static void insert(ondo_kernel_call *call, const list *items, int at, const double *value) {
  if (at < 0 || !items->length || items->count == items->capacity) {
    refuse(call, items, 0, at < 0 ? NO_SUCH_ITEM : items->capacity);
    return;
  }
  for (int i = items->count; i > at; i--) put(items, i, cell(items, i - 1, 0), items->stride);
  put(items, at, value, 1);
  ++*items->length;
}

static void append_item(ondo_kernel_call *call) {
  list items = open_first(call);
  insert(call, &items, items.count, call->in + 1);
}

static void insert_item(ondo_kernel_call *call) {
  list items = open_first(call);
  insert(call, &items, position_of(call->in[1], items.count + 1), call->in + 2);
}

static void set_item(ondo_kernel_call *call) {
  list items = open_first(call);
  int at = position_of(call->in[1], items.count);
  if (at < 0)
    refuse(call, &items, 0, NO_SUCH_ITEM);
  else
    put(&items, at, call->in + 2, 1);
}

static void remove_item(ondo_kernel_call *call) {
  list items = open_first(call);
  int at = position_of(call->in[1], items.count);
  if (at < 0) {
    refuse(call, &items, 0, NO_SUCH_ITEM);
    return;
  }
  for (int i = at + 1; i < items.count; i++) put(&items, i - 1, cell(&items, i, 0), items.stride);
  --*items.length;
}

static void clear_items(ondo_kernel_call *call) {
  list items = open_first(call);
  if (items.length) *items.length = 0;
}

static void shuffle_items(ondo_kernel_call *call) {
  list items = open_first(call);
  for (int at = items.count - 1; at > 0; at--) {
    int other = (int)(ondo_random_unit(call->in[1] * 0x1p52, 0, at) * (at + 1));
    for (int i = 0; i < items.width; i++) {
      double swapped = *cell(&items, at, i);
      *cell(&items, at, i) = *cell(&items, other, i);
      *cell(&items, other, i) = swapped;
    }
  }
}

static void copy_items(ondo_kernel_call *call) {
  list items = open_first(call), from = open_list(call, ((const list_site *)call->data)->source, call->in[1]);
  if (!items.length || from.count > items.capacity) {
    refuse(call, &items, 0, items.capacity);
    return;
  }
  for (int at = 0; at < from.count; at++) put(&items, at, cell(&from, at, 0), from.stride);
  *items.length = from.count;
}

static void same_items(ondo_kernel_call *call) {
  list a = open_first(call), b = open_list(call, ((const list_site *)call->data)->source, call->in[1]);
  bool same = a.count == b.count;
  for (int at = 0; same && at < a.count; at++)
    for (int i = 0; i < a.width; i++) {
      double left = *cell(&a, at, i), right = *cell(&b, at, i);
      same &= left == right || (isnan(left) && isnan(right));
    }
  call->out[0] = same;
}

static void show_items(ondo_kernel_call *call) {
  ondo_runtime *runtime = call->runtime;
  list items = open_first(call);
  ondo_buffer_clear(&runtime->line);
  ondo_buffer_append(&runtime->line, "[", 1);
  for (int at = 0; at < items.count; at++) {
    if (at) ondo_buffer_append(&runtime->line, ", ", 2);
    ondo_format_value(&runtime->line, &runtime->state, ((const list_site *)call->data)->type, cell(&items, at, 0),
                      items.stride);
  }
  ondo_buffer_append(&runtime->line, "]", 1);
  call->out[0] = ondo_runtime_intern_line(runtime, call->where);
}

/* ---- At load ---- */

static list_site *site_of(ondo_lowering *l, const ondo_storage *storage) {
  return ONDO_BOX(l->arena, list_site, storage->type, storage->capacity, storage->at[0], storage->accessor,
                  storage->constant, storage->title ? storage->title : "this list");
}

const list_site *ondo_list_locate(ondo_lowering *l, const ondo_storage *storage) { return site_of(l, storage); }

static void warn_if(ondo_lowering *l, const list_site *site, ondo_place refused, ondo_place index) {
  ondo_ir_report_if(l->ir, refused, (ondo_kernel_spec){warn, site}, (ondo_place[]){refused, index}, 2);
}

/* The owner, and then every component of the values. */
static int spread(const ondo_storage *storage, const ondo_value *values, int count, ondo_place *in) {
  int width = 0;
  in[width++] = storage->owner.at[0];
  for (int v = 0; v < count; v++)
    for (int i = 0; i < ondo_width(&values[v]); i++) in[width++] = values[v].at[i];
  return width;
}

static void read_list(ondo_lowering *l, const ondo_storage *storage, ondo_kernel *kernel, const ondo_value *argument,
                      ondo_place *out, int out_count) {
  ondo_place in[1 + ONDO_WIDEST];
  ondo_kernel_spec spec = {kernel, site_of(l, storage), .accesses = {ondo_storage_access(storage, false)}};
  if (kernel == get_item) spec.columns = &item_columns;
  ondo_ir_kernel(l->ir, spec, in, spread(storage, argument, argument != NULL, in), out, out_count);
}

static void change_list(ondo_lowering *l, const ondo_storage *storage, ondo_kernel *kernel, const ondo_value *arguments,
                        int count, const ondo_storage *source) {
  ondo_place in[2 + ONDO_WIDEST] = {{0}}, refused;
  list_site *site = site_of(l, storage);
  ondo_kernel_spec spec = {kernel, site, .accesses = {ondo_storage_access(storage, true)}};
  if (source) {
    site->source = site_of(l, source);
    spec.accesses[1] = ondo_storage_access(source, false);
  }
  /* A change to a shared list is made in order anyway. */
  site->warns = spec.accesses[0].whose != ONDO_OF_SELF || kernel == clear_items || kernel == shuffle_items;
  ondo_ir_kernel(l->ir, spec, in, spread(storage, arguments, count, in), &refused, !site->warns);
  if (!site->warns) warn_if(l, site, refused, in[1]);
}

ondo_place ondo_list_count(ondo_lowering *l, const ondo_storage *storage) {
  ondo_place count;
  read_list(l, storage, count_items, NULL, &count, 1);
  return count;
}

static ondo_value get(ondo_lowering *l, const ondo_storage *storage, ondo_place index, ondo_place *refused) {
  ondo_value item = {storage->type, .scripts = storage->scripts, .open = true}, position = ondo_number(index);
  ondo_place out[ONDO_WIDEST + 1];
  read_list(l, storage, get_item, &position, out, ondo_width(&item) + 1);
  memcpy(item.at, out, sizeof *out * (size_t)ondo_width(&item));
  *refused = out[ondo_width(&item)];
  return item;
}

ondo_value ondo_list_item(ondo_lowering *l, const ondo_storage *storage, ondo_place index) {
  ondo_place refused;
  return get(l, storage, index, &refused);
}

ondo_value ondo_list_text(ondo_lowering *l, const ondo_storage *storage) {
  ondo_value text = {ONDO_TYPE_TEXT};
  read_list(l, storage, show_items, NULL, text.at, 1);
  return text;
}

ondo_place ondo_list_same(ondo_lowering *l, const ondo_storage *a, const ondo_storage *b) {
  list_site *site = site_of(l, a);
  site->source = site_of(l, b);
  ondo_kernel_spec spec = {same_items, site};
  ondo_access *next = spec.accesses;
  if (!a->constant) *next++ = ondo_storage_access(a, false);
  *next = ondo_storage_access(b, false);
  return ondo_ask(l, spec, (ondo_place[]){a->owner.at[0], b->owner.at[0]}, 2);
}

int ondo_list_most_room(const ondo_storage *storage) {
  int most = storage->capacity;
  for (int i = 0; storage->accessor && i < storage->accessor->count; i++)
    if (storage->accessor->spots[i].capacity > most) most = storage->accessor->spots[i].capacity;
  return most;
}

void ondo_list_assign(ondo_lowering *l, const ondo_storage *storage, const ondo_value *from) {
  if (from->node && ondo_node_is_array(from->node) && !from->node->items)
    change_list(l, storage, clear_items, NULL, 0, NULL);
  else if (from->is_list && from->type == storage->type)
    change_list(l, storage, copy_items, (ondo_value[]){ondo_number(from->storage->owner.at[0])}, 1, from->storage);
  else if (from->type)
    ONDO_LOWER_ERROR(l, "%s is a list of %s, so it cannot be set to %s", storage->title, ondo_type_name(storage->type),
                     ondo_describe(l, from));
}

static void lower_list(ondo_lowering *l, ondo_use *use) {
  ondo_type type = ondo_type_named(l, use->args[0].node->text);
  double capacity = ondo_fixed_number(l, &use->args[1]);
  const ondo_node *items = use->args[2].node;
  if (!(capacity >= 1 && capacity <= LONGEST_LIST && capacity == floor(capacity)))
    ONDO_LOWER_ERROR(l, "a list's capacity is a whole number from 1 to %d, not %g", LONGEST_LIST, capacity);
  else if (items && (items->entries || ONDO_LENGTH(items->items) > capacity))
    ONDO_LOWER_ERROR(l, "this list's items must be a plain array of at most %g, its capacity", capacity);
  else if (type)
    use->result = ondo_constant_list(l, type, (int)capacity, items);
}

/* NULL while its type is not known. */
static const ondo_storage *list_of(const ondo_use *use) { return use->args[0].is_list ? use->args[0].storage : NULL; }

static void lower_count(ondo_lowering *l, ondo_use *use) {
  if (list_of(use)) use->result = ondo_number(ondo_list_count(l, list_of(use)));
}

static void lower_at(ondo_lowering *l, ondo_use *use) {
  if (!list_of(use)) return;
  ondo_place refused;
  use->result = get(l, list_of(use), use->args[1].at[0], &refused);
  warn_if(l, site_of(l, list_of(use)), refused, use->args[1].at[0]);
}

static void lower_find(ondo_lowering *l, ondo_use *use) {
  if (!list_of(use)) return;
  ondo_place index;
  read_list(l, list_of(use), find_item, &use->args[1], &index, 1);
  use->result = use->variant ? ondo_bool(ONDO_OP2(l, LESS, ONDO_CONST(l, 0), index)) : ondo_number(index);
}

enum { APPEND, INSERT_AT, SET_AT, REMOVE_AT, CLEAR, SHUFFLE };

static void lower_change(ondo_lowering *l, ondo_use *use) {
  static ondo_kernel *const kernels[] = {append_item, insert_item, set_item, remove_item, clear_items, shuffle_items};
  const ondo_storage *target = use->args[0].storage;
  ondo_note_objects(l, target, &use->args[use->count - 1]);
  if (!target->type) {
    ondo_read(l, target); /* only a declaration or a whole list can make it one */
  } else if (!target->is_list) {
    ONDO_LOWER_ERROR(l, "%s changes a list, but %s is %s", l->ir->origin.block, target->title,
                     ondo_describe(l, &use->args[0]));
  } else if (use->variant == SHUFFLE) {
    change_list(l, target, shuffle_items, (ondo_value[]){ondo_number(ondo_random(l))}, 1, NULL);
  } else {
    change_list(l, target, kernels[use->variant], use->args + 1, use->count - 1, NULL);
  }
}

static const ondo_block blocks[] = {
    {"List", "(name type, fixed number capacity, table items?) -> list", lower_list,
     .doc = "A list with room for this many items of one type, such as \"vector2\"."},
    {":Count", "(list list) -> number", lower_count, .doc = "How many items it holds."},
    {":At", "(list list, number index) -> item", lower_at, .doc = "The item at this index, from 1."},
    {":Contains", "(list list, item item) -> bool", lower_find, true, .doc = "Whether it holds the item."},
    {":IndexOf", "(list list, item item) -> number", lower_find, false, .doc = "The first index of the item, or 0."},
    {":Append", "(variable list, item item)", lower_change, APPEND, .doc = "Adds an item at the end."},
    {":InsertAt", "(variable list, number index, item item)", lower_change, INSERT_AT,
     .doc = "Adds an item at this index; the rest move up."},
    {":SetAt", "(variable list, number index, item item)", lower_change, SET_AT,
     .doc = "Replaces the item at this index."},
    {":RemoveAt", "(variable list, number index)", lower_change, REMOVE_AT,
     .doc = "Takes out the item at this index; the rest move down."},
    {":Clear", "(variable list)", lower_change, CLEAR, .doc = "Takes out every item."},
    {":Shuffle", "(variable list)", lower_change, SHUFFLE, .doc = "Puts the items in a random order."},
};

const ondo_family ondo_list_family = {"Lists", ONDO_BLOCKS(blocks)};
