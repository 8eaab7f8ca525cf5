#include "luamino/field.h"

#include <stdlib.h>
#include <string.h>

bool lm_field_init(LmField *field, int width, int height) {
  if (width < LM_MIN_WIDTH || width > LM_MAX_WIDTH) return false;
  if (height < 1 || height > LM_MAX_HEIGHT) return false;
  *field = (LmField){.width = width, .height = height, .full_row = UINT64_MAX >> (64 - width)};
  return true;
}

static void lower_top(LmField *field) {
  while (field->top > 0 && !field->rows[field->top - 1]) field->top--;
}

void lm_field_from_board(LmField *field, const LmBoard *board) {
  lm_field_init(field, board->width, board->height);
  memcpy(field->rows, board->rows, board->height * sizeof(LmRow));
  field->top = board->height;
  lower_top(field);
}

void lm_field_copy(LmField *to, const LmField *from) {
  int rows = to->top > from->top ? to->top : from->top;
  for (int y = 0; y < rows; y += 4) memmove(to->rows + y, from->rows + y, 4 * sizeof(LmRow));
  to->width = from->width;
  to->height = from->height;
  to->top = from->top;
  to->full_row = from->full_row;
}

void lm_field_set_row(LmField *field, int y, LmRow cells) {
  field->rows[y] = cells;
  if (y >= field->top) field->top = y + 1;
  lower_top(field);
}

int lm_field_place(LmField *field, const LmState *state, int x, int y) {
  x += state->left;
  y += state->bottom;
  for (int i = 0; i < state->height; i++) field->rows[y + i] |= (LmRow)state->rows[i] << x;
  int top = y + state->height > field->top ? y + state->height : field->top;
  int kept = 0;
  for (int i = 0; i < top; i++) {
    LmRow row = field->rows[i];
    field->rows[kept] = row;
    kept += row != field->full_row;
  }
  field->top = kept;
  if (kept == top) return 0;
  memset(field->rows + kept, 0, (top - kept) * sizeof(LmRow));
  lower_top(field);
  return top - kept;
}

void lm_field_heights(const LmField *field, int *heights) {
  memset(heights, 0, field->width * sizeof *heights);
  LmRow open = field->full_row;
  for (int y = field->top - 1; y >= 0 && open; y--) {
    for (LmRow met = field->rows[y] & open; met; met &= met - 1) {
      heights[__builtin_ctzll(met)] = y + 1;
    }
    open &= ~field->rows[y];
  }
}

static void measure_surface(const LmField *field, LmMeasures *measures) {
  int heights[LM_MAX_WIDTH];
  lm_field_heights(field, heights);
  for (int x = 0; x < field->width; x++) {
    int left = x > 0 ? heights[x - 1] : field->height;
    int right = x + 1 < field->width ? heights[x + 1] : field->height;
    int depth = (left < right ? left : right) - heights[x];
    if (x > 0) measures->bumpiness += abs(heights[x] - left);
    if (depth > 0) measures->wells += depth * (depth + 1) / 2;
    if (depth > measures->deepest_well) measures->deepest_well = depth;
  }
}

LmMeasures lm_field_measure(const LmField *field) {
  LmMeasures measures = {0};
  LmRow roofed = 0, hollow = 0, below = field->full_row;
  for (int y = field->top - 1; y >= 0; y--) {
    measures.holes += __builtin_popcountll(roofed & ~field->rows[y]);
    roofed |= field->rows[y];
  }
  for (int y = 0; y < field->top; y++) {
    LmRow row = field->rows[y], empty = ~row & field->full_row;
    measures.covering += __builtin_popcountll(row & hollow);
    /* Each run of empty cells has two ends. */
    measures.row_transitions += 2 * __builtin_popcountll(empty & ~(empty << 1));
    measures.column_transitions += __builtin_popcountll(row ^ below);
    hollow |= empty;
    below = row;
  }
  measures.column_transitions += __builtin_popcountll(below);
  measure_surface(field, &measures);
  return measures;
}

uint64_t lm_field_hash(const LmField *field) {
  uint64_t hash = 0, word = 0;
  int bits = 0;
  for (int y = 0; y < field->top; y++, bits += field->width) {
    if (bits + field->width > 64) {
      hash = lm_hash_step(hash, word);
      word = bits = 0;
    }
    word |= field->rows[y] << bits;
  }
  return lm_hash_step(hash, word);
}
