/* A mover is all that a search knows about one piece: its shape, turns and spins, and where it
 * enters a bitboard of one size. It is built at run time, then only read, so threads can share it.
 * It owns no other memory, so assignment copies it. */
#ifndef LUAMINO_MOVER_H
#define LUAMINO_MOVER_H

#include "luamino/bitboard.h"
#include "luamino/rotation.h"

typedef enum { LM_TURN_CW, LM_TURN_CCW, LM_TURN_FLIP, LM_TURN_COUNT } LmTurn;

/* From worst to best. */
typedef enum { LM_SPIN_NONE, LM_SPIN_MINI, LM_SPIN_FULL } LmSpin;

typedef struct {
  int state, x, y;
} LmPose;

/* What a lock earns when the piece's last movement was a turn. */
typedef struct {
  /* The corner rule: with three of a state's corners blocked the spin is mini, or full if they
   * include the first two. Corners are offsets from the piece's position. */
  bool has_corners;
  LmOffset corners[LM_MAX_STATES][4];
  int full_spin_kick; /* of a quarter turn, from 1: it makes such a mini full. 0 for none */
  LmSpin immobile;    /* failing that, what a piece earns that cannot move in any direction */
  /* By a turn and the state that it leads to: if not 0, that turn's own `full_spin_kick`. */
  uint8_t full_spin_kicks[LM_TURN_COUNT][LM_MAX_STATES];
} LmSpinRule;

/* A piece as its rules give it. */
typedef struct {
  const LmShape *shape;
  struct {
    int to;
    const LmKicks *kicks; /* NULL where there is no such turn */
  } turns[LM_MAX_STATES][LM_TURN_COUNT];
  LmSpinRule spins;
  LmPose entry;
} LmPieceRules;

/* Internal: the search locates a piece by its box, the smallest one around its cells. */
typedef struct {
  int8_t x, y;    /* how far the box moves */
  uint8_t number; /* its place in the rules' list, from 1 */
} LmBoxKick;

/* Internal. */
typedef struct {
  uint8_t from, to, count;
  uint8_t full_spin_kick;        /* 0 for none */
  LmBoxKick kicks[LM_MAX_KICKS]; /* without those that are too long for the bitboard */
} LmBoxTurn;

/* Internal. */
typedef struct {
  int twin;             /* the first state that looks the same */
  unsigned later_twins; /* if it is that state, a bit for each of the others */
  unsigned targets;     /* a bit for each state that one turn leads to */
  LmRow columns;        /* where the box is between the walls */
  int32_t origin;       /* the packed placement at which the box is at (0, 0) */
  struct {
    int x, y;
  } corners[4]; /* of the spin rule, from the bottom left of the box */
  int ways_in;  /* how many turns lead here */
  uint8_t way_in[LM_MAX_STATES * LM_TURN_COUNT]; /* each is an index of LmMover.turns */
  LmOffset cells[LM_MAX_CELLS]; /* from the bottom left of the box; repeated to the end */
} LmBox;

typedef struct {
  int width, height;
  LmShape shape;
  LmSpinRule spins;
  LmPose entry;
  /* Internal, from here on. */
  LmBox boxes[LM_MAX_STATES];
  LmBoxTurn turns[LM_MAX_STATES * LM_TURN_COUNT]; /* by state, then turn */
  unsigned first_twins; /* a bit for each state that looks like none before it */
  int tallest;          /* the greatest height of a box */
  /* The most rows that one turn spans, from its highest try to where it ends, or that a corner is
   * from the bottom of its box. */
  int margin;
  int open_top; /* over a stack no higher, the piece gets to every column in every state */
} LmMover;

/* Returns false if the size is out of range, or the rules name a state that the shape lacks. */
bool lm_mover_init(LmMover *mover, const LmPieceRules *rules, int width, int height);

static inline bool lm_mover_fits(const LmMover *mover, const LmBitboard *bitboard, LmPose pose) {
  return lm_bitboard_fits(bitboard, &mover->shape.states[pose.state], pose.x, pose.y);
}

/* Turns a piece. Returns the number of the kick that held, from 1, or 0 if none did. */
int lm_mover_turn(const LmMover *mover, const LmBitboard *bitboard, LmPose *pose, LmTurn turn);

/* What a lock at `pose` earns right after a turn that used the given kick. */
LmSpin lm_mover_spin(const LmMover *mover, const LmBitboard *bitboard, LmPose pose, LmTurn turn,
                     int kick);

#endif
