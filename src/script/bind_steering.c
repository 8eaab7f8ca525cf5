#include "script/bind_steering.h"

#include <stdio.h>
#include <string.h>

#include "core/steering.h"
#include "script/bind_core.h"

/* Its user values keep what it points to: a list of objects, and the lock timer. */
typedef struct {
  LmSteering steering;
  char actions[LM_STEER_KEYS][16];
  bool was_held[LM_STEER_KEYS]; /* when it was engaged */
} Steering;

static const LmClass steering_class;

/* The registry's key for the one that is engaged. */
static const char ENGAGED;

/* Pops an object, and keeps it alive in the list at index `kept`. */
static void *keep(lua_State *L, const LmClass *type, int kept) {
  void *object = lm_check_object(L, -1, type);
  lua_rawseti(L, kept, (lua_Integer)lua_rawlen(L, kept) + 1);
  return object;
}

static int l_steering(lua_State *L) {
  enum { BOARD = 1, REPEAT, SHAPE, TURNS, KICKS, STRIDE, ACTIONS, SELF, KEPT };
  lua_settop(L, ACTIONS);
  Steering *self = lm_new_object(L, &steering_class, sizeof *self);
  LmSteering *steering = &self->steering;
  lua_newtable(L);
  lua_pushvalue(L, BOARD);
  steering->board = keep(L, &lm_board_class, KEPT);
  lua_pushvalue(L, REPEAT);
  steering->repeat = keep(L, &lm_auto_repeat_class, KEPT);
  lua_pushvalue(L, SHAPE);
  steering->shape = keep(L, &lm_shape_class, KEPT);
  steering->stride = lm_check_int(L, STRIDE, 1, LM_MAX_WIDTH);
  for (int key = 0; key < LM_STEER_KEYS; key++, lua_settop(L, KEPT)) {
    lua_geti(L, ACTIONS, key + 1);
    snprintf(self->actions[key], sizeof self->actions[key], "%s", luaL_checkstring(L, -1));
  }
  for (int i = 0; i < steering->shape->count * LM_STEER_TURNS; i++, lua_settop(L, KEPT)) {
    int from = i / LM_STEER_TURNS, turn = i % LM_STEER_TURNS;
    lua_geti(L, TURNS, from);
    if (lua_getfield(L, -1, self->actions[LM_STEER_FIRST_TURN + turn]) == LUA_TNIL) continue;
    int to = lm_check_int(L, -1, 0, steering->shape->count - 1);
    lua_geti(L, KICKS, from);
    lua_geti(L, -1, to);
    steering->turns[from][turn] = (LmSteerTurn){to, keep(L, &lm_kicks_class, KEPT)};
  }
  lua_setiuservalue(L, SELF, 1);
  return 1;
}

static int l_engage(lua_State *L) {
  enum { SELF = 1, DOWN, STATE, X, Y, UNTIL, DELAY, KEEP_CHARGE, LOCK, LOCK_DELAY, LOCK_DUE };
  Steering *self = lm_check_object(L, SELF, &steering_class);
  LmSteering *steering = &self->steering;
  steering->state = lm_check_int(L, STATE, 0, steering->shape->count - 1);
  steering->x = lm_check_position(L, X);
  steering->y = lm_check_position(L, Y);
  steering->until = lm_check_range(L, UNTIL, 0, LM_NEVER);
  steering->delay = lm_check_range(L, DELAY, 0, LM_NEVER);
  steering->keep_charge = lua_toboolean(L, KEEP_CHARGE);
  steering->lock = NULL;
  steering->lock_due = LM_NEVER;
  if (!lua_isnoneornil(L, LOCK)) {
    steering->lock_delay = lm_check_range(L, LOCK_DELAY, 0, LM_NEVER);
    steering->lock_due = lm_check_range(L, LOCK_DUE, 0, LM_NEVER);
    steering->lock = lm_check_object(L, LOCK, &lm_lock_timer_class);
    lua_pushvalue(L, LOCK);
    lua_setiuservalue(L, SELF, 2);
  }
  steering->presses = 0;
  steering->moved_by = steering->kick = -1;
  for (int key = 0; key < LM_STEER_KEYS; key++) {
    lua_getfield(L, DOWN, self->actions[key]);
    steering->held[key] = self->was_held[key] = lua_toboolean(L, -1);
  }
  lua_settop(L, SELF);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &ENGAGED);
  return 0;
}

static int l_disengage(lua_State *L) {
  const Steering *self = lm_check_object(L, 1, &steering_class);
  const LmSteering *steering = &self->steering;
  for (int key = 0; key < LM_STEER_KEYS; key++) {
    if (steering->held[key] == self->was_held[key]) continue;
    lua_pushboolean(L, steering->held[key]);
    lua_setfield(L, 2, self->actions[key]);
  }
  lua_pushboolean(L, false);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &ENGAGED);
  lua_pushinteger(L, steering->state);
  lua_pushinteger(L, steering->x);
  lua_pushinteger(L, steering->y);
  lua_pushinteger(L, steering->repeat->direction);
  lua_pushinteger(L, steering->repeat->due);
  lua_pushinteger(L, steering->presses);
  lua_pushinteger(L, steering->moved_by + 1);
  lua_pushinteger(L, steering->kick + 1);
  lua_pushinteger(L, steering->lock_due);
  return 9;
}

static const LmClass steering_class = {
    "Steering",
    (const luaL_Reg[]){{"engage", l_engage}, {"disengage", l_disengage}, {NULL, NULL}},
};

void lm_bind_steering(lua_State *L) {
  lua_pushcfunction(L, l_steering);
  lua_setfield(L, -2, "steering");
}

static bool steer(Steering *self, LmTime time, const char *action, bool down) {
  for (int key = 0; action && time >= 0 && key < LM_STEER_KEYS; key++) {
    if (action[0] != self->actions[key][0] || strcmp(action, self->actions[key]) != 0) continue;
    return lm_steer(&self->steering, time, (LmSteerKey)key, down);
  }
  return false;
}

lua_Integer lm_steer_inputs(lua_State *rules, lua_State *host, int list, lua_Integer at) {
  bool engaged = lua_rawgetp(rules, LUA_REGISTRYINDEX, &ENGAGED) == LUA_TUSERDATA;
  Steering *self = engaged ? lm_check_object(rules, -1, &steering_class) : NULL;
  lua_pop(rules, 1);
  for (int top = lua_gettop(host); self; at += 3) {
    lua_rawgeti(host, list, at);
    lua_rawgeti(host, list, at + 1);
    lua_rawgeti(host, list, at + 2);
    bool taken = steer(self, lua_tointeger(host, top + 1), lua_tostring(host, top + 2),
                       lua_toboolean(host, top + 3));
    lua_settop(host, top);
    if (!taken) break;
  }
  return at;
}
