/* Compares the board and collision with a naive model, on random sizes, stacks and shapes. */
#include <string.h>

#include "luamino/collision.h"
#include "luamino/random.h"
#include "support/testing.h"

enum { ROUNDS = 300 };

static LmRandom chance;
static LmBoard board;
static LmValue model[LM_MAX_HEIGHT][LM_MAX_WIDTH];

static int between(int low, int high) {
  return (int)lm_random_between(&chance, low, high);
}

static void make_board(int seed) {
  lm_random_init(&chance, (uint64_t)seed, 0);
  int width = seed % 4 ? between(4, 64) : 64, height = seed % 5 ? between(1, 128) : 128;
  assert_true(lm_board_init(&board, width, height));
  memset(model, 0, sizeof model);
  for (int y = between(0, height) - 1; y >= 0; y--) {
    int density = between(0, 4) ? between(0, 60) : 100;
    for (int x = 0; x < width; x++) {
      if (between(1, 100) <= density) lm_board_set(&board, x, y, model[y][x] = between(1, 3));
    }
  }
}

static LmState make_state(void) {
  LmOffset cells[8];
  LmState state;
  int size = between(0, 3) ? between(2, 4) : LM_MAX_BOX, left = between(-9, 2), count;
  do {
    count = between(1, 8);
    for (int i = 0; i < count; i++) {
      cells[i].x = (int8_t)(left + between(0, size - 1));
      cells[i].y = (int8_t)between(-1, size - 2);
    }
  } while (!lm_state_init(&state, cells, count));
  return state;
}

static bool inside(int x, int y) {
  return x >= 0 && y >= 0 && x < board.width && y < board.height;
}

static bool model_fits(const LmState *state, int x, int y) {
  for (int i = 0; i < state->count; i++) {
    int column = x + state->cells[i].x, row = y + state->cells[i].y;
    if (!inside(column, row) || model[row][column]) return false;
  }
  return true;
}

static int model_distance(const LmState *state, int x, int y, int dx, int dy) {
  return model_fits(state, x + dx, y + dy) ? 1 + model_distance(state, x + dx, y + dy, dx, dy) : 0;
}

static void assert_same(void) {
  assert_memory_equal(board.values, model, sizeof model);
  for (int x = 0; x < LM_MAX_WIDTH; x++) {
    int height = 0;
    for (int y = 0; y < LM_MAX_HEIGHT; y++) {
      if ((board.rows[y] >> x & 1) != (model[y][x] != 0)) fail_msg("the bit of (%d, %d)", x, y);
      if (model[y][x]) height = y + 1;
    }
    assert_int_equal(lm_board_height(&board, (LmRow)1 << x), height);
  }
}

TEST(collision_agrees) {
  int fitted = 0;
  for (int seed = 0; seed < ROUNDS; seed++) {
    make_board(seed);
    LmState state = make_state();
    for (int i = 0; i < 200; i++) {
      int x = between(-4, board.width + 8), y = between(-4, board.height + 2);
      fitted += model_fits(&state, x, y);
      assert_int_equal(lm_fits(&board, &state, x, y), model_fits(&state, x, y));
      assert_int_equal(lm_drop_distance(&board, &state, x, y), model_distance(&state, x, y, 0, -1));
      assert_int_equal(lm_distance(&board, &state, x, y, LM_LEFT, 99),
                       model_distance(&state, x, y, -1, 0));
      assert_int_equal(lm_distance(&board, &state, x, y, LM_UP, 999),
                       model_distance(&state, x, y, 0, 1));
      assert_int_equal(lm_can_move(&board, &state, x, y, LM_RIGHT, 3, (LmOffset){0, 0}),
                       model_distance(&state, x, y, 1, 0) >= 3);
    }
  }
  assert_true(fitted > ROUNDS * 20);
}

TEST(placing_and_clearing_agree) {
  for (int seed = 0; seed < ROUNDS; seed++) {
    make_board(seed);
    LmState state = make_state();
    const LmValue values[] = {11, 12, 13, 14, 15, 16, 17, UINT32_MAX};
    int x = between(0, board.width), y = between(0, board.height), kept = 0;
    lm_board_place(&board, &state, x, y, values);
    for (int i = 0; i < state.count; i++) {
      int column = x + state.cells[i].x, row = y + state.cells[i].y;
      if (inside(column, row)) model[row][column] = values[i];
    }
    for (int row = 0; row < board.height; row++) {
      int filled = 0;
      for (int column = 0; column < board.width; column++) filled += model[row][column] != 0;
      if (filled < board.width) memmove(model[kept++], model[row], sizeof model[0]);
    }
    memset(model + kept, 0, (LM_MAX_HEIGHT - kept) * sizeof model[0]);
    assert_int_equal(lm_board_clear_rows(&board), board.height - kept);
    assert_same();
  }
}

TEST(inserting_agrees) {
  for (int seed = 0; seed < ROUNDS; seed++) {
    make_board(seed);
    int at = between(0, board.height), count = between(0, board.height - at);
    bool lost = false;
    for (int y = board.height - 1; y >= at; y--) {
      for (int x = 0; x < board.width; x++) {
        lost = lost || (model[y][x] && y + count >= board.height);
        model[y][x] = y - count >= at ? model[y - count][x] : 0;
      }
    }
    assert_int_equal(lm_board_insert_rows(&board, at, count), lost);
    assert_same();
  }
}

/* Empties the model's group at (x, y), all of which must have the given number. */
static void erase_group(const LmGroups *groups, int x, int y, LmValue value, int number) {
  if (!inside(x, y) || !model[y][x] || (value && model[y][x] != value)) return;
  assert_int_equal(groups->at[y][x], number);
  model[y][x] = 0;
  for (int i = 0; i < 4; i++) {
    erase_group(groups, x + (i == 0) - (i == 1), y + (i == 2) - (i == 3), value, number);
  }
}

TEST(groups_agree) {
  for (int seed = 0; seed < ROUNDS; seed++) {
    make_board(seed);
    LmGroups groups;
    bool alike = seed % 2;
    int count = lm_board_groups(&board, alike ? UINT32_MAX : 0, &groups), found = 0;
    for (int y = 0; y < board.height; y++) {
      for (int x = 0; x < board.width; x++) {
        if (model[y][x]) erase_group(&groups, x, y, alike ? model[y][x] : 0, ++found);
      }
    }
    assert_int_equal(count, found);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(collision_agrees),
      cmocka_unit_test(placing_and_clearing_agree),
      cmocka_unit_test(inserting_agrees),
      cmocka_unit_test(groups_agree),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
