/* luamino.page; see scripts/types/page.lua. */
#include "platform/os/web/page.h"

#include <stdlib.h>

#include "api/object.h"
#include "platform/audio/web/playback.h"
#include "platform/graphics/atlas.h"
#include "platform/graphics/frame.h"
#include "platform/graphics/renderer.h"

/* The linter reads this file with the desktop's list of modules. */
LM_DECLARE_MODULE(page)

static int l_call(lua_State *L) {
  char *answer = lm_page_call(luaL_checkstring(L, 1), luaL_checkstring(L, 2));
  lua_pushstring(L, answer);
  free(answer);
  return 1;
}

static int l_open_canvas(lua_State *L) {
  (void)L;
  lm_page_use_canvas();
  lm_renderer_open(false);
  lm_atlas_reset();
  return 0;
}

static int l_finish_frame(lua_State *L) {
  (void)L;
  lm_renderer_flush();
  lm_frame_keep();
  return 0;
}

static int l_feed_sound(lua_State *L) {
  lua_pushinteger(L, lm_playback_update());
  return 1;
}

int lm_open_page(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"call", l_call},
      {"open_canvas", l_open_canvas},
      {"finish_frame", l_finish_frame},
      {"feed_sound", l_feed_sound},
      {NULL, NULL},
  };
  luaL_newlib(L, functions);
  return 1;
}
