/* A field is a board with no cell values: what a search copies, fills and judges.
 *
 * Every function takes time in proportion to the stack, not to the board. */
#ifndef LUAMINO_FIELD_H
#define LUAMINO_FIELD_H

#include "luamino/board.h"

/* Read the fields freely; change them through the functions. */
typedef struct {
  int width, height;
  int top; /* one more than the highest filled row, or 0 */
  LmRow full_row;
  LmRow rows[LM_MAX_HEIGHT];
} LmField;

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

/* Makes an empty field. Returns false if the size is out of range. */
bool lm_field_init(LmField *field, int width, int height);

void lm_field_from_board(LmField *field, const LmBoard *board);

/* Assigns one field to another, which must have been initialised, or zeroed, before. */
void lm_field_copy(LmField *to, const LmField *from);

/* Sets row y, which must be on the field, to cells that must be too. */
void lm_field_set_row(LmField *field, int y, LmRow cells);

/* Whether (x, y) is filled or outside the field. */
static inline bool lm_field_blocked(const LmField *field, int x, int y) {
  return x < 0 || x >= field->width || y < 0 || y >= field->height || (field->rows[y] >> x & 1);
}

/* Whether every cell of a state at (x, y) is on the field and empty. */
static inline bool lm_field_fits(const LmField *field, const LmState *state, int x, int y) {
  x += state->left;
  y += state->bottom;
  if (x < 0 || x + state->width > field->width) return false;
  if (y < 0 || y + state->height > field->height) return false;
  for (int i = 0; i < state->height && y + i < field->top; i++) {
    if (field->rows[y + i] & (LmRow)state->rows[i] << x) return false;
  }
  return true;
}

/* Fills the cells of a state at (x, y), where it must fit, and removes every full row. Returns how
 * many were removed. */
int lm_field_place(LmField *field, const LmState *state, int x, int y);

/* Writes the height of each column. `heights` has room for field->width. */
void lm_field_heights(const LmField *field, int *heights);

LmMeasures lm_field_measure(const LmField *field);

/* A hash of the filled cells, which is the same on every machine. */
uint64_t lm_field_hash(const LmField *field);

/* A hash of `hash` followed by `value`. */
static inline uint64_t lm_hash_step(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
  hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93U;
  return (hash ^ hash >> 29) + 0x2545F4914F6CDD1DU; /* so that zeros do not hash to zero */
}

#endif
