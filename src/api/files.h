#ifndef LM_API_FILES_H
#define LM_API_FILES_H

#include <lua.h>

/* Makes os.remove, os.rename and os.tmpname do on every system what they do on Linux. */
void lm_mend_os_library(lua_State *L);

#endif
