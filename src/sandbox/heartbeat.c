/* A call can be stopped midway only if the arena was copied before it. Copying for each of a
 * million quick calls would cost far more than they do, so copies are paid for from an allowance.
 * It covers the first calls of a frame and those after a tick, and so every call of slow work. */
#include "sandbox/heartbeat.h"

#include <lauxlib.h>
#include <stdlib.h>

#include "sandbox/watchdog.h"

/* In bytes. After a slow call it is enough for a few copies of an arena of any size. */
enum { ALLOWANCE = 4 << 20, COPIES_AFTER_SLOW_CALL = 8 };

static const char FUNCTION = 0; /* its address is a key in the registry */

static _Thread_local struct {
  bool is_set, is_stoppable, in_call;
  bool beats_next; /* a call could not be stopped, so there is a beat before the next */
  int beats;       /* in this call */
  size_t allowance, arena_size;
  void *copy;
  size_t copy_size, capacity; /* the size is 0 if this call cannot be undone */
} heart;

static void allow(size_t bytes) {
  if (heart.allowance < bytes) heart.allowance = bytes;
}

int lm_heartbeat_set(lua_State *host) {
  lua_settop(host, 1);
  if (!lua_isnil(host, 1)) luaL_checktype(host, 1, LUA_TFUNCTION);
  if (heart.in_call) return luaL_error(host, "a sandbox is in a call");
  heart.is_set = !lua_isnil(host, 1);
  lua_rawsetp(host, LUA_REGISTRYINDEX, &FUNCTION);
  free(heart.copy);
  heart.copy = NULL;
  heart.capacity = 0;
  return 0;
}

int lm_heartbeat_set_stoppable(lua_State *host) {
  heart.is_stoppable = lua_toboolean(host, 1);
  allow(ALLOWANCE);
  return 0;
}

bool lm_heartbeat_is_wanted(void) {
  return heart.is_set && !heart.in_call;
}

/* An error must not unwind through the rules state, so it is dropped. */
static bool beat(lua_State *host, bool can_stop) {
  if (!lua_checkstack(host, 2)) return false;
  lua_rawgetp(host, LUA_REGISTRYINDEX, &FUNCTION);
  lua_pushboolean(host, can_stop);
  if (lua_pcall(host, 1, 1, 0) == LUA_OK && can_stop && lua_toboolean(host, -1)) return true;
  lua_pop(host, 1);
  return false;
}

static void copy_if_allowed(LmArena *arena) {
  size_t size = heart.arena_size = lm_arena_used(arena);
  heart.copy_size = 0;
  if (!heart.is_stoppable || size > heart.allowance) return;
  if (size > heart.capacity) {
    free(heart.copy);
    heart.copy = malloc(2 * size);
    heart.capacity = heart.copy ? 2 * size : 0;
    if (!heart.copy) return;
  }
  lm_arena_save(arena, heart.copy);
  heart.copy_size = size;
  heart.allowance -= size;
}

bool lm_heartbeat_begin(lua_State *host, LmArena *arena) {
  heart.in_call = true;
  heart.beats = 0;
  if (lm_watchdog_has_ticked() || heart.beats_next) {
    heart.beats_next = false;
    allow(ALLOWANCE);
    if (beat(host, heart.is_stoppable)) return false;
  }
  copy_if_allowed(arena);
  return true;
}

void lm_heartbeat_end(void) {
  heart.in_call = false;
  if (heart.beats > 1) allow(COPIES_AFTER_SLOW_CALL * heart.arena_size);
}

bool lm_heartbeat_beat(lua_State *host) {
  heart.beats++;
  heart.beats_next = heart.is_stoppable && heart.copy_size == 0;
  return beat(host, heart.copy_size > 0);
}

void lm_heartbeat_undo(LmArena *arena) {
  lm_arena_restore(arena, heart.copy, heart.copy_size);
}
