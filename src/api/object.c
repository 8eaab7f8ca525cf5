#include "api/object.h"

#include <string.h>

static void push_metatable(lua_State *L, const LmClass *type) {
  if (lua_rawgetp(L, LUA_REGISTRYINDEX, type) == LUA_TTABLE) return;
  lua_pop(L, 1);
  lua_newtable(L);
  lua_newtable(L);
  for (const luaL_Reg *method = type->methods; method->name; method++) {
    lua_pushcfunction(L, method->func);
    lua_setfield(L, strncmp(method->name, "__", 2) == 0 ? -3 : -2, method->name);
  }
  lua_setfield(L, -2, "__index");
  lua_pushstring(L, type->name);
  lua_setfield(L, -2, "__name");
  lua_pushvalue(L, -1);
  lua_rawsetp(L, LUA_REGISTRYINDEX, type);
}

void *lm_new_object(lua_State *L, const LmClass *type, size_t size) {
  const LmClass **object = lua_newuserdatauv(L, sizeof(void *) + size, 2);
  *object = type;
  memset(object + 1, 0, size);
  push_metatable(L, type);
  lua_setmetatable(L, -2);
  return object + 1;
}

const char *lm_check_text(lua_State *L, int arg) {
  size_t size;
  const char *text = luaL_checklstring(L, arg, &size);
  luaL_argcheck(L, strlen(text) == size, arg, "it holds a zero byte");
  return text;
}

void lm_set_integer(lua_State *L, const char *name, lua_Integer value) {
  lua_pushinteger(L, value);
  lua_setfield(L, -2, name);
}

void lm_set_string(lua_State *L, const char *name, const char *value) {
  lua_pushstring(L, value);
  lua_setfield(L, -2, name);
}

void lm_set_boolean(lua_State *L, const char *name, bool value) {
  lua_pushboolean(L, value);
  lua_setfield(L, -2, name);
}

int lm_push_failure(lua_State *L, const char *cause) {
  lua_pushnil(L);
  lua_pushstring(L, cause);
  return 2;
}
