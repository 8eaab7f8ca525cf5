/* A bitboard is a board with no cell values: what a search copies, fills and judges.
 *
 * Every function takes time in proportion to the stack, not to the board. */
#ifndef LUAMINO_BITBOARD_H
#define LUAMINO_BITBOARD_H

#include "luamino/board.h"

/* Read the fields freely; change them through the functions. */
typedef struct {
  int width, height;
  int top; /* one more than the highest filled row, or 0 */
  LmRow full_row;
  LmRow rows[LM_MAX_HEIGHT];
} LmBitboard;

/* The geometry of a stack. Walls and floor count as filled. */
typedef struct {
  int holes;              /* empty cells with a filled one somewhere above */
  int covering;           /* filled cells with a hole somewhere below */
  int row_transitions;    /* filled cells beside empty ones, in the rows below `top` */
  int column_transitions; /* filled cells on or under empty ones */
  int bumpiness;          /* the sum of the differences in height of neighbouring columns */
  int wells;              /* 1 + 2 + ... + d for each column that is d below both neighbours */
  int deepest_well;       /* the greatest such d */
} LmMeasures;

/* Makes an empty bitboard. Returns false if the size is out of range. */
bool lm_bitboard_init(LmBitboard *bitboard, int width, int height);

void lm_bitboard_from_board(LmBitboard *bitboard, const LmBoard *board);

/* Assigns one bitboard to another, which must have been initialised, or zeroed, before. */
void lm_bitboard_copy(LmBitboard *to, const LmBitboard *from);

/* Sets row y, which must be on the bitboard, to cells that must be too. */
void lm_bitboard_set_row(LmBitboard *bitboard, int y, LmRow cells);

/* Whether (x, y) is filled or outside the bitboard. */
static inline bool lm_bitboard_blocked(const LmBitboard *bitboard, int x, int y) {
  return x < 0 || x >= bitboard->width || y < 0 || y >= bitboard->height ||
         (bitboard->rows[y] >> x & 1);
}

/* Whether every cell of a state at (x, y) is on the bitboard and empty. */
static inline bool lm_bitboard_fits(const LmBitboard *bitboard, const LmState *state, int x,
                                    int y) {
  x += state->left;
  y += state->bottom;
  if (x < 0 || x + state->width > bitboard->width) return false;
  if (y < 0 || y + state->height > bitboard->height) return false;
  for (int i = 0; i < state->height && y + i < bitboard->top; i++) {
    if (bitboard->rows[y + i] & (LmRow)state->rows[i] << x) return false;
  }
  return true;
}

/* Fills the cells of a state at (x, y), where it must fit, and removes every full row. Returns how
 * many were removed. */
int lm_bitboard_place(LmBitboard *bitboard, const LmState *state, int x, int y);

/* Writes the height of each column. `heights` has room for bitboard->width. */
void lm_bitboard_heights(const LmBitboard *bitboard, int *heights);

LmMeasures lm_bitboard_measure(const LmBitboard *bitboard);

/* A hash of the filled cells, which is the same on every machine. */
uint64_t lm_bitboard_hash(const LmBitboard *bitboard);

/* Internal: a hash of `hash` followed by `value`. */
static inline uint64_t lm_hash_step(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
  hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93U;
  return (hash ^ hash >> 29) + 0x2545F4914F6CDD1DU; /* so that zeros do not hash to zero */
}

#endif
