/* luamino.json, which reads JSON through Jansson; see scripts/types/json.lua. */
#include <jansson.h>

#include "api/object.h"

static void push_value(lua_State *L, json_t *value) {
  const char *key;
  size_t index;
  json_t *item;
  luaL_checkstack(L, 3, NULL);
  switch (json_typeof(value)) {
  case JSON_OBJECT:
    lua_newtable(L);
    json_object_foreach(value, key, item) {
      push_value(L, item);
      lua_setfield(L, -2, key);
    }
    break;
  case JSON_ARRAY:
    lua_newtable(L);
    json_array_foreach(value, index, item) {
      push_value(L, item);
      if (lua_isnil(L, -1)) { /* a hole would hide the items after it */
        lua_pop(L, 1);
        lua_pushboolean(L, 0);
      }
      lua_rawseti(L, -2, (lua_Integer)index + 1);
    }
    break;
  case JSON_STRING: lua_pushlstring(L, json_string_value(value), json_string_length(value)); break;
  case JSON_INTEGER: lua_pushinteger(L, json_integer_value(value)); break;
  case JSON_REAL: lua_pushnumber(L, json_real_value(value)); break;
  case JSON_NULL: lua_pushnil(L); break;
  default: lua_pushboolean(L, json_is_true(value));
  }
}

static int l_push_value(lua_State *L) {
  push_value(L, lua_touserdata(L, 1));
  return 1;
}

static int l_decode(lua_State *L) {
  size_t size;
  const char *text = luaL_checklstring(L, 1, &size);
  json_error_t error;
  json_t *value = json_loadb(text, size, JSON_ALLOW_NUL, &error);
  if (!value) {
    lm_push_failure(L, error.text);
    lua_pushinteger(L, error.line);
    return 3;
  }
  lua_pushcfunction(L, l_push_value); /* protected, so that the tree is freed whatever happens */
  lua_pushlightuserdata(L, value);
  int status = lua_pcall(L, 1, 1, 0);
  json_decref(value);
  return status == LUA_OK ? 1 : lua_error(L);
}

int lm_open_json(lua_State *L) {
  static const luaL_Reg functions[] = {{"decode", l_decode}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
