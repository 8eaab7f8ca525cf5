#include "sandbox/stdlib.h"

#include <lauxlib.h>
#include <lualib.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "sandbox/key_index.h"
#include "sandbox/ordered_keys.h"
#include "sandbox/portable_math.h"

enum { MAX_NESTED_COROUTINES = 50 };

/* Keys of the registry. */
static const char LABELS, COROUTINES;

/* The replacements that wrap a function of Lua's have it as their first upvalue. */
static int call_original(lua_State *L) {
  lua_pushvalue(L, lua_upvalueindex(1));
  lua_insert(L, 1);
  lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
  return lua_gettop(L);
}

/* Replaces a value whose text would vary: an object by a label in place of its address, and NaN,
 * whose sign depends on the processor, by a positive one. */
static void make_repeatable(lua_State *L, int arg) {
  int type = lua_type(L, arg);
  if (type == LUA_TNUMBER && isnan(lua_tonumber(L, arg))) {
    lua_pushnumber(L, NAN);
    lua_replace(L, arg);
  }
  if (type == LUA_TNIL || type == LUA_TBOOLEAN || type == LUA_TNUMBER || type == LUA_TSTRING)
    return;
  /* Lua's own lookup could find the metamethod gone, so it is called here. */
  if (luaL_callmeta(L, arg, "__tostring")) {
    if (!lua_isstring(L, -1)) luaL_error(L, "'__tostring' must return a string");
    lua_replace(L, arg);
    return;
  }
  lua_rawgetp(L, LUA_REGISTRYINDEX, &LABELS);
  lua_pushvalue(L, arg);
  if (lua_rawget(L, -2) == LUA_TNIL) {
    lua_rawgeti(L, -2, 0);
    lua_pushinteger(L, lua_tointeger(L, -1) + 1);
    lua_pushfstring(L, "%s: #%I", lua_typename(L, type), lua_tointeger(L, -1));
    lua_replace(L, -4);
    lua_rawseti(L, -4, 0);
    lua_pop(L, 1);
    lua_pushvalue(L, arg);
    lua_pushvalue(L, -2);
    lua_rawset(L, -4);
  }
  lua_replace(L, arg);
  lua_pop(L, 1);
}

static int l_tostring(lua_State *L) {
  luaL_checkany(L, 1);
  make_repeatable(L, 1);
  luaL_tolstring(L, 1, NULL);
  return 1;
}

static int l_format(lua_State *L) {
  size_t size;
  const char *at = luaL_checklstring(L, 1, &size), *end = at + size;
  for (int arg = 1; at < end && (at = memchr(at, '%', (size_t)(end - at))); at++) {
    at += 1 + strspn(at + 1, "-+ #0123456789.");
    if (*at == 'p') return luaL_error(L, "'%%p' is not available: addresses vary between runs");
    if (*at == '%' || ++arg > lua_gettop(L)) continue;
    if (*at == 's' || lua_type(L, arg) == LUA_TNUMBER) make_repeatable(L, arg);
  }
  /* Called in this frame, it names itself and the script's line in its errors. */
  return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

static int l_load_text(lua_State *L) {
  if (lua_gettop(L) < 3) lua_settop(L, 3);
  lua_pushliteral(L, "t");
  lua_replace(L, 3);
  return call_original(L);
}

#define UNARY(name)                                                                                \
  static int l_##name(lua_State *L) {                                                              \
    lua_pushnumber(L, lm_##name(luaL_checknumber(L, 1)));                                          \
    return 1;                                                                                      \
  }
UNARY(sin)
UNARY(cos)
UNARY(tan)
UNARY(asin)
UNARY(acos)
UNARY(exp)

static int l_atan(lua_State *L) {
  lua_pushnumber(L, lm_atan2(luaL_checknumber(L, 1), luaL_optnumber(L, 2, 1)));
  return 1;
}

static int l_log(lua_State *L) {
  double x = luaL_checknumber(L, 1);
  lua_pushnumber(L, lua_isnoneornil(L, 2) ? lm_log(x) : lm_log_base(x, luaL_checknumber(L, 2)));
  return 1;
}

typedef struct {
  lua_State *volatile *running;
  int depth;
  uintptr_t outermost_frame;
} Coroutines;

/* Unless it is patched, Lua 5.4.4 starts its count of nested C calls afresh in coroutine.close. */
static void check_c_stack(lua_State *L, Coroutines *coroutines) {
#ifdef LM_PINNED_LUA
  (void)L, (void)coroutines;
#else
  enum { MAX_BYTES = 1 << 20 };
  uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
  if (coroutines->depth == 0) coroutines->outermost_frame = frame;
  if (coroutines->outermost_frame > frame + MAX_BYTES) luaL_error(L, "C stack overflow");
#endif
}

/* Calls the original function, which runs `thread`. */
static int enter(lua_State *L, lua_State *thread) {
  lua_rawgetp(L, LUA_REGISTRYINDEX, &COROUTINES);
  Coroutines *coroutines = lua_touserdata(L, -1);
  if (coroutines->depth == MAX_NESTED_COROUTINES) luaL_error(L, "coroutines are nested too deep");
  check_c_stack(L, coroutines);
  lua_copy(L, lua_upvalueindex(1), -1);
  lua_insert(L, 1);
  coroutines->depth++;
  *coroutines->running = thread;
  int status = lua_pcall(L, lua_gettop(L) - 1, LUA_MULTRET, 0);
  *coroutines->running = L;
  coroutines->depth--;
  return status == LUA_OK ? lua_gettop(L) : lua_error(L);
}

static int l_resume_or_close(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTHREAD);
  return enter(L, lua_tothread(L, 1));
}

static int l_wrapped(lua_State *L) {
  return enter(L, lua_tothread(L, lua_upvalueindex(2)));
}

static int l_wrap(lua_State *L) {
  luaL_checktype(L, 1, LUA_TFUNCTION);
  call_original(L);
  lua_getupvalue(L, 1, 1); /* its coroutine */
  lua_pushcclosure(L, l_wrapped, 2);
  return 1;
}

typedef struct {
  const char *library, *name;
  lua_CFunction function; /* NULL removes it */
} Change;

static const Change changes[] = {
    {"_G", "collectgarbage", NULL},
    {"_G", "dofile", NULL},
    {"_G", "load", l_load_text},
    {"_G", "loadfile", NULL},
    {"_G", "next", lm_ordered_next},
    {"_G", "pairs", lm_ordered_pairs},
    {"_G", "print", NULL},
    {"_G", "tostring", l_tostring},
    {"_G", "warn", NULL},
    {"coroutine", "close", l_resume_or_close},
    {"coroutine", "resume", l_resume_or_close},
    {"coroutine", "wrap", l_wrap},
    {"math", "acos", l_acos},
    {"math", "asin", l_asin},
    {"math", "atan", l_atan},
    {"math", "cos", l_cos},
    {"math", "exp", l_exp},
    {"math", "log", l_log},
    {"math", "random", NULL},
    {"math", "randomseed", NULL},
    {"math", "sin", l_sin},
    {"math", "tan", l_tan},
    /* Some builds of Lua keep these from version 5.2. */
    {"math", "atan2", NULL},
    {"math", "cosh", NULL},
    {"math", "frexp", NULL},
    {"math", "ldexp", NULL},
    {"math", "log10", NULL},
    {"math", "pow", NULL},
    {"math", "sinh", NULL},
    {"math", "tanh", NULL},
    {"string", "dump", NULL},
    {"string", "format", l_format},
    {"table", "sort", lm_stable_sort},
};

static void apply(lua_State *L, const Change *change) {
  lua_getglobal(L, change->library);
  if (change->function) {
    lua_getfield(L, -1, change->name);
    lua_pushcclosure(L, change->function, 1);
  } else {
    lua_pushnil(L);
  }
  lua_setfield(L, -2, change->name);
  lua_pop(L, 1);
}

/* Lua finds a metamethod by the one interned copy of its name. Once that copy is misspelt, the name
 * in a script is another string, and an ordinary key. A check in `setmetatable` would not do: the
 * key can be added to the metatable afterwards. */
static void disown_metamethod(lua_State *L, const char *name) {
  char *interned = (char *)lua_pushstring(L, name);
  interned[0] = '\1';
  lua_pop(L, 1);
}

static void make_registry_entries(lua_State *L, lua_State *volatile *running) {
  lua_newtable(L);
  lua_newtable(L);
  lua_pushliteral(L, "k");
  lua_setfield(L, -2, "__mode");
  lua_setmetatable(L, -2);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &LABELS);
  lm_key_index_open(L);
  *(Coroutines *)lua_newuserdatauv(L, sizeof(Coroutines), 0) = (Coroutines){running, 0, 0};
  lua_rawsetp(L, LUA_REGISTRYINDEX, &COROUTINES);
}

void lm_open_stdlib(lua_State *L, lua_State *volatile *running) {
  static const luaL_Reg libraries[] = {
      {"_G", luaopen_base},       {"coroutine", luaopen_coroutine}, {"math", luaopen_math},
      {"string", luaopen_string}, {"table", luaopen_table},         {"utf8", luaopen_utf8},
  };
  for (size_t i = 0; i < sizeof libraries / sizeof *libraries; i++) {
    luaL_requiref(L, libraries[i].name, libraries[i].func, true);
    lua_pop(L, 1);
  }
  for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) apply(L, &changes[i]);
  make_registry_entries(L, running);
  /* Weak tables and finalizers would show a script when the collector runs. */
  disown_metamethod(L, "__mode");
  disown_metamethod(L, "__gc");
}
