/* The functions that make shapes and lists of kicks. */
#ifndef LM_API_CORE_ROTATION_H
#define LM_API_CORE_ROTATION_H

#include "api/object.h"

extern const LmClass lm_kicks_class;

void lm_bind_rotation(lua_State *L);

#endif
