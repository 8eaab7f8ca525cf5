/* What all bindings share: objects of a checked type, integers of a checked range, and results. */
#ifndef LM_API_OBJECT_H
#define LM_API_OBJECT_H

#include <lauxlib.h>
#include <lua.h>
#include <stdbool.h>

#include "config.h"

/* lm_open_NAME pushes the module luamino.NAME; meson.build lists them. */
#define LM_DECLARE_MODULE(name) int lm_open_##name(lua_State *L);
LM_HOST_MODULES(LM_DECLARE_MODULE)

/* A type of userdata. Each object starts with its class's address, which no script can forge, and
 * which is several times quicker to test than a metatable. */
typedef struct {
  const char *name;
  const luaL_Reg *methods; /* names that start with "__" become metamethods */
} LmClass;

/* Pushes a zeroed object of `size` bytes, aligned for 64-bit numbers, with two user values. */
void *lm_new_object(lua_State *L, const LmClass *type, size_t size);

/* The object at `arg`. Raises if it is anything else. */
static inline void *lm_check_object(lua_State *L, int arg, const LmClass *type) {
  const LmClass **object = lua_touserdata(L, arg);
  if (object && *object == type) return object + 1;
  luaL_typeerror(L, arg, type->name);
  __builtin_unreachable();
}

/* The integer at `arg`. Raises unless it is from `low` to `high`. */
static inline lua_Integer lm_check_range(lua_State *L, int arg, lua_Integer low, lua_Integer high) {
  int is_integer;
  lua_Integer value = lua_tointegerx(L, arg, &is_integer);
  if (is_integer && value >= low && value <= high) return value;
  luaL_checkinteger(L, arg);
  luaL_argerror(L, arg, lua_pushfstring(L, "%I is not from %I to %I", value, low, high));
  __builtin_unreachable();
}

static inline int lm_check_int(lua_State *L, int arg, int low, int high) {
  return (int)lm_check_range(L, arg, low, high);
}

/* As lm_check_int, but an argument that is left out is `otherwise`. */
static inline int lm_opt_int(lua_State *L, int arg, int low, int high, int otherwise) {
  return lua_isnoneornil(L, arg) ? otherwise : lm_check_int(L, arg, low, high);
}

/* The string at `arg`. Raises if it holds a zero byte, at which C would cut it short. */
const char *lm_check_text(lua_State *L, int arg);

/* Each sets a field of the table on top of the stack. */
void lm_set_integer(lua_State *L, const char *name, lua_Integer value);
void lm_set_string(lua_State *L, const char *name, const char *value);
void lm_set_boolean(lua_State *L, const char *name, bool value);

/* Pushes nil and the cause, and returns 2. */
int lm_push_failure(lua_State *L, const char *cause);

#endif
