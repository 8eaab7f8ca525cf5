#include "api/core/rotation.h"

#include <math.h>

#include "api/core/geometry_args.h"
#include "api/core/shape.h"

static LmShape *new_shape(lua_State *L) {
  return lm_new_object(L, &lm_shape_class, sizeof(LmShape));
}

static int return_shape(lua_State *L, bool made) {
  if (made) return 1;
  return luaL_error(L,
                    "each state needs distinct cells, at least one, in a box of at most %d by %d",
                    LM_MAX_BOX, LM_MAX_BOX);
}

static int l_shape_from_matrix(lua_State *L) {
  LmOffset cells[LM_MAX_CELLS];
  int count = lm_check_offsets(L, 1, "cells", cells, LM_MAX_CELLS),
      size = lm_check_int(L, 2, 1, LM_MAX_BOX);
  return return_shape(L, lm_shape_from_matrix(new_shape(L), cells, count, size));
}

static int8_t check_halves(lua_State *L, int arg) {
  double halves = 2 * luaL_checknumber(L, arg);
  luaL_argcheck(L, halves == floor(halves) && fabs(halves) <= LM_MAX_OFFSET, arg,
                "not a whole or half number near the piece");
  return (int8_t)halves;
}

static int l_shape_from_pivot(lua_State *L) {
  LmOffset cells[LM_MAX_CELLS];
  int count = lm_check_offsets(L, 1, "cells", cells, LM_MAX_CELLS);
  LmOffset pivot = {check_halves(L, 2), check_halves(L, 3)};
  luaL_argcheck(L, (pivot.x + pivot.y) % 2 == 0, 3, "a pivot is on a cell or a corner");
  return return_shape(L, lm_shape_from_pivot(new_shape(L), cells, count, pivot));
}

static int l_shape_from_table(lua_State *L) {
  LmOffset cells[LM_MAX_STATES * LM_MAX_CELLS];
  luaL_checktype(L, 1, LUA_TTABLE);
  lua_Unsigned states = lua_rawlen(L, 1);
  luaL_argcheck(L, states >= 1 && states <= LM_MAX_STATES, 1, "expected 1 to 8 states");
  int count = 0;
  for (int i = 0; i < (int)states; i++) {
    lua_rawgeti(L, 1, i + 1);
    int read = lm_check_offsets(L, lua_gettop(L), "cells", cells + i * count, LM_MAX_CELLS);
    luaL_argcheck(L, i == 0 || read == count, 1, "every state needs as many cells");
    count = read;
    lua_pop(L, 1);
  }
  return return_shape(L, lm_shape_from_table(new_shape(L), cells, count, (int)states));
}

const LmClass lm_kicks_class = {"Kicks", (const luaL_Reg[]){{NULL, NULL}}};

static int l_kicks(lua_State *L) {
  LmKicks kicks = {0};
  kicks.count = lm_check_offsets(L, 1, "kicks", kicks.offsets, LM_MAX_KICKS);
  *(LmKicks *)lm_new_object(L, &lm_kicks_class, sizeof kicks) = kicks;
  return 1;
}

void lm_bind_rotation(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"shape_from_matrix", l_shape_from_matrix},
      {"shape_from_pivot", l_shape_from_pivot},
      {"shape_from_table", l_shape_from_table},
      {"kicks", l_kicks},
      {NULL, NULL},
  };
  luaL_setfuncs(L, functions, 0);
}
