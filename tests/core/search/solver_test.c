/* The solver against one with no memo and no pruning, on random pieces and small boards. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "luamino/solver.h"
#include "support/naive.h"

enum { KINDS = 3, MAX_LENGTH = 5, MEMO_SIZE = 1 << 10, MAX_PICTURES = 1 << 14 };

static LmRandom dice;
static LmBoard board;
static Piece pieces[KINDS];
static LmPuzzle puzzle;
static _Atomic uint64_t memo[MEMO_SIZE]; /* small, so that entries are overwritten */

/* Distinct solutions, each as a sum over its pieces of a hash of their kinds and cells. */
typedef struct {
  int count;
  uint64_t items[MAX_PICTURES];
} Pictures;

static void add_picture(Pictures *pictures, uint64_t picture) {
  for (int i = 0; i < pictures->count; i++) {
    if (pictures->items[i] == picture) return;
  }
  assert_true(pictures->count < MAX_PICTURES);
  pictures->items[pictures->count++] = picture;
}

/* A board on the way, which knows what each of its rows was at first. */
typedef struct {
  LmBoard board;
  int lines;
  uint8_t rows[8];
  uint64_t picture;
} Stage;

static Stage first_stage(void) {
  return (Stage){board, puzzle.lines, {0, 1, 2, 3, 4, 5, 6, 7}, 0};
}

static bool lies_under_a_cell(const Stage *stage, const LmState *state, LmPose pose) {
  for (int i = 0; i < state->count; i++) {
    for (int y = pose.y + state->cells[i].y; y < stage->lines; y++) {
      if (stage->board.rows[y] >> (pose.x + state->cells[i].x) & 1) return true;
    }
  }
  return false;
}

/* Returns false if the piece is too high, or needs a soft drop that it may not have. */
static bool place(Stage *stage, int kind, LmPose pose) {
  const LmState *state = &pieces[kind].shape.states[pose.state];
  if (pose.y + state->bottom + state->height > stage->lines) return false;
  if (puzzle.hard_drop_only[kind] && lies_under_a_cell(stage, state, pose)) return false;
  uint64_t cells = 0;
  for (int i = 0; i < state->count; i++) {
    int x = pose.x + state->cells[i].x, y = pose.y + state->cells[i].y;
    cells |= (uint64_t)1 << (8 * stage->rows[y] + x);
    lm_board_set(&stage->board, x, y, 1);
  }
  stage->picture += lm_hash_step(lm_hash_step(1, kind), cells);
  for (int y = stage->lines - 1; y >= 0; y--) {
    if (stage->board.rows[y] != stage->board.full_row) continue;
    lm_board_remove_row(&stage->board, y);
    memmove(stage->rows + y, stage->rows + y + 1, 7 - y);
    stage->lines--;
  }
  return true;
}

static void naive_solve(const Stage *stage, LmQueue queue, int played, Pictures *found) {
  static Placements lists[MAX_LENGTH];
  if (stage->lines == 0) add_picture(found, stage->picture);
  int choices = puzzle.hold && (played || !puzzle.hold_locked) ? 2 : 1;
  for (int i = played; stage->lines && i < played + choices && i < queue.count; i++) {
    int kind = queue.kinds[i];
    queue.kinds[i] = queue.kinds[played];
    const LmPieceRules *rules = &pieces[kind].rules;
    naive_placements(rules, &stage->board, rules->entry, &lists[played], NULL);
    for (int p = 0; p < lists[played].count; p++) {
      LmPose pose = lists[played].items[p].pose;
      if (pose.y + rules->shape->states[pose.state].bottom >= stage->lines) continue;
      Stage next = *stage;
      if (place(&next, kind, pose)) naive_solve(&next, queue, played + 1, found);
    }
  }
}

static bool note_solution(void *context, const LmSolution *solution) {
  Stage stage = first_stage();
  for (int i = 0; i < solution->count; i++) {
    assert_true(place(&stage, solution->steps[i].kind, solution->steps[i].pose));
  }
  assert_int_equal(stage.lines, 0);
  add_picture(context, stage.picture);
  return true;
}

typedef struct {
  LmPose pose;
  bool is_found;
} Wanted;

static bool look_for(void *context, LmPlacement placement) {
  Wanted *wanted = context;
  wanted->is_found = memcmp(&placement.pose, &wanted->pose, sizeof wanted->pose) == 0;
  return !wanted->is_found;
}

static bool confirm(void *context, const LmBitboard *bitboard, int kind, LmPose pose) {
  (void)context;
  Wanted wanted = {pose, false};
  lm_placements(&(LmSearch){.mover = &pieces[kind].mover, .bitboard = bitboard}, look_for, &wanted);
  return wanted.is_found;
}

static void make_puzzle(int seed) {
  lm_random_init(&dice, seed, 0);
  lm_board_init(&board, between(&dice, 4, 5), 10);
  int lines = between(&dice, 2, 3), size = between(&dice, 2, 3);
  random_stack(&dice, &board, lines);
  lm_board_clear_rows(&board);
  memset((void *)memo, 0, sizeof memo);
  puzzle = (LmPuzzle){.lines = lines,
                      .hold = seed % 3,
                      .hold_locked = seed % 3 == 2,
                      .kinds = KINDS,
                      .confirm = seed % 4 ? NULL : confirm,
                      .memo = memo,
                      .memo_size = MEMO_SIZE};
  lm_bitboard_from_board(&puzzle.bitboard, &board);
  for (int kind = 0; kind < KINDS; kind++) {
    int cells = seed % 5 ? size : between(&dice, 1, 3);
    random_piece(&dice, &pieces[kind], &board, cells, between(&dice, 0, 4) ? 2 : 3, 9);
    puzzle.movers[kind] = &pieces[kind].mover;
    puzzle.hard_drop_only[kind] = seed % 7 > kind + 3;
  }
}

static void the_solver_finds_what_a_naive_one_does(void **unused) {
  (void)unused;
  static Pictures want, got;
  int successes = 0, failures = 0;
  for (int seed = 0; seed < cases(100); seed++) {
    make_puzzle(seed);
    for (int round = 0; round < 6; round++) {
      LmQueue queue = {.count = between(&dice, 3, 4)};
      for (int i = 0; i < queue.count; i++) queue.kinds[i] = between(&dice, 0, KINDS - 1);
      Stage stage = first_stage();
      want.count = got.count = 0;
      naive_solve(&stage, queue, 0, &want);
      if (lm_solvable(&puzzle, &queue) != (want.count > 0)) fail_msg("seed %d", seed);
      for (int first = 0; lm_solutions(&puzzle, &queue, first, note_solution, &got);) first++;
      if (got.count != want.count) fail_msg("seed %d: %d for %d", seed, got.count, want.count);
      for (int i = 0; i < want.count; i++) add_picture(&got, want.items[i]);
      assert_int_equal(got.count, want.count);
      ++*(want.count ? &successes : &failures);
    }
  }
  assert_true(successes > 20 && failures > 20);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(the_solver_finds_what_a_naive_one_does)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
