#include "steering.h"

#include "luamino/collision.h"

typedef enum { REFUSED, STAYED, MOVED } Outcome;

static bool is_resting(const LmSteering *steering) {
  return steering->lock && steering->lock->resting;
}

/* Moves the piece to where it fits, unless that would land it or set it falling. */
static Outcome move_to(LmSteering *steering, LmSteerKey key, int state, int x, int y) {
  bool would_rest = !lm_fits(steering->board, &steering->shape->states[state], x, y - 1);
  if (would_rest != is_resting(steering)) return REFUSED;
  steering->state = state;
  steering->x = x;
  steering->y = y;
  steering->moved_by = (int)key;
  return MOVED;
}

static int direction_of(LmSteerKey key) {
  return key == LM_STEER_LEFT ? -1 : 1;
}

static Outcome shift(LmSteering *steering, LmTime time, LmSteerKey key) {
  int state = steering->state, y = steering->y;
  int x = steering->x + direction_of(key) * steering->stride;
  bool fits = lm_fits(steering->board, &steering->shape->states[state], x, y);
  Outcome outcome = fits ? move_to(steering, key, state, x, y) : STAYED;
  if (outcome != REFUSED) {
    lm_auto_repeat_press(steering->repeat, direction_of(key), time, steering->delay);
  }
  return outcome;
}

static Outcome turn(LmSteering *steering, LmSteerKey key) {
  LmSteerTurn way = steering->turns[steering->state][key - LM_STEER_FIRST_TURN];
  if (!way.kicks) return STAYED;
  const LmState *turned = &steering->shape->states[way.to];
  int kick = lm_try_kicks(steering->board, turned, steering->x, steering->y, way.kicks);
  if (kick < 0) return STAYED;
  LmOffset by = way.kicks->offsets[kick];
  Outcome outcome = move_to(steering, key, way.to, steering->x + by.x, steering->y + by.y);
  if (outcome == MOVED) steering->kick = kick;
  return outcome;
}

bool lm_steer(LmSteering *steering, LmTime time, LmSteerKey key, bool down) {
  if (time > steering->until || time > steering->repeat->due || time > steering->lock_due) {
    return false;
  }
  if (steering->held[key] == down) return true;
  bool sideways = key < LM_STEER_FIRST_TURN;
  Outcome outcome = STAYED;
  if (down) {
    if (key == LM_STEER_OTHER) return false;
    outcome = sideways ? shift(steering, time, key) : turn(steering, key);
    if (outcome == REFUSED) return false;
    steering->presses++;
  } else if (sideways) {
    lm_auto_repeat_release(steering->repeat, direction_of(key), time, steering->delay,
                           steering->keep_charge);
  }
  steering->held[key] = down;
  if (steering->lock) {
    steering->lock_due = lm_lock_timer_update(steering->lock, time, steering->lock_delay,
                                              steering->y, is_resting(steering), outcome == MOVED);
  }
  return true;
}
