#include "api/core/board.h"
#include "api/core/search.h"

static LmBitboard *check_bitboard(lua_State *L, int arg) {
  return lm_check_object(L, arg, &lm_bitboard_class);
}

static LmBitboard *new_bitboard(lua_State *L) {
  return lm_new_object(L, &lm_bitboard_class, sizeof(LmBitboard));
}

int lm_l_bitboard(lua_State *L) {
  if (lua_type(L, 1) == LUA_TNUMBER) {
    int width = lm_check_int(L, 1, LM_MIN_WIDTH, LM_MAX_WIDTH);
    int height = lm_check_int(L, 2, 1, LM_MAX_HEIGHT);
    lm_bitboard_init(new_bitboard(L), width, height);
  } else {
    const LmBoard *board = lm_check_object(L, 1, &lm_board_class);
    lm_bitboard_from_board(new_bitboard(L), board);
  }
  return 1;
}

static int l_copy(lua_State *L) {
  const LmBitboard *bitboard = check_bitboard(L, 1);
  if (lua_isnoneornil(L, 2)) {
    lm_bitboard_copy(new_bitboard(L), bitboard);
  } else {
    lm_bitboard_copy(check_bitboard(L, 2), bitboard);
    lua_settop(L, 2);
  }
  return 1;
}

static int l_size(lua_State *L) {
  const LmBitboard *bitboard = check_bitboard(L, 1);
  lua_pushinteger(L, bitboard->width);
  lua_pushinteger(L, bitboard->height);
  return 2;
}

static int l_height(lua_State *L) {
  lua_pushinteger(L, check_bitboard(L, 1)->top);
  return 1;
}

static int l_row(lua_State *L) {
  const LmBitboard *bitboard = check_bitboard(L, 1);
  lua_pushinteger(L, (lua_Integer)bitboard->rows[lm_check_int(L, 2, 0, bitboard->height - 1)]);
  return 1;
}

static int l_set_row(lua_State *L) {
  LmBitboard *bitboard = check_bitboard(L, 1);
  int y = lm_check_int(L, 2, 0, bitboard->height - 1);
  LmRow cells = (LmRow)luaL_checkinteger(L, 3);
  luaL_argcheck(L, !(cells & ~bitboard->full_row), 3, "has cells outside the bitboard");
  lm_bitboard_set_row(bitboard, y, cells);
  return 0;
}

static int l_rows(lua_State *L) {
  const LmBitboard *bitboard = check_bitboard(L, 1);
  LmSetItem *set = lm_push_reused_list(L, 2, bitboard->top);
  for (int y = 0; y < bitboard->top; y++) {
    lua_pushinteger(L, (lua_Integer)bitboard->rows[y]);
    set(L, -2, y + 1);
  }
  return 1;
}

static int l_heights(lua_State *L) {
  const LmBitboard *bitboard = check_bitboard(L, 1);
  int heights[LM_MAX_WIDTH];
  lm_bitboard_heights(bitboard, heights);
  LmSetItem *set = lm_push_reused_list(L, 2, bitboard->width);
  for (int x = 0; x < bitboard->width; x++) {
    lua_pushinteger(L, heights[x]);
    set(L, -2, x + 1);
  }
  return 1;
}

static int l_measure(lua_State *L) {
  const LmBitboard *bitboard = check_bitboard(L, 1);
  LmMeasures measures = lm_bitboard_measure(bitboard);
  lua_pushinteger(L, bitboard->top);
  lua_pushinteger(L, measures.holes);
  lua_pushinteger(L, measures.covering);
  lua_pushinteger(L, measures.row_transitions);
  lua_pushinteger(L, measures.column_transitions);
  lua_pushinteger(L, measures.bumpiness);
  lua_pushinteger(L, measures.wells);
  lua_pushinteger(L, measures.deepest_well);
  return 8;
}

static int l_hash(lua_State *L) {
  lua_pushinteger(L, (lua_Integer)lm_bitboard_hash(check_bitboard(L, 1)));
  return 1;
}

static int l_place(lua_State *L) {
  LmBitboard *bitboard = check_bitboard(L, 1);
  const LmMover *mover = lm_check_mover(L, 2, bitboard);
  LmPlacement placement = lm_check_placement(L, 3, mover);
  LmPose pose = placement.pose;
  luaL_argcheck(L, lm_mover_fits(mover, bitboard, pose), 3, "does not fit");
  LmBitboard *into = lua_isnoneornil(L, 4) ? bitboard : check_bitboard(L, 4);
  const LmState *state = &mover->shape.states[pose.state];
  lm_bitboard_copy(into, bitboard);
  lua_pushinteger(L, lm_bitboard_place(into, state, pose.x, pose.y));
  lua_pushstring(L, lm_spin_names[placement.spin]);
  lua_pushinteger(L, pose.y + state->bottom);
  return 3;
}

static int l_write(lua_State *L) {
  const LmBitboard *bitboard = check_bitboard(L, 1);
  LmBoard *board = lm_check_object(L, 2, &lm_board_class);
  if (board->width != bitboard->width || board->height != bitboard->height) {
    lm_board_resize(board, bitboard->width, bitboard->height);
  }
  for (int y = 0; y < bitboard->height; y++) {
    for (LmRow wrong = board->rows[y] ^ bitboard->rows[y]; wrong; wrong &= wrong - 1) {
      int x = __builtin_ctzll(wrong);
      lm_board_set(board, x, y, bitboard->rows[y] >> x & 1);
    }
  }
  return 0;
}

const LmClass lm_bitboard_class = {
    "Bitboard",
    (const luaL_Reg[]){
        {"copy", l_copy},
        {"size", l_size},
        {"height", l_height},
        {"row", l_row},
        {"set_row", l_set_row},
        {"rows", l_rows},
        {"heights", l_heights},
        {"measure", l_measure},
        {"hash", l_hash},
        {"place", l_place},
        {"write", l_write},
        {NULL, NULL},
    },
};
