/* From the tables of lua/ondo/layout.lua to the block graph. */
#include "base/hash.h"
#include "bindings/private.h"

/* As in ondo.Record. */
enum { BLOCK = 1, TABLE, FUNCTION, OPAQUE, NIL };
enum { TAG = 1, REFERENCE = 2 };
enum { BLOCK_NAME = 2, BLOCK_WHERE, BLOCK_SCRIPT, BLOCK_RECEIVER, BLOCK_ARGUMENTS, BLOCK_HELD };
enum { TABLE_ITEMS = 2, TABLE_KEYS, TABLE_VALUES };

enum { DEEPEST_RECORD = 500 };

static void add_to_shape(ondo_record_reader *reader, uint64_t word) {
  reader->shape = ondo_hash_add(reader->shape, word);
}

static lua_Integer integer_at(lua_State *L, int index) {
  lua_rawgeti(L, -1, index);
  lua_Integer integer = lua_tointeger(L, -1);
  lua_pop(L, 1);
  return integer;
}

/* Pops a string. */
static const char *read_text(ondo_record_reader *reader) {
  size_t length;
  const char *text = lua_tolstring(reader->L, -1, &length);
  text = ondo_intern(reader->compiler, text, length);
  lua_pop(reader->L, 1);
  add_to_shape(reader, ondo_text_hash(text));
  return text;
}

static const ondo_node **read_items(ondo_record_reader *reader, ondo_node *parent, int index, bool live) {
  const ondo_node **items = NULL;
  lua_rawgeti(reader->L, -1, index);
  int count = (int)lua_rawlen(reader->L, -1);
  add_to_shape(reader, (uint64_t)count);
  for (int i = 1; i <= count; i++) {
    lua_rawgeti(reader->L, -1, i);
    ondo_node *item = ondo_read_record(reader, parent->where, live);
    item->used = true;
    parent->waits |= item->waits;
    ONDO_PUSH(reader->compiler->arena, items, item);
  }
  lua_pop(reader->L, 1);
  return items;
}

static void read_table(ondo_record_reader *reader, ondo_node *node, bool live) {
  /* An array of numbers is a written list, which must be known when it is compiled. */
  node->items = read_items(reader, node, TABLE_ITEMS, false);
  const ondo_node **values = read_items(reader, node, TABLE_VALUES, live);
  lua_rawgeti(reader->L, -1, TABLE_KEYS);
  for (int i = 0; i < ONDO_LENGTH(values); i++) {
    lua_rawgeti(reader->L, -1, i + 1);
    ondo_entry entry = {read_text(reader), values[i]};
    ondo_graph_check_name(reader->compiler, node->where, entry.key);
    ONDO_PUSH(reader->compiler->arena, node->entries, entry);
  }
  lua_pop(reader->L, 1);
}

static void read_block(ondo_record_reader *reader, ondo_node *node) {
  lua_State *L = reader->L;
  add_to_shape(reader, (uint64_t)integer_at(L, BLOCK_WHERE));
  node->where = ondo_lua_where(reader->lua, integer_at(L, BLOCK_WHERE));
  if (!node->where.file) node->where = reader->compiler->scripts[0]->where;
  node->script = (int)integer_at(L, BLOCK_SCRIPT);
  lua_rawgeti(L, -1, BLOCK_NAME);
  node->text = read_text(reader);
  lua_rawgeti(L, -1, BLOCK_RECEIVER);
  ondo_node *receiver = lua_istable(L, -1) ? ondo_read_record(reader, node->where, false) : NULL;
  if (!receiver) lua_pop(L, 1);
  node->items = read_items(reader, node, BLOCK_ARGUMENTS, true);
  ondo_graph_link(reader->compiler, node, receiver);
  lua_rawgeti(L, -1, BLOCK_HELD);
  node->used |= lua_toboolean(L, -1) && node->block && node->block->role == ONDO_ROLE_CODE;
  lua_pop(L, 1);
}

static void read_compound(ondo_record_reader *reader, ondo_node *node, bool live) {
  static const ondo_node_kind kinds[] = {[BLOCK] = ONDO_NODE_BLOCK,
                                         [TABLE] = ONDO_NODE_TABLE,
                                         [FUNCTION] = ONDO_NODE_FUNCTION,
                                         [OPAQUE] = ONDO_NODE_OPAQUE,
                                         [NIL] = ONDO_NODE_NIL};
  if (reader->depth > DEEPEST_RECORD) {
    ondo_error(reader->compiler, node->where,
               "blocks that Call runs, or that are injected before they are provided, are nested more than %d deep",
               DEEPEST_RECORD);
    return;
  }
  if (!lua_checkstack(reader->L, 4)) ondo_abandon(reader->compiler->arena->escape);
  node->kind = kinds[integer_at(reader->L, TAG)];
  reader->depth++;
  if (node->kind == ONDO_NODE_BLOCK)
    read_block(reader, node);
  else if (node->kind == ONDO_NODE_TABLE)
    read_table(reader, node, live);
  else
    node->number = (double)integer_at(reader->L, REFERENCE);
  reader->depth--;
}

static void read_number(ondo_record_reader *reader, ondo_node *node, bool live) {
  node->kind = ONDO_NODE_NUMBER;
  node->number = lua_tonumber(reader->L, -1);
  if (!live || !reader->numbers || reader->number_count == ONDO_MOST_LIVE_NUMBERS) return;
  node->live = &reader->numbers[reader->number_count];
  reader->numbers[reader->number_count++] = node->number;
  node->number = 0;
}

ondo_node *ondo_read_record(ondo_record_reader *reader, ondo_where where, bool live) {
  lua_State *L = reader->L;
  uint64_t record = lua_istable(L, -1) ? ONDO_KEY(lua_topointer(L, -1)) : 0;
  ondo_node *node = record ? ondo_map_get(&reader->nodes, record, 0) : NULL;
  if (!node) {
    node = ONDO_BOX(reader->compiler->arena, ondo_node, .where = where, .serial = ++reader->node_count);
    if (record) {
      ondo_map_put(&reader->nodes, record, 0, node);
      read_compound(reader, node, live);
    } else if (lua_type(L, -1) == LUA_TNUMBER) {
      read_number(reader, node, live);
    } else if (lua_isboolean(L, -1)) {
      node->kind = ONDO_NODE_BOOL;
      node->number = lua_toboolean(L, -1);
    } else {
      lua_pushvalue(L, -1);
      node->kind = ONDO_NODE_TEXT;
      node->text = read_text(reader);
    }
    ondo_graph_sum_up(node);
    ondo_graph_measure(reader->compiler, node);
  }
  lua_pop(L, 1);
  add_to_shape(reader, ondo_hash_add((uint64_t)node->serial << 8 | node->kind << 1 | !node->live,
                                     ondo_double_bits(node->number)));
  return node;
}
