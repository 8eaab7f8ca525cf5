#include "script/order.h"

#include <lauxlib.h>
#include <limits.h>
#include <stdbool.h>

#include "script/arena.h"

/* Whether the value at stack index `a` comes before that at `b`. */
typedef bool Before(lua_State *L, int a, int b);

typedef enum { NUMBER, STRING, BOOLEAN, OBJECT } Rank;

/* Raises for a key that has no fixed order. */
static Rank check_rank(lua_State *L, int key) {
  switch (lua_type(L, key)) {
  case LUA_TNUMBER: return NUMBER;
  case LUA_TSTRING: return STRING;
  case LUA_TBOOLEAN: return BOOLEAN;
  case LUA_TTABLE: return OBJECT;
  default:
    if (!lua_isfunction(L, key) || lua_iscfunction(L, key)) {
      luaL_error(L, "cannot walk a table that has a %s as a key: such keys have no fixed order",
                 lua_isfunction(L, key) ? "built-in function" : luaL_typename(L, key));
    }
    return OBJECT;
  }
}

static bool key_before(lua_State *L, int a, int b) {
  Rank rank = check_rank(L, a), other = check_rank(L, b);
  if (rank != other) return rank < other;
  if (rank == BOOLEAN) return lua_toboolean(L, a) < lua_toboolean(L, b);
  if (rank != OBJECT) return lua_compare(L, a, b, LUA_OPLT);
  return lm_arena_serial(lua_topointer(L, a)) < lm_arena_serial(lua_topointer(L, b));
}

/* By the comparison that `table.sort` was given as its second argument. */
static bool item_before(lua_State *L, int a, int b) {
  if (lua_isnil(L, 2)) return lua_compare(L, a, b, LUA_OPLT);
  lua_pushvalue(L, 2);
  lua_pushvalue(L, a);
  lua_pushvalue(L, b);
  lua_call(L, 2, 1);
  bool before = lua_toboolean(L, -1);
  lua_pop(L, 1);
  return before;
}

/* Merges the runs [low, middle) and [middle, high) of the list at `from` into the one above it. */
static void merge(lua_State *L, int from, int low, int middle, int high, Before *before) {
  int to = from + 1, first = to + 1, second = to + 2;
  for (int i = low, j = middle, out = low; out < high; out++) {
    lua_rawgeti(L, from, i);
    lua_rawgeti(L, from, j);
    bool take_second = i == middle || (j < high && before(L, second, first));
    lua_remove(L, take_second ? first : second);
    lua_rawseti(L, to, out);
    *(take_second ? &j : &i) += 1;
  }
}

/* Replaces the list of `count` items on top of the stack by a sorted one. */
static void sort_list(lua_State *L, int count, Before *before) {
  int list = lua_gettop(L), end = count + 1;
  lua_createtable(L, count, 0);
  for (int run = 1; run < count; run *= 2) {
    for (int low = 1; low < end; low += 2 * run) {
      int middle = low + run < end ? low + run : end;
      merge(L, list, low, middle, middle + run < end ? middle + run : end, before);
    }
    lua_insert(L, list);
  }
  lua_pop(L, 1);
}

int lm_stable_sort(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTABLE);
  if (!lua_isnoneornil(L, 2)) luaL_checktype(L, 2, LUA_TFUNCTION);
  lua_settop(L, 2);
  lua_Integer count = luaL_len(L, 1);
  luaL_argcheck(L, count < INT_MAX / 4, 1, "array too big");
  if (count < 2) return 0;
  lua_createtable(L, (int)count, 0);
  for (int i = 1; i <= count; i++) {
    lua_geti(L, 1, i);
    lua_rawseti(L, 3, i);
  }
  sort_list(L, (int)count, item_before);
  for (int i = 1; i <= count; i++) {
    lua_rawgeti(L, 3, i);
    lua_seti(L, 1, i);
  }
  return 0;
}

int lm_ordered_next(lua_State *L) {
  enum { TABLE = 1, AFTER, BEST, KEY };
  luaL_checktype(L, TABLE, LUA_TTABLE);
  lua_settop(L, AFTER);
  lua_pushnil(L);
  for (lua_pushnil(L); lua_next(L, TABLE); lua_settop(L, KEY)) {
    check_rank(L, KEY);
    if (!lua_isnil(L, AFTER) && !key_before(L, AFTER, KEY)) continue;
    if (lua_isnil(L, BEST) || key_before(L, KEY, BEST)) lua_copy(L, KEY, BEST);
  }
  if (lua_isnil(L, BEST)) return 1;
  lua_pushvalue(L, BEST);
  lua_rawget(L, TABLE);
  return 2;
}

/* The iterator of `pairs`. Its upvalues are the table, its sorted keys and a position in them. */
static int next_listed(lua_State *L) {
  lua_Integer position = lua_tointeger(L, lua_upvalueindex(3));
  while (lua_rawgeti(L, lua_upvalueindex(2), ++position) != LUA_TNIL) {
    lua_pushvalue(L, -1);
    if (lua_rawget(L, lua_upvalueindex(1)) != LUA_TNIL) {
      lua_pushinteger(L, position);
      lua_replace(L, lua_upvalueindex(3));
      return 2;
    }
    lua_pop(L, 2);
  }
  return 1;
}

int lm_ordered_pairs(lua_State *L) {
  luaL_checkany(L, 1);
  if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL) {
    lua_pushvalue(L, 1);
    lua_call(L, 1, 3);
    return 3;
  }
  luaL_checktype(L, 1, LUA_TTABLE);
  lua_settop(L, 1);
  lua_pushvalue(L, 1);
  lua_newtable(L);
  int count = 0;
  bool is_list = true;
  for (lua_pushnil(L); lua_next(L, 1);) {
    lua_copy(L, -2, -1);
    check_rank(L, -1);
    count++;
    is_list = is_list && lua_isinteger(L, -1) && lua_tointeger(L, -1) == count;
    lua_rawseti(L, 3, count);
  }
  if (!is_list) sort_list(L, count, key_before);
  lua_pushinteger(L, 0);
  lua_pushcclosure(L, next_listed, 3);
  lua_pushvalue(L, 1);
  lua_pushnil(L);
  return 3;
}
