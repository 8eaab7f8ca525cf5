#ifndef LM_API_SYSTEM_H
#define LM_API_SYSTEM_H

#include <lua.h>

/* Pushes where our scripts are looked for, in the form of `package.path`. */
void lm_push_module_path(lua_State *L);

#endif
