/* luamino.core, the core's bindings; see scripts/types/core.lua. Each lm_bind_NAME of this folder
 * adds its functions to the table on top of the stack.
 *
 * They run in rules states too, so they never lock, use malloc or do I/O. */
#ifndef LM_API_CORE_CORE_H
#define LM_API_CORE_CORE_H

#include <lua.h>

/* Pushes the module. */
int lm_open_core(lua_State *L);

/* The same, for a rules state. The Lua module has a copy of the bindings for each of its two Luas,
 * and this name leads to the one for rules states; see src/hide_lua.sh. */
int lm_open_rules_core(lua_State *L);

#endif
