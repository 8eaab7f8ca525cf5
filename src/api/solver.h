/* What the bindings of the long searches share. */
#ifndef LM_API_SOLVER_H
#define LM_API_SOLVER_H

#include "api/core/search.h"
#include "luamino/solver.h"

/* Reads the first three arguments, a bitboard, movers and options, into a zeroed puzzle. The
 * arguments keep its movers alive. */
void lm_check_puzzle(lua_State *L, LmPuzzle *puzzle);

/* Pushes a field of those options, and returns it as an integer in a range. */
int lm_int_option(lua_State *L, const char *name, int low, int high);

#endif
