/* The methods of a mover: its placements and their inputs. */
#include "api/core/search.h"

const char *const lm_spin_names[] = {"none", "mini", "full", NULL};
const char *const lm_turn_names[] = {"cw", "ccw", "flip", NULL};
const char *const lm_move_names[] = {"cw",   "ccw",   "flip",  "far_left", "far_right",
                                     "left", "right", "sonic", "soft",     NULL};

const LmMover *lm_check_mover(lua_State *L, int arg, const LmBitboard *bitboard) {
  const LmMover *mover = lm_check_object(L, arg, &lm_mover_class);
  if (mover->width != bitboard->width || mover->height != bitboard->height) {
    luaL_error(L, "the mover is for a bitboard of %d by %d, not %d by %d", mover->width,
               mover->height, bitboard->width, bitboard->height);
  }
  return mover;
}

LmPlacement lm_check_placement(lua_State *L, int arg, const LmMover *mover) {
  lua_Integer packed = luaL_checkinteger(L, arg);
  LmPlacement placement = lm_unpack_placement((int32_t)packed);
  bool is_valid = packed > 0 && packed < 1 << 25 && placement.pose.state < mover->shape.count;
  luaL_argcheck(L, is_valid && placement.spin <= LM_SPIN_FULL, arg,
                "not a placement of this piece");
  return placement;
}

LmSetItem *lm_push_reused_list(lua_State *L, int arg, int count) {
  if (lua_isnoneornil(L, arg)) {
    lua_createtable(L, count, 0);
    return lua_seti;
  }
  luaL_checktype(L, arg, LUA_TTABLE);
  /* Lua has a quick path for lists in lua_seti, but not in lua_rawseti. */
  int top = lua_gettop(L);
  LmSetItem *set = lua_getmetatable(L, arg) ? lua_rawseti : lua_seti;
  lua_Integer last = count;
  for (; lua_rawgeti(L, arg, last + 1) != LUA_TNIL; last++) lua_settop(L, top);
  for (; last > count; last--) {
    lua_pushnil(L);
    set(L, arg, last);
  }
  lua_settop(L, top);
  lua_pushvalue(L, arg);
  return set;
}

/* Pushes an option. No metamethod runs, so nothing can change the arguments once checked. */
static int push_option(lua_State *L, int options, const char *name) {
  lua_pushstring(L, name);
  return lua_rawget(L, options);
}

/* A search as a script asks for it. */
typedef struct {
  LmSearch search;
  LmControls controls;
  LmPose start;
  bool walks;          /* lm_placements will not do */
  LmBitboard bitboard; /* a copy, as a script's turns could change the original */
  lua_State *L;
  int turner;  /* where the script's turn function is on the stack, or 0 */
  bool failed; /* it raised the error that is now on top of the stack */
} Request;

static bool is_position(lua_State *L, int index) {
  int is_integer;
  lua_Integer value = lua_tointegerx(L, index, &is_integer);
  return is_integer && value >= -LM_MAX_POSITION && value <= LM_MAX_POSITION;
}

/* Reads a state, x and y from three places on the stack. */
static bool to_pose(lua_State *L, int first, LmPose *pose) {
  if (!is_position(L, first) || !is_position(L, first + 1) || !is_position(L, first + 2)) {
    return false;
  }
  *pose = (LmPose){(int)lua_tointeger(L, first), (int)lua_tointeger(L, first + 1),
                   (int)lua_tointeger(L, first + 2)};
  return true;
}

static int turn_by_script(void *context, LmPose *pose, LmTurn turn) {
  Request *request = context;
  lua_State *L = request->L;
  if (request->failed) return 0;
  lua_pushvalue(L, request->turner);
  lua_pushvalue(L, 2);
  lua_pushinteger(L, pose->state);
  lua_pushinteger(L, pose->x);
  lua_pushinteger(L, pose->y);
  lua_pushvalue(L, request->turner + 1 + (int)turn);
  request->failed = lua_pcall(L, 5, 4, 0) != LUA_OK;
  if (request->failed) return 0;
  int kick = is_position(L, -1) ? (int)lua_tointeger(L, -1) : 1;
  bool turned = to_pose(L, -4, pose);
  lua_pop(L, 4);
  return turned ? kick : 0;
}

static void read_start(lua_State *L, int options, Request *request) {
  if (push_option(L, options, "start") == LUA_TNIL) return;
  int start = lua_gettop(L);
  luaL_argcheck(L, lua_istable(L, start), options, "start must be a table");
  push_option(L, start, "state");
  push_option(L, start, "x");
  push_option(L, start, "y");
  LmPose *pose = &request->start;
  if (!to_pose(L, -3, pose) || pose->state < 0 ||
      pose->state >= request->search.mover->shape.count) {
    luaL_argerror(L, options, "start needs a state of the piece, an x and a y");
  }
  request->search.start = pose;
}

/* A walk takes much stack, so a turn function may not start one that has its own. The registry has
 * this key for as long as one may be called. */
static const char turning;

static void set_turning(lua_State *L, bool is_turning) {
  lua_pushboolean(L, is_turning);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &turning);
}

static void read_turner(lua_State *L, Request *request) {
  if (lua_getiuservalue(L, 1, 1) == LUA_TNIL) return;
  request->turner = lua_gettop(L);
  for (LmTurn turn = 0; turn < LM_TURN_COUNT; turn++) lua_pushstring(L, lm_turn_names[turn]);
  lua_rawgetp(L, LUA_REGISTRYINDEX, &turning);
  if (lua_toboolean(L, -1)) luaL_error(L, "a turn function cannot search with a turn function");
  request->bitboard = *request->search.bitboard;
  request->search.bitboard = &request->bitboard;
  request->controls.turner = turn_by_script;
  set_turning(L, true);
}

/* Returns whether the option `quick` is set. */
static bool read_options(lua_State *L, int options, Request *request) {
  luaL_checktype(L, options, LUA_TTABLE);
  push_option(L, options, "instant");
  request->controls.instant = lua_toboolean(L, -1);
  read_start(L, options, request);
  if (push_option(L, options, "moves") != LUA_TNIL) {
    request->controls.moves = lm_check_moves(L, lua_gettop(L));
  }
  push_option(L, options, "quick");
  return lua_toboolean(L, -1);
}

/* Reads a mover, a bitboard and, at `options`, how to search. */
static void begin_request(lua_State *L, int options, Request *request) {
  const LmScriptMover *own = lm_check_object(L, 1, &lm_mover_class);
  const LmBitboard *bitboard = lm_check_object(L, 2, &lm_bitboard_class);
  request->search = (LmSearch){.mover = lm_check_mover(L, 1, bitboard), .bitboard = bitboard};
  LmControls *controls = &request->controls;
  *controls = own->controls;
  controls->context = request;
  request->L = L;
  request->turner = request->failed = 0;
  lua_settop(L, 4);
  luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
  bool quick = !lua_isnil(L, options) && read_options(L, options, request);
  if (!quick) read_turner(L, request);
  bool has_all_moves = (controls->moves & own->flood_moves) == own->flood_moves;
  request->walks = controls->turner || controls->instant || controls->stride > 1 || !has_all_moves;
}

static void end_request(lua_State *L, const Request *request) {
  if (request->turner) set_turning(L, false);
  if (request->failed) lua_error(L);
}

typedef struct {
  int count;
  int32_t items[LM_MAX_PLACEMENTS];
} Placements;

static bool collect(void *context, LmPlacement placement) {
  Placements *found = context;
  found->items[found->count++] = lm_pack_placement(placement);
  return true;
}

static int l_placements(lua_State *L) {
  Request request;
  Placements found;
  found.count = 0;
  begin_request(L, 3, &request);
  if (request.walks) {
    lm_walk_placements(&request.search, &request.controls, collect, &found);
  } else {
    found.count = lm_list_placements(&request.search, found.items);
  }
  end_request(L, &request);
  LmSetItem *set = lm_push_reused_list(L, 4, found.count);
  for (int i = 0; i < found.count; i++) {
    lua_pushinteger(L, found.items[i]);
    set(L, -2, i + 1);
  }
  return 1;
}

static int l_inputs(lua_State *L) {
  LmPlacement target = lm_check_placement(L, 3, lm_check_object(L, 1, &lm_mover_class));
  Request request;
  LmRoute route;
  begin_request(L, 4, &request);
  bool found = lm_route(&request.search, &request.controls, target, &route);
  end_request(L, &request);
  if (!found) {
    lua_pushnil(L);
    return 1;
  }
  lua_createtable(L, route.count, 0);
  for (int i = 0; i < route.count; i++) {
    lua_pushstring(L, lm_move_names[route.moves[i]]);
    lua_rawseti(L, -2, i + 1);
  }
  lua_pushinteger(L, lm_pack_placement(route.end));
  return 2;
}

static int l_unpack(lua_State *L) {
  LmPlacement placement = lm_check_placement(L, 2, lm_check_object(L, 1, &lm_mover_class));
  lua_pushinteger(L, placement.pose.state);
  lua_pushinteger(L, placement.pose.x);
  lua_pushinteger(L, placement.pose.y);
  lua_pushstring(L, lm_spin_names[placement.spin]);
  return 4;
}

static int l_pack(lua_State *L) {
  const LmMover *mover = lm_check_object(L, 1, &lm_mover_class);
  int given = lm_check_int(L, 2, 0, mover->shape.count - 1), twin = mover->boxes[given].twin;
  const LmState *state = &mover->shape.states[given], *first = &mover->shape.states[twin];
  int x = state->left + lm_check_int(L, 3, -state->left, mover->width - 1 - state->left);
  int y = state->bottom + lm_check_int(L, 4, -state->bottom, mover->height - 1 - state->bottom);
  LmPlacement placement = {{twin, x - first->left, y - first->bottom},
                           luaL_checkoption(L, 5, "none", lm_spin_names)};
  lua_pushinteger(L, lm_pack_placement(placement));
  return 1;
}

static int l_cells(lua_State *L) {
  const LmMover *mover = lm_check_object(L, 1, &lm_mover_class);
  LmPose pose = lm_check_placement(L, 2, mover).pose;
  const LmState *state = &mover->shape.states[pose.state];
  lua_createtable(L, state->count, 0);
  for (int x = state->left, count = 0; x < state->left + state->width; x++) {
    for (int y = state->bottom; y < state->bottom + state->height; y++) {
      if (!lm_state_has(state, x, y)) continue;
      lm_push_point(L, pose.x + x, pose.y + y);
      lua_rawseti(L, -2, ++count);
    }
  }
  return 1;
}

const LmClass lm_mover_class = {
    "Mover",
    (const luaL_Reg[]){
        {"placements", l_placements},
        {"inputs", l_inputs},
        {"unpack", l_unpack},
        {"pack", l_pack},
        {"cells", l_cells},
        {NULL, NULL},
    },
};

void lm_bind_search(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"bitboard", lm_l_bitboard}, {"mover", lm_l_mover}, {NULL, NULL}};
  luaL_setfuncs(L, functions, 0);
}
