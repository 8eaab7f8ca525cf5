/* luamino.service; see scripts/types/service.lua. */
#include "platform/net/service.h"

#include <limits.h>

#include "api/object.h"
#include "platform/net/input_end.h"

enum { MAX_RANDOM = 256 };

static int l_catch_stop(lua_State *L) {
  lm_service_catch_stop();
  if (lua_toboolean(L, 1) && !lm_input_end_watch()) return luaL_error(L, "cannot start a thread");
  return 0;
}

static int l_is_stopping(lua_State *L) {
  lua_pushboolean(L, lm_service_is_stopping() || lm_input_end_has_come());
  return 1;
}

static int l_random(lua_State *L) {
  char bytes[MAX_RANDOM];
  size_t size = (size_t)lm_check_int(L, 1, 0, MAX_RANDOM);
  if (!lm_service_random(bytes, size)) return luaL_error(L, "the system gives no random bytes");
  lua_pushlstring(L, bytes, size);
  return 1;
}

static int l_allow_files(lua_State *L) {
  lua_pushinteger(L, lm_service_allow_files(lm_check_int(L, 1, 1, INT_MAX)));
  return 1;
}

static void append(const char *address, void *data) {
  lua_State *L = data;
  lua_pushstring(L, address);
  lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

static int l_addresses(lua_State *L) {
  lua_newtable(L);
  lm_service_addresses(append, L);
  return 1;
}

static int l_confine(lua_State *L) {
  lua_pushboolean(L, lm_service_confine(lm_check_range(L, 1, 0, LUA_MAXINTEGER),
                                        lm_check_int(L, 2, 0, INT_MAX)));
  return 1;
}

int lm_open_service(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"catch_stop", l_catch_stop},
      {"is_stopping", l_is_stopping},
      {"random", l_random},
      {"allow_files", l_allow_files},
      {"addresses", l_addresses},
      {"confine", l_confine},
      {NULL, NULL},
  };
  luaL_newlib(L, functions);
  return 1;
}
