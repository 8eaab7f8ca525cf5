/* Bitboards against boards, and their measures against a count of one cell at a time. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>

#include <cmocka.h>

#include "luamino/collision.h"
#include "support/naive.h"

static LmRandom dice;
static LmBoard board;

static void make_board(int seed) {
  lm_random_init(&dice, seed, 0);
  int width = seed % 4 ? between(&dice, 4, 6) : between(&dice, 60, LM_MAX_WIDTH);
  lm_board_init(&board, width, between(&dice, 4, LM_MAX_HEIGHT));
  random_stack(&dice, &board, between(&dice, 0, board.height));
}

static void placing_and_copying_match_a_board(void **unused) {
  (void)unused;
  static Piece piece;
  LmBitboard bitboard, copy = {0};
  int lines = 0;
  for (int seed = 0; seed < cases(500); seed++) {
    make_board(seed);
    random_piece(&dice, &piece, &board, 3, 3, board.height);
    lm_bitboard_from_board(&bitboard, &board);
    for (int i = 0; i < 100; i++) {
      const LmState *state = &piece.shape.states[0];
      int x = between(&dice, -2, board.width), y = between(&dice, -2, board.height);
      assert_int_equal(lm_bitboard_fits(&bitboard, state, x, y), lm_fits(&board, state, x, y));
      if (!lm_fits(&board, state, x, y)) continue;
      uint64_t before = lm_bitboard_hash(&bitboard);
      int cleared = lm_bitboard_place(&bitboard, state, x, y);
      assert_int_equal(cleared, naive_place(&piece.rules, &board, (LmPose){0, x, y}));
      assert_true(cleared || lm_bitboard_hash(&bitboard) != before);
      lines += cleared;
    }
    lm_bitboard_copy(&copy, &bitboard);
    assert_int_equal(copy.top, lm_board_height(&board, board.full_row));
    assert_memory_equal(copy.rows, board.rows, sizeof board.rows);
  }
  assert_true(lines > 100);
}

static int height_of(int x) {
  return x < 0 || x >= board.width ? board.height : lm_board_height(&board, (LmRow)1 << x);
}

static void add_column(LmMeasures *want, int x) {
  int height = height_of(x), holes = 0;
  for (int y = 0; y <= board.height; y++) {
    bool filled = y < board.height && lm_board_blocked(&board, x, y);
    holes += !filled && y < height;
    want->covering += filled && holes;
    want->column_transitions += filled != lm_board_blocked(&board, x, y - 1);
  }
  want->holes += holes;
  want->bumpiness += x ? abs(height - height_of(x - 1)) : 0;
  for (int depth = 1; height + depth <= height_of(x - 1) && height + depth <= height_of(x + 1);
       depth++) {
    want->wells += depth;
    if (depth > want->deepest_well) want->deepest_well = depth;
  }
}

static void measures_match_a_count_of_cells(void **unused) {
  (void)unused;
  for (int seed = 0; seed < cases(300); seed++) {
    make_board(seed);
    LmBitboard bitboard;
    lm_bitboard_from_board(&bitboard, &board);
    LmMeasures want = {0}, got = lm_bitboard_measure(&bitboard);
    for (int x = 0; x <= board.width; x++) {
      if (x < board.width) add_column(&want, x);
      for (int y = 0; y < bitboard.top; y++) {
        want.row_transitions +=
            lm_board_blocked(&board, x, y) != lm_board_blocked(&board, x - 1, y);
      }
    }
    assert_memory_equal(&got, &want, sizeof want);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(placing_and_copying_match_a_board),
      cmocka_unit_test(measures_match_a_count_of_cells),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
