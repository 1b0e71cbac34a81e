/* Layouts, pools, handles and the walks over them. */
#include "state/walk.h"

#include "unit.h"

enum { SCRIPTS = 2, DEFAULT_HP = 100 };

/* Two scripts of one layout, which has a field of each sort. */
typedef struct rig {
  int ration;
  ondo_memory schema_memory, memory;
  ondo_arena arena;
  ondo_texts texts;
  ondo_schema schema;
  ondo_state state;
  int hp, name, target, words, scratch; /* columns */
} rig;

static rig *open_rig(void) {
  rig *r = test_calloc(1, sizeof *r);
  r->ration = INT32_MAX;
  r->memory = (ondo_memory){.reallocate = reallocate_on_ration, .user = &r->ration};
  r->arena.memory = &r->schema_memory;
  ondo_arena *arena = &r->arena;
  ondo_schema_init(&r->schema, arena);
  for (int script = 0; script < SCRIPTS; script++) {
    ondo_layout layout = {.name = script ? "Rock" : "Ship"};
    ondo_layout_add_object_fields(&layout, arena, 2);
    r->hp = ondo_layout_add(&layout, arena, (ondo_field){"hp", ONDO_TYPE_NUMBER}, (double[]){DEFAULT_HP});
    r->name = ondo_layout_add(&layout, arena, (ondo_field){"name", ONDO_TYPE_TEXT}, NULL);
    r->target = ondo_layout_add(&layout, arena, (ondo_field){"target", ONDO_TYPE_OBJECT}, NULL);
    r->words = ondo_layout_add(&layout, arena, (ondo_field){"words", ONDO_TYPE_TEXT, .list_capacity = 3}, NULL);
    r->scratch =
        ondo_layout_add(&layout, arena, (ondo_field){"@x", ONDO_TYPE_NUMBER, .flags = ONDO_FIELD_SCRATCH}, NULL);
    ONDO_PUSH(arena, r->schema.pools, layout);
  }
  r->schema.script_count = SCRIPTS;
  assert_true(ondo_texts_init(&r->texts, &r->memory));
  assert_true(ondo_state_init(&r->state, &r->schema, &r->memory, &r->texts));
  return r;
}

static void close_rig(rig *r) {
  ondo_state_free(&r->state);
  ondo_texts_free(&r->texts);
  ondo_arena_free(&r->arena);
  assert_int_equal(r->memory.bytes, 0);
  test_free(r);
}

/* Returns its handle, or 0. */
static double request(rig *r, int script) {
  int row = ondo_object_create(&r->state, script, 7);
  return row < 0 ? 0 : ondo_pool_column(&r->state.pools[script], ONDO_COLUMN_HANDLE)[row];
}

static void settle(rig *r) {
  for (int script = 0; script < SCRIPTS; script++) r->state.pools[script].settled = r->state.pools[script].count;
}

static double spawn(rig *r, int script) {
  double handle = request(r, script);
  settle(r);
  return handle;
}

static ondo_slot locate(const rig *r, double handle) {
  const ondo_slot *object = ondo_object_find(&r->state, handle);
  assert_non_null(object);
  return object ? *object : (ondo_slot){0};
}

static void destroy(rig *r, double handle) {
  const ondo_slot object = locate(r, handle);
  ondo_objects_remove(&r->state, object.script, &object.row, 1);
}

static double *cell(const rig *r, double handle, int column) {
  const ondo_slot object = locate(r, handle);
  return ondo_object_cell(&r->state, &object, column);
}

static double text(rig *r, const char *bytes) {
  return ondo_text_id(ondo_texts_intern(&r->texts, bytes, strlen(bytes)));
}

TEST(fields_take_consecutive_columns) {
  ondo_memory memory = {0};
  ondo_arena arena = {.memory = &memory};
  ondo_layout layout = {0};
  ondo_layout_add_object_fields(&layout, &arena, 3);
  const int first = ondo_layout_width(&layout);
  ondo_layout_add(&layout, &arena, (ondo_field){"path", ONDO_TYPE_VECTOR2, .list_capacity = 4}, NULL);
  ondo_layout_add(&layout, &arena, (ondo_field){"aim", ONDO_TYPE_ROTATION}, NULL);

  const ondo_field *aim = ondo_layout_find(&layout, "aim");
  assert_int_equal(aim->column, first + 1 + 4 * 2);
  assert_int_equal(ondo_layout_width(&layout), aim->column + 4);
  assert_memory_equal(layout.defaults + aim->column, ((double[]){0, 0, 0, 1}), 4 * sizeof(double));
  assert_memory_equal(layout.defaults + ondo_pose_field(3, ONDO_SCALE).column, ((double[]){1, 1, 1}),
                      3 * sizeof(double));
  assert_null(ondo_layout_find(&layout, "absent"));
  ondo_arena_free(&arena);
}

TEST(an_object_starts_from_its_defaults_even_in_a_used_row) {
  rig *r = open_rig();
  double first = spawn(r, 0);
  *cell(r, first, r->hp) = 1;
  destroy(r, first);
  double second = request(r, 0);
  assert_same_double(*cell(r, second, r->hp), DEFAULT_HP);
  assert_same_double(*cell(r, second, ONDO_COLUMN_ID), 2);
  assert_same_double(*cell(r, second, ONDO_COLUMN_BORN), 7);
  assert_int_equal(r->state.pools[0].settled, 0);
  close_rig(r);
}

TEST(columns_stay_aligned_and_whole_as_a_pool_grows) {
  rig *r = open_rig();
  const ondo_pool *pool = &r->state.pools[0];
  for (int i = 0; i < 3000; i++) {
    *cell(r, spawn(r, 0), r->hp) = i;
    assert_int_equal((uintptr_t)ondo_pool_column(pool, r->hp) % 64, 0);
    assert_int_equal(pool->capacity % ONDO_ROW_GROUP, 0);
  }
  for (int i = 0; i < 3000; i++) assert_same_double(ondo_pool_column(pool, r->hp)[i], i);
  close_rig(r);
}

static void *reallocate_dirtily(void *ration, void *block, size_t old_size, size_t new_size) {
  char *resized = reallocate_on_ration(ration, block, old_size, new_size);
  if (resized && new_size > old_size) memset(resized + old_size, 0x55, new_size - old_size);
  return resized;
}

TEST(new_room_is_zero_wherever_no_row_is_written) {
  rig *r = open_rig();
  r->memory.reallocate = reallocate_dirtily;
  for (int i = 0; i < 21; i++) spawn(r, 0);
  assert_true(ondo_pool_shape_like(&r->state.pools[1], &r->memory, &r->state.pools[0]));
  for (const ondo_pool *pool = r->state.pools; pool < r->state.pools + SCRIPTS; pool++) {
    assert_int_equal(pool->count, 21);
    for (int column = 0; column < ondo_layout_width(pool->layout); column++)
      for (int row = column == r->scratch ? 0 : pool->count; row < pool->capacity; row++)
        assert_same_double(ondo_pool_column(pool, column)[row], 0);
  }
  close_rig(r);
}

TEST(a_stale_handle_finds_nothing_once_its_slot_is_reused) {
  rig *r = open_rig();
  assert_null(ondo_object_find(&r->state, 0));
  double old = spawn(r, 0);
  const ondo_slot *slot = ondo_object_find(&r->state, old);
  assert_null(ondo_object_find(&r->state, 0));
  destroy(r, old);
  assert_null(ondo_object_find(&r->state, old));
  assert_ptr_equal(ondo_object_find(&r->state, spawn(r, 1)), slot);
  assert_null(ondo_object_find(&r->state, old));
  close_rig(r);
}

enum { MODELLED = 3000 };

/* The truth about every object ever made, by id - 1. */
typedef struct model {
  double handles[MODELLED];
  bool gone[MODELLED], settled[MODELLED];
  int count, alive;
} model;

static void remove_some(rig *r, model *m, int script, uint64_t *seed) {
  const ondo_pool *pool = &r->state.pools[script];
  int rows[MODELLED], count = 0;
  for (int row = 0; row < pool->settled; row++) {
    if (random_below(seed, 5)) continue;
    rows[count++] = row;
    m->gone[(int)ondo_pool_column(pool, ONDO_COLUMN_ID)[row] - 1] = true;
  }
  m->alive -= count;
  ondo_objects_remove(&r->state, script, rows, count);
}

static void compare_with_model(const rig *r, const model *m) {
  assert_int_equal(r->state.object_count, m->alive);
  assert_int_equal(r->state.pools[0].count + r->state.pools[1].count, m->alive);
  int last_unsettled_row[SCRIPTS] = {-1, -1};
  for (int i = 0; i < m->count; i++) {
    const ondo_slot *object = ondo_object_find(&r->state, m->handles[i]);
    assert_int_equal(!object, m->gone[i]);
    if (!object) continue;
    assert_same_double(*ondo_object_cell(&r->state, object, r->hp), i);
    assert_int_equal(object->row < r->state.pools[object->script].settled, m->settled[i]);
    if (m->settled[i]) continue;
    assert_true(object->row > last_unsettled_row[object->script]);
    last_unsettled_row[object->script] = object->row;
  }
}

TEST(handles_follow_their_objects_through_random_churn) {
  rig *r = open_rig();
  static model m;
  uint64_t seed = 1;
  while (m.count + 20 < MODELLED) {
    for (int wanted = random_below(&seed, 20); wanted > 0; wanted--, m.count++, m.alive++) {
      m.handles[m.count] = request(r, random_below(&seed, SCRIPTS));
      *cell(r, m.handles[m.count], r->hp) = m.count;
    }
    remove_some(r, &m, random_below(&seed, SCRIPTS), &seed);
    compare_with_model(r, &m);
    if (random_below(&seed, 2)) continue;
    settle(r);
    memset(m.settled, true, (size_t)m.count);
  }
  close_rig(r);
}

TEST(status_summaries_follow_the_column) {
  rig *r = open_rig();
  ondo_pool *pool = &r->state.pools[0];
  double first = spawn(r, 0);
  spawn(r, 0);
  ondo_object_set_status(pool, 0, ONDO_STATUS_DISABLED);
  ondo_object_set_status(pool, 0, ONDO_STATUS_DISABLED | ONDO_STATUS_ENDED);
  ondo_object_set_status(pool, 1, ONDO_STATUS_ENDED);
  assert_true(pool->disabled == 1 && pool->dormant == 2);
  destroy(r, first);
  assert_true(pool->disabled == 0 && pool->dormant == 1);
  assert_int_equal(ondo_object_status(pool, 0), ONDO_STATUS_ENDED);
  close_rig(r);
}

TEST(reserved_room_is_enough_for_any_churn) {
  rig *r = open_rig();
  for (int script = 0; script < SCRIPTS; script++) assert_true(ondo_state_reserve(&r->state, script, 500));
  r->ration = 0;
  for (int round = 0; round < 3; round++) {
    double handles[1000];
    for (int i = 0; i < 1000; i++) handles[i] = spawn(r, i % SCRIPTS);
    assert_int_equal(r->state.object_count, 1000);
    for (int i = 0; i < 1000; i++) destroy(r, handles[i]);
  }
  close_rig(r);
}

TEST(a_refused_object_leaves_the_state_as_it_was) {
  for (int granted = 0; granted < 12; granted++) {
    rig *r = open_rig();
    r->ration = granted;
    uint64_t before;
    do before = ondo_state_hash(&r->state, 0);
    while (spawn(r, 0));
    assert_int_equal(ondo_state_hash(&r->state, 0), before);
    r->ration = INT32_MAX;
    double next = spawn(r, 0);
    assert_same_double(*cell(r, next, ONDO_COLUMN_ID), r->state.object_count);
    close_rig(r);
  }
}

TEST(the_hash_sees_every_cell_that_matters_and_no_other) {
  rig *r = open_rig();
  double ship = spawn(r, 0), rock = spawn(r, 1);
  const struct {
    int column;
    double value;
    bool matters;
  } writes[] = {
      {r->hp, NAN, true},
      {r->hp, -NAN, false},
      {r->name, text(r, "Ada"), true},
      {r->target, ship, true},
      {r->words + 2, text(r, "beyond the end"), false},
      {r->words, 1, true},
      {r->words + 1, text(r, "within"), true},
      {r->scratch, 5, false},
  };
  for (int i = 0; i < ONDO_COUNT(writes); i++) {
    uint64_t before = ondo_state_hash(&r->state, 0);
    *cell(r, rock, writes[i].column) = writes[i].value;
    assert_int_equal(ondo_state_hash(&r->state, 0) != before, writes[i].matters);
  }
  close_rig(r);
}

TEST(the_hash_ignores_text_ids_and_slots) {
  uint64_t hashes[2];
  double handles[2];
  for (int variant = 0; variant < 2; variant++) {
    rig *r = open_rig();
    if (variant) text(r, "takes an id");
    double doomed[] = {spawn(r, 0), spawn(r, 0)};
    destroy(r, doomed[variant]);
    destroy(r, doomed[!variant]);
    handles[variant] = spawn(r, 0);
    *cell(r, handles[variant], r->name) = text(r, "Ada");
    *cell(r, handles[variant], r->target) = variant ? doomed[0] : 0;
    hashes[variant] = ondo_state_hash(&r->state, 0);
    close_rig(r);
  }
  assert_true(handles[0] != handles[1]);
  assert_int_equal(hashes[0], hashes[1]);
}

TEST(texts_live_while_a_cell_holds_them) {
  rig *r = open_rig();
  double ship = spawn(r, 0), rock = spawn(r, 1);
  *cell(r, ship, r->name) = text(r, "a");
  *cell(r, ship, r->words) = 1;
  *cell(r, ship, r->words + 1) = text(r, "b");
  *cell(r, ship, r->words + 2) = text(r, "c");
  *cell(r, rock, r->name) = text(r, "d");
  destroy(r, rock);
  ondo_state_collect_texts(&r->state);
  assert_true(ondo_texts_find(&r->texts, "a", 1) && ondo_texts_find(&r->texts, "b", 1));
  assert_false(ondo_texts_find(&r->texts, "c", 1) || ondo_texts_find(&r->texts, "d", 1));
  close_rig(r);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(fields_take_consecutive_columns),
      cmocka_unit_test(an_object_starts_from_its_defaults_even_in_a_used_row),
      cmocka_unit_test(columns_stay_aligned_and_whole_as_a_pool_grows),
      cmocka_unit_test(new_room_is_zero_wherever_no_row_is_written),
      cmocka_unit_test(a_stale_handle_finds_nothing_once_its_slot_is_reused),
      cmocka_unit_test(handles_follow_their_objects_through_random_churn),
      cmocka_unit_test(status_summaries_follow_the_column),
      cmocka_unit_test(reserved_room_is_enough_for_any_churn),
      cmocka_unit_test(a_refused_object_leaves_the_state_as_it_was),
      cmocka_unit_test(the_hash_sees_every_cell_that_matters_and_no_other),
      cmocka_unit_test(the_hash_ignores_text_ids_and_slots),
      cmocka_unit_test(texts_live_while_a_cell_holds_them),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
