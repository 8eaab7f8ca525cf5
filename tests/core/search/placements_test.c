/* The searches against a naive one, on random shapes, kicks, sizes and stacks. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "core/search/kernel.h"
#include "luamino/collision.h"
#include "luamino/route.h"
#include "support/naive.h"

enum { SINGLE_STEPS = 7 | 1 << LM_MOVE_LEFT | 1 << LM_MOVE_RIGHT | 1 << LM_MOVE_SOFT };

static LmRandom dice;
static LmBoard board;
static LmBitboard bitboard;
static Piece pieces[3];
static Placements want, got;

static void make_case(int seed, int widest) {
  lm_random_init(&dice, seed, 0);
  int width = between(&dice, 0, 5) ? between(&dice, 4, widest < 17 ? widest : 17)
                                   : between(&dice, 4, widest);
  int height = between(&dice, 0, 9) ? between(&dice, 4, 44) : between(&dice, 1, LM_MAX_HEIGHT);
  int entry_row = between(&dice, height / 2, height);
  lm_board_init(&board, width, height);
  random_stack(&dice, &board, between(&dice, 0, between(&dice, 0, 2) ? entry_row / 2 : entry_row));
  lm_bitboard_from_board(&bitboard, &board);
  for (int i = 0; i < 3; i++) {
    int box = between(&dice, 0, 19) ? between(&dice, 2, 4) : between(&dice, 5, LM_MAX_BOX);
    random_piece(&dice, &pieces[i], &board, between(&dice, 1, box + 1), box, entry_row);
  }
}

static bool collect(void *context, LmPlacement placement) {
  Placements *found = context;
  found->items[found->count++] = placement;
  return true;
}

static void expect_wanted(int seed, const char *search, int count) {
  if (count != want.count || got.count != want.count ||
      memcmp(got.items, want.items, want.count * sizeof want.items[0]) != 0) {
    fail_msg("seed %d: the %s search differs (%d placements for %d)", seed, search, count,
             want.count);
  }
  got.count = 0;
}

/* Tries the kernels of each set of instructions that this processor has. */
static void expect_of_all_kernels(int seed, const LmSearch *search) {
  static int32_t list[LM_MAX_PLACEMENTS];
  for (LmInstructions set = LM_PORTABLE; set <= lm_instructions(); set++) {
    const char *name = set == LM_PORTABLE ? "portable" : set == LM_AVX2 ? "AVX2" : "AVX-512";
    LmKernels kernels = lm_kernels(bitboard.width, set);
    expect_wanted(seed, name, lm_placements_by(kernels, search, collect, &got));
    int count = lm_list_placements_by(kernels, search, list);
    for (int i = 0; i < count; i++) collect(&got, lm_unpack_placement(list[i]));
    expect_wanted(seed, name, count);
  }
}

static void keep_below(int ceiling) {
  int kept = 0;
  for (int i = 0; i < want.count; i++) {
    const LmState *state = &pieces[0].shape.states[want.items[i].pose.state];
    if (want.items[i].pose.y + state->bottom + state->height <= ceiling) {
      want.items[kept++] = want.items[i];
    }
  }
  want.count = kept;
}

static void every_search_finds_the_same_placements_and_spins(void **unused) {
  (void)unused;
  int spins = 0;
  for (int seed = 0; seed < cases(2000); seed++) {
    make_case(seed, LM_MAX_WIDTH);
    LmSearch search = {.mover = &pieces[0].mover, .bitboard = &bitboard};
    LmPose start = pieces[0].rules.entry;
    if (seed % 4 == 0) {
      start.x = between(&dice, -1, board.width - 2);
      start.y = between(&dice, 0, start.y > 0 ? start.y : 0);
      search.start = &start;
    }
    naive_placements(&pieces[0].rules, &board, start, &want, NULL);
    if (seed % 5 == 0) keep_below(search.ceiling = between(&dice, 1, bitboard.top + 3));
    for (int i = 0; i < want.count; i++) spins += want.items[i].spin != LM_SPIN_NONE;

    expect_wanted(seed, "quickest", lm_placements(&search, collect, &got));
    assert_int_equal(lm_placements(&search, NULL, NULL), want.count);
    expect_of_all_kernels(seed, &search);
    LmControls controls = {.moves = SINGLE_STEPS};
    expect_wanted(seed, "walking", lm_walk_placements(&search, &controls, collect, &got));
  }
  assert_true(spins > 1000);
}

static LmPlacement replay(const LmPieceRules *rules, const LmRoute *route) {
  LmPlacement piece = {.pose = rules->entry};
  for (int i = 0; i < route->count; i++) {
    LmMove move = route->moves[i];
    piece.spin = LM_SPIN_NONE;
    if (move <= LM_MOVE_FLIP) assert_true(naive_turn(rules, &board, &piece, (LmTurn)move));
    piece.pose.x += (move == LM_MOVE_RIGHT) - (move == LM_MOVE_LEFT);
    piece.pose.y -= move == LM_MOVE_SOFT;
    assert_true(lm_mover_fits(&pieces[0].mover, &bitboard, piece.pose));
  }
  LmPose *pose = &piece.pose;
  pose->y -= lm_drop_distance(&board, &rules->shape->states[pose->state], pose->x, pose->y);
  return piece;
}

static void routes_are_shortest_and_lead_to_their_placements(void **unused) {
  (void)unused;
  static int steps[LM_MAX_PLACEMENTS];
  static LmRoute route;
  for (int seed = 0; seed < cases(150); seed++) {
    make_case(seed, 12);
    const LmPieceRules *rules = &pieces[0].rules;
    naive_placements(rules, &board, rules->entry, &want, steps);
    LmSearch search = {.mover = &pieces[0].mover, .bitboard = &bitboard};
    for (int i = 0; i < want.count; i++) {
      assert_true(lm_route(&search, &(LmControls){.moves = SINGLE_STEPS}, want.items[i], &route));
      assert_int_equal(route.count, steps[i]);
      LmPlacement end = replay(rules, &route);
      assert_memory_equal(&end, &route.end, sizeof end);
      assert_int_equal(end.spin, want.items[i].spin);
      LmBoard reached = board, wanted = board;
      naive_place(rules, &reached, end.pose);
      naive_place(rules, &wanted, want.items[i].pose);
      assert_memory_equal(reached.rows, wanted.rows, sizeof wanted.rows);
    }
  }
}

static uint64_t naive_perft(const LmBoard *before, int ply, int depth) {
  static Placements found[3];
  const LmPieceRules *rules = &pieces[ply].rules;
  naive_placements(rules, before, rules->entry, &found[ply], NULL);
  if (ply + 1 == depth) return found[ply].count;
  uint64_t nodes = 0;
  for (int i = 0; i < found[ply].count; i++) {
    LmBoard after = *before;
    naive_place(rules, &after, found[ply].items[i].pose);
    nodes += naive_perft(&after, ply + 1, depth);
  }
  return nodes;
}

static void perft_counts_as_a_naive_search_does(void **unused) {
  (void)unused;
  const LmMover *queue[] = {&pieces[0].mover, &pieces[1].mover, &pieces[2].mover};
  for (int seed = 0; seed < cases(64); seed++) {
    int depth = seed % 8 ? 2 : 3;
    make_case(seed, depth == 2 ? 20 : 6);
    uint64_t nodes = naive_perft(&board, 0, depth);
    assert_int_equal(lm_perft(queue, depth, &bitboard, false), nodes);
    for (LmInstructions set = LM_PORTABLE; set < lm_instructions(); set++) {
      LmKernels kernels = lm_kernels(bitboard.width, set);
      assert_int_equal(kernels[0]->perft(kernels, queue, depth, &bitboard), nodes);
    }
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_search_finds_the_same_placements_and_spins),
      cmocka_unit_test(routes_are_shortest_and_lead_to_their_placements),
      cmocka_unit_test(perft_counts_as_a_naive_search_does),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
