/* luamino.system; see scripts/types/system.lua. */
#include "api/system.h"

#include "api/object.h"
#include "config.h"
#include "platform/os/system.h"

void lm_push_module_path(lua_State *L) {
  const char *root = lm_system_data_folder();
  lua_pushfstring(L, "%s/scripts/?.lua;%s/scripts/?/init.lua", root, root);
}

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

int lm_open_system(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"now", l_now},     {"cpu_time", l_cpu_time},       {"peak_memory", l_peak_memory},
      {"sleep", l_sleep}, {"is_terminal", l_is_terminal}, {NULL, NULL},
  };
  luaL_newlib(L, functions);
  lm_set_string(L, "version", LM_VERSION);
  lm_set_string(L, "os", LM_OS);
#ifdef LM_PINNED_LUA
  lm_set_boolean(L, "has_pinned_lua", true);
#else
  lm_set_boolean(L, "has_pinned_lua", false);
#endif
  lm_set_string(L, "executable", lm_system_executable());
  lm_set_string(L, "data_folder", lm_system_data_folder());
  lm_push_module_path(L);
  lua_setfield(L, -2, "module_path");
  lm_set_integer(L, "cores", lm_system_cores());
  lm_set_integer(L, "process_id", lm_system_process_id());
  return 1;
}
