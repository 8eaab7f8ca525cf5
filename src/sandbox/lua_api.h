/* The functions of one copy of Lua.
 *
 * The program has one copy. The Lua module has two: its host state belongs to the Lua that loaded
 * it, and its rules states to the pinned Lua, which it carries privately (see src/hide_lua.sh). So
 * code that runs a rules state must reach the host state only through the host's own functions. */
#ifndef LM_SANDBOX_LUA_API_H
#define LM_SANDBOX_LUA_API_H

#include <lua.h>

// clang-format off
#define LM_LUA_FUNCTIONS(X)                                                                        \
  X(callk) X(checkstack) X(createtable) X(error) X(gettop) X(isinteger) X(next) X(pcallk)          \
  X(pushboolean) X(pushcclosure) X(pushfstring) X(pushinteger)                \
  X(pushlstring) X(pushnil) X(pushnumber) X(pushstring) X(pushvalue) X(rawlen) X(rawset)           \
  X(settop) X(toboolean) X(tointegerx) X(tolstring) X(tonumberx) X(type)
// clang-format on

#define LM_LUA_FIELD(name) __typeof__(lua_##name) *name; // NOLINT(bugprone-macro-parentheses)
#define LM_LUA_VALUE(name) lua_##name,

typedef struct {
  LM_LUA_FUNCTIONS(LM_LUA_FIELD)
} LmLuaApi;

/* Initializes an LmLuaApi with the Lua that the including file is linked with. */
#define LM_LINKED_LUA                                                                              \
  { LM_LUA_FUNCTIONS(LM_LUA_VALUE) }

/* A state, and the functions that may be used on it. */
typedef struct {
  const LmLuaApi *api;
  lua_State *state;
} LmLua;

#endif
