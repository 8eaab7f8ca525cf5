#include "api/core/random.h"

#include "api/object.h"
#include "luamino/random.h"

static const LmClass random_class;

static int l_integer(lua_State *L) {
  LmRandom *random = lm_check_object(L, 1, &random_class);
  lua_Integer low = luaL_checkinteger(L, 2), high = luaL_checkinteger(L, 3);
  luaL_argcheck(L, low <= high, 3, "interval is empty");
  lua_pushinteger(L, lm_random_between(random, low, high));
  return 1;
}

static int l_number(lua_State *L) {
  lua_pushnumber(L, (double)(lm_random_next(lm_check_object(L, 1, &random_class)) >> 11) * 0x1p-53);
  return 1;
}

static int l_state(lua_State *L) {
  const LmRandom *random = lm_check_object(L, 1, &random_class);
  lua_pushinteger(L, (lua_Integer)random->state);
  return 1;
}

static const LmClass random_class = {
    "Random",
    (const luaL_Reg[]){
        {"integer", l_integer},
        {"number", l_number},
        {"state", l_state},
        {NULL, NULL},
    },
};

static uint64_t check_hash(lua_State *L, int arg) {
  size_t size;
  const char *bytes = luaL_checklstring(L, arg, &size);
  return lm_hash(bytes, size);
}

static int l_random(lua_State *L) {
  uint64_t seed = (uint64_t)luaL_checkinteger(L, 1), stream = check_hash(L, 2);
  lm_random_init(lm_new_object(L, &random_class, sizeof(LmRandom)), seed, stream);
  return 1;
}

static int l_reseed(lua_State *L) {
  LmRandom *random = lm_check_object(L, 1, &random_class);
  uint64_t seed = (uint64_t)luaL_checkinteger(L, 2), stream = check_hash(L, 3);
  lm_random_init(random, seed, stream);
  return 0;
}

static int l_hash(lua_State *L) {
  lua_pushinteger(L, (lua_Integer)check_hash(L, 1));
  return 1;
}

void lm_bind_random(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"random", l_random}, {"reseed", l_reseed}, {"hash", l_hash}, {NULL, NULL}};
  luaL_setfuncs(L, functions, 0);
}
