/* Timing, in integers only. No timer needs a call each frame: each says when it is next due.
 *
 * Times and delays may be anything up to LM_NEVER from zero. `now` never goes back. */
#ifndef LUAMINO_TIMING_H
#define LUAMINO_TIMING_H

#include <stdbool.h>
#include <stdint.h>

/* Game time in ticks, LM_FRAME to a frame. */
typedef int64_t LmTime;

#define LM_FRAME ((LmTime)1024)
/* Later than any game lasts, with room left to add a few such times. */
#define LM_NEVER ((LmTime)1 << 60)

/* Turns real time, in nanoseconds, into game time at a fixed rate. */
typedef struct {
  int64_t rate;          /* frames in LM_CLOCK_RATE_UNIT seconds */
  int64_t read_at, rest; /* the last reading, and the fraction of a tick that it left over */
  LmTime before, now;    /* the game time at the last two readings */
} LmClock;

#define LM_CLOCK_RATE_UNIT 10000
#define LM_CLOCK_MAX_RATE (1000 * LM_CLOCK_RATE_UNIT)
/* A longer gap between readings is a stall, and counts as only this long. */
#define LM_CLOCK_MAX_GAP 100000000

/* Starts, or resumes, at game time `now`. `rate` is from 1 to LM_CLOCK_MAX_RATE. */
void lm_clock_start(LmClock *clock, int64_t rate, int64_t real, LmTime now);

/* Takes a reading and returns the game time. */
LmTime lm_clock_read(LmClock *clock, int64_t real);

/* The game time of something that happened at `real`, kept between the last two readings. */
LmTime lm_clock_time_of(const LmClock *clock, int64_t real);

/* Auto-repeat for two opposite directions, -1 and 1. While both are held the later one wins. */
typedef struct {
  int direction; /* 0 while neither is held */
  LmTime due;    /* of the next repeat */
  bool held[2];
  LmTime charged_at[2];
} LmAutoRepeat;

void lm_auto_repeat_init(LmAutoRepeat *repeat);

/* The first repeat comes `delay` after the press. */
void lm_auto_repeat_press(LmAutoRepeat *repeat, int direction, LmTime now, LmTime delay);

/* Hands back to the other direction, if that is held. It keeps the charge that it has gained since
 * its own press, or else waits `delay` anew. */
void lm_auto_repeat_release(LmAutoRepeat *repeat, int direction, LmTime now, LmTime delay,
                            bool keep_charge);

/* Takes the repeat that is due. With an interval of 0 no other falls due: the caller slides the
 * piece for as long as repeat->direction is held. */
void lm_auto_repeat_fire(LmAutoRepeat *repeat, LmTime now, LmTime interval);

/* Allows no repeat for `pause` from now. */
void lm_auto_repeat_cut(LmAutoRepeat *repeat, LmTime now, LmTime pause);

/* Gravity: rows that build up over time. A zeroed one is at rest. */
typedef struct {
  int64_t speed;    /* in LM_ROW a frame, from 0 to LM_MAX_SPEED */
  int64_t progress; /* towards the next row, in LM_ROW / LM_FRAME */
  LmTime since;
} LmGravity;

#define LM_ROW ((int64_t)1 << 32)
#define LM_MAX_SPEED (1024 * LM_ROW)

/* Forgets the progress towards the next row, and sets the speed. */
void lm_gravity_start(LmGravity *gravity, LmTime now, int64_t speed);

/* Changes the speed and keeps the progress. */
void lm_gravity_set_speed(LmGravity *gravity, LmTime now, int64_t speed);

/* Takes the whole rows that have built up; at most 1024. */
int lm_gravity_take(LmGravity *gravity, LmTime now);

/* When the next row will have built up. */
LmTime lm_gravity_due(const LmGravity *gravity);

/* What restarts a lock timer. */
typedef enum {
  LM_RESET_NONE, /* nothing */
  LM_RESET_STEP, /* reaching a new lowest row */
  LM_RESET_MOVE, /* that, and up to `limit` shifts and turns for each lowest row */
} LmLockReset;

/* Counts the time that a piece spends resting. */
typedef struct {
  LmLockReset reset;
  int limit, moves, lowest;
  bool resting, has_rested;
  LmTime spent, since;
} LmLockTimer;

/* Starts afresh for a new piece. A `limit` of 0 is no limit. */
void lm_lock_timer_start(LmLockTimer *lock, LmLockReset reset, int limit);

/* Tells the timer the piece's row, whether it rests, and how many shifts and turns it has made
 * since the last call. Returns when it locks, given a lock delay of `delay`. */
LmTime lm_lock_timer_update(LmLockTimer *lock, LmTime now, LmTime delay, int row, bool resting,
                            int moves);

#endif
