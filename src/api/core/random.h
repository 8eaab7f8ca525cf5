/* Seeded streams of random numbers. */
#ifndef LM_API_CORE_RANDOM_H
#define LM_API_CORE_RANDOM_H

#include <lua.h>

void lm_bind_random(lua_State *L);

#endif
