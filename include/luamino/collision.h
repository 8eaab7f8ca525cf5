/* Collision of a piece with the board, a row at a time. Walls, floor and ceiling count as filled.
 *
 * Positions and distances may be anything up to LM_MAX_POSITION from zero. */
#ifndef LUAMINO_COLLISION_H
#define LUAMINO_COLLISION_H

#include "luamino/board.h"

enum { LM_MAX_POSITION = 1 << 20 };

typedef enum { LM_LEFT, LM_RIGHT, LM_DOWN, LM_UP } LmDirection;

/* Whether every cell of a state at (x, y) is on the board and empty. */
bool lm_fits(const LmBoard *board, const LmState *state, int x, int y);

/* How many steps the piece can take in a direction, up to `limit`. It never passes through a cell.
 * Where it starts is not tested, so a piece that overlaps the stack can step out of it. */
int lm_distance(const LmBoard *board, const LmState *state, int x, int y, LmDirection direction,
                int limit);

/* Whether the piece, once displaced by `offset` as by a kick, can go `distance` steps. With an
 * offset or a distance of zero, it must also fit where the steps begin. */
bool lm_can_move(const LmBoard *board, const LmState *state, int x, int y, LmDirection direction,
                 int distance, LmOffset offset);

/* How many rows the piece can fall. */
int lm_drop_distance(const LmBoard *board, const LmState *state, int x, int y);

#endif
