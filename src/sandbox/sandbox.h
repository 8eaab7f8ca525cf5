/* A rules state: a Lua state in an arena, with limits on its time and memory. Only plain data goes
 * in or out.
 *
 * The state offers named entry points. At first it has two. boot(source, name) runs a chunk with
 * six arguments: the table of entry points, for it to fill; a function that asks the host; one
 * that gives the file and line of the innermost script; the core's bindings; a function that renews
 * the limit on time; and one that reaches a script's variables. save_memory(on) trades speed for
 * less garbage, which keeps a snapshot taken after loading small. */
#ifndef LM_SANDBOX_SANDBOX_H
#define LM_SANDBOX_SANDBOX_H

#include <lua.h>
#include <stdbool.h>

#include "sandbox/arena.h"
#include "sandbox/lua_api.h"

/* The highest limit of memory. Garbage counts until it is collected. */
enum { LM_SANDBOX_MEGABYTES = 64 };

/* It must stay at one address while it is open. */
typedef struct {
  LmArena *arena;
  size_t memory_limit; /* in bytes */
  lua_CFunction open_core;
  lua_State *rules;
  lua_State *volatile running; /* `rules` or one of its coroutines */
  LmLua host;                  /* its state is NULL except during a call */
  int answerer;
  bool beats;  /* this call has heartbeats */
  bool broken; /* a call was abandoned, and only a restore mends that */
  /* Where the last failure was, in the innermost chunk whose name starts with "@". */
  char file[256];
  int line;
} LmSandbox;

/* `open_core` pushes the core's bindings. Returns false if there is no memory for it. */
bool lm_sandbox_open(LmSandbox *sandbox, lua_CFunction open_core, int megabytes);
void lm_sandbox_close(LmSandbox *sandbox);

/* Calls the entry point named at index `name` of the host's stack with the `count` values above it.
 * Questions go to the host function at index `answerer`. Pushes the results and returns their
 * number, or pushes the error and returns -1. The sandbox must be neither broken nor in a call.
 * If the host stops the call at a heartbeat, its reason is the error, and the call is undone. */
int lm_sandbox_call(LmSandbox *sandbox, LmLua host, int name, int count, int answerer);

typedef struct {
  lua_Integer time;
  const char *action;
  size_t action_size;
  bool down;
} LmInput;

enum { LM_MOST_FED = 32 };

typedef struct {
  LmInput inputs[LM_MOST_FED]; /* in order of time */
  int count;                   /* at least 1 */
  int sent; /* is set: one that failed counts, and those that were undone do not */
} LmFeed;

/* As lm_sandbox_call of input(time, action, down) for some inputs in turn, but far quicker. It goes
 * on while the game does, and no timer is due before the next one. It pushes the last results. */
int lm_sandbox_feed(LmSandbox *sandbox, LmLua host, LmFeed *feed, int answerer);

/* Goes back to a snapshot that lm_arena_save took between two calls. */
void lm_sandbox_restore(LmSandbox *sandbox, const void *snapshot, size_t size);

#endif
