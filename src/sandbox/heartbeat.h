/* Lets the host keep its window alive while scripts work, and stop them; see
 * scripts/types/sandbox.lua. All of this is for the calling thread only. */
#ifndef LM_SANDBOX_HEARTBEAT_H
#define LM_SANDBOX_HEARTBEAT_H

#include <lua.h>
#include <stdbool.h>

#include "sandbox/arena.h"

/* The bindings sandbox.on_heartbeat and sandbox.set_stoppable. */
int lm_heartbeat_set(lua_State *host);
int lm_heartbeat_set_stoppable(lua_State *host);

/* Whether the host has asked for heartbeats, and is not in the middle of a call with them. */
bool lm_heartbeat_is_wanted(void);

/* These two enclose a call. `begin` returns false if the host stops it before it starts, and has
 * then pushed the host's reason. Otherwise it may keep a copy of the arena, to undo the call. */
bool lm_heartbeat_begin(lua_State *host, LmArena *arena);
void lm_heartbeat_end(void);

/* A heartbeat within the call. Returns true if the host stops it, and has then pushed the reason.
 * The call must be abandoned and undone. */
bool lm_heartbeat_beat(lua_State *host);

/* Puts the arena back as it was before the call. */
void lm_heartbeat_undo(LmArena *arena);

#endif
