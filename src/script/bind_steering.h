/* Gives the host's inputs to a rules state's steering; see scripts/engine/steering.lua. */
#ifndef LM_SCRIPT_BIND_STEERING_H
#define LM_SCRIPT_BIND_STEERING_H

#include <lua.h>

/* Adds `steering` to the table on top of the stack. */
void lm_bind_steering(lua_State *L);

/* Gives the steering that is engaged in `rules`, if any, the inputs of the host's list at index
 * `list`, from item `at`: a time, an action and a boolean for each. Returns the first item of the
 * first input that it does not take. It runs no Lua, so it needs no watchdog. */
lua_Integer lm_steer_inputs(lua_State *rules, lua_State *host, int list, lua_Integer at);

#endif
