#include "script/bind_core.h"

#include "script/bind_steering.h"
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

int lm_open_core(lua_State *L) {
  lua_newtable(L);
  lm_bind_board(L);
  lm_bind_random(L);
  lm_bind_rotation(L);
  lm_bind_search(L);
  lm_bind_steering(L);
  lm_bind_timing(L);
  return 1;
}
