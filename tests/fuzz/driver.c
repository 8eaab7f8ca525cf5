/* Feeds libFuzzer's inputs to a Lua target; see targets.lua. The lines of Lua that run count as
 * coverage, and each is logged when it first runs. */
#include <lauxlib.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "run.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

__attribute__((used, section("__libfuzzer_extra_counters"))) static uint8_t steps[1 << 15];
static bool has_run[1 << 22];
static lua_State *host;
static long inputs;
static bool is_in_rules;

/* A number for a script, or 0 for one of the fuzzer's own. A mod is 0 too, shipped or not: it is
 * what calls the code under test. The host's files are named by whole paths, and mods are not. */
static uint32_t number_of(const char *source) {
  if (strstr(source, "tests/") || (source[0] == '@' && source[1] != '/')) return 0;
  uint32_t hash = 2166136261U;
  for (; *source; source++) hash = (hash ^ (uint8_t)*source) * 16777619U;
  return hash | 1;
}

static void count_step(lua_State *L, lua_Debug *line) {
  static struct {
    const char *source;
    size_t length;
    long input;
    uint32_t number;
  } recent[251], *script;
  static uint32_t previous;
  lua_getinfo(L, "S", line);
  if (line->source[0] != '@' && line->source[0] != '=') return;
  script = &recent[(uintptr_t)line->source % 251];
  if (script->source != line->source || script->length != line->srclen || script->input != inputs) {
    script->source = line->source, script->length = line->srclen, script->input = inputs;
    script->number = number_of(line->source);
  }
  if (!script->number) return;
  uint32_t place = (script->number + (uint32_t)line->currentline) * 2654435761U >> 10;
  steps[(place ^ previous) % sizeof steps] = 1;
  previous = place >> 1;
  if (has_run[place]) return;
  has_run[place] = true;
  fprintf(stderr, "#%ld\tLINE %s:%d\n", inputs, line->source + 1, line->currentline);
}

/* NOLINTBEGIN(bugprone-reserved-identifier) */
int __real_lua_pcallk(lua_State *L, int count, int results, int handler, lua_KContext context,
                      lua_KFunction go_on);
int __wrap_lua_pcallk(lua_State *L, int count, int results, int handler, lua_KContext context,
                      lua_KFunction go_on);

/* Each call of a rules state comes through here. It is followed for as long as the host is. */
int __wrap_lua_pcallk(lua_State *L, int count, int results, int handler, lua_KContext context,
                      lua_KFunction go_on) {
  if (is_in_rules && lua_gethook(host) && !lua_gethook(L))
    lua_sethook(L, count_step, LUA_MASKLINE, 0);
  return __real_lua_pcallk(L, count, results, handler, context, go_on);
}
/* NOLINTEND(bugprone-reserved-identifier) */

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
  int status;
  host = lm_host_start("tests/fuzz/start.lua", *argc, *argv, &status);
  if (!host) exit(status);
  is_in_rules = lua_getfield(host, -1, "is_in_rules") != LUA_TNIL;
  lua_getfield(host, -2, "try");
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  inputs++;
  lua_sethook(host, count_step, LUA_MASKLINE, 0);
  lua_pushvalue(host, -1);
  lua_pushlstring(host, (const char *)bytes, size);
  if (lua_pcall(host, 1, 0, 0) == LUA_OK) return 0;
  fprintf(stderr, "FOUND %s\n", luaL_tolstring(host, -1, NULL));
  abort();
}
