/* Shapes: ordered lists of cells, in up to eight states.
 *
 * In all of the core x runs right and y runs up. A cell is an offset from its piece's position. */
#ifndef LUAMINO_SHAPE_H
#define LUAMINO_SHAPE_H

#include <stdbool.h>
#include <stdint.h>

enum {
  LM_MAX_BOX = 16, /* the cells of one state span at most this many columns and rows */
  LM_MAX_CELLS = LM_MAX_BOX * LM_MAX_BOX,
  LM_MAX_STATES = 8,
  LM_MAX_OFFSET = 63, /* no cell or kick lies further from (0, 0) along either axis */
};

typedef struct {
  int8_t x, y;
} LmOffset;

/* One state of a shape. Its cells need not be connected. */
typedef struct {
  int count;
  int left, bottom, width, height; /* the smallest box around the cells */
  uint16_t rows[LM_MAX_BOX];       /* bit i of rows[j] is the cell (left + i, bottom + j) */
  LmOffset cells[LM_MAX_CELLS];
} LmState;

/* Every state has as many cells, and cell k of one state becomes cell k of the next. */
typedef struct {
  int count;
  LmState states[LM_MAX_STATES];
} LmShape;

/* Makes a state of `count` cells. Returns false if there are none, if two are the same, or if they
 * exceed LM_MAX_BOX or LM_MAX_OFFSET. */
bool lm_state_init(LmState *state, const LmOffset *cells, int count);

/* Whether the state has a cell at (x, y), which may be anywhere. */
bool lm_state_has(const LmState *state, int x, int y);

/* Writes the indices of the cells that have no cell of the state directly below, in order, and
 * returns their number. `indices` has room for state->count. */
int lm_state_bottom_cells(const LmState *state, int *indices);

#endif
