/* luamino.layouts: the layouts of an area, and the queues that build them. It is for the host state
 * alone. See scripts/types/layouts.lua. */
#include "luamino/layouts.h"

#include <limits.h>
#include <string.h>

#include "api/solver.h"
#include "luamino/set_cover.h"

enum { OPTIONS = 3 };

/* One search. An error of the script's functions waits on the stack until the core has returned. */
typedef struct {
  lua_State *L;
  LmPuzzle puzzle;
  LmBuilder builder;
  bool has_failed;
  /* What the script's function is about to be told. */
  const LmBitboard *bitboard;
  int kind, successes;
  LmPose pose;
  double done;
} Work;

/* Runs a function that takes the work. Returns whether it gave a true value. */
static bool call_back(Work *work, lua_CFunction function) {
  if (work->has_failed) return false;
  lua_State *L = work->L;
  lua_pushcfunction(L, function);
  lua_pushlightuserdata(L, work);
  lua_pushvalue(L, OPTIONS);
  work->has_failed = lua_pcall(L, 2, 1, 0) != LUA_OK;
  if (work->has_failed) return false;
  bool result = lua_toboolean(L, -1);
  lua_pop(L, 1);
  return result;
}

static int call_reachable(lua_State *L) {
  const Work *work = lua_touserdata(L, 1);
  lua_getfield(L, 2, "reachable");
  *(LmBitboard *)lm_new_object(L, &lm_bitboard_class, sizeof(LmBitboard)) = *work->bitboard;
  lua_pushinteger(L, work->kind);
  lua_pushinteger(L, lm_pack_placement((LmPlacement){.pose = work->pose}));
  lua_call(L, 3, 1);
  return 1;
}

static bool confirm(void *context, const LmBitboard *bitboard, int kind, LmPose pose) {
  Work *work = context;
  work->bitboard = bitboard;
  work->kind = kind;
  work->pose = pose;
  return call_back(work, call_reachable);
}

static void read_queues(lua_State *L, Work *work) {
  LmBuilder *builder = &work->builder;
  size_t size;
  lua_getfield(L, OPTIONS, "queues");
  builder->queues = (const uint8_t *)luaL_checklstring(L, -1, &size);
  builder->length = lm_int_option(L, "length", 1, LM_MAX_QUEUE);
  luaL_argcheck(L, size % builder->length == 0 && size <= INT_MAX / 8, OPTIONS, "bad queues");
  for (size_t i = 0; i < size; i++) {
    luaL_argcheck(L, builder->queues[i] < work->puzzle.kinds, OPTIONS, "no such piece");
  }
  builder->count = (int)size / builder->length;
  builder->runs = lua_newuserdatauv(L, size * sizeof(int), 0);
  builder->covered = lua_newuserdatauv(L, (builder->count + 7) / 8, 0);
}

/* Reads the first three arguments. The work lives on the stack. */
static Work *new_work(lua_State *L) {
  luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
  Work *work = memset(lua_newuserdatauv(L, sizeof *work, 0), 0, sizeof *work);
  work->L = L;
  lm_check_puzzle(L, &work->puzzle);
  work->puzzle.confirm = lua_getfield(L, OPTIONS, "reachable") == LUA_TFUNCTION ? confirm : NULL;
  work->puzzle.context = work;
  work->builder.puzzle = &work->puzzle;
  read_queues(L, work);
  lm_builder_begin(&work->builder);
  return work;
}

static void push_coverage(lua_State *L, const Work *work) {
  lua_pushlstring(L, (const char *)work->builder.covered, (work->builder.count + 7) / 8);
  lua_pushinteger(L, work->successes);
}

static void push_tile(lua_State *L, const LmTile *tile) {
  lua_createtable(L, 2 * tile->count, 1);
  lm_set_integer(L, "kind", tile->kind);
  for (int i = 0; i < tile->count; i++) {
    lua_pushinteger(L, tile->rows[i].y);
    lua_rawseti(L, -2, 2 * (lua_Integer)i + 1);
    lua_pushinteger(L, (lua_Integer)tile->rows[i].cells);
    lua_rawseti(L, -2, 2 * (lua_Integer)i + 2);
  }
}

static int call_found(lua_State *L) {
  const Work *work = lua_touserdata(L, 1);
  const LmLayout *layout = work->builder.layout;
  lua_getfield(L, 2, "found");
  lua_createtable(L, layout->count, 0);
  for (int i = 0; i < layout->count; i++) {
    push_tile(L, &layout->tiles[work->builder.order[i]]);
    lua_rawseti(L, -2, i + 1);
  }
  push_coverage(L, work);
  lua_call(L, 3, 0);
  return 0;
}

static bool visit(void *context, const LmLayout *layout) {
  Work *work = context;
  work->successes = lm_builder_try(&work->builder, layout);
  if (work->successes) call_back(work, call_found);
  return !work->has_failed;
}

static int call_progress(lua_State *L) {
  const Work *work = lua_touserdata(L, 1);
  lua_getfield(L, 2, "progress");
  lua_pushnumber(L, work->done);
  lua_call(L, 1, 0);
  return 0;
}

static bool report(void *context, double done) {
  Work *work = context;
  work->done = done;
  call_back(work, call_progress);
  return !work->has_failed;
}

static void check_empty(lua_State *L, const LmPuzzle *puzzle, int y, LmRow cells) {
  LmRow empty = y < puzzle->lines ? puzzle->bitboard.full_row & ~puzzle->bitboard.rows[y] : 0;
  luaL_argcheck(L, !(cells & ~empty), OPTIONS, "a cell is filled or outside");
}

static const LmBitboard *cells_option(lua_State *L, const LmPuzzle *puzzle, const char *name) {
  lua_getfield(L, OPTIONS, name);
  const LmBitboard *cells = lm_check_object(L, lua_gettop(L), &lm_bitboard_class);
  luaL_argcheck(L, cells->width == puzzle->bitboard.width, OPTIONS, "another width");
  for (int y = 0; y < cells->top; y++) check_empty(L, puzzle, y, cells->rows[y]);
  return cells;
}

static void count_supply(const LmBuilder *builder, uint8_t *supply) {
  for (int i = 0; i < builder->count; i++) {
    uint8_t counts[LM_MAX_KINDS] = {0};
    for (int depth = 0; depth < builder->length; depth++) {
      int kind = builder->queues[(size_t)i * builder->length + depth];
      if (++counts[kind] > supply[kind]) supply[kind]++;
    }
  }
}

static int l_find(lua_State *L) {
  Work *work = new_work(L);
  LmArea area = {.puzzle = &work->puzzle, .visit = visit, .progress = report, .context = work};
  area.fill = cells_option(L, &work->puzzle, "fill");
  area.margin = cells_option(L, &work->puzzle, "margin");
  area.least = lm_int_option(L, "least", 0, LM_MAX_QUEUE);
  area.most = lm_int_option(L, "most", 0, LM_MAX_QUEUE);
  count_supply(&work->builder, area.supply);
  lm_layouts(&area);
  return work->has_failed ? lua_error(L) : 0;
}

/* Reads the tile on top of the stack, and adds its cells to `taken`. */
static void read_tile(lua_State *L, const LmPuzzle *puzzle, LmTile *tile, LmRow *taken) {
  int list = lua_gettop(L);
  luaL_checktype(L, list, LUA_TTABLE);
  lua_getfield(L, list, "kind");
  tile->kind = lm_check_int(L, list + 1, 0, puzzle->kinds - 1);
  lua_Unsigned rows = lua_rawlen(L, list) / 2;
  luaL_argcheck(L, rows >= 1 && rows <= LM_MAX_BOX, OPTIONS, "not a piece");
  tile->count = (int)rows;
  for (int i = 0, y = -1; i < tile->count; i++) {
    lua_settop(L, list);
    lua_rawgeti(L, list, 2 * (lua_Integer)i + 1);
    lua_rawgeti(L, list, 2 * (lua_Integer)i + 2);
    tile->rows[i].y = y = lm_check_int(L, list + 1, y + 1, puzzle->lines - 1);
    LmRow cells = tile->rows[i].cells = luaL_checkinteger(L, list + 2);
    check_empty(L, puzzle, y, cells);
    luaL_argcheck(L, cells && !(cells & taken[y]), OPTIONS, "a row is empty or taken");
    taken[y] |= cells;
  }
  lua_settop(L, list - 1);
}

static int l_cover(lua_State *L) {
  luaL_checktype(L, 4, LUA_TTABLE);
  luaL_argcheck(L, lua_rawlen(L, 4) <= LM_MAX_QUEUE, 4, "too many pieces");
  Work *work = new_work(L);
  LmLayout layout = {.count = (int)lua_rawlen(L, 4)};
  LmRow taken[LM_MAX_HEIGHT] = {0};
  for (int i = 0; i < layout.count; i++) {
    lua_rawgeti(L, 4, i + 1);
    read_tile(L, &work->puzzle, &layout.tiles[i], taken);
  }
  work->successes = lm_builder_try(&work->builder, &layout);
  if (work->has_failed) return lua_error(L);
  push_coverage(L, work);
  return 2;
}

static int l_fewest(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTABLE);
  luaL_argcheck(L, lua_rawlen(L, 1) <= INT_MAX / 4, 1, "too many sets");
  int count = (int)lua_rawlen(L, 1), members = lm_check_int(L, 2, 0, INT_MAX / 4);
  lua_Integer effort = luaL_checkinteger(L, 3);
  const uint8_t **sets = (const uint8_t **)lua_newuserdatauv(L, count * sizeof *sets, 0);
  bool *chosen = lua_newuserdatauv(L, count * sizeof *chosen, 0);
  for (int i = 0; i < count; i++) {
    bool is_set = lua_rawgeti(L, 1, i + 1) == LUA_TSTRING &&
                  lua_rawlen(L, -1) == (lua_Unsigned)(members + 7) / 8;
    luaL_argcheck(L, is_set, 1, "not a list of sets");
    sets[i] = (const uint8_t *)lua_tostring(L, -1);
    lua_pop(L, 1);
  }
  LmCoverResult result = lm_set_cover(sets, count, members, effort, chosen);
  if (result == LM_COVER_NO_MEMORY) return luaL_error(L, "not enough memory for the search");
  lua_newtable(L);
  for (int i = 0, listed = 0; i < count; i++) {
    if (!chosen[i]) continue;
    lua_pushinteger(L, i + 1);
    lua_rawseti(L, -2, ++listed);
  }
  lua_pushboolean(L, result == LM_COVER_SMALLEST);
  return 2;
}

int lm_open_layouts(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"find", l_find}, {"cover", l_cover}, {"fewest", l_fewest}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
