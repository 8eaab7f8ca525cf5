/* Bitboards and movers. They share a header because the methods of each take the other. */
#ifndef LM_API_CORE_SEARCH_H
#define LM_API_CORE_SEARCH_H

#include "api/core/geometry_args.h"
#include "luamino/route.h"

void lm_bind_search(lua_State *L);

extern const LmClass lm_bitboard_class, lm_mover_class;

/* The names of the values of LmSpin, LmTurn and LmMove, then NULL. */
extern const char *const lm_spin_names[], *const lm_turn_names[], *const lm_move_names[];

/* A script's mover. Its user value is its turn function, if it has one. */
typedef struct {
  LmMover mover;
  LmControls controls;
  unsigned flood_moves; /* those that lm_placements makes */
} LmScriptMover;

/* A bit for each move that is named in the list at `list`. */
unsigned lm_check_moves(lua_State *L, int list);

int lm_l_bitboard(lua_State *L);
int lm_l_mover(lua_State *L);

/* The mover at `arg`. Raises unless it was made for the size of `bitboard`. */
const LmMover *lm_check_mover(lua_State *L, int arg, const LmBitboard *bitboard);

/* The placement at `arg`. Raises unless it could be one of the mover's. */
LmPlacement lm_check_placement(lua_State *L, int arg, const LmMover *mover);

/* Does as lua_rawseti. */
typedef void LmSetItem(lua_State *L, int list, lua_Integer i);

/* Pushes the table at `arg`, cut to `count` items, or a new one if there is none. Returns the
 * quickest way to fill it. */
LmSetItem *lm_push_reused_list(lua_State *L, int arg, int count);

#endif
