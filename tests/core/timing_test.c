#include "luamino/timing.h"
#include "support/testing.h"

static const int64_t MILLISECOND = 1000000, SECOND = 1000000000;

TEST(a_clock_keeps_its_rate_however_often_it_is_read) {
  for (int readings = 30; readings <= 240; readings += 21) {
    LmClock clock;
    lm_clock_start(&clock, 600988, 5, 0);
    for (int i = 1; i <= 100 * readings; i++) lm_clock_read(&clock, 5 + i * SECOND / readings);
    assert_int_equal(clock.now, 600988 * LM_FRAME / 100);
  }
}

TEST(a_stall_costs_a_tenth_of_a_second) {
  LmClock clock;
  lm_clock_start(&clock, 600000, 0, 0);
  assert_int_equal(lm_clock_read(&clock, 30 * SECOND), 6 * LM_FRAME);
  assert_int_equal(lm_clock_time_of(&clock, SECOND), 0);
  assert_int_equal(lm_clock_time_of(&clock, 30 * SECOND - 50 * MILLISECOND), 3 * LM_FRAME);
  assert_int_equal(lm_clock_time_of(&clock, 31 * SECOND), 6 * LM_FRAME);
}

TEST(the_later_direction_wins_and_hands_back) {
  LmAutoRepeat repeat;
  lm_auto_repeat_init(&repeat);
  lm_auto_repeat_press(&repeat, -1, 0, 10);
  lm_auto_repeat_press(&repeat, 1, 3, 10);
  assert_true(repeat.direction == 1 && repeat.due == 13);
  LmAutoRepeat recharging = repeat, other_released = repeat;
  lm_auto_repeat_release(&repeat, 1, 5, 10, true);
  assert_true(repeat.direction == -1 && repeat.due == 10);
  lm_auto_repeat_release(&recharging, 1, 5, 10, false);
  assert_true(recharging.direction == -1 && recharging.due == 15);
  lm_auto_repeat_release(&other_released, -1, 5, 10, true);
  assert_true(other_released.direction == 1 && other_released.due == 13);
  lm_auto_repeat_release(&repeat, -1, 6, 10, true);
  assert_true(repeat.direction == 0 && repeat.due == LM_NEVER);
}

TEST(a_cut_pauses_repeats_and_slides) {
  LmAutoRepeat repeat;
  lm_auto_repeat_init(&repeat);
  lm_auto_repeat_press(&repeat, 1, 0, 10);
  lm_auto_repeat_cut(&repeat, 2, 3);
  assert_int_equal(repeat.due, 10);
  lm_auto_repeat_fire(&repeat, 10, 2);
  lm_auto_repeat_cut(&repeat, 11, 3);
  assert_int_equal(repeat.due, 14);
  lm_auto_repeat_fire(&repeat, 14, 0);
  assert_int_equal(repeat.due, LM_NEVER);
  lm_auto_repeat_cut(&repeat, 20, 3);
  assert_int_equal(repeat.due, 23);
}

TEST(gravity_keeps_fractions_of_a_row) {
  LmGravity gravity;
  lm_gravity_start(&gravity, 0, LM_ROW * 96 / 256);
  const int rows[] = {0, 0, 1, 0, 0, 1, 0, 1};
  for (int i = 0; i < 8; i++) {
    assert_int_equal(lm_gravity_take(&gravity, (i + 1) * LM_FRAME), rows[i]);
  }
  lm_gravity_start(&gravity, 0, LM_ROW / 64);
  lm_gravity_set_speed(&gravity, 32 * LM_FRAME, LM_ROW / 4);
  assert_int_equal(lm_gravity_due(&gravity), 34 * LM_FRAME);
  lm_gravity_set_speed(&gravity, 33 * LM_FRAME, 0);
  assert_int_equal(lm_gravity_due(&gravity), LM_NEVER);
  lm_gravity_start(&gravity, -LM_NEVER, LM_MAX_SPEED);
  assert_int_equal(lm_gravity_take(&gravity, LM_NEVER), 1024);
}

TEST(moves_restart_the_lock_timer_up_to_the_limit) {
  LmLockTimer lock;
  lm_lock_timer_start(&lock, LM_RESET_MOVE, 3);
  assert_int_equal(lm_lock_timer_update(&lock, 0, 30, 5, true, 9), 30);
  assert_int_equal(lm_lock_timer_update(&lock, 10, 30, 5, true, 1), 40);
  assert_int_equal(lm_lock_timer_update(&lock, 11, 30, 6, false, 1), LM_NEVER);
  assert_int_equal(lm_lock_timer_update(&lock, 50, 30, 5, true, 0), 80);
  LmLockTimer lower = lock;
  assert_int_equal(lm_lock_timer_update(&lock, 60, 30, 5, true, 1), 60);
  assert_int_equal(lm_lock_timer_update(&lower, 60, 30, 4, true, 1), 90);
}

TEST(other_policies_ignore_moves) {
  LmLockTimer step, none;
  lm_lock_timer_start(&step, LM_RESET_STEP, 15);
  lm_lock_timer_start(&none, LM_RESET_NONE, 15);
  lm_lock_timer_update(&step, 0, 30, 5, true, 0);
  lm_lock_timer_update(&none, 0, 30, 5, true, 0);
  assert_int_equal(lm_lock_timer_update(&step, 10, 30, 5, true, 20), 30);
  assert_int_equal(lm_lock_timer_update(&step, 20, 30, 4, true, 0), 50);
  lm_lock_timer_update(&none, 10, 30, 5, false, 1);
  assert_int_equal(lm_lock_timer_update(&none, 100, 30, 4, true, 0), 120);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_clock_keeps_its_rate_however_often_it_is_read),
      cmocka_unit_test(a_stall_costs_a_tenth_of_a_second),
      cmocka_unit_test(the_later_direction_wins_and_hands_back),
      cmocka_unit_test(a_cut_pauses_repeats_and_slides),
      cmocka_unit_test(gravity_keeps_fractions_of_a_row),
      cmocka_unit_test(moves_restart_the_lock_timer_up_to_the_limit),
      cmocka_unit_test(other_policies_ignore_moves),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
