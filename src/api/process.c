/* luamino.process; see scripts/types/process.lua. */
#include <limits.h>

#include "api/object.h"
#include "platform/os/process.h"

enum { CHUNK = 16384 };

static const LmClass process_class;

static LmProcess *check_running(lua_State *L) {
  LmProcess **process = lm_check_object(L, 1, &process_class);
  luaL_argcheck(L, *process, 1, "the process is closed");
  return *process;
}

static int l_read(lua_State *L) {
  char bytes[CHUNK];
  LmProcess *process = check_running(L);
  ptrdiff_t count = lm_process_read(process, bytes, sizeof bytes, lm_opt_int(L, 2, 0, INT_MAX, -1));
  if (count == LM_PROCESS_GONE) return 0;
  lua_pushlstring(L, bytes, (size_t)count);
  return 1;
}

static int l_write(lua_State *L) {
  LmProcess *process = check_running(L);
  size_t size;
  const char *bytes = luaL_checklstring(L, 2, &size);
  ptrdiff_t count = lm_process_write(process, bytes, size, lm_opt_int(L, 3, 0, INT_MAX, -1));
  if (count == LM_PROCESS_GONE) return 0;
  lua_pushinteger(L, count);
  return 1;
}

static int l_close(lua_State *L) {
  LmProcess **process = lm_check_object(L, 1, &process_class);
  int milliseconds = lm_opt_int(L, 2, 0, INT_MAX, 0);
  lua_pushinteger(L, *process ? lm_process_close(*process, milliseconds) : 0);
  *process = NULL;
  return 1;
}

static const luaL_Reg methods[] = {
    {"read", l_read}, {"write", l_write}, {"close", l_close}, {"__gc", l_close}, {NULL, NULL},
};
static const LmClass process_class = {"process", methods};

static int start(lua_State *L, bool quiet) {
  lm_check_text(L, 1);
  int count = lua_gettop(L);
  const char **arguments = lua_newuserdatauv(L, ((size_t)count + 1) * sizeof *arguments, 0);
  for (int i = 0; i < count; i++) arguments[i] = lm_check_text(L, i + 1);
  arguments[count] = NULL;
  LmProcess **process = lm_new_object(L, &process_class, sizeof(LmProcess *));
  *process = lm_process_start(arguments, quiet);
  return *process ? 1 : luaL_fileresult(L, 0, NULL);
}

static int l_start(lua_State *L) {
  return start(L, false);
}

static int l_start_quiet(lua_State *L) {
  return start(L, true);
}

static int l_shell(lua_State *L) {
  const char *command = lm_check_text(L, 1);
  LmProcess **process = lm_new_object(L, &process_class, sizeof(LmProcess *));
  *process = lm_process_shell(command);
  return *process ? 1 : luaL_fileresult(L, 0, NULL);
}

int lm_open_process(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"start", l_start}, {"start_quiet", l_start_quiet}, {"shell", l_shell}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
