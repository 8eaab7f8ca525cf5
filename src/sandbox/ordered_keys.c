#include "sandbox/ordered_keys.h"

#include <lauxlib.h>
#include <limits.h>
#include <stdbool.h>

#include "sandbox/arena.h"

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

/* Pushes a sorted list of the keys of the table at index 1, which has about `expected` of them. */
static void push_sorted_keys(lua_State *L, int expected) {
  lua_createtable(L, expected, 0);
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
}

/* `next` scans the whole table for the least key after the given one. When it has scanned a large
 * table about as often as would pay for a sort, it keeps the sorted keys until the table gains one.
 * So the table at lm_walked_tables holds, for each large table, that list or else one integer: the
 * count of scans, and above it the number of keys that the last one met.
 *
 * Sorting a huge table takes much of a script's time and memory. So asking whether one is empty
 * does not count as a scan, unless it is being emptied. */
const char lm_walked_tables = 0;
enum { LARGE = 16, HUGE_TABLE = 1 << 16, SCANS_BEFORE_SORTING = 16, SCAN_BITS = 8 };

/* The stack of `next`. */
enum { TABLE = 1, AFTER, WALKED, KNOWN, BEST, KEY };

/* The system's Lua cannot tell. */
static bool has_gained_no_key(lua_State *L) {
#ifdef LM_PINNED_LUA
  return lua_watchkeys(L, TABLE);
#else
  (void)L;
  return false;
#endif
}

/* Pops a value, and keeps it as what is known of the table. */
static void set_known(lua_State *L) {
  lua_replace(L, KNOWN);
  lua_pushvalue(L, TABLE);
  lua_pushvalue(L, KNOWN);
  lua_rawset(L, WALKED);
}

/* Item 0 of the list counts the keys at its start that are known to have been removed. */
static int next_by_search(lua_State *L) {
  lua_rawgeti(L, KNOWN, 0);
  lua_Integer removed = lua_tointeger(L, BEST), low = removed + 1;
  for (lua_Integer high = (lua_Integer)lua_rawlen(L, KNOWN); low <= high && !lua_isnil(L, AFTER);) {
    lua_Integer middle = (low + high) / 2;
    lua_rawgeti(L, KNOWN, middle);
    if (key_before(L, AFTER, KEY)) {
      high = middle - 1;
    } else {
      low = middle + 1;
    }
    lua_pop(L, 1);
  }
  bool is_at_start = low == removed + 1;
  for (; lua_rawgeti(L, KNOWN, low) != LUA_TNIL; low++, lua_pop(L, 2)) {
    lua_pushvalue(L, KEY);
    if (lua_rawget(L, TABLE) != LUA_TNIL) break;
  }
  if (is_at_start) {
    lua_pushinteger(L, low - 1);
    lua_rawseti(L, KNOWN, 0);
  }
  return lua_isnil(L, KEY) ? 1 : 2;
}

int lm_ordered_next(lua_State *L) {
  luaL_checktype(L, TABLE, LUA_TTABLE);
  lua_settop(L, AFTER);
  lua_rawgetp(L, LUA_REGISTRYINDEX, &lm_walked_tables);
  lua_pushvalue(L, TABLE);
  lua_rawget(L, WALKED);
  bool is_unchanged = has_gained_no_key(L);
  if (!is_unchanged && !lua_isnil(L, KNOWN)) {
    lua_pushnil(L);
    set_known(L);
  }
  lua_Integer known = lua_tointeger(L, KNOWN), scans = known % (1 << SCAN_BITS);
  int last_count = (int)(known >> SCAN_BITS);
  if (scans == SCANS_BEFORE_SORTING) {
    push_sorted_keys(L, last_count);
    set_known(L);
  }
  if (lua_istable(L, KNOWN)) return next_by_search(L);

  int count = 0;
  lua_pushnil(L);
  for (lua_pushnil(L); lua_next(L, TABLE); lua_settop(L, KEY), count++) {
    check_rank(L, KEY);
    if (!lua_isnil(L, AFTER) && !key_before(L, AFTER, KEY)) continue;
    if (lua_isnil(L, BEST) || key_before(L, KEY, BEST)) lua_copy(L, KEY, BEST);
  }
  if (is_unchanged && count > LARGE) {
    bool counts = count < HUGE_TABLE || count != last_count || !lua_isnil(L, AFTER);
    lua_pushinteger(L, ((lua_Integer)count << SCAN_BITS) + scans + counts);
    set_known(L);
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
  push_sorted_keys(L, 0);
  lua_pushinteger(L, 0);
  lua_pushcclosure(L, next_listed, 3);
  lua_pushvalue(L, 1);
  lua_pushnil(L);
  return 3;
}
