/* It has a file to itself, so that linking it brings in no second lm_open_core. */
#include "api/core/core.h"

int lm_open_rules_core(lua_State *L) {
  return lm_open_core(L);
}
