#include "api/core/core.h"

#include "api/core/board.h"
#include "api/core/random.h"
#include "api/core/rotation.h"
#include "api/core/search.h"
#include "api/core/timing.h"

int lm_open_core(lua_State *L) {
  lua_newtable(L);
  lm_bind_board(L);
  lm_bind_random(L);
  lm_bind_rotation(L);
  lm_bind_search(L);
  lm_bind_timing(L);
  return 1;
}
