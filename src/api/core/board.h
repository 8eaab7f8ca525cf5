/* A board, and how a piece collides with it. */
#ifndef LM_API_CORE_BOARD_H
#define LM_API_CORE_BOARD_H

#include "api/object.h"

extern const LmClass lm_board_class;

void lm_bind_board(lua_State *L);

#endif
