/* Memory, arenas and the containers built on them. */
#include "base/array.h"
#include "base/map.h"
#include "compile/sets.h"

#include "unit.h"

#include <stdalign.h>
#include <stdio.h>

TEST(memory_counts_what_is_held) {
  ondo_memory memory = {0};
  char *block = ondo_memory_allocate(&memory, 100);
  assert_memory_equal(block, (char[100]){0}, 100);
  block = ondo_memory_resize(&memory, block, 100, 300);
  block = ondo_memory_resize(&memory, block, 300, 50);
  assert_int_equal(memory.bytes, 50);
  ondo_memory_free(&memory, block, 50);
  assert_int_equal(memory.bytes, 0);
  assert_int_equal(memory.peak_bytes, 300);
  assert_int_equal(memory.allocations, 3);
}

TEST(a_buffer_keeps_its_room_when_cleared) {
  ondo_memory memory = {0};
  ondo_buffer buffer = {.memory = &memory};
  uint64_t allocations[2];
  for (int round = 0; round < 2; round++) {
    ondo_buffer_clear(&buffer);
    for (int i = 0; i < 5000; i++) assert_true(ondo_buffer_append(&buffer, &i, sizeof i));
    assert_int_equal(ONDO_BUFFER_COUNT(&buffer, int), 5000);
    for (int i = 0; i < 5000; i++) assert_int_equal(ONDO_BUFFER_ITEMS(&buffer, int)[i], i);
    allocations[round] = memory.allocations;
  }
  assert_in_range(allocations[0], 1, 10);
  assert_int_equal(allocations[1], allocations[0]);
  ondo_buffer_free(&buffer);
  assert_int_equal(memory.bytes, 0);
}

TEST(a_buffer_fills_its_reserved_room_without_moving) {
  for (size_t room = 1; room < 1100; room++) {
    ondo_memory memory = {0};
    ondo_buffer buffer = {.memory = &memory};
    assert_true(ondo_buffer_reserve(&buffer, room));
    assert_true(buffer.capacity >= room);
    while (buffer.size < buffer.capacity) assert_true(ondo_buffer_append(&buffer, "x", 1));
    assert_int_equal(strlen(ondo_buffer_text(&buffer)), buffer.capacity);
    assert_int_equal(memory.allocations, 1);
    ondo_buffer_free(&buffer);
    assert_int_equal(memory.bytes, 0);
  }
}

TEST(a_buffer_is_text_at_every_length) {
  ondo_memory memory = {0};
  ondo_buffer buffer = {.memory = &memory};
  assert_string_equal(ondo_buffer_text(&buffer), "");
  for (size_t length = 1; length <= 1100; length++) {
    ondo_buffer_print(&buffer, "%zu", length % 10);
    assert_int_equal(strlen(ondo_buffer_text(&buffer)), length);
  }
  assert_memory_equal(buffer.bytes, "123456789012", 12);
  ondo_buffer_free(&buffer);
}

TEST(a_buffer_that_cannot_grow_says_so_and_keeps_its_bytes) {
  int ration = 1;
  ondo_memory memory = {.reallocate = reallocate_on_ration, .user = &ration};
  ondo_buffer buffer = {.memory = &memory};
  ondo_buffer_print(&buffer, "kept");
  ondo_buffer_print(&buffer, "%9999s", "lost");
  assert_true(buffer.failed);
  assert_string_equal(ondo_buffer_text(&buffer), "kept");
  ondo_buffer_clear(&buffer);
  assert_false(buffer.failed);
  assert_null(ondo_buffer_extend(&buffer, SIZE_MAX));
  assert_true(buffer.failed);
  ondo_buffer_free(&buffer);
  assert_int_equal(memory.bytes, 0);
}

TEST(arena_blocks_are_zeroed_aligned_and_apart) {
  ondo_memory memory = {0};
  ondo_arena arena = {.memory = &memory};
  enum { BLOCKS = 200 };
  unsigned char *blocks[BLOCKS];
  size_t sizes[BLOCKS];
  uint64_t seed = 1;
  for (int i = 0; i < BLOCKS; i++) {
    sizes[i] = i == 50 ? 3 << 20 : 1 + (size_t)random_below(&seed, 3000);
    blocks[i] = ondo_arena_allocate(&arena, sizes[i]);
    assert_int_equal((uintptr_t)blocks[i] % alignof(max_align_t), 0);
    assert_int_equal(blocks[i][0] | blocks[i][sizes[i] - 1], 0);
    memset(blocks[i], i + 1, sizes[i]);
  }
  for (int i = 0; i < BLOCKS; i++) assert_true(blocks[i][0] == i + 1 && blocks[i][sizes[i] - 1] == i + 1);
  ondo_arena_free(&arena);
  assert_int_equal(memory.bytes, 0);
  assert_string_equal(ondo_arena_print(&arena, "%s %d", "used", 2), "used 2");
  ondo_arena_free(&arena);
}

static void fill_containers(void *arena) {
  int *numbers = NULL;
  ondo_map map = {.arena = arena};
  for (int i = 0; i < 2000; i++) {
    ONDO_PUSH(arena, numbers, i);
    ondo_map_put(&map, (uint64_t)i, 0, ondo_arena_print(arena, "%d", i));
  }
}

TEST(work_is_abandoned_at_any_refusal_and_leaks_nothing) {
  int granted = 0;
  for (bool finished = false; !finished; granted++) {
    int ration = granted;
    ondo_memory memory = {.reallocate = reallocate_on_ration, .user = &ration};
    ondo_escape escape = {0};
    ondo_arena arena = {.memory = &memory, .escape = &escape};
    finished = ondo_attempt(&escape, fill_containers, &arena);
    assert_int_equal(finished, memory.allocations <= (uint64_t)granted);
    assert_null(escape.target);
    ondo_arena_free(&arena);
    assert_int_equal(memory.bytes, 0);
  }
  assert_true(granted > 3);
}

static void give_up(void *escape) { ondo_abandon(escape); }
static void survive_an_inner_failure(void *escape) { assert_false(ondo_attempt(escape, give_up, escape)); }

static void give_up_after_an_inner_failure(void *escape) {
  survive_an_inner_failure(escape);
  give_up(escape);
}

TEST(an_arena_prints_as_printf_does_at_every_length) {
  ondo_memory memory = {0};
  ondo_arena arena = {.memory = &memory};
  char word[300] = "", expected[700];
  for (int length = 0; length < 299; length++) {
    snprintf(expected, sizeof expected, "%.*s.%s", length % 5 - 1, "abc", word);
    assert_string_equal(ondo_arena_print(&arena, "%.*s.%s", length % 5 - 1, "abc", word), expected);
    snprintf(expected, sizeof expected, "%s%%%d%.*f", word, length, 2, 0.5);
    assert_string_equal(ondo_arena_print(&arena, "%s%%%d%.*f", word, length, 2, 0.5), expected);
    word[length] = (char)('a' + length % 26);
  }
  ondo_arena_free(&arena);
}

TEST(attempts_nest) {
  ondo_escape escape = {0};
  assert_true(ondo_attempt(&escape, survive_an_inner_failure, &escape));
  assert_false(ondo_attempt(&escape, give_up_after_an_inner_failure, &escape));
}

TEST(arrays_grow_in_their_arena) {
  ondo_memory memory = {0};
  ondo_arena arena = {.memory = &memory};
  int *squares = NULL, visited = 0;
  ONDO_EACH (square, squares) visited++;
  assert_int_equal(visited + ONDO_LENGTH(squares), 0);

  for (int i = 0; i < 1000; i++) ONDO_PUSH(&arena, squares, i * i);
  ONDO_EACH (square, squares) {
    assert_int_equal(*square, visited * visited);
    visited++;
  }
  assert_int_equal(visited, 1000);
  assert_int_equal(ONDO_POP(squares), 999 * 999);
  assert_int_equal(ONDO_LAST(squares), 998 * 998);
  ONDO_CLEAR(squares);
  assert_int_equal(ONDO_LENGTH(squares), 0);
  ondo_arena_free(&arena);
  assert_int_equal(memory.bytes, 0);
}

TEST(a_map_agrees_with_a_table) {
  ondo_memory memory = {0};
  ondo_arena arena = {.memory = &memory};
  ondo_map map = {.arena = &arena};
  enum { SIDE = 40, PUTS = 3000 };
  static char values[PUTS];
  char *table[SIDE][SIDE] = {{0}};
  size_t distinct = 0;
  uint64_t seed = 2;
  assert_null(ondo_map_get(&map, 0, 0));
  for (int i = 0; i < PUTS; i++) {
    int first = random_below(&seed, SIDE), second = random_below(&seed, SIDE);
    distinct += !table[first][second];
    table[first][second] = &values[i];
    ondo_map_put(&map, (uint64_t)first, (uint64_t)second, &values[i]);
  }
  assert_int_equal(map.count, distinct);
  for (uint64_t first = 0; first < SIDE; first++)
    for (uint64_t second = 0; second < SIDE; second++)
      assert_ptr_equal(ondo_map_get(&map, first, second), table[first][second]);
  ondo_arena_free(&arena);
}

static uint64_t bits_of(const ondo_script_set *set) {
  uint64_t bits = 0;
  for (int i = 0; i < set->count; i++) {
    assert_true(i == 0 || set->scripts[i - 1] < set->scripts[i]);
    bits |= UINT64_C(1) << set->scripts[i];
  }
  return bits;
}

TEST(sets_of_scripts_agree_with_bits_and_grow_only_for_their_owner) {
  enum { SETS = 4 };
  ondo_memory memory = {0};
  ondo_arena arena = {.memory = &memory};
  const ondo_script_set *sets[SETS];
  uint64_t bits[SETS];
  for (uint64_t step = 0; step < 4000; step++) {
    const uint64_t dice = ondo_hash_scramble(step + 1);
    const int a = (int)(dice % SETS), b = (int)(dice >> 8) & (SETS - 1), script = (int)(dice >> 16) & 63;
    for (int i = 0; step % 100 == 0 && i < SETS; i++) sets[i] = &ondo_no_scripts, bits[i] = 0;
    const ondo_script_set *more = dice >> 62 ? ondo_set_of_one(&arena, script) : sets[b];
    const uint64_t added = bits_of(more);
    assert_int_equal(ondo_sets_meet(sets[a], more, script), (bits[a] & added & ~(UINT64_C(1) << script)) != 0);
    assert_int_equal(bits_of(ondo_set_union(&arena, sets[a], more)), bits[a] | added);

    const ondo_script_set *borrowed = sets[a];
    ondo_set_grow(&arena, &borrowed, more);
    assert_int_equal(bits_of(sets[a]), bits[a]);
    assert_int_equal(ondo_set_grow(&arena, &sets[a], more), (added & ~bits[a]) != 0);
    bits[a] |= added;
    for (int i = 0; i < SETS; i++) assert_int_equal(bits_of(sets[i]), bits[i]);
  }
  ondo_arena_free(&arena);
}

TEST(hashes_match_their_published_values) {
  assert_int_equal(ondo_hash_bytes("foobar", 6), 0x85944171f73967e8U);
  assert_int_equal(ondo_hash_scramble(0x9e3779b97f4a7c15U), 0xe220a8397b1dcdafU);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(memory_counts_what_is_held),
      cmocka_unit_test(a_buffer_keeps_its_room_when_cleared),
      cmocka_unit_test(a_buffer_fills_its_reserved_room_without_moving),
      cmocka_unit_test(a_buffer_is_text_at_every_length),
      cmocka_unit_test(a_buffer_that_cannot_grow_says_so_and_keeps_its_bytes),
      cmocka_unit_test(arena_blocks_are_zeroed_aligned_and_apart),
      cmocka_unit_test(work_is_abandoned_at_any_refusal_and_leaks_nothing),
      cmocka_unit_test(an_arena_prints_as_printf_does_at_every_length),
      cmocka_unit_test(attempts_nest),
      cmocka_unit_test(arrays_grow_in_their_arena),
      cmocka_unit_test(a_map_agrees_with_a_table),
      cmocka_unit_test(sets_of_scripts_agree_with_bits_and_grow_only_for_their_owner),
      cmocka_unit_test(hashes_match_their_published_values),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
