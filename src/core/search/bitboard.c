#include "luamino/bitboard.h"

#include <stdlib.h>
#include <string.h>

bool lm_bitboard_init(LmBitboard *bitboard, int width, int height) {
  if (width < LM_MIN_WIDTH || width > LM_MAX_WIDTH) return false;
  if (height < 1 || height > LM_MAX_HEIGHT) return false;
  *bitboard =
      (LmBitboard){.width = width, .height = height, .full_row = UINT64_MAX >> (64 - width)};
  return true;
}

static void lower_top(LmBitboard *bitboard) {
  while (bitboard->top > 0 && !bitboard->rows[bitboard->top - 1]) bitboard->top--;
}

void lm_bitboard_from_board(LmBitboard *bitboard, const LmBoard *board) {
  lm_bitboard_init(bitboard, board->width, board->height);
  memcpy(bitboard->rows, board->rows, board->height * sizeof(LmRow));
  bitboard->top = board->height;
  lower_top(bitboard);
}

void lm_bitboard_copy(LmBitboard *to, const LmBitboard *from) {
  int rows = to->top > from->top ? to->top : from->top;
  for (int y = 0; y < rows; y += 4) memmove(to->rows + y, from->rows + y, 4 * sizeof(LmRow));
  to->width = from->width;
  to->height = from->height;
  to->top = from->top;
  to->full_row = from->full_row;
}

void lm_bitboard_set_row(LmBitboard *bitboard, int y, LmRow cells) {
  bitboard->rows[y] = cells;
  if (y >= bitboard->top) bitboard->top = y + 1;
  lower_top(bitboard);
}

int lm_bitboard_place(LmBitboard *bitboard, const LmState *state, int x, int y) {
  x += state->left;
  y += state->bottom;
  for (int i = 0; i < state->height; i++) bitboard->rows[y + i] |= (LmRow)state->rows[i] << x;
  int top = y + state->height > bitboard->top ? y + state->height : bitboard->top;
  int kept = 0;
  for (int i = 0; i < top; i++) {
    LmRow row = bitboard->rows[i];
    bitboard->rows[kept] = row;
    kept += row != bitboard->full_row;
  }
  bitboard->top = kept;
  if (kept == top) return 0;
  memset(bitboard->rows + kept, 0, (top - kept) * sizeof(LmRow));
  lower_top(bitboard);
  return top - kept;
}

void lm_bitboard_heights(const LmBitboard *bitboard, int *heights) {
  memset(heights, 0, bitboard->width * sizeof *heights);
  LmRow open = bitboard->full_row;
  for (int y = bitboard->top - 1; y >= 0 && open; y--) {
    for (LmRow met = bitboard->rows[y] & open; met; met &= met - 1) {
      heights[__builtin_ctzll(met)] = y + 1;
    }
    open &= ~bitboard->rows[y];
  }
}

static void measure_surface(const LmBitboard *bitboard, LmMeasures *measures) {
  int heights[LM_MAX_WIDTH];
  lm_bitboard_heights(bitboard, heights);
  for (int x = 0; x < bitboard->width; x++) {
    int left = x > 0 ? heights[x - 1] : bitboard->height;
    int right = x + 1 < bitboard->width ? heights[x + 1] : bitboard->height;
    int depth = (left < right ? left : right) - heights[x];
    if (x > 0) measures->bumpiness += abs(heights[x] - left);
    if (depth > 0) measures->wells += depth * (depth + 1) / 2;
    if (depth > measures->deepest_well) measures->deepest_well = depth;
  }
}

LmMeasures lm_bitboard_measure(const LmBitboard *bitboard) {
  LmMeasures measures = {0};
  LmRow roofed = 0, hollow = 0, below = bitboard->full_row;
  for (int y = bitboard->top - 1; y >= 0; y--) {
    measures.holes += __builtin_popcountll(roofed & ~bitboard->rows[y]);
    roofed |= bitboard->rows[y];
  }
  for (int y = 0; y < bitboard->top; y++) {
    LmRow row = bitboard->rows[y], empty = ~row & bitboard->full_row;
    measures.covering += __builtin_popcountll(row & hollow);
    /* Each run of empty cells has two ends. */
    measures.row_transitions += 2 * __builtin_popcountll(empty & ~(empty << 1));
    measures.column_transitions += __builtin_popcountll(row ^ below);
    hollow |= empty;
    below = row;
  }
  measures.column_transitions += __builtin_popcountll(below);
  measure_surface(bitboard, &measures);
  return measures;
}

uint64_t lm_bitboard_hash(const LmBitboard *bitboard) {
  uint64_t hash = 0, word = 0;
  int bits = 0;
  for (int y = 0; y < bitboard->top; y++, bits += bitboard->width) {
    if (bits + bitboard->width > 64) {
      hash = lm_hash_step(hash, word);
      word = bits = 0;
    }
    word |= bitboard->rows[y] << bits;
  }
  return lm_hash_step(hash, word);
}
