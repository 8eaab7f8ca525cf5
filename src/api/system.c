/* luamino.system; see scripts/types/system.lua. */
#include "platform/os/system.h"
#include "api/object.h"
#include "config.h"

static int l_now(lua_State *L) {
  lua_pushinteger(L, lm_system_now());
  return 1;
}

static int l_cpu_time(lua_State *L) {
  lua_pushinteger(L, lm_system_cpu_time());
  return 1;
}

static int l_peak_memory(lua_State *L) {
  lua_pushinteger(L, lm_system_peak_memory());
  return 1;
}

static int l_sleep(lua_State *L) {
  lm_system_sleep(lm_check_range(L, 1, 0, LUA_MAXINTEGER));
  return 0;
}

static int l_is_terminal(lua_State *L) {
  static const char *const streams[] = {"stdin", "stdout", "stderr", NULL};
  lua_pushboolean(L, lm_system_is_terminal(luaL_checkoption(L, 1, NULL, streams)));
  return 1;
}

int lm_open_system(lua_State *L);
int lm_open_system(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"now", l_now},     {"cpu_time", l_cpu_time},       {"peak_memory", l_peak_memory},
      {"sleep", l_sleep}, {"is_terminal", l_is_terminal}, {NULL, NULL},
  };
  luaL_newlib(L, functions);
  lua_pushliteral(L, LM_VERSION);
  lua_setfield(L, -2, "version");
  lua_pushliteral(L, LM_OS);
  lua_setfield(L, -2, "os");
#ifdef LM_PINNED_LUA
  lua_pushboolean(L, true);
#else
  lua_pushboolean(L, false);
#endif
  lua_setfield(L, -2, "has_pinned_lua");
  lua_pushstring(L, lm_system_executable());
  lua_setfield(L, -2, "executable");
  lua_pushstring(L, lm_system_data_folder());
  lua_setfield(L, -2, "data_folder");
  lm_set_integer(L, "cores", lm_system_cores());
  lm_set_integer(L, "process_id", lm_system_process_id());
  return 1;
}
