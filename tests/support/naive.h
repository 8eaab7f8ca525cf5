/* Random rules, and a search of them that shares no code with the one under test. */
#ifndef LM_TESTS_NAIVE_H
#define LM_TESTS_NAIVE_H

#include "luamino/placements.h"
#include "luamino/random.h"

/* `rules` points into the rest, so a piece cannot be copied. */
typedef struct {
  LmShape shape;
  LmKicks kicks[LM_MAX_STATES][LM_TURN_COUNT];
  LmPieceRules rules;
  LmMover mover;
} Piece;

typedef struct {
  int count;
  LmPlacement items[LM_MAX_PLACEMENTS];
} Placements;

/* `count`, times the number in LUAMINO_ROUNDS if that is set. */
int cases(int count);

int between(LmRandom *random, int low, int high);

/* A piece of `cells` cells within a box, which enters near row `entry_row`. */
void random_piece(LmRandom *random, Piece *piece, const LmBoard *board, int cells, int box,
                  int entry_row);

/* Fills some of the cells below row `top`. */
void random_stack(LmRandom *random, LmBoard *board, int top);

/* Turns a piece. Returns whether it turned, and sets what a lock would then earn. */
bool naive_turn(const LmPieceRules *rules, const LmBoard *board, LmPlacement *piece, LmTurn turn);

/* In the order of lm_placements. Unless NULL, `steps` gets the fewest moves before a hard drop
 * that lead to each. */
void naive_placements(const LmPieceRules *rules, const LmBoard *board, LmPose start,
                      Placements *found, int *steps);

/* Places a piece and clears rows. Returns how many. */
int naive_place(const LmPieceRules *rules, LmBoard *board, LmPose pose);

#endif
