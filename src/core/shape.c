#include "luamino/shape.h"

#include <stdlib.h>

bool lm_state_init(LmState *state, const LmOffset *cells, int count) {
  if (count < 1 || count > LM_MAX_CELLS) return false;
  LmOffset low = cells[0], high = cells[0];
  for (int i = 0; i < count; i++) {
    LmOffset cell = cells[i];
    if (abs(cell.x) > LM_MAX_OFFSET || abs(cell.y) > LM_MAX_OFFSET) return false;
    if (cell.x < low.x) low.x = cell.x;
    if (cell.y < low.y) low.y = cell.y;
    if (cell.x > high.x) high.x = cell.x;
    if (cell.y > high.y) high.y = cell.y;
  }
  *state = (LmState){.count = count,
                     .left = low.x,
                     .bottom = low.y,
                     .width = high.x - low.x + 1,
                     .height = high.y - low.y + 1};
  if (state->width > LM_MAX_BOX || state->height > LM_MAX_BOX) return false;
  for (int i = 0; i < count; i++) {
    if (lm_state_has(state, cells[i].x, cells[i].y)) return false;
    state->rows[cells[i].y - low.y] |= (uint16_t)(1U << (cells[i].x - low.x));
    state->cells[i] = cells[i];
  }
  return true;
}

bool lm_state_has(const LmState *state, int x, int y) {
  if (x < state->left || x >= state->left + state->width) return false;
  if (y < state->bottom || y >= state->bottom + state->height) return false;
  return state->rows[y - state->bottom] >> (x - state->left) & 1;
}

int lm_state_bottom_cells(const LmState *state, int *indices) {
  int found = 0;
  for (int i = 0; i < state->count; i++) {
    if (!lm_state_has(state, state->cells[i].x, state->cells[i].y - 1)) indices[found++] = i;
  }
  return found;
}
