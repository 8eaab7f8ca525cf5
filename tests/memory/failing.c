/* Runs the Lua script argv[1] like run-lua, with a global that makes allocations fail. The linker
 * sends the program's calls of NAME to __wrap_NAME, so the product has no code for this. */
#include <lauxlib.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "run.h"
#include "sandbox/sandbox.h"

/* NOLINTBEGIN(bugprone-reserved-identifier) */
#define WRAP(type, name, ...)                                                                      \
  type __real_##name(__VA_ARGS__);                                                                 \
  type __wrap_##name(__VA_ARGS__);                                                                 \
  type __wrap_##name(__VA_ARGS__)

enum { MEMORY_LIMIT = LM_SANDBOX_MEGABYTES << 20 };

typedef enum { LIMIT, ARENA, HOST, NONE } Kind;
static const char *const kind_names[] = {"limit", "arena", "host", NULL};

/* The solver's threads allocate too. */
static _Atomic Kind kind = NONE;
static atomic_llong count, first, last;

static bool fails(Kind which) {
  if (kind != which) return false;
  long long number = ++count;
  return number >= first && number <= last;
}

WRAP(void *, lm_arena_resize, LmArena *arena, void *block, size_t size) {
  if (size > 0 && fails(ARENA)) return NULL;
  /* As if a script held all that the limit allows. */
  if (size > 0 && fails(LIMIT) && lm_arena_used(arena) < MEMORY_LIMIT) {
    __real_lm_arena_resize(arena, NULL, MEMORY_LIMIT - 64);
  }
  return __real_lm_arena_resize(arena, block, size);
}

WRAP(void *, malloc, size_t size) {
  return fails(HOST) ? NULL : __real_malloc(size);
}

WRAP(void *, calloc, size_t items, size_t size) {
  return fails(HOST) ? NULL : __real_calloc(items, size);
}

WRAP(void *, realloc, void *block, size_t size) {
  return fails(HOST) ? NULL : __real_realloc(block, size);
}

/* failing(kind, first, last, action) -> allocations, ok, result or error
 * Calls `action`, with its allocations of one kind failing from the first number to the last. */
static int l_failing(lua_State *L) {
  count = 0;
  first = luaL_checkinteger(L, 2);
  last = luaL_checkinteger(L, 3);
  kind = (Kind)luaL_checkoption(L, 1, NULL, kind_names);
  int status = lua_pcall(L, 0, 1, 0);
  kind = NONE;
  lua_pushinteger(L, count);
  lua_pushboolean(L, status == LUA_OK);
  lua_rotate(L, -3, 2);
  return 3;
}

WRAP(void, luaL_openlibs, lua_State *L) {
  __real_luaL_openlibs(L);
  lua_register(L, "failing", l_failing);
}
/* NOLINTEND(bugprone-reserved-identifier) */

int main(int argc, char **argv) {
  return argc < 2 ? 2 : lm_host_run(argv[1], argc - 1, argv + 1);
}
