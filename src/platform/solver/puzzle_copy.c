#include "platform/solver/puzzle_copy.h"

#include <stdlib.h>

LmMover *lm_puzzle_copy(LmPuzzle *copy, const LmPuzzle *puzzle, int memo_bits) {
  *copy = *puzzle;
  copy->memo_size = (size_t)1 << memo_bits;
  copy->memo = calloc(copy->memo_size, sizeof *copy->memo);
  LmMover *movers = copy->memo ? calloc(puzzle->kinds, sizeof *movers) : NULL;
  for (int kind = 0; movers && kind < puzzle->kinds; kind++) {
    movers[kind] = *puzzle->movers[kind];
    movers[kind].spins = (LmSpinRule){0};
    copy->movers[kind] = &movers[kind];
  }
  return movers;
}
