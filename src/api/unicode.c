/* luamino.unicode, through utf8proc; see scripts/types/unicode.lua. */
#include <utf8proc.h>

#include "api/object.h"

/* As utf8proc_map, but in Lua's memory, so that an error leaks nothing. */
static int map(lua_State *L, utf8proc_option_t options) {
  size_t size;
  const utf8proc_uint8_t *text = (const utf8proc_uint8_t *)luaL_checklstring(L, 1, &size);
  lua_settop(L, 1);
  utf8proc_ssize_t count = utf8proc_decompose(text, (utf8proc_ssize_t)size, NULL, 0, options);
  if (count < 0) return 1;
  utf8proc_int32_t *points = lua_newuserdatauv(L, ((size_t)count + 1) * sizeof *points, 0);
  utf8proc_decompose(text, (utf8proc_ssize_t)size, points, count, options);
  lua_pushlstring(L, (const char *)points, (size_t)utf8proc_reencode(points, count, options));
  return 1;
}

static int l_compose(lua_State *L) {
  return map(L, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

static int l_fold(lua_State *L) {
  return map(L, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

int lm_open_unicode(lua_State *L);
int lm_open_unicode(lua_State *L) {
  static const luaL_Reg functions[] = {{"compose", l_compose}, {"fold", l_fold}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
