/* luamino.linebreak, through libunibreak; see scripts/types/linebreak.lua. */
#include <linebreak.h>

#include "api/object.h"

static int l_find(lua_State *L) {
  size_t size;
  const char *text = luaL_checklstring(L, 1, &size);
  char *breaks = lua_newuserdatauv(L, size + 1, 0);
  set_linebreaks_utf8((const utf8_t *)text, size, NULL, breaks);
  lua_newtable(L);
  for (size_t i = 0; i < size; i++) {
    if (breaks[i] != LINEBREAK_ALLOWBREAK && breaks[i] != LINEBREAK_MUSTBREAK) continue;
    lua_pushboolean(L, 1);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
  return 1;
}

int lm_open_linebreak(lua_State *L) {
  static const luaL_Reg functions[] = {{"find", l_find}, {NULL, NULL}};
  init_linebreak();
  luaL_newlib(L, functions);
  return 1;
}
