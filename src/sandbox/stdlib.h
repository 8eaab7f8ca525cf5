/* Lua's standard library as a rules state has it: nothing that reaches outside the state, and
 * nothing whose result can differ between two runs or two machines. */
#ifndef LM_SCRIPT_RULES_LIBRARY_H
#define LM_SCRIPT_RULES_LIBRARY_H

#include <lua.h>

/* Opens it in a new state, and keeps *running set to the coroutine that is running. */
void lm_open_rules_library(lua_State *L, lua_State *volatile *running);

#endif
