#include <string.h>

#include "luamino/cells.h"

/* Moves a cell from (x, y) to the empty one at (to, y - 1). */
static void lower(LmBoard *board, LmGroups *from, int x, int y, int to) {
  from->at[y - 1][to] = from->at[y][x] ? from->at[y][x] : (uint16_t)(1 + y * LM_MAX_WIDTH + x);
  from->at[y][x] = 0;
  lm_board_set(board, to, y - 1, board->values[y][x]);
  lm_board_set(board, x, y, 0);
}

static bool lower_all(LmBoard *board, LmGroups *from, LmRow cells, int y) {
  for (LmRow left = cells; left; left &= left - 1) {
    lower(board, from, __builtin_ctzll(left), y, __builtin_ctzll(left));
  }
  return cells != 0;
}

/* The side that a grain tries first, and the end from which a row is taken, both alternate, so that
 * a heap leans neither way. */
static bool slide_row(LmBoard *board, LmGroups *from, LmRow grains, int y) {
  LmRow open = ~board->rows[y - 1] & board->full_row;
  bool moved = false;
  for (grains &= open << 1 | open >> 1; grains;) {
    int x = y % 2 ? __builtin_ctzll(grains) : LM_MAX_WIDTH - 1 - __builtin_clzll(grains);
    int side = (x + y) % 2 ? 1 : -1;
    grains &= ~((LmRow)1 << x);
    if (lm_board_blocked(board, x + side, y - 1)) side = -side;
    if (lm_board_blocked(board, x + side, y - 1)) continue;
    lower(board, from, x, y, x + side);
    moved = true;
  }
  return moved;
}

static bool step_loose(LmBoard *board, const LmRow *fixed, bool slides, int top, LmGroups *from) {
  bool moved = false;
  for (int y = 1; y < top; y++) {
    moved |= lower_all(board, from, board->rows[y] & ~fixed[y] & ~board->rows[y - 1], y);
    if (slides) moved |= slide_row(board, from, board->rows[y] & ~fixed[y], y);
  }
  return moved;
}

/* The cells of a row that have a link, after it is cut from those that are not among `ends`. */
static LmRow linked_cells(LmBoard *board, int y, LmValue link, LmRow ends) {
  LmRow linked = 0;
  for (LmRow left = board->rows[y]; left; left &= left - 1) {
    int x = __builtin_ctzll(left);
    if (!(ends >> x & 1)) lm_board_set(board, x, y, board->values[y][x] & ~link);
    if (board->values[y][x] & link) linked |= (LmRow)1 << x;
  }
  return linked;
}

/* All that nothing bears falls together, so that hooked bodies cannot hold each other up. */
static bool step_linked(LmBoard *board, const LmRow *fixed, int top, LmGroups *from) {
  LmRow right[LM_MAX_HEIGHT], up[LM_MAX_HEIGHT], borne[LM_MAX_HEIGHT + 1] = {0};
  for (int y = 0; y < top; y++) {
    right[y] = linked_cells(board, y, LM_LINK_RIGHT, board->rows[y] >> 1);
    up[y] = linked_cells(board, y, LM_LINK_UP, y + 1 < top ? board->rows[y + 1] : 0);
  }
  for (bool grew = true; grew;) {
    grew = false;
    for (int y = 0; y < top; y++) {
      LmRow below = y > 0 ? borne[y - 1] : board->full_row;
      LmRow row = (below | fixed[y] | (borne[y + 1] & up[y]) | borne[y]) & board->rows[y];
      for (LmRow before = 0; row != before;) {
        before = row;
        row |= ((row & right[y]) << 1 | (row >> 1 & right[y])) & board->rows[y];
      }
      grew |= row != borne[y];
      borne[y] = row;
    }
  }
  bool moved = false;
  for (int y = 1; y < top; y++) moved |= lower_all(board, from, board->rows[y] & ~borne[y], y);
  return moved;
}

int lm_cells_settle(LmBoard *board, LmSettling how, const LmRow *fixed, int steps, LmGroups *from) {
  int top = lm_board_height(board, board->full_row), count = 0;
  memset(from->at, 0, board->height * sizeof from->at[0]);
  for (bool moved = true; moved && steps > 0; steps--) {
    moved = how == LM_SETTLE_LINKED ? step_linked(board, fixed, top, from)
                                    : step_loose(board, fixed, how == LM_SETTLE_SAND, top, from);
  }
  for (int y = 0; y < top; y++) {
    for (int x = 0; x < board->width; x++) count += from->at[y][x] != 0;
  }
  return count;
}
