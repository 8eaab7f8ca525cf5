#include "api/core/core.h"

static LmDirection check_direction(lua_State *L, int arg) {
  static const char *const names[] = {
      [LM_LEFT] = "left", [LM_RIGHT] = "right", [LM_DOWN] = "down", [LM_UP] = "up", NULL};
  return (LmDirection)luaL_checkoption(L, arg, NULL, names);
}

int lm_l_fits(lua_State *L) {
  LmPieceArguments piece = lm_check_piece(L);
  lua_pushboolean(L, lm_fits(piece.board, piece.state, piece.x, piece.y));
  return 1;
}

int lm_l_distance(lua_State *L) {
  LmPieceArguments piece = lm_check_piece(L);
  lua_pushinteger(L, lm_distance(piece.board, piece.state, piece.x, piece.y, check_direction(L, 6),
                                 LM_MAX_HEIGHT));
  return 1;
}

int lm_l_can_move(lua_State *L) {
  LmPieceArguments piece = lm_check_piece(L);
  LmDirection direction = check_direction(L, 6);
  int distance = lm_opt_int(L, 7, 0, LM_MAX_POSITION, 1);
  LmOffset offset = {(int8_t)lm_opt_int(L, 8, -LM_MAX_OFFSET, LM_MAX_OFFSET, 0),
                     (int8_t)lm_opt_int(L, 9, -LM_MAX_OFFSET, LM_MAX_OFFSET, 0)};
  lua_pushboolean(
      L, lm_can_move(piece.board, piece.state, piece.x, piece.y, direction, distance, offset));
  return 1;
}

int lm_l_drop_distance(lua_State *L) {
  LmPieceArguments piece = lm_check_piece(L);
  lua_pushinteger(L, lm_drop_distance(piece.board, piece.state, piece.x, piece.y));
  return 1;
}
