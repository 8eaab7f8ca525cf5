#include "luamino/timing.h"

#include <limits.h>

static int64_t clamp(int64_t value, int64_t low, int64_t high) {
  return value < low ? low : value > high ? high : value;
}

/* `now + delay`, but never before `now` or after LM_NEVER. */
static LmTime after(LmTime now, LmTime delay) {
  return delay >= LM_NEVER ? LM_NEVER : clamp(now + delay, now, LM_NEVER);
}

/* Nanoseconds times a clock's rate, for one tick. The division is exact. */
static const int64_t TICK = (int64_t)LM_CLOCK_RATE_UNIT * 1000000000 / LM_FRAME;

void lm_clock_start(LmClock *clock, int64_t rate, int64_t real, LmTime now) {
  *clock = (LmClock){.rate = rate, .read_at = real, .before = now, .now = now};
}

LmTime lm_clock_read(LmClock *clock, int64_t real) {
  int64_t passed = clamp(real - clock->read_at, 0, LM_CLOCK_MAX_GAP) * clock->rate + clock->rest;
  clock->read_at = real;
  clock->rest = passed % TICK;
  clock->before = clock->now;
  clock->now = after(clock->now, passed / TICK);
  return clock->now;
}

LmTime lm_clock_time_of(const LmClock *clock, int64_t real) {
  LmTime ago = clamp(clock->read_at - real, 0, LM_CLOCK_MAX_GAP) * clock->rate / TICK;
  return clamp(clock->now - ago, clock->before, clock->now);
}

void lm_auto_repeat_init(LmAutoRepeat *repeat) {
  *repeat = (LmAutoRepeat){.due = LM_NEVER};
}

void lm_auto_repeat_press(LmAutoRepeat *repeat, int direction, LmTime now, LmTime delay) {
  repeat->held[direction > 0] = true;
  repeat->direction = direction;
  repeat->due = repeat->charged_at[direction > 0] = after(now, delay);
}

void lm_auto_repeat_release(LmAutoRepeat *repeat, int direction, LmTime now, LmTime delay,
                            bool keep_charge) {
  int other = direction < 0;
  repeat->held[direction > 0] = false;
  if (repeat->direction != direction) return;
  if (!repeat->held[other]) {
    lm_auto_repeat_init(repeat);
  } else {
    lm_auto_repeat_press(repeat, -direction, now,
                         keep_charge ? repeat->charged_at[other] - now : delay);
  }
}

void lm_auto_repeat_fire(LmAutoRepeat *repeat, LmTime now, LmTime interval) {
  repeat->due = interval > 0 && repeat->direction ? after(now, interval) : LM_NEVER;
}

void lm_auto_repeat_cut(LmAutoRepeat *repeat, LmTime now, LmTime pause) {
  if (!repeat->direction) return;
  LmTime end = after(now, pause);
  bool sliding = repeat->due == LM_NEVER && repeat->charged_at[repeat->direction > 0] <= now;
  if (sliding || repeat->due < end) repeat->due = end;
}

static const int64_t WHOLE_ROW = LM_ROW * LM_FRAME;
static const int64_t MOST_PROGRESS = 1024 * LM_ROW * LM_FRAME;

static void build_up(LmGravity *gravity, LmTime now) {
  LmTime passed = now - gravity->since;
  gravity->since = now;
  if (passed <= 0 || gravity->speed == 0) return;
  bool overflows = passed > (MOST_PROGRESS - gravity->progress) / gravity->speed;
  gravity->progress = overflows ? MOST_PROGRESS : gravity->progress + passed * gravity->speed;
}

void lm_gravity_start(LmGravity *gravity, LmTime now, int64_t speed) {
  *gravity = (LmGravity){.speed = speed, .since = now};
}

void lm_gravity_set_speed(LmGravity *gravity, LmTime now, int64_t speed) {
  build_up(gravity, now);
  gravity->speed = speed;
}

int lm_gravity_take(LmGravity *gravity, LmTime now) {
  build_up(gravity, now);
  int rows = (int)(gravity->progress / WHOLE_ROW);
  gravity->progress %= WHOLE_ROW;
  return rows;
}

LmTime lm_gravity_due(const LmGravity *gravity) {
  if (gravity->speed == 0) return LM_NEVER;
  int64_t missing = WHOLE_ROW - gravity->progress;
  return after(gravity->since, (missing + gravity->speed - 1) / gravity->speed);
}

void lm_lock_timer_start(LmLockTimer *lock, LmLockReset reset, int limit) {
  *lock = (LmLockTimer){.reset = reset, .limit = limit, .lowest = INT_MAX};
}

LmTime lm_lock_timer_update(LmLockTimer *lock, LmTime now, LmTime delay, int row, bool resting,
                            int moves) {
  if (lock->resting) lock->spent = after(lock->spent, now - lock->since);
  lock->since = now;
  if (row < lock->lowest) {
    lock->lowest = row;
    lock->moves = 0;
    if (lock->reset != LM_RESET_NONE) lock->spent = 0;
  } else if (moves > 0 && lock->has_rested && lock->reset == LM_RESET_MOVE) {
    lock->moves = (int)clamp((int64_t)lock->moves + moves, 0, lock->limit);
    lock->spent = 0;
  }
  lock->resting = resting;
  lock->has_rested |= resting;
  if (!resting || delay >= LM_NEVER) return LM_NEVER;
  if (lock->limit > 0 && lock->moves == lock->limit) return now;
  return after(now, delay - lock->spent);
}
