#include "luamino/random.h"
#include "support/testing.h"

/* Recorded games depend on these bits. */
TEST(the_algorithms_are_splitmix64_and_fnv1a) {
  LmRandom random = {1234567};
  assert_true(lm_random_next(&random) == 6457827717110365317U);
  assert_true(lm_random_next(&random) == 3203168211198807973U);
  assert_true(lm_hash("", 0) == 0xcbf29ce484222325U);
  assert_true(lm_hash("foobar", 6) == 0x85944171f73967e8U);
}

TEST(seeds_and_streams_all_differ) {
  uint64_t first[400];
  for (int i = 0; i < 400; i++) {
    LmRandom random;
    lm_random_init(&random, (uint64_t)(i / 20), (uint64_t)(i % 20));
    first[i] = lm_random_next(&random);
    for (int j = 0; j < i; j++) assert_true(first[i] != first[j]);
  }
}

TEST(a_range_is_covered_evenly) {
  LmRandom random = {1};
  int counts[7] = {0};
  for (int i = 0; i < 70000; i++) counts[lm_random_between(&random, -3, 3) + 3]++;
  for (int i = 0; i < 7; i++) assert_in_range(counts[i], 9600, 10400);
  assert_true(lm_random_between(&random, INT64_MIN, INT64_MIN) == INT64_MIN);
  assert_true(lm_random_between(&random, INT64_MIN, INT64_MAX) != 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_algorithms_are_splitmix64_and_fnv1a),
      cmocka_unit_test(seeds_and_streams_all_differ),
      cmocka_unit_test(a_range_is_covered_evenly),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
