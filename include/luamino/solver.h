/* Perfect clears: ways to fill and clear the lowest rows of a bitboard with a queue of pieces, none
 * of which may lock above those rows. A search takes up to 2 MB of stack, and no other memory than
 * the memo that it is given. */
#ifndef LUAMINO_SOLVER_H
#define LUAMINO_SOLVER_H

#include <stdatomic.h>
#include <stddef.h>

#include "luamino/placements.h"

enum {
  LM_MAX_KINDS = 255,
  LM_MAX_QUEUE = 32,
  LM_MAX_GAPS = 256, /* the empty cells to fill */
};

/* Whether a piece can get to a resting position. */
typedef bool LmConfirm(void *context, const LmBitboard *bitboard, int kind, LmPose pose);

/* Internal: the first move from some position that is not yet known to fail. */
typedef struct {
  uint64_t position;
  int move;
} LmBookmark;

/* Any number of threads may work on one puzzle at once. */
typedef struct {
  LmBitboard bitboard; /* has no full row, and no cell above `lines` */
  int lines;
  bool hold;        /* each turn plays either of the first two pieces that are left */
  bool hold_locked; /* except for the first turn */
  int kinds;
  const LmMover *movers[LM_MAX_KINDS];

  /* For turns that no table describes. If set, the search tries every resting position, and asks
   * only about those that lead to a solution. */
  LmConfirm *confirm;
  void *context;

  /* What is known of this puzzle, by 63-bit hashes; zero at first. Its size is a power of two. */
  _Atomic uint64_t *memo;
  size_t memo_size;
  _Atomic uint64_t calls; /* zero at first */

  atomic_bool stop; /* once set, every search soon returns, and its result means nothing */

  /* By kind: the piece locks only where it can fall straight down from above the stack. */
  bool hard_drop_only[LM_MAX_KINDS];

  /* Internal, and for one thread only. NULL, or LM_MAX_QUEUE bookmarks that are zero at first. With
   * them, a search that was stopped and is started again goes on from where it was. */
  LmBookmark *bookmarks;
} LmPuzzle;

/* Up to LM_MAX_QUEUE indices of LmPuzzle.movers. */
typedef struct {
  int count;
  uint8_t kinds[LM_MAX_QUEUE];
} LmQueue;

typedef struct {
  int count;
  struct {
    int kind;
    LmPose pose; /* on the bitboard as it is by then */
  } steps[LM_MAX_QUEUE];
} LmSolution;

/* Returns false to hear no more. */
typedef bool LmSolutionVisit(void *context, const LmSolution *solution);

/* Whether the puzzle's rules let a piece lock at a pose on some bitboard. The pose must fit, and
 * have the first of the states that look alike. */
bool lm_puzzle_allows(const LmPuzzle *puzzle, const LmBitboard *bitboard, int kind, LmPose pose);

/* Whether a queue allows a perfect clear. Each queue of a puzzle speeds up the rest. */
bool lm_solvable(LmPuzzle *puzzle, const LmQueue *queue);

/* Visits the solutions that begin with the given one of the possible first moves, counted from 0,
 * so that threads can share a queue. Most are left out that only put the same pieces on the same
 * cells in another order. Returns false if there is no such first move. */
bool lm_solutions(LmPuzzle *puzzle, const LmQueue *queue, int first_move, LmSolutionVisit *visit,
                  void *context);

#endif
