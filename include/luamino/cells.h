/* Work on single cells: finding those that match, and letting them fall.
 *
 * These functions read a value in parts. Its low 16 bits are its look, by which cells match. The
 * next 13 are its data, and the top two link it to the cells to its right and above it. */
#ifndef LUAMINO_CELLS_H
#define LUAMINO_CELLS_H

#include "luamino/board.h"

#define LM_LINK_RIGHT ((LmValue)1 << 30)
#define LM_LINK_UP ((LmValue)1 << 31)

enum { LM_LOOK = 0xffff, LM_DATA_SHIFT = 16, LM_MAX_DATA = 0x1fff, LM_MAX_LOOKS = 256 };

/* Some looks, each with a number from 1. Looks of one number are alike. */
typedef struct {
  int count;
  uint16_t looks[LM_MAX_LOOKS], numbers[LM_MAX_LOOKS];
} LmLooks;

/* Gives each cell the number of its look, or 0 if it is empty, has a look that is not listed, or
 * has any bit of `except` in its data. If `looks` is NULL, each look is its own number. */
void lm_cells_classify(const LmBoard *board, const LmLooks *looks, int except, LmGroups *classes);

/* Numbers the groups of touching cells that are of one class, in the order of their first cells
 * from the bottom left. With `diagonal`, cells that meet at a corner touch. Returns how many there
 * are. */
int lm_cells_groups(const LmBoard *board, const LmGroups *classes, bool diagonal, LmGroups *groups);

/* The length of the run of one class that starts at (x, y) and goes on by `step`. It is 0 if the
 * cell has no class, or if the run starts before it. */
int lm_cells_run(const LmBoard *board, const LmGroups *classes, int x, int y, LmOffset step);

/* Whether the box with its bottom left at (x, y) is on the board, and all of one class. */
bool lm_cells_box(const LmBoard *board, const LmGroups *classes, int x, int y, int width,
                  int height);

/* Empties a cell, which must be on the board, and cuts the links to it. */
void lm_cells_clear(LmBoard *board, int x, int y);

/* Links each filled cell among some to those of them that are to its right and above it, and to no
 * others. `among` has a word for each row. */
void lm_cells_link(LmBoard *board, const LmRow *among);

typedef enum {
  LM_SETTLE_SINGLY, /* each cell falls straight down */
  LM_SETTLE_LINKED, /* linked cells fall as one body; links to empty cells are cut first */
  LM_SETTLE_SAND,   /* a cell that cannot fall straight slides down a diagonal */
} LmSettling;

/* Lets cells fall, by a row in each of at most `steps` steps. Those in `fixed`, which has a word
 * for each row, stay. Sets `from` to 1 + y * LM_MAX_WIDTH + x of where each cell that has moved
 * began, and to 0 elsewhere. Returns how many have moved. */
int lm_cells_settle(LmBoard *board, LmSettling how, const LmRow *fixed, int steps, LmGroups *from);

#endif
