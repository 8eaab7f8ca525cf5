/* What `require "luamino"` loads in a stock Lua 5.4; see scripts/module.lua. */
#include <lauxlib.h>

#include "api/object.h"
#include "api/system.h"
#include "config.h"
#include "platform/os/system.h"

#define MODULES(X) X(archive) X(core) X(files) X(sandbox) X(system) X(unicode)
#define ENTRY(name) {"luamino." #name, lm_open_##name},

LUAMOD_API int luaopen_luamino(lua_State *L);
LUAMOD_API int luaopen_luamino(lua_State *L) {
  static const luaL_Reg modules[] = {MODULES(ENTRY){NULL, NULL}};
  const char *root = lm_system_data_folder();
  if (!root)
    return luaL_error(L, "cannot find the scripts in " LM_DATA_FROM_MODULE
                         ", from luamino.so's folder");
  if (luaL_loadfile(L, lua_pushfstring(L, "%s/scripts/module.lua", root))) return lua_error(L);
  luaL_newlib(L, modules);
  lm_push_module_path(L);
  lua_call(L, 2, 1);
  return 1;
}
