#include "script/transfer.h"

enum { MAX_DEPTH = 32, MAX_BYTES = 32 << 20, VALUE_BYTES = 16, TABLE_BYTES = 64 };

typedef struct {
  lua_State *from, *to;
  long long bytes;
} Transfer;

static bool copy(Transfer *transfer, int index, int depth);

static bool copy_table(Transfer *transfer, int index, int depth) {
  lua_State *from = transfer->from, *to = transfer->to;
  if (depth == MAX_DEPTH || !lua_checkstack(from, 2) || !lua_checkstack(to, 3)) return false;
  /* The length of a table with holes can be far more than it holds. */
  lua_Unsigned length = lua_rawlen(from, index);
  int room = length < 1024 ? (int)length : 1024;
  transfer->bytes += TABLE_BYTES + room * VALUE_BYTES;
  lua_createtable(to, room, 0);
  int key = lua_gettop(from) + 1;
  for (lua_pushnil(from); lua_next(from, index); lua_pop(from, 1)) {
    if (!copy(transfer, key, depth + 1) || !copy(transfer, key + 1, depth + 1)) return false;
    if (lua_isnil(to, -2)) {
      lua_pop(to, 2);
    } else {
      lua_rawset(to, -3);
    }
  }
  return true;
}

static bool copy(Transfer *transfer, int index, int depth) {
  lua_State *from = transfer->from, *to = transfer->to;
  transfer->bytes += VALUE_BYTES;
  if (transfer->bytes > MAX_BYTES) return false;
  switch (lua_type(from, index)) {
  case LUA_TBOOLEAN: lua_pushboolean(to, lua_toboolean(from, index)); break;
  case LUA_TNUMBER:
    if (lua_isinteger(from, index)) {
      lua_pushinteger(to, lua_tointeger(from, index));
    } else {
      lua_pushnumber(to, lua_tonumber(from, index));
    }
    break;
  case LUA_TSTRING: {
    size_t size;
    const char *text = lua_tolstring(from, index, &size);
    transfer->bytes += (long long)size;
    lua_pushlstring(to, text, size);
    break;
  }
  case LUA_TTABLE: return copy_table(transfer, index, depth);
  default: lua_pushnil(to);
  }
  return true;
}

bool lm_transfer(lua_State *from, int first, int count, lua_State *to) {
  Transfer transfer = {from, to, 0};
  int from_top = lua_gettop(from), to_top = lua_gettop(to);
  bool whole = lua_checkstack(to, count + 1);
  for (int i = 0; whole && i < count; i++) whole = copy(&transfer, first + i, 0);
  if (whole) return true;
  lua_settop(from, from_top);
  lua_settop(to, to_top);
  return false;
}
