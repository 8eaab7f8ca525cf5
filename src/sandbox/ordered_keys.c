#include "sandbox/ordered_keys.h"

#include <lauxlib.h>
#include <limits.h>
#include <stdbool.h>

#include "sandbox/arena.h"
#include "sandbox/key_index.h"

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
static void merge(lua_State *L, int from, int low, int middle, int high, LmBefore *before) {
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
static void sort_list(lua_State *L, int count, LmBefore *before) {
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

/* Pushes a sorted list of the keys of the table at index 1, and returns their number. */
static int push_sorted_keys(lua_State *L) {
  lua_newtable(L);
  int list = lua_gettop(L), count = 0;
  bool is_list = true;
  for (lua_pushnil(L); lua_next(L, 1);) {
    lua_copy(L, -2, -1);
    check_rank(L, -1);
    count++;
    is_list = is_list && lua_isinteger(L, -1) && lua_tointeger(L, -1) == count;
    lua_rawseti(L, list, count);
  }
  if (!is_list) sort_list(L, count, key_before);
  return count;
}

/* With no more keys than these, `next` always scans a table, and `pairs` always sorts its keys. */
enum { FEW_TO_SCAN = 16, FEW_TO_SORT = 256 };

/* The stack of `next`. */
enum { TABLE = 1, AFTER, BEST, KEY };

static void push_next_by_scan(lua_State *L) {
  int count = 0;
  lua_pushnil(L);
  for (lua_pushnil(L); lua_next(L, TABLE); lua_settop(L, KEY), count++) {
    check_rank(L, KEY);
    if (!lua_isnil(L, AFTER) && !key_before(L, AFTER, KEY)) continue;
    if (lua_isnil(L, BEST) || key_before(L, KEY, BEST)) lua_copy(L, KEY, BEST);
  }
  if (count > FEW_TO_SCAN) lm_key_index_note_scan(L, count, key_before);
}

int lm_ordered_next(lua_State *L) {
  luaL_checktype(L, TABLE, LUA_TTABLE);
  lua_settop(L, AFTER);
  if (!lm_key_index_next(L, key_before)) push_next_by_scan(L);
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

/* The same for a table with an index. Until its keys change, the sorted keys are nil, and two more
 * upvalues serve: the last key that was given, and a mark of the keys that the loop began with. */
static int next_indexed(lua_State *L) {
  if (!lua_isnil(L, lua_upvalueindex(2))) return next_listed(L);
  lua_settop(L, 0);
  lua_pushvalue(L, lua_upvalueindex(1));
  lua_pushvalue(L, lua_upvalueindex(4));
  if (!lm_key_index_push_former(L, lua_upvalueindex(5))) {
    int results = lm_ordered_next(L);
    if (results == 2) lua_copy(L, BEST, lua_upvalueindex(4));
    return results;
  }
  lua_replace(L, TABLE);
  int count = push_sorted_keys(L), passed = 0;
  for (; passed < count && !lua_isnil(L, AFTER); passed++, lua_pop(L, 1)) {
    lua_rawgeti(L, BEST, passed + 1);
    if (key_before(L, AFTER, KEY)) break;
  }
  lua_copy(L, BEST, lua_upvalueindex(2));
  lua_pushinteger(L, passed);
  lua_replace(L, lua_upvalueindex(3));
  lua_pushnil(L);
  lua_replace(L, lua_upvalueindex(5));
  return next_listed(L);
}

int lm_ordered_pairs(lua_State *L) {
  luaL_checkany(L, 1);
  if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL) {
    lua_pushvalue(L, 1);
    lua_call(L, 1, 3);
    return 3;
  }
  luaL_checktype(L, 1, LUA_TTABLE);
  lua_settop(L, TABLE);
  lua_pushnil(L);
  bool has_index = lm_key_index_next(L, key_before);
  lua_settop(L, AFTER);
  lua_pushvalue(L, TABLE);
  if (has_index) {
    lua_pushnil(L);
    lua_pushinteger(L, 0);
    lua_pushnil(L);
    lm_key_index_push_mark(L);
    lua_pushcclosure(L, next_indexed, 5);
  } else {
    int count = push_sorted_keys(L);
    if (count > FEW_TO_SORT) lm_key_index_note_scan(L, count, key_before);
    lua_pushinteger(L, 0);
    lua_pushcclosure(L, next_listed, 3);
  }
  lua_pushvalue(L, 1);
  lua_pushnil(L);
  return 3;
}
