#include "steering.h"

#include "luamino/collision.h"

/* Moves the piece to where it fits, unless it would rest there. */
static bool fly_to(LmSteering *steering, LmSteerKey key, int state, int x, int y) {
  if (!lm_fits(steering->board, &steering->shape->states[state], x, y - 1)) return false;
  steering->state = state;
  steering->x = x;
  steering->y = y;
  steering->moved_by = (int)key;
  return true;
}

static int direction_of(LmSteerKey key) {
  return key == LM_STEER_LEFT ? -1 : 1;
}

static bool shift(LmSteering *steering, LmTime time, LmSteerKey key) {
  int state = steering->state, y = steering->y;
  int x = steering->x + direction_of(key) * steering->stride;
  bool moves = lm_fits(steering->board, &steering->shape->states[state], x, y);
  if (moves && !fly_to(steering, key, state, x, y)) return false;
  lm_auto_repeat_press(steering->repeat, direction_of(key), time, steering->delay);
  return true;
}

static bool turn(LmSteering *steering, LmSteerKey key) {
  LmSteerTurn way = steering->turns[steering->state][key - LM_STEER_FIRST_TURN];
  if (!way.kicks) return true;
  const LmState *turned = &steering->shape->states[way.to];
  int kick = lm_try_kicks(steering->board, turned, steering->x, steering->y, way.kicks);
  if (kick < 0) return true;
  LmOffset by = way.kicks->offsets[kick];
  if (!fly_to(steering, key, way.to, steering->x + by.x, steering->y + by.y)) return false;
  steering->kick = kick;
  return true;
}

bool lm_steer(LmSteering *steering, LmTime time, LmSteerKey key, bool down) {
  if (time > steering->until || time > steering->repeat->due) return false;
  if (steering->held[key] == down) return true;
  bool sideways = key < LM_STEER_FIRST_TURN;
  if (down) {
    if (key == LM_STEER_OTHER || !(sideways ? shift(steering, time, key) : turn(steering, key))) {
      return false;
    }
    steering->presses++;
  } else if (sideways) {
    lm_auto_repeat_release(steering->repeat, direction_of(key), time, steering->delay,
                           steering->keep_charge);
  }
  steering->held[key] = down;
  return true;
}
