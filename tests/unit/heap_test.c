/* The memory of a Lua state. */
#include "bindings/heap.h"

#include "host.h"

#include <stdalign.h>

TEST(values_keep_their_bytes_through_resizing_and_refusals) {
  enum { VALUES = 250, STEPS = 20000 };
  int ration = 0;
  ondo_memory memory = {.reallocate = reallocate_on_ration, .user = &ration};
  ondo_heap heap = {.memory = &memory};
  unsigned char *values[VALUES] = {0};
  size_t sizes[VALUES] = {0};
  uint64_t seed = 1;
  int refusals = 0;
  for (int step = 0; step < STEPS; step++) {
    int i = random_below(&seed, VALUES);
    size_t size = random_below(&seed, 5) ? (size_t)random_below(&seed, 600) : 0;
    ration = random_below(&seed, 4) > 0;
    unsigned char *resized = ondo_heap_resize(&heap, values[i], sizes[i], size);
    if (size && !resized) {
      refusals++;
      continue;
    }
    assert_int_equal((uintptr_t)resized % alignof(max_align_t), 0);
    for (size_t at = 0; at < size && at < sizes[i]; at++) assert_int_equal(resized[at], i);
    if (size) memset(resized, i, size);
    values[i] = resized;
    sizes[i] = size;
  }
  assert_true(refusals > 0);
  assert_in_range(memory.peak_bytes, 1, VALUES * 1000);
  ondo_heap_free(&heap);
  assert_int_equal(memory.bytes, 0);
}

/* Each makes about 50 MB of garbage. */
TEST(garbage_is_collected_during_a_load) {
  host h = {0};
  host_play(&h, "for i = 1, 5e5 do local _ = { i, i } end");
  assert_in_range(h.peak_bytes, 1, 8 << 20);
  host_finish(&h);
}

TEST(garbage_is_collected_from_the_first_call) {
  host h = {0};
  host_play(&h, "On.Update().Do(Call(function() for i = 1, 5e5 do local _ = { i, i } end end))");
  uint64_t loaded = h.bytes;
  assert_int_equal(ondo_tick(h.world), ONDO_OK);
  assert_in_range(h.peak_bytes, loaded, loaded + (2 << 20));
  host_finish(&h);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(values_keep_their_bytes_through_resizing_and_refusals),
      cmocka_unit_test(garbage_is_collected_during_a_load),
      cmocka_unit_test(garbage_is_collected_from_the_first_call),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
