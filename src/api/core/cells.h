/* The methods of a board that find, clear and settle single cells. */
#ifndef LM_API_CORE_CELLS_H
#define LM_API_CORE_CELLS_H

#include <lua.h>

int lm_bound_groups(lua_State *L);
int lm_bound_runs(lua_State *L);
int lm_bound_rectangles(lua_State *L);
int lm_bound_find(lua_State *L);
int lm_bound_around(lua_State *L);
int lm_bound_clear(lua_State *L);
int lm_bound_link(lua_State *L);
int lm_bound_settle(lua_State *L);
int lm_bound_data(lua_State *L);
int lm_bound_set_data(lua_State *L);

#endif
