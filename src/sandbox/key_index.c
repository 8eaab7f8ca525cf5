/* An index is a skip list: a list of levels, each of which maps a key to the next in that level.
 * The index itself stands before the first key. It catches up with the table's log whenever it is
 * used; see watch-keys.patch. A log that has been used up maps itself to the log that followed it.
 */
#include "sandbox/key_index.h"

#include <stdint.h>

/* The index of a huge table would take much of a script's memory and time. */
enum { LEVELS = 9, SCANS_BEFORE_INDEXING = 16, HUGE_TABLE = 1 << 18, SCAN_BITS = 8 };
enum { TABLE = 1, AFTER };

/* Keys of the registry. KNOWN holds each table's index, or else one integer: the count of scans,
 * and above it the number of keys that the last one met. */
enum { LOGS = -1, KNOWN = -2 };

void lm_key_index_open(lua_State *L) {
  for (int which = KNOWN; which <= LOGS; which++) {
    lua_newtable(L);
    lua_newtable(L);
    lua_pushliteral(L, "k");
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
    lua_rawseti(L, LUA_REGISTRYINDEX, which);
  }
}

/* Pushes table[key], for stack indices that are not relative, and returns its type. */
static int get(lua_State *L, int table, int key) {
  lua_pushvalue(L, key);
  return lua_rawget(L, table);
}

/* Pops a value into table[key]. */
static void set(lua_State *L, int table, int key) {
  lua_pushvalue(L, key);
  lua_insert(L, -2);
  lua_rawset(L, table);
}

/* Pushes what KNOWN or LOGS holds for the table, and returns its type. */
static int get_entry(lua_State *L, int which) {
  lua_rawgeti(L, LUA_REGISTRYINDEX, which);
  int type = get(L, lua_gettop(L), TABLE);
  lua_remove(L, -2);
  return type;
}

static void set_entry(lua_State *L, int which) {
  lua_rawgeti(L, LUA_REGISTRYINDEX, which);
  lua_insert(L, -2);
  set(L, lua_gettop(L) - 1, TABLE);
  lua_pop(L, 1);
}

/* A key is in each further level with a chance of a quarter. Item 0 is the generator's state. */
static int draw_height(lua_State *L, int index) {
  lua_rawgeti(L, index, 0);
  uint64_t bits = (uint64_t)lua_tointeger(L, -1) * 6364136223846793005U + 1442695040888963407U;
  lua_pop(L, 1);
  lua_pushinteger(L, (lua_Integer)bits);
  lua_rawseti(L, index, 0);
  int height = 1;
  for (; height < LEVELS && bits >> 62 == 0; bits <<= 2) height++;
  return height;
}

/* Pushes a level and its first key that is not before `key`, and moves `at` to the one before that.
 */
static void seek(lua_State *L, int index, int level, int at, int key, LmBefore *before) {
  lua_rawgeti(L, index, level);
  int links = lua_gettop(L);
  while (get(L, links, at) != LUA_TNIL && before(L, links + 1, key)) lua_replace(L, at);
}

/* Adds the key on top of the stack to the index, or removes it, to agree with the table. */
static void relink(lua_State *L, int index, LmBefore *before) {
  int key = lua_gettop(L), at = key + 1, links = key + 2, following = key + 3;
  before(L, key, key); /* a key with no order raises before anything is changed */
  int height = get(L, TABLE, key) == LUA_TNIL ? 0 : draw_height(L, index);
  lua_copy(L, index, at);
  for (int level = LEVELS; level > 0; level--, lua_settop(L, at)) {
    seek(L, index, level, at, key, before);
    bool is_linked = lua_rawequal(L, following, key);
    if (is_linked == (level <= height)) continue;
    if (is_linked) {
      get(L, links, key);
      lua_pushnil(L);
    } else {
      lua_pushvalue(L, key);
      lua_pushvalue(L, following);
    }
    set(L, links, key);
    set(L, links, at);
  }
  lua_settop(L, key);
}

/* Relinks each key of the table at `keys`, and gives the table a new log, which is pushed. */
static void catch_up(lua_State *L, int index, int keys, LmBefore *before) {
  for (lua_pushnil(L); lua_next(L, keys);) {
    lua_pop(L, 1);
    if (keys == TABLE || !lua_rawequal(L, -1, keys)) relink(L, index, before);
  }
  lua_newtable(L);
  lua_pushvalue(L, -1);
  set_entry(L, LOGS);
}

void lm_key_index_note_scan(lua_State *L, int count, LmBefore *before) {
#ifdef LM_PINNED_LUA
  _Static_assert(LOGS == LUA_RIDX_KEYLOGS, "Lua looks for the logs there");
  int top = lua_gettop(L), index = top + 2;
  get_entry(L, KNOWN);
  lua_Integer known = lua_tointeger(L, -1), scans = known % (1 << SCAN_BITS);
  /* Merely asking whether a huge table is empty does not count. */
  scans += count < HUGE_TABLE || count != known >> SCAN_BITS || !lua_isnil(L, AFTER);
  if (scans < SCANS_BEFORE_INDEXING) {
    lua_pushinteger(L, ((lua_Integer)count << SCAN_BITS) + scans);
  } else {
    lua_createtable(L, LEVELS, 1);
    for (int level = 1; level <= LEVELS; level++) {
      lua_newtable(L);
      lua_rawseti(L, index, level);
    }
    catch_up(L, index, TABLE, before);
    lua_pop(L, 1);
    lua_watchkeys(L, TABLE);
  }
  set_entry(L, KNOWN);
  lua_settop(L, top);
#else
  (void)L, (void)count, (void)before;
#endif
}

bool lm_key_index_next(lua_State *L, LmBefore *before) {
  int index = lua_gettop(L) + 1, log = index + 1, at = index + 1, links = index + 2;
  if (get_entry(L, KNOWN) != LUA_TTABLE) {
    lua_pop(L, 1);
    return false;
  }
  get_entry(L, LOGS);
  if (get(L, log, log) != LUA_TNIL) {
    catch_up(L, index, log, before);
    set(L, log, log);
  }
  lua_settop(L, index);
  bool is_key = get(L, TABLE, AFTER) != LUA_TNIL;
  lua_copy(L, index, at);
  for (int level = is_key || lua_isnil(L, AFTER) ? 0 : LEVELS; level > 0; level--) {
    seek(L, index, level, at, AFTER, before);
    lua_settop(L, at);
  }
  lua_rawgeti(L, index, 1);
  get(L, links, is_key ? AFTER : at);
  lua_copy(L, -1, index);
  lua_settop(L, index);
  return true;
}

void lm_key_index_push_mark(lua_State *L) {
  get_entry(L, LOGS);
}

/* Takes each key of the table on top of the stack out of a set, or else puts it in. */
static void toggle_keys(lua_State *L, int keys, bool is_log) {
  int from = lua_gettop(L), key = from + 1;
  for (lua_pushnil(L); lua_next(L, from); lua_settop(L, key)) {
    if (is_log && lua_rawequal(L, key, from)) continue;
    if (get(L, keys, key) == LUA_TNIL) {
      lua_pushboolean(L, true);
    } else {
      lua_pushnil(L);
    }
    set(L, keys, key);
  }
}

bool lm_key_index_push_former(lua_State *L, int mark) {
  bool has_changed = get(L, mark, mark) != LUA_TNIL;
  lua_pop(L, 1);
  if (!has_changed) return false;
  lua_newtable(L);
  int keys = lua_gettop(L), log = keys + 1;
  lua_pushvalue(L, TABLE);
  toggle_keys(L, keys, false);
  for (lua_copy(L, mark, log); lua_istable(L, log); lua_replace(L, log)) {
    toggle_keys(L, keys, true);
    get(L, log, log);
  }
  lua_settop(L, keys);
  return true;
}
