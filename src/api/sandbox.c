/* luamino.sandbox; see scripts/types/sandbox.lua. */
#include <limits.h>
#include <stdatomic.h>
#include <string.h>

#include "api/core/core.h"
#include "api/object.h"
#include "sandbox/delta.h"
#include "sandbox/heartbeat.h"
#include "sandbox/sandbox.h"
#include "sandbox/transfer.h"

enum { PAGE = 4096 };

typedef struct {
  LmSandbox sandbox;
  uint64_t id;
} Handle;

typedef struct {
  uint64_t owner;
  size_t size, capacity;
  char *bytes;  /* within `room`, on a page boundary like the arena */
  bool is_base; /* a delta depends on it, so it is never written over */
  char room[];
} Snapshot;

/* Its user value is its base. */
typedef struct {
  size_t size, unpacked_size;
  char bytes[];
} Delta;

static const LmLuaApi host_api = LM_LINKED_LUA;
static const LmClass sandbox_class, snapshot_class, delta_class;

static Handle *check_idle(lua_State *L) {
  Handle *handle = lm_check_object(L, 1, &sandbox_class);
  luaL_argcheck(L, handle->sandbox.arena, 1, "the sandbox is closed");
  luaL_argcheck(L, !handle->sandbox.host.state, 1, "the sandbox is in a call");
  return handle;
}

static Handle *check_whole(lua_State *L) {
  Handle *handle = check_idle(L);
  luaL_argcheck(L, !handle->sandbox.broken, 1, "the sandbox was stopped at a limit");
  return handle;
}

/* The user values of a sandbox. */
enum { ANSWER = 1, FAIL };

/* Hands the error on top of the stack to the sandbox's `fail` function. */
static int fail(lua_State *L, const LmSandbox *sandbox) {
  lua_getiuservalue(L, 1, FAIL);
  lua_insert(L, -2);
  lua_pushstring(L, sandbox->file[0] ? sandbox->file : NULL);
  lua_pushinteger(L, sandbox->line);
  lua_call(L, 3, 0);
  return luaL_error(L, "a sandbox's `fail` function must raise an error");
}

static int l_call(lua_State *L) {
  LmSandbox *sandbox = &check_whole(L)->sandbox;
  luaL_checktype(L, 2, LUA_TSTRING);
  int count = lua_gettop(L) - 2;
  luaL_checkstack(L, LM_TRANSFER_STACK, "not enough memory");
  lua_getiuservalue(L, 1, ANSWER);
  int results = lm_sandbox_call(sandbox, (LmLua){&host_api, L}, 2, count, count + 3);
  return results >= 0 ? results : fail(L, sandbox);
}

/* Reads the inputs that are in order and no later than `last`, from index `first` of a list. */
static void read_inputs(lua_State *L, int list, lua_Integer first, lua_Integer last, LmFeed *feed) {
  int top = lua_gettop(L);
  for (lua_Integer at = first; feed->count < LM_MOST_FED; at += 3) {
    LmInput *input = &feed->inputs[feed->count];
    if (lua_rawgeti(L, list, at) != LUA_TNUMBER) break;
    input->time = lua_tointeger(L, -1);
    if (input->time > last || (at > first && input->time < input[-1].time)) break;
    if (lua_rawgeti(L, list, at + 1) != LUA_TSTRING) break;
    input->action = lua_tolstring(L, -1, &input->action_size);
    lua_rawgeti(L, list, at + 2);
    input->down = lua_toboolean(L, -1);
    lua_settop(L, top);
    feed->count++;
  }
  lua_settop(L, top);
}

static int l_feed(lua_State *L) {
  enum { LIST = 2, FIRST, LAST, LOG, ANSWERER };
  LmSandbox *sandbox = &check_whole(L)->sandbox;
  luaL_checktype(L, LIST, LUA_TTABLE);
  lua_Integer first = lm_check_range(L, FIRST, 1, INT_MAX);
  LmFeed feed;
  feed.count = 0;
  read_inputs(L, LIST, first, luaL_checkinteger(L, LAST), &feed);
  luaL_argcheck(L, feed.count > 0, FIRST, "there is no input to send");
  lua_settop(L, LOG);
  luaL_checkstack(L, LM_TRANSFER_STACK + 1, "not enough memory");
  lua_getiuservalue(L, 1, ANSWER);
  int results = lm_sandbox_feed(sandbox, (LmLua){&host_api, L}, &feed, ANSWERER);
  luaL_checkstack(L, LUA_MINSTACK, "not enough memory");
  if (lua_istable(L, LOG)) {
    lua_Integer logged = (lua_Integer)lua_rawlen(L, LOG);
    for (int i = 0; i < 3 * feed.sent; i++) {
      lua_rawgeti(L, LIST, first + i);
      lua_rawseti(L, LOG, ++logged);
    }
  }
  if (results < 0) return fail(L, sandbox);
  if (!lua_isinteger(L, ANSWERER + 1)) lua_settop(L, ANSWERER);
  lua_pushinteger(L, first + 3 * feed.sent);
  lua_replace(L, ANSWERER);
  return lua_gettop(L) - LOG;
}

/* Leaves a snapshot of `size` bytes on top: the one at argument 2 if that will do, or a new one. */
static Snapshot *make_snapshot(lua_State *L, uint64_t owner, size_t size) {
  Snapshot *snapshot = lua_isnoneornil(L, 2) ? NULL : lm_check_object(L, 2, &snapshot_class);
  lua_settop(L, 2);
  if (!snapshot || snapshot->capacity < size || snapshot->is_base) {
    size_t capacity = snapshot ? size + size / 4 : size;
    snapshot = lm_new_object(L, &snapshot_class, sizeof *snapshot + PAGE + capacity);
    snapshot->capacity = capacity;
    snapshot->bytes = snapshot->room + (PAGE - (uintptr_t)snapshot->room % PAGE);
  }
  snapshot->owner = owner;
  snapshot->size = size;
  return snapshot;
}

static int l_snapshot(lua_State *L) {
  Handle *handle = check_whole(L);
  LmArena *arena = handle->sandbox.arena;
  lm_arena_save(arena, make_snapshot(L, handle->id, lm_arena_used(arena))->bytes);
  return 1;
}

static int l_restore(lua_State *L) {
  Handle *handle = check_idle(L);
  const Snapshot *snapshot = lm_check_object(L, 2, &snapshot_class);
  luaL_argcheck(L, snapshot->owner == handle->id, 2, "the snapshot is of another sandbox");
  lm_sandbox_restore(&handle->sandbox, snapshot->bytes, snapshot->size);
  return 0;
}

static int l_close(lua_State *L) {
  Handle *handle = lm_check_object(L, 1, &sandbox_class);
  luaL_argcheck(L, !handle->sandbox.host.state, 1, "the sandbox is in a call");
  lm_sandbox_close(&handle->sandbox);
  return 0;
}

static int l_snapshot_size(lua_State *L) {
  const Snapshot *snapshot = lm_check_object(L, 1, &snapshot_class);
  lua_pushinteger(L, (lua_Integer)snapshot->size);
  return 1;
}

static LmBytes bytes_of(const Snapshot *snapshot) {
  return (LmBytes){snapshot->bytes, snapshot->size};
}

static int l_pack(lua_State *L) {
  const Snapshot *snapshot = lm_check_object(L, 1, &snapshot_class);
  Snapshot *base = lm_check_object(L, 2, &snapshot_class);
  luaL_argcheck(L, base != snapshot && base->owner == snapshot->owner, 2,
                "expected another snapshot of the same sandbox");
  /* A buffer is freed on return, where a userdata this large would wait for the collector. */
  luaL_Buffer buffer;
  char *room = luaL_buffinitsize(L, &buffer, lm_delta_bound(snapshot->size));
  size_t size = lm_delta_pack(bytes_of(base), bytes_of(snapshot), room);
  if (size == 0) return luaL_error(L, "not enough memory");
  Delta *delta = lm_new_object(L, &delta_class, sizeof *delta + size);
  *delta = (Delta){size, snapshot->size};
  memcpy(delta->bytes, room, size);
  base->is_base = true;
  lua_pushvalue(L, 2);
  lua_setiuservalue(L, -2, 1);
  return 1;
}

static int l_unpack(lua_State *L) {
  Delta *delta = lm_check_object(L, 1, &delta_class);
  lua_settop(L, 2);
  lua_getiuservalue(L, 1, 1);
  const Snapshot *base = lm_check_object(L, 3, &snapshot_class);
  Snapshot *snapshot = make_snapshot(L, 0, delta->unpacked_size);
  if (!lm_delta_unpack(bytes_of(base), (LmBytes){delta->bytes, delta->size}, bytes_of(snapshot))) {
    return luaL_error(L, "not enough memory");
  }
  snapshot->owner = base->owner;
  return 1;
}

static int l_delta_size(lua_State *L) {
  const Delta *delta = lm_check_object(L, 1, &delta_class);
  lua_pushinteger(L, (lua_Integer)delta->size);
  return 1;
}

static const LmClass sandbox_class = {
    "Sandbox",
    (const luaL_Reg[]){
        {"call", l_call},
        {"feed", l_feed},
        {"snapshot", l_snapshot},
        {"restore", l_restore},
        {"close", l_close},
        {"__close", l_close},
        {"__gc", l_close},
        {NULL, NULL},
    },
};

static const LmClass snapshot_class = {
    "Snapshot",
    (const luaL_Reg[]){{"size", l_snapshot_size}, {"pack", l_pack}, {NULL, NULL}},
};

static const LmClass delta_class = {
    "Delta",
    (const luaL_Reg[]){{"size", l_delta_size}, {"unpack", l_unpack}, {NULL, NULL}},
};

static int l_new(lua_State *L) {
  static atomic_uint_fast64_t last_id;
  luaL_checktype(L, ANSWER, LUA_TFUNCTION);
  luaL_checktype(L, FAIL, LUA_TFUNCTION);
  int megabytes =
      lua_isnoneornil(L, 3) ? LM_SANDBOX_MEGABYTES : lm_check_int(L, 3, 1, LM_SANDBOX_MEGABYTES);
  Handle *handle = lm_new_object(L, &sandbox_class, sizeof *handle);
  for (int value = ANSWER; value <= FAIL; value++) {
    lua_pushvalue(L, value);
    lua_setiuservalue(L, -2, value);
  }
  handle->id = ++last_id;
  if (!lm_sandbox_open(&handle->sandbox, lm_open_rules_core, megabytes))
    return luaL_error(L, "not enough memory for a rules state");
  /* The collector cannot see the arena, and would let dropped ones pile up. */
  lua_gc(L, LUA_GCSTEP, 512);
  return 1;
}

int lm_open_sandbox(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"new", l_new},
      {"on_heartbeat", lm_heartbeat_set},
      {"set_stoppable", lm_heartbeat_set_stoppable},
      {NULL, NULL},
  };
  luaL_newlib(L, functions);
  return 1;
}
