/* core.mover: reads a piece's rules from a table. */
#include "api/core/search.h"
#include "api/core/shape.h"

/* Pushes a field of the table at `table`, and returns where it is. Raises unless it is a table, or
 * nil and `optional`, in which case it returns 0. */
static int push_table(lua_State *L, int table, const char *name, bool optional) {
  int type = lua_getfield(L, table, name);
  if (type == LUA_TNIL && optional) return 0;
  if (type != LUA_TTABLE) luaL_error(L, "a mover's %s must be a table", name);
  return lua_gettop(L);
}

/* Pops an integer. */
static int pop_int(lua_State *L, const char *name, int low, int high) {
  int is_integer;
  lua_Integer value = lua_tointegerx(L, -1, &is_integer);
  if (!is_integer || value < low || value > high) {
    luaL_error(L, "a mover's %s must be a whole number from %d to %d", name, low, high);
  }
  lua_pop(L, 1);
  return (int)value;
}

static int read_int(lua_State *L, int table, const char *name, int low, int high) {
  lua_getfield(L, table, name);
  return pop_int(L, name, low, high);
}

static void read_turns(lua_State *L, LmPieceRules *rules, LmKicks kicks[][LM_TURN_COUNT]) {
  int turns = push_table(L, 1, "turns", true), last_state = rules->shape->count - 1;
  for (int i = 1; turns && lua_rawgeti(L, turns, i) != LUA_TNIL; i++) {
    int turn = lua_gettop(L);
    if (!lua_istable(L, turn)) luaL_error(L, "a mover's turns must be tables");
    int from = read_int(L, turn, "from", 0, last_state);
    lua_getfield(L, turn, "turn");
    LmTurn which = luaL_checkoption(L, -1, NULL, lm_turn_names);
    LmKicks *list = &kicks[from][which];
    list->count = lm_check_offsets(L, push_table(L, turn, "kicks", false), "kicks", list->offsets,
                                   LM_MAX_KICKS);
    int to = read_int(L, turn, "to", 0, last_state);
    if (lua_getfield(L, turn, "full_spin_kick") != LUA_TNIL) {
      rules->spins.full_spin_kicks[which][to] = pop_int(L, "full_spin_kick", 1, LM_MAX_KICKS);
    }
    rules->turns[from][which].to = to;
    rules->turns[from][which].kicks = list;
    lua_settop(L, turns);
  }
}

static void read_spins(lua_State *L, LmPieceRules *rules) {
  LmSpinRule *rule = &rules->spins;
  int spins = push_table(L, 1, "spins", true);
  if (!spins) return;
  lua_getfield(L, spins, "immobile");
  rule->immobile = luaL_checkoption(L, -1, "none", lm_spin_names);
  if (lua_getfield(L, spins, "full_spin_kick") != LUA_TNIL) {
    rule->full_spin_kick = pop_int(L, "full_spin_kick", 1, LM_MAX_KICKS);
  }
  int corners = push_table(L, spins, "corners", true);
  rule->has_corners = corners;
  for (int state = 0; corners && state < rules->shape->count; state++) {
    lua_rawgeti(L, corners, state + 1);
    if (lm_check_offsets(L, corners + 1, "corners", rule->corners[state], 4) != 4) {
      luaL_error(L, "a mover needs four corners for each state");
    }
    lua_pop(L, 1);
  }
}

unsigned lm_check_moves(lua_State *L, int list) {
  if (!lua_istable(L, list)) luaL_error(L, "moves must be a list");
  unsigned moves = 0;
  for (int i = 1; lua_rawgeti(L, list, i) != LUA_TNIL; i++) {
    moves |= 1U << luaL_checkoption(L, -1, NULL, lm_move_names);
    lua_pop(L, 1);
  }
  lua_pop(L, 1);
  return moves;
}

static LmControls read_controls(lua_State *L) {
  unsigned far = 1 << LM_MOVE_FAR_LEFT | 1 << LM_MOVE_FAR_RIGHT;
  LmControls controls = {.moves = ((1 << LM_MOVE_COUNT) - 1) & ~far, .stride = 1};
  if (lua_getfield(L, 1, "moves") != LUA_TNIL) controls.moves = lm_check_moves(L, lua_gettop(L));
  if (lua_getfield(L, 1, "stride") != LUA_TNIL) {
    controls.stride = pop_int(L, "stride", 1, LM_MAX_WIDTH);
  }
  return controls;
}

int lm_l_mover(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTABLE);
  luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
  int width = read_int(L, 1, "width", LM_MIN_WIDTH, LM_MAX_WIDTH);
  int rows = read_int(L, 1, "rows", 1, LM_MAX_HEIGHT);
  lua_getfield(L, 1, "shape");
  LmPieceRules rules = {.shape = lm_check_object(L, lua_gettop(L), &lm_shape_class)};
  int entry = push_table(L, 1, "entry", false);
  rules.entry.state = read_int(L, entry, "state", 0, rules.shape->count - 1);
  rules.entry.x = read_int(L, entry, "x", -LM_MAX_POSITION, LM_MAX_POSITION);
  rules.entry.y = read_int(L, entry, "y", -LM_MAX_POSITION, LM_MAX_POSITION);
  LmKicks kicks[LM_MAX_STATES][LM_TURN_COUNT];
  read_turns(L, &rules, kicks);
  read_spins(L, &rules);
  LmControls controls = read_controls(L);
  LmScriptMover *made = lm_new_object(L, &lm_mover_class, sizeof *made);
  lm_mover_init(&made->mover, &rules, width, rows);
  made->controls = controls;
  made->flood_moves = 1 << LM_MOVE_LEFT | 1 << LM_MOVE_RIGHT | 1 << LM_MOVE_SOFT;
  for (int i = 0; i < LM_MAX_STATES * LM_TURN_COUNT; i++) {
    if (made->mover.turns[i].count) made->flood_moves |= 1U << i % LM_TURN_COUNT;
  }
  int type = lua_getfield(L, 1, "turn");
  if (type != LUA_TNIL && type != LUA_TFUNCTION) luaL_error(L, "a mover's turn must be a function");
  lua_setiuservalue(L, -2, 1);
  return 1;
}
