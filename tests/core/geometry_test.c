#include "luamino/collision.h"
#include "luamino/rotation.h"
#include "support/testing.h"

static const LmOffset T_CELLS[] = {{1, 2}, {0, 1}, {1, 1}, {2, 1}};
static const LmOffset DOT = {0, 0};

static void assert_cells(const LmState *state, const LmOffset *cells, int count) {
  assert_int_equal(state->count, count);
  assert_memory_equal(state->cells, cells, count * sizeof *cells);
}

TEST(sizes_out_of_range_are_refused) {
  LmBoard board;
  assert_false(lm_board_init(&board, 3, 20));
  assert_false(lm_board_init(&board, 65, 20));
  assert_false(lm_board_init(&board, 10, 129));
  assert_true(lm_board_init(&board, 64, 128));
  assert_true(board.full_row == UINT64_MAX);
  assert_false(lm_board_resize(&board, 10, 0));
  assert_int_equal(board.width, 64);
}

TEST(shrinking_forgets_the_cells_cut_off) {
  LmBoard board;
  lm_board_init(&board, 10, 20);
  lm_board_set(&board, 9, 0, 7);
  lm_board_set(&board, 0, 19, 7);
  lm_board_set(&board, 3, 3, 7);
  lm_board_resize(&board, 4, 4);
  lm_board_resize(&board, 10, 20);
  assert_int_equal(lm_board_height(&board, board.full_row), 4);
  assert_int_equal(board.rows[0], 0);
  assert_int_equal(board.values[0][9], 0);
}

TEST(bad_states_are_refused) {
  LmState state;
  assert_false(lm_state_init(&state, T_CELLS, 0));
  assert_false(lm_state_init(&state, (LmOffset[]){{0, 0}, {0, 0}}, 2));
  assert_false(lm_state_init(&state, (LmOffset[]){{0, 0}, {16, 0}}, 2));
  assert_false(lm_state_init(&state, (LmOffset[]){{64, 0}}, 1));
  assert_true(lm_state_init(&state, (LmOffset[]){{-8, 0}, {7, 15}}, 2));
}

TEST(a_matrix_turns_about_its_centre_and_keeps_the_order_of_cells) {
  LmShape shape;
  assert_true(lm_shape_from_matrix(&shape, T_CELLS, 4, 3));
  assert_int_equal(shape.count, 4);
  assert_cells(&shape.states[1], (LmOffset[]){{2, 1}, {1, 2}, {1, 1}, {1, 0}}, 4);
  assert_cells(&shape.states[3], (LmOffset[]){{0, 1}, {1, 0}, {1, 1}, {1, 2}}, 4);
}

TEST(a_pivot_is_on_a_cell_or_a_corner) {
  LmShape shape;
  assert_true(lm_shape_from_pivot(&shape, &(LmOffset){3, 2}, 1, (LmOffset){0, 0}));
  assert_cells(&shape.states[1], &(LmOffset){2, -3}, 1);
  assert_true(lm_shape_from_pivot(&shape, &DOT, 1, (LmOffset){-1, 1}));
  assert_cells(&shape.states[1], &(LmOffset){-1, 0}, 1);
  assert_cells(&shape.states[2], &(LmOffset){-1, 1}, 1);
  assert_false(lm_shape_from_pivot(&shape, &DOT, 1, (LmOffset){1, 0}));
}

TEST(a_table_has_up_to_eight_states) {
  LmShape shape;
  LmOffset cells[9] = {[7] = {5, 5}};
  assert_true(lm_shape_from_table(&shape, cells, 1, 8));
  assert_cells(&shape.states[7], &cells[7], 1);
  assert_false(lm_shape_from_table(&shape, cells, 1, 9));
}

TEST(bottom_cells_have_none_below) {
  LmState state;
  int indices[4];
  lm_state_init(&state, T_CELLS, 4);
  assert_int_equal(lm_state_bottom_cells(&state, indices), 3);
  assert_memory_equal(indices, ((int[]){1, 2, 3}), 3 * sizeof(int));
}

TEST(a_move_never_passes_through_a_cell_but_a_kick_does) {
  LmBoard board;
  LmState dot;
  lm_board_init(&board, 8, 8);
  lm_state_init(&dot, &DOT, 1);
  lm_board_set(&board, 2, 0, 1);
  assert_true(lm_can_move(&board, &dot, 0, 0, LM_RIGHT, 1, DOT));
  assert_false(lm_can_move(&board, &dot, 0, 0, LM_RIGHT, 3, DOT));
  assert_true(lm_can_move(&board, &dot, 0, 0, LM_RIGHT, 4, (LmOffset){3, 0}));
  assert_false(lm_can_move(&board, &dot, 0, 0, LM_RIGHT, 1, (LmOffset){2, 0}));
  LmKicks kicks = {4, {{-1, 0}, {2, 0}, {3, 0}, {1, 0}}};
  assert_int_equal(lm_try_kicks(&board, &dot, 0, 0, &kicks), 2);
  kicks.count = 2;
  assert_int_equal(lm_try_kicks(&board, &dot, 0, 0, &kicks), -1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(sizes_out_of_range_are_refused),
      cmocka_unit_test(shrinking_forgets_the_cells_cut_off),
      cmocka_unit_test(bad_states_are_refused),
      cmocka_unit_test(a_matrix_turns_about_its_centre_and_keeps_the_order_of_cells),
      cmocka_unit_test(a_pivot_is_on_a_cell_or_a_corner),
      cmocka_unit_test(a_table_has_up_to_eight_states),
      cmocka_unit_test(bottom_cells_have_none_below),
      cmocka_unit_test(a_move_never_passes_through_a_cell_but_a_kick_does),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
