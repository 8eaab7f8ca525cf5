#include "sandbox/transfer.h"

enum { MAX_DEPTH = 32, MAX_BYTES = 32 << 20, VALUE_BYTES = 16, TABLE_BYTES = 64 };
enum { MOST_FIELDS = 64 };

typedef struct {
  LmLua from, to;
  long long bytes;
} Transfer;

static bool copy(Transfer *transfer, int index, int depth);

/* The number of keys of a small table that has only strings for keys, or else 0. Making room for
 * them at once saves growing the copy step by step. With other keys it could change the copy's
 * length, where it has holes. */
static int count_fields(LmLua from, int index) {
  int count = 0, key = from.api->gettop(from.state) + 1;
  for (from.api->pushnil(from.state); from.api->next(from.state, index);
       from.api->settop(from.state, key)) {
    if (from.api->type(from.state, key) != LUA_TSTRING || ++count > MOST_FIELDS) {
      from.api->settop(from.state, key - 1);
      return 0;
    }
  }
  return count;
}

static bool copy_table(Transfer *transfer, int index, int depth) {
  LmLua from = transfer->from, to = transfer->to;
  if (depth == MAX_DEPTH || !from.api->checkstack(from.state, 2) ||
      !to.api->checkstack(to.state, 3))
    return false;
  /* The length of a table with holes can be far more than it holds. */
  lua_Unsigned length = from.api->rawlen(from.state, index);
  int room = length < 1024 ? (int)length : 1024;
  transfer->bytes += TABLE_BYTES + room * VALUE_BYTES;
  to.api->createtable(to.state, room, length == 0 ? count_fields(from, index) : 0);
  int key = from.api->gettop(from.state) + 1;
  for (from.api->pushnil(from.state); from.api->next(from.state, index);
       from.api->settop(from.state, key)) {
    if (!copy(transfer, key, depth + 1) || !copy(transfer, key + 1, depth + 1)) return false;
    if (to.api->type(to.state, -2) == LUA_TNIL) {
      to.api->settop(to.state, -3);
    } else {
      to.api->rawset(to.state, -3);
    }
  }
  return true;
}

static bool copy(Transfer *transfer, int index, int depth) {
  LmLua from = transfer->from, to = transfer->to;
  transfer->bytes += VALUE_BYTES;
  if (transfer->bytes > MAX_BYTES) return false;
  switch (from.api->type(from.state, index)) {
  case LUA_TBOOLEAN: to.api->pushboolean(to.state, from.api->toboolean(from.state, index)); break;
  case LUA_TNUMBER:
    if (from.api->isinteger(from.state, index)) {
      to.api->pushinteger(to.state, from.api->tointegerx(from.state, index, NULL));
    } else {
      to.api->pushnumber(to.state, from.api->tonumberx(from.state, index, NULL));
    }
    break;
  case LUA_TSTRING: {
    size_t size;
    const char *text = from.api->tolstring(from.state, index, &size);
    transfer->bytes += (long long)size;
    to.api->pushlstring(to.state, text, size);
    break;
  }
  case LUA_TTABLE: return copy_table(transfer, index, depth);
  default: to.api->pushnil(to.state);
  }
  return true;
}

bool lm_transfer(LmLua from, int first, int count, LmLua to) {
  Transfer transfer = {from, to, 0};
  int from_top = from.api->gettop(from.state), to_top = to.api->gettop(to.state);
  bool whole = to.api->checkstack(to.state, count + 1);
  for (int i = 0; whole && i < count; i++) whole = copy(&transfer, first + i, 0);
  if (whole) return true;
  from.api->settop(from.state, from_top);
  to.api->settop(to.state, to_top);
  return false;
}
