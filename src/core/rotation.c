#include "luamino/rotation.h"

#include <stdlib.h>

#include "luamino/collision.h"

bool lm_shape_from_matrix(LmShape *shape, const LmOffset *cells, int count, int size) {
  if (size < 1 || size > LM_MAX_BOX) return false;
  return lm_shape_from_pivot(shape, cells, count,
                             (LmOffset){(int8_t)(size - 1), (int8_t)(size - 1)});
}

bool lm_shape_from_pivot(LmShape *shape, const LmOffset *cells, int count, LmOffset half_pivot) {
  if ((half_pivot.x + half_pivot.y) % 2 != 0) return false;
  if (!lm_state_init(&shape->states[0], cells, count)) return false;
  for (shape->count = 1; shape->count < 4; shape->count++) {
    const LmOffset *before = shape->states[shape->count - 1].cells;
    LmOffset turned[LM_MAX_CELLS];
    for (int i = 0; i < count; i++) {
      /* Clockwise about (px, py) takes (x, y) to (px + (y - py), py - (x - px)). */
      int x = before[i].y + (half_pivot.x - half_pivot.y) / 2;
      int y = (half_pivot.x + half_pivot.y) / 2 - before[i].x;
      if (abs(x) > LM_MAX_OFFSET || abs(y) > LM_MAX_OFFSET) return false;
      turned[i] = (LmOffset){(int8_t)x, (int8_t)y};
    }
    if (!lm_state_init(&shape->states[shape->count], turned, count)) return false;
  }
  return true;
}

bool lm_shape_from_table(LmShape *shape, const LmOffset *cells, int count, int states) {
  if (states < 1 || states > LM_MAX_STATES) return false;
  for (shape->count = 0; shape->count < states; shape->count++, cells += count) {
    if (!lm_state_init(&shape->states[shape->count], cells, count)) return false;
  }
  return true;
}

int lm_try_kicks(const LmBoard *board, const LmState *turned, int x, int y, const LmKicks *kicks) {
  for (int i = 0; i < kicks->count; i++) {
    if (lm_fits(board, turned, x + kicks->offsets[i].x, y + kicks->offsets[i].y)) return i;
  }
  return -1;
}
