#include "sandbox/sandbox.h"

#include <lauxlib.h>
#include <stdio.h>
#include <string.h>

#include "sandbox/c_locale.h"
#include "sandbox/heartbeat.h"
#include "sandbox/stdlib.h"
#include "sandbox/transfer.h"
#include "sandbox/watchdog.h"

/* What stays on the rules state's stack between calls. */
enum { HANDLER = 1, ENTRIES };

enum { MAX_LEVELS_SEARCHED = 200, RUNAWAY_DEPTH = 10000 };

/* A state that saves memory collects often only while this small: each cycle walks all of it. */
enum { SMALL_BYTES = 1 << 20, LARGE_PAUSE = 150 };

static const char TOO_LARGE[] = "this data is too large, or refers to itself";

static const LmLuaApi rules_api = LM_LINKED_LUA;

static LmLua rules_side(lua_State *L) {
  return (LmLua){&rules_api, L};
}

static LmSandbox *sandbox_of(lua_State *L) {
  void *sandbox;
  lua_getallocf(L, &sandbox);
  return sandbox;
}

/* Only reads, so it is safe on a state that was abandoned inside a C function. */
static void note_place(LmSandbox *sandbox, lua_State *L, int first_level) {
  lua_Debug frame;
  sandbox->file[0] = '\0';
  for (int level = first_level; level < MAX_LEVELS_SEARCHED && lua_getstack(L, level, &frame);
       level++) {
    if (!lua_getinfo(L, "Sl", &frame) || frame.source[0] != '@') continue;
    snprintf(sandbox->file, sizeof sandbox->file, "%s", frame.source + 1);
    sandbox->line = frame.currentline;
    return;
  }
}

static int on_error(lua_State *L) {
  note_place(sandbox_of(L), L, 0);
  return 1;
}

static void stop_here(lua_State *L, lua_Debug *event) {
  (void)L, (void)event;
  lm_watchdog_abandon();
}

/* lua_sethook may be called from a signal handler. */
static void stop_at_next_instruction(void *data) {
  LmSandbox *sandbox = data;
  if (sandbox->running) lua_sethook(sandbox->running, stop_here, LUA_MASKCOUNT, 1);
}

/* A script never sees an allocation fail: it could catch that, and so learn when the collector
 * runs. */
static void *allocate(void *data, void *block, size_t old_size, size_t size) {
  LmSandbox *sandbox = data;
  bool was_small = lm_arena_used(sandbox->arena) <= SMALL_BYTES;
  void *resized = lm_arena_resize(sandbox->arena, block, size);
  /* This only stores a number, so it is safe here. */
  if (sandbox->rules && was_small && lm_arena_used(sandbox->arena) > SMALL_BYTES)
    lua_gc(sandbox->rules, LUA_GCSETPAUSE, LARGE_PAUSE);
  if (size == 0 || (block && size <= old_size && resized)) return resized;
  if (resized && lm_arena_used(sandbox->arena) <= sandbox->memory_limit) return resized;
  sandbox->broken = true;
  stop_at_next_instruction(sandbox);
  if (!resized) lm_watchdog_abandon();
  return resized;
}

typedef struct {
  LmSandbox *sandbox;
  int name, count; /* of a call */
  LmFeed *feed;    /* or of a feed */
  int status;
  bool is_stopped;
} Call;

static bool beat(void *data) {
  Call *call = data;
  call->is_stopped = lm_heartbeat_beat(call->sandbox->host.state);
  return call->is_stopped;
}

/* A heartbeat runs in the host, so there can be none while data is copied from the host's stack. */
static void allow_heartbeats(const LmSandbox *sandbox, bool allowed) {
  if (sandbox->beats) lm_watchdog_set_visit(allowed ? beat : NULL);
}

/* Not an argument of `answer`, which needs it to learn the functions that read arguments. */
static _Thread_local lua_State *asker;

/* Runs in the host, protected: an error there must not unwind through the rules state. */
static int answer(lua_State *state) {
  lua_State *L = asker;
  LmLua host = {sandbox_of(L)->host.api, state};
  if (!lm_transfer(rules_side(L), 1, lua_gettop(L), host)) {
    host.api->pushstring(host.state, TOO_LARGE);
    return host.api->error(host.state);
  }
  host.api->callk(host.state, host.api->gettop(host.state) - 1, LUA_MULTRET, 0, NULL);
  return host.api->gettop(host.state);
}

static int l_ask(lua_State *L) {
  LmSandbox *sandbox = sandbox_of(L);
  LmLua host = sandbox->host;
  int top = host.api->gettop(host.state);
  allow_heartbeats(sandbox, false);
  lm_watchdog_suspend(true);
  lua_State *outer = asker; /* a finalizer of the host may come between, and ask too */
  asker = L;
  host.api->pushcclosure(host.state, answer, 0);
  host.api->pushvalue(host.state, sandbox->answerer);
  int status = host.api->pcallk(host.state, 1, LUA_MULTRET, 0, 0, NULL),
      count = host.api->gettop(host.state) - top;
  asker = outer;
  bool has_room = host.api->checkstack(host.state, LM_TRANSFER_STACK);
  lm_watchdog_suspend(false);
  bool copied = has_room && lm_transfer(host, top + 1, count, rules_side(L));
  host.api->settop(host.state, top);
  allow_heartbeats(sandbox, true);
  if (!copied) return luaL_error(L, TOO_LARGE);
  return status == LUA_OK ? count : lua_error(L);
}

static int l_caller(lua_State *L) {
  LmSandbox *sandbox = sandbox_of(L);
  note_place(sandbox, L, 0);
  lua_pushstring(L, sandbox->file[0] ? sandbox->file : NULL);
  lua_pushinteger(L, sandbox->line);
  return 2;
}

static int l_renew(lua_State *L) {
  (void)L;
  lm_watchdog_renew();
  return 0;
}

/* Only a script's variables can be reached, so no C function can be harmed. */
static int l_variables(lua_State *L) {
  lua_Debug function;
  luaL_checktype(L, 1, LUA_TFUNCTION);
  bool writes = lua_istable(L, 2);
  lua_settop(L, 2);
  lua_pushvalue(L, 1);
  lua_getinfo(L, ">Su", &function);
  lua_pushfstring(L, "%s:%d", function.short_src, function.linedefined);
  if (function.source[0] != '@') return 1;
  lua_createtable(L, 0, function.nups);
  for (int i = 1; i <= function.nups; i++) {
    const char *name = lua_getupvalue(L, 1, i);
    if (strcmp(name, "_ENV") == 0) {
      lua_pop(L, 1);
      continue;
    }
    lua_setfield(L, -2, name);
    if (!writes) continue;
    lua_getfield(L, 2, name);
    lua_setupvalue(L, 1, i);
  }
  return 2;
}

static int l_boot(lua_State *L) {
  size_t size;
  const char *source = luaL_checklstring(L, 1, &size);
  if (luaL_loadbufferx(L, source, size, luaL_checkstring(L, 2), "t")) return lua_error(L);
  lua_pushvalue(L, lua_upvalueindex(1));
  lua_pushcfunction(L, l_ask);
  lua_pushcfunction(L, l_caller);
  sandbox_of(L)->open_core(L);
  lua_pushcfunction(L, l_renew);
  lua_pushcfunction(L, l_variables);
  lua_call(L, 6, 0);
  return 0;
}

static int l_save_memory(lua_State *L) {
  if (lua_toboolean(L, 1)) {
    lua_gc(L, LUA_GCINC, 108, 1000, 20); /* a whole cycle at once, whenever memory grows by 8% */
  } else {
    lua_gc(L, LUA_GCGEN, 0, 0); /* which begins with a full collection */
  }
  return 0;
}

/* Stops the collector, or starts it again. A snapshot keeps this too. */
static int l_collect_garbage(lua_State *L) {
  lua_gc(L, lua_toboolean(L, 1) ? LUA_GCRESTART : LUA_GCSTOP);
  return 0;
}

static void open_state(void *data) {
  LmSandbox *sandbox = data;
#ifdef LM_PINNED_LUA
  lua_State *L = lua_newfixedstate(allocate, sandbox);
#else
  lua_State *L = lua_newstate(allocate, sandbox);
#endif
  sandbox->running = sandbox->rules = L;
  lua_gc(L, LUA_GCGEN, 0, 0);
  lm_open_stdlib(L, &sandbox->running);
  lua_pushcfunction(L, on_error);
  lua_newtable(L);
  lua_pushvalue(L, ENTRIES);
  lua_pushcclosure(L, l_boot, 1);
  lua_setfield(L, ENTRIES, "boot");
  lua_pushcfunction(L, l_save_memory);
  lua_setfield(L, ENTRIES, "save_memory");
  lua_pushcfunction(L, l_collect_garbage);
  lua_setfield(L, ENTRIES, "collect_garbage");
}

bool lm_sandbox_open(LmSandbox *sandbox, lua_CFunction open_core, int megabytes) {
  *sandbox = (LmSandbox){.memory_limit = (size_t)megabytes << 20, .open_core = open_core};
  /* The spare half lets a script that has passed the limit get to its next instruction, where its
   * line is known. */
  sandbox->arena = lm_arena_new(2 * sandbox->memory_limit);
  if (!sandbox->arena) return false;
  if (lm_watchdog_run(open_state, stop_at_next_instruction, sandbox) && !sandbox->broken)
    return true;
  lm_sandbox_close(sandbox);
  return false;
}

void lm_sandbox_close(LmSandbox *sandbox) {
  if (sandbox->arena) lm_arena_free(sandbox->arena);
  sandbox->arena = NULL;
}

static void run_call(void *data) {
  Call *call = data;
  lua_State *L = call->sandbox->rules;
  LmLua host = call->sandbox->host;
  lua_settop(L, ENTRIES); /* the last results remain if the host had no memory for them */
  lua_pushstring(L, host.api->tolstring(host.state, call->name, NULL));
  lua_rawget(L, ENTRIES);
  if (lm_transfer(host, call->name + 1, call->count, rules_side(L))) {
    allow_heartbeats(call->sandbox, true);
    call->status = lua_pcall(L, call->count, LUA_MULTRET, HANDLER);
  } else {
    lua_settop(L, ENTRIES);
    lua_pushstring(L, TOO_LARGE);
  }
}

/* Whether `input` has just answered that the game goes on, with no timer before `time`. */
static bool is_clear_until(lua_State *L, lua_Integer time) {
  enum { DUE = ENTRIES + 1, STATUS };
  if (!lua_isinteger(L, DUE) || lua_tointeger(L, DUE) < time) return false;
  return lua_type(L, STATUS) != LUA_TSTRING || strcmp(lua_tostring(L, STATUS), "playing") == 0;
}

/* It ends at the first tick, so that each input has the whole of the limit on time. */
static void run_feed(void *data) {
  Call *call = data;
  LmFeed *feed = call->feed;
  lua_State *L = call->sandbox->rules;
  allow_heartbeats(call->sandbox, true);
  do {
    const LmInput *input = &feed->inputs[feed->sent++];
    lua_settop(L, ENTRIES);
    lua_pushliteral(L, "input");
    lua_rawget(L, ENTRIES);
    lua_pushinteger(L, input->time);
    lua_pushlstring(L, input->action, input->action_size);
    lua_pushboolean(L, input->down);
    call->status = lua_pcall(L, 3, LUA_MULTRET, HANDLER);
  } while (feed->sent < feed->count && call->status == LUA_OK && !call->sandbox->broken &&
           lm_watchdog_is_fresh() && is_clear_until(L, feed->inputs[feed->sent].time));
}

static void warn_call(void *data) {
  stop_at_next_instruction(((Call *)data)->sandbox);
}

/* Leaves the message just above `top`. */
static int fail_at_limit(LmSandbox *sandbox, LmLua host, int top) {
  bool is_out_of_memory = sandbox->broken;
  sandbox->broken = true;
  /* In a runaway recursion the innermost calls are bystanders, so look at those that repeat. */
  lua_Debug frame;
  bool is_recursion = lua_getstack(sandbox->running, RUNAWAY_DEPTH, &frame);
  note_place(sandbox, sandbox->running, is_recursion ? MAX_LEVELS_SEARCHED / 2 : 0);
  host.api->settop(host.state, top);
  if (is_out_of_memory) {
    host.api->pushfstring(
        host.state, "stopped for using over %d MB of memory; is there endless growth or recursion?",
        (int)(sandbox->memory_limit >> 20));
  } else {
    host.api->pushfstring(host.state,
                          "stopped for running over %d ms at a stretch; is there an endless loop?",
                          LM_WATCHDOG_MILLISECONDS);
  }
  return -1;
}

static int run_limited(void (*work)(void *), Call *call, LmLua host, int answerer) {
  LmSandbox *sandbox = call->sandbox;
  lua_State *L = sandbox->rules;
  int top = host.api->gettop(host.state);
  sandbox->host = host;
  sandbox->answerer = answerer;
  sandbox->file[0] = '\0';
  sandbox->beats = lm_heartbeat_is_wanted();
  bool starts = !sandbox->beats || lm_heartbeat_begin(host.state, sandbox->arena);
  void *locale = lm_c_locale_enter();
  bool ended = starts && lm_watchdog_run(work, warn_call, call);
  lm_c_locale_leave(locale);
  if (sandbox->beats) lm_heartbeat_end();
  sandbox->host.state = NULL;
  if (call->is_stopped) {
    lm_heartbeat_undo(sandbox->arena);
    sandbox->running = sandbox->rules;
    sandbox->broken = false;
  }
  if (!starts || call->is_stopped) return -1;
  if (!ended || sandbox->broken) return fail_at_limit(sandbox, host, top);
  if (lua_gethook(L)) lua_sethook(L, NULL, 0, 0); /* it was warned, but ended in time */
  int results = lua_gettop(L) - ENTRIES;
  bool copied = lm_transfer(rules_side(L), ENTRIES + 1, results, host);
  lua_settop(L, ENTRIES);
  if (sandbox->broken) return fail_at_limit(sandbox, host, top); /* copying grew its stack */
  if (!copied) host.api->pushstring(host.state, TOO_LARGE);
  return copied && call->status == LUA_OK ? results : -1;
}

int lm_sandbox_call(LmSandbox *sandbox, LmLua host, int name, int count, int answerer) {
  Call call = {.sandbox = sandbox, .name = name, .count = count, .status = LUA_ERRRUN};
  return run_limited(run_call, &call, host, answerer);
}

int lm_sandbox_feed(LmSandbox *sandbox, LmLua host, LmFeed *feed, int answerer) {
  Call call = {.sandbox = sandbox, .feed = feed, .status = LUA_ERRRUN};
  feed->sent = 0;
  int results = run_limited(run_feed, &call, host, answerer);
  if (call.is_stopped) feed->sent = 0;
  return results;
}

void lm_sandbox_restore(LmSandbox *sandbox, const void *snapshot, size_t size) {
  lm_arena_restore(sandbox->arena, snapshot, size);
  sandbox->running = sandbox->rules;
  sandbox->broken = false;
}
