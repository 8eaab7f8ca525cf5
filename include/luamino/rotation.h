/* Rotation: the three ways to define a shape's states, and kicks.
 *
 * States count clockwise from 0. The constructors return false where lm_state_init would. */
#ifndef LUAMINO_ROTATION_H
#define LUAMINO_ROTATION_H

#include "luamino/board.h"

enum { LM_MAX_KICKS = 64 };

/* The offsets that one turn tries, in order. */
typedef struct {
  int count;
  LmOffset offsets[LM_MAX_KICKS];
} LmKicks;

/* Four states, by turning the matrix of `size` by `size` cells whose bottom left is (0, 0). */
bool lm_shape_from_matrix(LmShape *shape, const LmOffset *cells, int count, int size);

/* Four states, by turning about a pivot given in half cells: (0, 0) is the middle of that cell and
 * (1, 1) its top right corner. Also returns false for a pivot on an edge, where one is odd. */
bool lm_shape_from_pivot(LmShape *shape, const LmOffset *cells, int count, LmOffset half_pivot);

/* From 1 to LM_MAX_STATES states, given one after another as `count` cells each. */
bool lm_shape_from_table(LmShape *shape, const LmOffset *cells, int count, int states);

/* The index of the first kick with which the turned state fits at (x, y), or -1. */
int lm_try_kicks(const LmBoard *board, const LmState *turned, int x, int y, const LmKicks *kicks);

#endif
