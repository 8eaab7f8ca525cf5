#include "api/core/shape.h"

#include "api/core/geometry_args.h"

static int l_states(lua_State *L) {
  const LmShape *shape = lm_check_object(L, 1, &lm_shape_class);
  lua_pushinteger(L, shape->count);
  return 1;
}

static int l_cells(lua_State *L) {
  const LmState *state = lm_check_state(L, 1);
  int x = lm_opt_int(L, 3, -LM_MAX_POSITION, LM_MAX_POSITION, 0);
  int y = lm_opt_int(L, 4, -LM_MAX_POSITION, LM_MAX_POSITION, 0);
  lua_createtable(L, state->count, 0);
  for (int i = 0; i < state->count; i++) {
    lm_push_point(L, x + state->cells[i].x, y + state->cells[i].y);
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}

static int l_bounds(lua_State *L) {
  const LmState *state = lm_check_state(L, 1);
  lua_pushinteger(L, state->left);
  lua_pushinteger(L, state->bottom);
  lua_pushinteger(L, state->width);
  lua_pushinteger(L, state->height);
  return 4;
}

static int l_bottom_cells(lua_State *L) {
  int indices[LM_MAX_CELLS];
  lm_push_list(L, indices, lm_state_bottom_cells(lm_check_state(L, 1), indices), 1);
  return 1;
}

const LmClass lm_shape_class = {
    "Shape",
    (const luaL_Reg[]){
        {"states", l_states},
        {"cells", l_cells},
        {"bounds", l_bounds},
        {"bottom_cells", l_bottom_cells},
        {NULL, NULL},
    },
};
