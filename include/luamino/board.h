/* The board: one machine word of occupancy for each row, and a value beside it for each cell.
 *
 * (0, 0) is the bottom left. A board owns no other memory, so assignment copies it. */
#ifndef LUAMINO_BOARD_H
#define LUAMINO_BOARD_H

#include "luamino/shape.h"

enum { LM_MIN_WIDTH = 4, LM_MAX_WIDTH = 64, LM_MAX_HEIGHT = 128 };

/* Bit x is column x. */
typedef uint64_t LmRow;

/* 0 is an empty cell. What any other value means is up to the caller. */
typedef uint32_t LmValue;

/* Read the fields freely; change them through the functions, which keep the two in step. */
typedef struct {
  int width, height;
  LmRow full_row;
  LmRow rows[LM_MAX_HEIGHT];
  LmValue values[LM_MAX_HEIGHT][LM_MAX_WIDTH];
} LmBoard;

/* For each cell the number of its group, from 1, or 0 if it is empty. */
typedef struct {
  uint16_t at[LM_MAX_HEIGHT][LM_MAX_WIDTH];
} LmGroups;

/* Makes an empty board. Returns false if the size is out of range. */
bool lm_board_init(LmBoard *board, int width, int height);

/* Changes the size, keeping the bottom left; cells outside the new size are lost. Returns false,
 * and changes nothing, if the size is out of range. */
bool lm_board_resize(LmBoard *board, int width, int height);

static inline bool lm_board_contains(const LmBoard *board, int x, int y) {
  return x >= 0 && x < board->width && y >= 0 && y < board->height;
}

/* Whether (x, y) is filled or outside the board. */
static inline bool lm_board_blocked(const LmBoard *board, int x, int y) {
  return !lm_board_contains(board, x, y) || (board->rows[y] >> x & 1);
}

/* Sets a cell, which must be on the board. */
void lm_board_set(LmBoard *board, int x, int y, LmValue value);

/* Writes values[k] at cell k of a state at (x, y), over whatever is there. Cells outside the board
 * are left out. */
void lm_board_place(LmBoard *board, const LmState *state, int x, int y, const LmValue *values);

/* Writes the numbers of the full rows, lowest first, and returns how many there are. `rows` has
 * room for board->height. */
int lm_board_full_rows(const LmBoard *board, int *rows);

/* Removes row y, which must be on the board, and lets those above it fall. */
void lm_board_remove_row(LmBoard *board, int y);

/* Removes full rows and lets the rest fall. Returns how many were removed. */
int lm_board_clear_rows(LmBoard *board);

/* Opens `count` empty rows at y, lifting what is there. Needs 0 <= y <= y + count <= height.
 * Returns whether any filled cell was pushed off the top. */
bool lm_board_insert_rows(LmBoard *board, int y, int count);

/* One more than the highest filled row among the given columns, or 0 if they are empty. Pass
 * board->full_row for the whole stack. */
int lm_board_height(const LmBoard *board, LmRow columns);

/* Numbers the groups of cells that touch edge to edge, in the order of their first cells from the
 * bottom left. Two cells join only if their values agree in the bits of `mask`, so 0 joins all.
 * Returns the number of groups. */
int lm_board_groups(const LmBoard *board, LmValue mask, LmGroups *groups);

#endif
