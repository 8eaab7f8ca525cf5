/* Steers a piece: the inputs that need nothing but geometry, auto-repeat and the lock timer.
 *
 * Most inputs of a game are of this sort. Taking them here, and leaving every other to the rules,
 * makes playing a recorded game several times as fast. */
#ifndef LUAMINO_STEERING_H
#define LUAMINO_STEERING_H

#include "luamino/rotation.h"
#include "luamino/timing.h"

typedef enum {
  LM_STEER_LEFT,
  LM_STEER_RIGHT,
  LM_STEER_FIRST_TURN,
  LM_STEER_TURNS = 3,
  /* A key whose press is for the rules, and whose release does nothing. */
  LM_STEER_OTHER = LM_STEER_FIRST_TURN + LM_STEER_TURNS,
  LM_STEER_KEYS,
} LmSteerKey;

typedef struct {
  int to;
  const LmKicks *kicks; /* NULL if there is no such turn */
} LmSteerTurn;

/* The caller fills it in, and reads the outcome from it. */
typedef struct {
  const LmBoard *board;
  const LmShape *shape;
  LmSteerTurn turns[LM_MAX_STATES][LM_STEER_TURNS];
  int stride; /* columns that a shift moves */
  LmAutoRepeat *repeat;
  LmTime delay; /* before the first repeat */
  bool keep_charge;

  LmLockTimer *lock; /* NULL if the piece has never rested */
  LmTime lock_delay, lock_due;

  LmTime until; /* when the next of the rules' other timers is due */
  int state, x, y;
  bool held[LM_STEER_KEYS];

  /* Of the inputs taken: how many were presses, the key that last moved the piece or else -1, and
   * the index of the last turn's kick or else -1. */
  int presses, moved_by, kick;
} LmSteering;

/* Takes a press or a release. Returns false, and changes nothing, if it is one for the rules: a
 * timer is due before it, or it would land the piece or set it falling. */
bool lm_steer(LmSteering *steering, LmTime time, LmSteerKey key, bool down);

#endif
