#include "luamino/collision.h"

bool lm_fits(const LmBoard *board, const LmState *state, int x, int y) {
  x += state->left;
  y += state->bottom;
  if (x < 0 || x + state->width > board->width) return false;
  if (y < 0 || y + state->height > board->height) return false;
  for (int i = 0; i < state->height; i++) {
    if (board->rows[y + i] & (LmRow)state->rows[i] << x) return false;
  }
  return true;
}

int lm_distance(const LmBoard *board, const LmState *state, int x, int y, LmDirection direction,
                int limit) {
  static const LmOffset steps[] = {
      [LM_LEFT] = {-1, 0}, [LM_RIGHT] = {1, 0}, [LM_DOWN] = {0, -1}, [LM_UP] = {0, 1}};
  LmOffset step = steps[direction];
  int taken = 0;
  while (taken < limit && lm_fits(board, state, x += step.x, y += step.y)) taken++;
  return taken;
}

bool lm_can_move(const LmBoard *board, const LmState *state, int x, int y, LmDirection direction,
                 int distance, LmOffset offset) {
  x += offset.x;
  y += offset.y;
  if ((offset.x || offset.y || distance == 0) && !lm_fits(board, state, x, y)) return false;
  return lm_distance(board, state, x, y, direction, distance) == distance;
}

int lm_drop_distance(const LmBoard *board, const LmState *state, int x, int y) {
  if (!lm_fits(board, state, x, y - 1)) return 0;
  /* Most of a fall is through empty rows, which need no test of the piece. */
  int above = y - 1 + state->bottom - lm_board_height(board, board->full_row);
  int fallen = 1 + (above > 0 ? above : 0);
  return fallen + lm_distance(board, state, x, y - fallen, LM_DOWN, LM_MAX_HEIGHT);
}
