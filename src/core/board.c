#include "luamino/board.h"

#include <string.h>

bool lm_board_init(LmBoard *board, int width, int height) {
  memset(board, 0, sizeof *board);
  return lm_board_resize(board, width, height);
}

bool lm_board_resize(LmBoard *board, int width, int height) {
  if (width < LM_MIN_WIDTH || width > LM_MAX_WIDTH || height < 1 || height > LM_MAX_HEIGHT) {
    return false;
  }
  for (int y = 0; y < board->height; y++) {
    for (int x = y < height ? width : 0; x < board->width; x++) lm_board_set(board, x, y, 0);
  }
  board->width = width;
  board->height = height;
  board->full_row = ~(LmRow)0 >> (LM_MAX_WIDTH - width);
  return true;
}

void lm_board_set(LmBoard *board, int x, int y, LmValue value) {
  LmRow bit = (LmRow)1 << x;
  board->values[y][x] = value;
  board->rows[y] = value ? board->rows[y] | bit : board->rows[y] & ~bit;
}

void lm_board_place(LmBoard *board, const LmState *state, int x, int y, const LmValue *values) {
  for (int i = 0; i < state->count; i++) {
    int column = x + state->cells[i].x, row = y + state->cells[i].y;
    if (lm_board_contains(board, column, row)) lm_board_set(board, column, row, values[i]);
  }
}

int lm_board_full_rows(const LmBoard *board, int *rows) {
  int count = 0;
  for (int y = 0; y < board->height; y++) {
    if (board->rows[y] == board->full_row) rows[count++] = y;
  }
  return count;
}

static void move_rows(LmBoard *board, int to, int from, int count) {
  memmove(board->rows + to, board->rows + from, count * sizeof board->rows[0]);
  memmove(board->values + to, board->values + from, count * sizeof board->values[0]);
}

static void empty_rows(LmBoard *board, int y, int count) {
  memset(board->rows + y, 0, count * sizeof board->rows[0]);
  memset(board->values + y, 0, count * sizeof board->values[0]);
}

void lm_board_remove_row(LmBoard *board, int y) {
  int top = lm_board_height(board, board->full_row);
  if (y >= top) return;
  move_rows(board, y, y + 1, top - y - 1);
  empty_rows(board, top - 1, 1);
}

int lm_board_clear_rows(LmBoard *board) {
  int rows[LM_MAX_HEIGHT];
  int count = lm_board_full_rows(board, rows);
  for (int i = count - 1; i >= 0; i--) lm_board_remove_row(board, rows[i]);
  return count;
}

bool lm_board_insert_rows(LmBoard *board, int y, int count) {
  int top = lm_board_height(board, board->full_row);
  move_rows(board, y + count, y, board->height - y - count);
  empty_rows(board, y, count);
  return top + count > board->height;
}

int lm_board_height(const LmBoard *board, LmRow columns) {
  int top = board->height;
  while (top > 0 && !(board->rows[top - 1] & columns)) top--;
  return top;
}

/* Gives `number` to the cell at `start` and to all that is joined to it. */
static void flood(const LmBoard *board, LmValue mask, LmGroups *groups, LmOffset start,
                  uint16_t number) {
  static const LmOffset sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  LmOffset pending[LM_MAX_HEIGHT * LM_MAX_WIDTH];
  LmValue value = board->values[start.y][start.x];
  int count = 0;
  pending[count++] = start;
  groups->at[start.y][start.x] = number;
  while (count > 0) {
    LmOffset cell = pending[--count];
    for (int i = 0; i < 4; i++) {
      int x = cell.x + sides[i].x, y = cell.y + sides[i].y;
      if (!lm_board_contains(board, x, y) || groups->at[y][x]) continue;
      if (!board->values[y][x] || ((board->values[y][x] ^ value) & mask)) continue;
      groups->at[y][x] = number;
      pending[count++] = (LmOffset){(int8_t)x, (int8_t)y};
    }
  }
}

int lm_board_groups(const LmBoard *board, LmValue mask, LmGroups *groups) {
  uint16_t count = 0;
  memset(groups, 0, sizeof *groups);
  for (int y = 0; y < board->height; y++) {
    for (int x = 0; x < board->width; x++) {
      if (!board->values[y][x] || groups->at[y][x]) continue;
      flood(board, mask, groups, (LmOffset){(int8_t)x, (int8_t)y}, ++count);
    }
  }
  return count;
}
