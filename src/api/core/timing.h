/* The clock, gravity, auto repeat and the lock timer. */
#ifndef LM_API_CORE_TIMING_H
#define LM_API_CORE_TIMING_H

#include <lua.h>

void lm_bind_timing(lua_State *L);

#endif
