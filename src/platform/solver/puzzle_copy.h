/* A job's own copy of a puzzle. */
#ifndef LM_PLATFORM_SOLVER_PUZZLE_COPY_H
#define LM_PLATFORM_SOLVER_PUZZLE_COPY_H

#include "luamino/solver.h"

/* Gives the copy a memo of 2^memo_bits entries and movers of its own, which it returns. It returns
 * NULL if memory is short. Either way, the caller frees both. */
LmMover *lm_puzzle_copy(LmPuzzle *copy, const LmPuzzle *puzzle, int memo_bits);

#endif
