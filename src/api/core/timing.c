#include "api/core/timing.h"

#include <limits.h>
#include <math.h>

#include "api/core/geometry_args.h"
#include "luamino/timing.h"

static const LmClass clock_class, gravity_class, auto_repeat_class, lock_timer_class;

static LmTime check_time(lua_State *L, int arg) {
  return lm_check_range(L, arg, -LM_NEVER, LM_NEVER);
}

static LmTime check_delay(lua_State *L, int arg) {
  return lm_check_range(L, arg, 0, LM_NEVER);
}

static int return_time(lua_State *L, LmTime time) {
  lua_pushinteger(L, time);
  return 1;
}

static int l_clock(lua_State *L) {
  double rate = round(luaL_checknumber(L, 1) * LM_CLOCK_RATE_UNIT);
  luaL_argcheck(L, rate >= 1 && rate <= LM_CLOCK_MAX_RATE, 1, "not a possible frame rate");
  LmTime real = check_time(L, 2), now = check_time(L, 3);
  lm_clock_start(lm_new_object(L, &clock_class, sizeof(LmClock)), (int64_t)rate, real, now);
  return 1;
}

static int l_clock_read(lua_State *L) {
  LmClock *clock = lm_check_object(L, 1, &clock_class);
  return return_time(L, lm_clock_read(clock, check_time(L, 2)));
}

static int l_clock_time_of(lua_State *L) {
  const LmClock *clock = lm_check_object(L, 1, &clock_class);
  return return_time(L, lm_clock_time_of(clock, check_time(L, 2)));
}

static const LmClass clock_class = {
    "Clock",
    (const luaL_Reg[]){{"read", l_clock_read}, {"time_of", l_clock_time_of}, {NULL, NULL}},
};

static int l_auto_repeat(lua_State *L) {
  lm_auto_repeat_init(lm_new_object(L, &auto_repeat_class, sizeof(LmAutoRepeat)));
  return 1;
}

static int check_side(lua_State *L, int arg) {
  lua_Integer direction = luaL_checkinteger(L, arg);
  luaL_argcheck(L, direction == -1 || direction == 1, arg, "a direction is -1 or 1");
  return (int)direction;
}

static int l_repeat_press(lua_State *L) {
  LmAutoRepeat *repeat = lm_check_object(L, 1, &auto_repeat_class);
  lm_auto_repeat_press(repeat, check_side(L, 2), check_time(L, 3), check_delay(L, 4));
  return return_time(L, repeat->due);
}

static int l_repeat_release(lua_State *L) {
  LmAutoRepeat *repeat = lm_check_object(L, 1, &auto_repeat_class);
  lm_auto_repeat_release(repeat, check_side(L, 2), check_time(L, 3), check_delay(L, 4),
                         lua_toboolean(L, 5));
  lua_pushinteger(L, repeat->due);
  lua_pushinteger(L, repeat->direction);
  return 2;
}

static int l_repeat_fire(lua_State *L) {
  LmAutoRepeat *repeat = lm_check_object(L, 1, &auto_repeat_class);
  lm_auto_repeat_fire(repeat, check_time(L, 2), check_delay(L, 3));
  return return_time(L, repeat->due);
}

static int l_repeat_cut(lua_State *L) {
  LmAutoRepeat *repeat = lm_check_object(L, 1, &auto_repeat_class);
  lm_auto_repeat_cut(repeat, check_time(L, 2), check_delay(L, 3));
  return return_time(L, repeat->due);
}

static const LmClass auto_repeat_class = {
    "AutoRepeat",
    (const luaL_Reg[]){
        {"press", l_repeat_press},
        {"release", l_repeat_release},
        {"fire", l_repeat_fire},
        {"cut", l_repeat_cut},
        {NULL, NULL},
    },
};

static int l_gravity(lua_State *L) {
  lm_new_object(L, &gravity_class, sizeof(LmGravity));
  return 1;
}

/* Rounded up, so that 1/48 of a row a frame makes a row in 48 frames and not a moment later. */
static int64_t check_speed(lua_State *L, int arg) {
  double speed = ceil(luaL_checknumber(L, arg) * LM_ROW);
  luaL_argcheck(L, speed >= 0 && speed <= LM_MAX_SPEED, arg, "not from 0 to 1024 rows a frame");
  return (int64_t)speed;
}

static int l_gravity_start(lua_State *L) {
  LmGravity *gravity = lm_check_object(L, 1, &gravity_class);
  lm_gravity_start(gravity, check_time(L, 2), check_speed(L, 3));
  return return_time(L, lm_gravity_due(gravity));
}

static int l_gravity_set_speed(lua_State *L) {
  LmGravity *gravity = lm_check_object(L, 1, &gravity_class);
  lm_gravity_set_speed(gravity, check_time(L, 2), check_speed(L, 3));
  return return_time(L, lm_gravity_due(gravity));
}

static int l_gravity_take(lua_State *L) {
  LmGravity *gravity = lm_check_object(L, 1, &gravity_class);
  lua_pushinteger(L, lm_gravity_take(gravity, check_time(L, 2)));
  lua_pushinteger(L, lm_gravity_due(gravity));
  return 2;
}

static const LmClass gravity_class = {
    "Gravity",
    (const luaL_Reg[]){
        {"start", l_gravity_start},
        {"set_speed", l_gravity_set_speed},
        {"take", l_gravity_take},
        {NULL, NULL},
    },
};

static int l_lock_timer(lua_State *L) {
  lm_lock_timer_start(lm_new_object(L, &lock_timer_class, sizeof(LmLockTimer)), LM_RESET_NONE, 0);
  return 1;
}

static int l_lock_start(lua_State *L) {
  static const char *const resets[] = {
      [LM_RESET_NONE] = "none", [LM_RESET_STEP] = "step", [LM_RESET_MOVE] = "move", NULL};
  LmLockTimer *lock = lm_check_object(L, 1, &lock_timer_class);
  lm_lock_timer_start(lock, (LmLockReset)luaL_checkoption(L, 2, NULL, resets),
                      lm_opt_int(L, 3, 0, INT_MAX, 0));
  return 0;
}

static int l_lock_update(lua_State *L) {
  LmLockTimer *lock = lm_check_object(L, 1, &lock_timer_class);
  return return_time(L, lm_lock_timer_update(lock, check_time(L, 2), check_delay(L, 3),
                                             lm_check_position(L, 4), lua_toboolean(L, 5),
                                             lm_check_int(L, 6, 0, INT_MAX)));
}

static const LmClass lock_timer_class = {
    "LockTimer",
    (const luaL_Reg[]){{"start", l_lock_start}, {"update", l_lock_update}, {NULL, NULL}},
};

void lm_bind_timing(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"clock", l_clock},     {"auto_repeat", l_auto_repeat},
      {"gravity", l_gravity}, {"lock_timer", l_lock_timer},
      {NULL, NULL},
  };
  luaL_setfuncs(L, functions, 0);
  lm_set_integer(L, "FRAME", LM_FRAME);
  lm_set_integer(L, "NEVER", LM_NEVER);
}
