#include "luamino/cells.h"

#include <string.h>

static uint16_t number_of(const LmLooks *looks, uint16_t look) {
  if (!looks) return look;
  for (int i = 0; i < looks->count; i++) {
    if (looks->looks[i] == look) return looks->numbers[i];
  }
  return 0;
}

void lm_cells_classify(const LmBoard *board, const LmLooks *looks, int except, LmGroups *classes) {
  memset(classes->at, 0, board->height * sizeof classes->at[0]);
  for (int y = 0; y < board->height; y++) {
    for (LmRow left = board->rows[y]; left; left &= left - 1) {
      int x = __builtin_ctzll(left);
      LmValue value = board->values[y][x];
      if (value >> LM_DATA_SHIFT & (LmValue)except) continue;
      classes->at[y][x] = number_of(looks, (uint16_t)(value & LM_LOOK));
    }
  }
}

static int class_at(const LmBoard *board, const LmGroups *classes, int x, int y) {
  return lm_board_contains(board, x, y) ? classes->at[y][x] : 0;
}

/* Gives `number` to the cell at `start` and to all that is joined to it. */
static void flood(const LmBoard *board, const LmGroups *classes, int sides, LmGroups *groups,
                  LmOffset start, uint16_t number) {
  static const LmOffset steps[] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                   {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
  LmOffset pending[LM_MAX_HEIGHT * LM_MAX_WIDTH];
  int wanted = classes->at[start.y][start.x], count = 0;
  pending[count++] = start;
  groups->at[start.y][start.x] = number;
  while (count > 0) {
    LmOffset cell = pending[--count];
    for (int i = 0; i < sides; i++) {
      int x = cell.x + steps[i].x, y = cell.y + steps[i].y;
      if (class_at(board, classes, x, y) != wanted || groups->at[y][x]) continue;
      groups->at[y][x] = number;
      pending[count++] = (LmOffset){(int8_t)x, (int8_t)y};
    }
  }
}

int lm_cells_groups(const LmBoard *board, const LmGroups *classes, bool diagonal,
                    LmGroups *groups) {
  uint16_t count = 0;
  memset(groups->at, 0, board->height * sizeof groups->at[0]);
  for (int y = 0; y < board->height; y++) {
    for (LmRow left = board->rows[y]; left; left &= left - 1) {
      int x = __builtin_ctzll(left);
      if (!classes->at[y][x] || groups->at[y][x]) continue;
      flood(board, classes, diagonal ? 8 : 4, groups, (LmOffset){(int8_t)x, (int8_t)y}, ++count);
    }
  }
  return count;
}

int lm_cells_run(const LmBoard *board, const LmGroups *classes, int x, int y, LmOffset step) {
  int wanted = class_at(board, classes, x, y), length = 1;
  if (!wanted || class_at(board, classes, x - step.x, y - step.y) == wanted) return 0;
  while (class_at(board, classes, x + length * step.x, y + length * step.y) == wanted) length++;
  return length;
}

bool lm_cells_box(const LmBoard *board, const LmGroups *classes, int x, int y, int width,
                  int height) {
  int wanted = class_at(board, classes, x, y);
  if (!wanted || !lm_board_contains(board, x + width - 1, y + height - 1)) return false;
  for (int row = y; row < y + height; row++) {
    for (int column = x; column < x + width; column++) {
      if (classes->at[row][column] != wanted) return false;
    }
  }
  return true;
}

static void cut(LmBoard *board, int x, int y, LmValue link) {
  if (lm_board_contains(board, x, y)) lm_board_set(board, x, y, board->values[y][x] & ~link);
}

void lm_cells_clear(LmBoard *board, int x, int y) {
  lm_board_set(board, x, y, 0);
  cut(board, x - 1, y, LM_LINK_RIGHT);
  cut(board, x, y - 1, LM_LINK_UP);
}

void lm_cells_link(LmBoard *board, const LmRow *among) {
  for (int y = 0; y < board->height; y++) {
    LmRow row = among[y] & board->rows[y];
    LmRow above = y + 1 < board->height ? among[y + 1] & board->rows[y + 1] : 0;
    for (LmRow left = row; left; left &= left - 1) {
      int x = __builtin_ctzll(left);
      LmValue links = (row >> x & 2 ? LM_LINK_RIGHT : 0) | (above >> x & 1 ? LM_LINK_UP : 0);
      lm_board_set(board, x, y, (board->values[y][x] & ~(LM_LINK_RIGHT | LM_LINK_UP)) | links);
    }
  }
}
