/* Lua's standard library as a rules state has it: nothing that reaches outside the state, and
 * nothing whose result can differ between two runs or two machines. */
#ifndef LM_SANDBOX_STDLIB_H
#define LM_SANDBOX_STDLIB_H

#include <lua.h>

/* Opens it in a new state, and keeps *running set to the coroutine that is running. */
void lm_open_stdlib(lua_State *L, lua_State *volatile *running);

#endif
