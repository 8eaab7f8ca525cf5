/* luamino.terminal; see scripts/types/terminal.lua. */
#include <signal.h>
#include <string.h>

#include "api/object.h"
#include "platform/terminal/terminal.h"

static const char *check_sequence(lua_State *L, int arg) {
  const char *sequence = luaL_checkstring(L, arg);
  luaL_argcheck(L, strlen(sequence) < LM_TERMINAL_MAX_SEQUENCE, arg, "too long");
  return sequence;
}

static int l_open(lua_State *L) {
  return luaL_fileresult(L, lm_terminal_open(check_sequence(L, 1), check_sequence(L, 2)), NULL);
}

static int l_close(lua_State *L) {
  int number = lm_terminal_close();
  if (number) lua_pushinteger(L, number);
  return number ? 1 : 0;
}

static int l_end_by(lua_State *L) {
  raise(lm_check_int(L, 1, 1, NSIG - 1));
  return 0;
}

static int l_suspend(lua_State *L) {
  (void)L;
  lm_terminal_suspend();
  return 0;
}

static int l_wait(lua_State *L) {
  static const char *const notices[] = {NULL, "redraw", "suspend", "quit"};
  int64_t timeout = lua_isnoneornil(L, 1) ? -1 : lm_check_range(L, 1, 0, LUA_MAXINTEGER);
  char bytes[1024];
  size_t size = sizeof bytes;
  LmTerminalNotice notice = lm_terminal_wait(timeout, bytes, &size);
  lua_pushlstring(L, bytes, size);
  lua_pushstring(L, notices[notice]);
  return 2;
}

static int l_write(lua_State *L) {
  size_t size;
  const char *bytes = luaL_checklstring(L, 1, &size);
  lm_terminal_write(bytes, size);
  return 0;
}

static int l_size(lua_State *L) {
  int columns, rows;
  lm_terminal_size(&columns, &rows);
  lua_pushinteger(L, columns);
  lua_pushinteger(L, rows);
  return 2;
}

int lm_open_terminal(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"open", l_open}, {"close", l_close}, {"end_by", l_end_by}, {"suspend", l_suspend},
      {"wait", l_wait}, {"write", l_write}, {"size", l_size},     {NULL, NULL},
  };
  luaL_newlib(L, functions);
  return 1;
}
