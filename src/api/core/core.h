/* luamino.core, the core's bindings; see scripts/types/core.lua.
 *
 * They run in rules states too, so they never lock, use malloc or do I/O. */
#ifndef LM_SCRIPT_BIND_CORE_H
#define LM_SCRIPT_BIND_CORE_H

#include "api/object.h"
#include "luamino/collision.h"
#include "luamino/rotation.h"

/* Pushes the module. */
int lm_open_core(lua_State *L);

/* Each adds one core module's functions to the table on top of the stack. */
void lm_bind_board(lua_State *L);
void lm_bind_random(lua_State *L);
void lm_bind_rotation(lua_State *L);
void lm_bind_search(lua_State *L);
void lm_bind_timing(lua_State *L);

extern const LmClass lm_board_class, lm_shape_class, lm_kicks_class;

/* Methods of a board that belong to other modules. */
int lm_l_fits(lua_State *L);
int lm_l_distance(lua_State *L);
int lm_l_can_move(lua_State *L);
int lm_l_drop_distance(lua_State *L);
int lm_l_try_kicks(lua_State *L);

/* The state named by a shape at `arg` and a number after it. */
static inline const LmState *lm_check_state(lua_State *L, int arg) {
  const LmShape *shape = lm_check_object(L, arg, &lm_shape_class);
  return &shape->states[lm_check_int(L, arg + 1, 0, shape->count - 1)];
}

static inline int lm_check_position(lua_State *L, int arg) {
  return lm_check_int(L, arg, -LM_MAX_POSITION, LM_MAX_POSITION);
}

/* A piece on a board: the first five arguments of board:fits(shape, state, x, y) and its kin. */
typedef struct {
  LmBoard *board;
  const LmState *state;
  int x, y;
} LmPieceArguments;

static inline LmPieceArguments lm_check_piece(lua_State *L) {
  LmPieceArguments piece;
  piece.board = lm_check_object(L, 1, &lm_board_class);
  piece.state = lm_check_state(L, 2);
  piece.x = lm_check_position(L, 4);
  piece.y = lm_check_position(L, 5);
  return piece;
}

/* Reads the list of { x, y } at `list`, and returns its length. An error calls it `name`. */
int lm_check_offsets(lua_State *L, int list, const char *name, LmOffset *offsets, int most);

/* Pushes { x, y }. */
void lm_push_point(lua_State *L, int x, int y);

/* Pushes a list of the numbers, with `add` added to each. */
void lm_push_list(lua_State *L, const int *numbers, int count, int add);

#endif
