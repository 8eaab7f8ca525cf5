/* Feeds libFuzzer's inputs to a Lua target: a file that returns a function of some bytes, which
 * raises an error when it finds a bug. The lines of Lua that run count as coverage. */
#include <lauxlib.h>
#include <lualib.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/object.h"

#define OPEN(name) luaL_requiref(L, "luamino." #name, lm_open_##name, 0), lua_pop(L, 1);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

__attribute__((used, section("__libfuzzer_extra_counters"))) static uint8_t steps[1 << 16];

static void count_step(lua_State *L, lua_Debug *line) {
  static size_t previous;
  lua_getinfo(L, "S", line);
  size_t place = (line->srclen * 499 + (size_t)line->currentline) * 2654435761U >> 8;
  steps[(place ^ previous) % sizeof steps]++;
  previous = place >> 1;
}

static void check(lua_State *L, int status) {
  if (status == LUA_OK) return;
  fprintf(stderr, "%s\n", luaL_tolstring(L, -1, NULL));
  abort();
}

/* Leaves the target's function on the stack. */
static lua_State *open_target(const char *name) {
  lua_State *L = luaL_newstate();
  luaL_openlibs(L);
  LM_HOST_MODULES(OPEN)
  lua_getglobal(L, "package");
  lua_pushliteral(L, LM_SOURCE_DIR "/scripts/?.lua;" LM_SOURCE_DIR
                                   "/scripts/?/init.lua;" LM_SOURCE_DIR "/tests/?.lua");
  lua_setfield(L, -2, "path");
  check(L, luaL_dofile(L, lua_pushfstring(L, "%s/tests/fuzz/%s.lua", LM_SOURCE_DIR, name)));
  lua_sethook(L, count_step, LUA_MASKLINE, 0);
  return L;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  static lua_State *L;
  if (!L) L = open_target(getenv("LUAMINO_FUZZ_TARGET"));
  lua_pushvalue(L, -1);
  lua_pushlstring(L, (const char *)bytes, size);
  check(L, lua_pcall(L, 1, 0, 0));
  return 0;
}
