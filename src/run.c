#include "run.h"

#include <lauxlib.h>
#include <lualib.h>
#include <stdio.h>

#include "api/files.h"
#include "api/object.h"
#include "api/system.h"
#include "config.h"
#include "platform/os/system.h"

#define ENTRY(name) {"luamino." #name, lm_open_##name},
static const luaL_Reg modules[] = {LM_HOST_MODULES(ENTRY){NULL, NULL}};

typedef struct {
  const char *script;
  int argc;
  char **argv;
} Start;

/* Modules come from our own folder and the binary, never from the working directory. */
static void set_search_paths(lua_State *L) {
  lua_getglobal(L, "package");
  lm_push_module_path(L);
  lua_setfield(L, -2, "path");
  lua_pushliteral(L, "");
  lua_setfield(L, -2, "cpath");
  lua_getfield(L, -1, "preload");
  luaL_setfuncs(L, modules, 0);
  lua_pop(L, 2);
}

static int start(lua_State *L) {
  const Start *with = lua_touserdata(L, 1);
  luaL_openlibs(L);
  lm_mend_os_library(L);
  set_search_paths(L);
  if (luaL_loadfile(L, lua_pushfstring(L, "%s/%s", lm_system_data_folder(), with->script))) {
    return lua_error(L);
  }
  lua_call(L, 0, 1);
  lua_newtable(L);
  for (int i = 1; i < with->argc; i++) {
    lua_pushstring(L, with->argv[i]);
    lua_rawseti(L, -2, i);
  }
  lua_call(L, 1, 1);
  return 1;
}

static int add_traceback(lua_State *L) {
  luaL_traceback(L, L, luaL_tolstring(L, 1, NULL), 1);
  return 1;
}

lua_State *lm_host_start(const char *script, int argc, char **argv, int *status) {
  lm_system_prepare_files();
  if (!lm_system_data_folder()) {
    fputs("luamino: cannot find its scripts in " LM_DATA_FROM_PROGRAM
          ", from the program's folder\n",
          stderr);
    *status = 2;
    return NULL;
  }
  *status = 1;
  lua_State *L = luaL_newstate();
  if (!L) {
    fputs("luamino: out of memory\n", stderr);
    return NULL;
  }
  Start with = {script, argc, argv};
  lua_pushcfunction(L, add_traceback);
  lua_pushcfunction(L, start);
  lua_pushlightuserdata(L, &with);
  if (lua_pcall(L, 1, 1, 1) == LUA_OK) return L;
  fprintf(stderr, "luamino: %s\n", lua_tostring(L, -1));
  lua_close(L);
  return NULL;
}

int lm_host_run(const char *script, int argc, char **argv) {
  int status;
  lua_State *L = lm_host_start(script, argc, argv, &status);
  if (!L) return status;
  status = (int)lua_tointeger(L, -1);
  lua_close(L);
  return status;
}
