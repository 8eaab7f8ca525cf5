#include "api/core/geometry_args.h"

/* Item `i` of the offset on top of the stack. */
static int8_t check_coordinate(lua_State *L, int i) {
  int is_integer = 0;
  lua_Integer value = 0;
  if (lua_istable(L, -1)) {
    lua_rawgeti(L, -1, i);
    value = lua_tointegerx(L, -1, &is_integer);
    lua_pop(L, 1);
  }
  if (!is_integer || value < -LM_MAX_OFFSET || value > LM_MAX_OFFSET) {
    luaL_error(L, "an offset must be { x, y }, whole numbers within %d of 0", LM_MAX_OFFSET);
  }
  return (int8_t)value;
}

int lm_check_offsets(lua_State *L, int list, const char *name, LmOffset *offsets, int most) {
  if (!lua_istable(L, list) || lua_rawlen(L, list) > (lua_Unsigned)most) {
    luaL_error(L, "%s must be a list of at most %d offsets", name, most);
  }
  int count = (int)lua_rawlen(L, list);
  for (int i = 0; i < count; i++) {
    lua_rawgeti(L, list, i + 1);
    offsets[i] = (LmOffset){check_coordinate(L, 1), check_coordinate(L, 2)};
    lua_pop(L, 1);
  }
  return count;
}

void lm_push_list(lua_State *L, const int *numbers, int count, int add) {
  lua_createtable(L, count, 0);
  for (int i = 0; i < count; i++) {
    lua_pushinteger(L, numbers[i] + add);
    lua_rawseti(L, -2, i + 1);
  }
}

void lm_push_point(lua_State *L, int x, int y) {
  lm_push_list(L, (int[]){x, y}, 2, 0);
}
