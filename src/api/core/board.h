/* A board, and how a piece collides with it. */
#ifndef LM_API_CORE_BOARD_H
#define LM_API_CORE_BOARD_H

#include "api/object.h"

extern const LmClass lm_board_class;

void lm_bind_board(lua_State *L);

/* Its methods on single cells, which are in cells.c. */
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
