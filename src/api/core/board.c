#include "api/core/board.h"

#include "api/core/geometry_args.h"
#include "api/core/rotation.h"
#include "api/core/shape.h"

static LmBoard *check_board(lua_State *L) {
  return lm_check_object(L, 1, &lm_board_class);
}

/* A piece on a board: the first five arguments of board:fits(shape, state, x, y) and its kin. */
typedef struct {
  LmBoard *board;
  const LmState *state;
  int x, y;
} PieceArguments;

static PieceArguments check_piece(lua_State *L) {
  PieceArguments piece;
  piece.board = lm_check_object(L, 1, &lm_board_class);
  piece.state = lm_check_state(L, 2);
  piece.x = lm_check_position(L, 4);
  piece.y = lm_check_position(L, 5);
  return piece;
}

static int check_row(lua_State *L, int arg, const LmBoard *board) {
  return lm_check_int(L, arg, 0, board->height - 1);
}

static int l_new(lua_State *L) {
  int width = lm_check_int(L, 1, LM_MIN_WIDTH, LM_MAX_WIDTH);
  int height = lm_check_int(L, 2, 1, LM_MAX_HEIGHT);
  lm_board_init(lm_new_object(L, &lm_board_class, sizeof(LmBoard)), width, height);
  return 1;
}

static int l_copy(lua_State *L) {
  const LmBoard *board = check_board(L);
  LmBoard *into = lua_isnoneornil(L, 2) ? lm_new_object(L, &lm_board_class, sizeof *board)
                                        : lm_check_object(L, 2, &lm_board_class);
  *into = *board;
  if (!lua_isnil(L, 2)) lua_settop(L, 2);
  return 1;
}

static int l_size(lua_State *L) {
  const LmBoard *board = check_board(L);
  lua_pushinteger(L, board->width);
  lua_pushinteger(L, board->height);
  return 2;
}

static int l_resize(lua_State *L) {
  LmBoard *board = check_board(L);
  int width = lm_check_int(L, 2, LM_MIN_WIDTH, LM_MAX_WIDTH);
  lm_board_resize(board, width, lm_opt_int(L, 3, 1, LM_MAX_HEIGHT, board->height));
  return 0;
}

static int l_get(lua_State *L) {
  const LmBoard *board = check_board(L);
  int x = lm_check_position(L, 2), y = lm_check_position(L, 3);
  if (lm_board_contains(board, x, y)) {
    lua_pushinteger(L, board->values[y][x]);
  } else {
    lua_pushnil(L);
  }
  return 1;
}

static int l_set(lua_State *L) {
  LmBoard *board = check_board(L);
  int x = lm_check_int(L, 2, 0, board->width - 1), y = check_row(L, 3, board);
  lm_board_set(board, x, y, (LmValue)lm_check_range(L, 4, 0, UINT32_MAX));
  return 0;
}

static int l_row(lua_State *L) {
  const LmBoard *board = check_board(L);
  lua_pushinteger(L, (lua_Integer)board->rows[check_row(L, 2, board)]);
  return 1;
}

static int l_values(lua_State *L) {
  const LmBoard *board = check_board(L);
  int y = check_row(L, 2, board);
  lua_createtable(L, board->width, 0);
  for (int x = 0; x < board->width; x++) {
    lua_pushinteger(L, board->values[y][x]);
    lua_rawseti(L, -2, x + 1);
  }
  return 1;
}

static int l_place(lua_State *L) {
  PieceArguments piece = check_piece(L);
  LmValue values[LM_MAX_CELLS];
  luaL_checktype(L, 6, LUA_TTABLE);
  for (int i = 0; i < piece.state->count; i++) {
    lua_rawgeti(L, 6, i + 1);
    lua_Integer value = lua_tointeger(L, -1);
    if (value < 1 || value > UINT32_MAX) {
      return luaL_error(L, "cell %d of the piece needs a value from 1 to 2^32 - 1", i + 1);
    }
    values[i] = (LmValue)value;
    lua_pop(L, 1);
  }
  lm_board_place(piece.board, piece.state, piece.x, piece.y, values);
  return 0;
}

static int l_full_rows(lua_State *L) {
  int rows[LM_MAX_HEIGHT];
  lm_push_list(L, rows, lm_board_full_rows(check_board(L), rows), 0);
  return 1;
}

static int l_clear_rows(lua_State *L) {
  lua_pushinteger(L, lm_board_clear_rows(check_board(L)));
  return 1;
}

static int l_remove_row(lua_State *L) {
  LmBoard *board = check_board(L);
  lm_board_remove_row(board, check_row(L, 2, board));
  return 0;
}

static int l_insert_rows(lua_State *L) {
  LmBoard *board = check_board(L);
  int y = check_row(L, 2, board);
  lua_pushboolean(L, lm_board_insert_rows(board, y, lm_check_int(L, 3, 0, board->height - y)));
  return 1;
}

static int l_height(lua_State *L) {
  const LmBoard *board = check_board(L);
  int x = lm_opt_int(L, 2, 0, board->width - 1, -1);
  lua_pushinteger(L, lm_board_height(board, x < 0 ? board->full_row : (LmRow)1 << x));
  return 1;
}

static LmDirection check_direction(lua_State *L, int arg) {
  static const char *const names[] = {
      [LM_LEFT] = "left", [LM_RIGHT] = "right", [LM_DOWN] = "down", [LM_UP] = "up", NULL};
  return (LmDirection)luaL_checkoption(L, arg, NULL, names);
}

static int l_fits(lua_State *L) {
  PieceArguments piece = check_piece(L);
  lua_pushboolean(L, lm_fits(piece.board, piece.state, piece.x, piece.y));
  return 1;
}

static int l_distance(lua_State *L) {
  PieceArguments piece = check_piece(L);
  lua_pushinteger(L, lm_distance(piece.board, piece.state, piece.x, piece.y, check_direction(L, 6),
                                 LM_MAX_HEIGHT));
  return 1;
}

static int l_can_move(lua_State *L) {
  PieceArguments piece = check_piece(L);
  LmDirection direction = check_direction(L, 6);
  int distance = lm_opt_int(L, 7, 0, LM_MAX_POSITION, 1);
  LmOffset offset = {(int8_t)lm_opt_int(L, 8, -LM_MAX_OFFSET, LM_MAX_OFFSET, 0),
                     (int8_t)lm_opt_int(L, 9, -LM_MAX_OFFSET, LM_MAX_OFFSET, 0)};
  lua_pushboolean(
      L, lm_can_move(piece.board, piece.state, piece.x, piece.y, direction, distance, offset));
  return 1;
}

static int l_drop_distance(lua_State *L) {
  PieceArguments piece = check_piece(L);
  lua_pushinteger(L, lm_drop_distance(piece.board, piece.state, piece.x, piece.y));
  return 1;
}

/* Pushes whether a piece that has moved to (x, y) rests there. */
static void push_rests(lua_State *L, PieceArguments piece, int x, int y) {
  lua_pushboolean(L, !lm_fits(piece.board, piece.state, x, y - 1));
}

static int l_slide(lua_State *L) {
  PieceArguments piece = check_piece(L);
  int stride = lm_check_int(L, 6, 1, LM_MAX_POSITION), x = piece.x;
  lua_Number strides = luaL_checknumber(L, 7);
  if (strides < 0) {
    stride = -stride;
    strides = -strides;
  }
  for (int i = 1; i <= strides && lm_fits(piece.board, piece.state, x + stride, piece.y); i++)
    x += stride;
  lua_pushinteger(L, x - piece.x);
  push_rests(L, piece, x, piece.y);
  return 2;
}

static int l_kick(lua_State *L) {
  PieceArguments piece = check_piece(L);
  const LmKicks *kicks = lm_check_object(L, 6, &lm_kicks_class);
  int held = lm_try_kicks(piece.board, piece.state, piece.x, piece.y, kicks);
  if (held < 0) {
    lua_pushnil(L);
    return 1;
  }
  LmOffset offset = kicks->offsets[held];
  lua_pushinteger(L, held + 1);
  lua_pushinteger(L, offset.x);
  lua_pushinteger(L, offset.y);
  push_rests(L, piece, piece.x + offset.x, piece.y + offset.y);
  return 4;
}

static int l_try_kicks(lua_State *L) {
  if (l_kick(L) == 1) return 1;
  lua_pop(L, 1);
  return 3;
}

const LmClass lm_board_class = {
    "Board",
    (const luaL_Reg[]){
        {"copy", l_copy},
        {"size", l_size},
        {"resize", l_resize},
        {"get", l_get},
        {"set", l_set},
        {"row", l_row},
        {"values", l_values},
        {"place", l_place},
        {"full_rows", l_full_rows},
        {"clear_rows", l_clear_rows},
        {"remove_row", l_remove_row},
        {"insert_rows", l_insert_rows},
        {"height", l_height},
        {"groups", lm_bound_groups},
        {"runs", lm_bound_runs},
        {"rectangles", lm_bound_rectangles},
        {"find", lm_bound_find},
        {"around", lm_bound_around},
        {"clear", lm_bound_clear},
        {"link", lm_bound_link},
        {"settle", lm_bound_settle},
        {"data", lm_bound_data},
        {"set_data", lm_bound_set_data},
        {"fits", l_fits},
        {"distance", l_distance},
        {"can_move", l_can_move},
        {"drop_distance", l_drop_distance},
        {"try_kicks", l_try_kicks},
        {NULL, NULL},
    },
};

/* The board's part of a game's hash; see "The hash" in docs/internals/architecture.md. */
static int l_bytes(lua_State *L) {
  const LmBoard *board = check_board(L);
  int height = lm_board_height(board, board->full_row);
  size_t size = 3 + sizeof(LmValue) * board->width * height;
  luaL_Buffer buffer;
  unsigned char *at = (unsigned char *)luaL_buffinitsize(L, &buffer, size);
  *at++ = board->width;
  *at++ = board->height;
  *at++ = height;
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < board->width; x++) {
      for (int bit = 0; bit < 32; bit += 8) *at++ = board->values[y][x] >> bit & 0xff;
    }
  }
  luaL_pushresultsize(&buffer, size);
  return 1;
}

static int l_lines(lua_State *L) {
  const LmBoard *board = check_board(L);
  luaL_checktype(L, 2, LUA_TTABLE);
  int height = lm_board_height(board, board->full_row);
  lua_createtable(L, height, 0);
  LmValue last = 0;
  char letter = '.';
  for (int y = height - 1; y >= 0; y--) {
    char line[LM_MAX_WIDTH];
    int width = board->width;
    for (int x = 0; x < width; x++) {
      LmValue value = board->values[y][x];
      if (value && value != last) {
        luaL_argcheck(L, lua_geti(L, 2, value) == LUA_TSTRING, 2, "expected letters");
        letter = *lua_tostring(L, -1);
        last = value;
        lua_pop(L, 1);
      }
      line[x] = (char)(value ? letter : '.');
    }
    lua_pushlstring(L, line, width);
    lua_rawseti(L, -2, height - y);
  }
  return 1;
}

void lm_bind_board(lua_State *L) {
  static const luaL_Reg functions[] = {{"board", l_new},         {"slide", l_slide},
                                       {"kick", l_kick},         {"board_bytes", l_bytes},
                                       {"board_lines", l_lines}, {NULL, NULL}};
  luaL_setfuncs(L, functions, 0);
}
