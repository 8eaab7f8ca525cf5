/* luamino.hub; see scripts/types/hub.lua. */
#include "platform/net/hub.h"

#include <limits.h>
#include <string.h>

#include "api/object.h"

static const LmClass hub_class;

static LmHub *check_hub(lua_State *L) {
  LmHub **hub = lm_check_object(L, 1, &hub_class);
  luaL_argcheck(L, *hub, 1, "the hub is closed");
  return *hub;
}

static LmHubId check_id(lua_State *L) {
  return (LmHubId)luaL_checkinteger(L, 2);
}

static int l_port(lua_State *L) {
  lua_pushinteger(L, lm_hub_port(check_hub(L)));
  return 1;
}

static int l_connect(lua_State *L) {
  LmHubId id = lm_hub_connect(check_hub(L), luaL_checkstring(L, 2), lm_check_int(L, 3, 1, 65535),
                              luaL_checkstring(L, 4), false);
  if (id == 0) return lm_push_failure(L, "the hub is full");
  lua_pushinteger(L, (lua_Integer)id);
  return 1;
}

static int l_wait(lua_State *L) {
  lm_hub_wait(check_hub(L), lm_check_int(L, 2, 0, INT_MAX));
  return 0;
}

static void push_request(lua_State *L, const LmHubEvent *event) {
  static const char *const names[] = {LM_HUB_FIELDS};
  lua_newtable(L);
  for (size_t i = 0, at = 0; at < event->size; i++, at += strlen(event->bytes + at) + 1) {
    if (event->bytes[at]) lm_set_string(L, names[i], event->bytes + at);
  }
}

static int l_next(lua_State *L) {
  static const char *const kinds[] = {"accept", "request", "open", "message", "overflow", "close"};
  const LmHubEvent *event = lm_hub_next(check_hub(L));
  if (!event) return 0;
  lua_pushstring(L, kinds[event->kind]);
  lua_pushinteger(L, (lua_Integer)event->id);
  if (event->kind == LM_HUB_REQUEST || event->kind == LM_HUB_OPEN) {
    push_request(L, event);
  } else {
    lua_pushlstring(L, event->bytes, event->size);
  }
  return 3;
}

static int l_send(lua_State *L) {
  size_t size;
  const char *bytes = luaL_checklstring(L, 3, &size);
  lm_hub_send(check_hub(L), check_id(L), bytes, size);
  return 0;
}

static int l_respond(lua_State *L) {
  size_t size;
  const char *bytes = luaL_checklstring(L, 3, &size);
  lm_hub_respond(check_hub(L), check_id(L), bytes, size, luaL_optstring(L, 4, NULL));
  return 0;
}

static int l_close(lua_State *L) {
  lm_hub_close(check_hub(L), check_id(L), luaL_optstring(L, 3, ""));
  return 0;
}

static int l_drop(lua_State *L) {
  lm_hub_drop(check_hub(L), check_id(L), luaL_optstring(L, 3, ""));
  return 0;
}

static int l_free(lua_State *L) {
  LmHub **hub = lm_check_object(L, 1, &hub_class);
  if (*hub) lm_hub_free(*hub);
  *hub = NULL;
  return 0;
}

static const luaL_Reg methods[] = {
    {"port", l_port}, {"connect", l_connect}, {"wait", l_wait},    {"next", l_next},
    {"send", l_send}, {"respond", l_respond}, {"close", l_close},  {"drop", l_drop},
    {"free", l_free}, {"__gc", l_free},       {"__close", l_free}, {NULL, NULL},
};
static const LmClass hub_class = {"hub", methods};

static int option(lua_State *L, const char *name, int low, int high) {
  lua_getfield(L, 1, name);
  lua_Integer value = lua_tointeger(L, -1);
  lua_pop(L, 1);
  if (value < low || value > high) luaL_error(L, "%s is not from %d to %d", name, low, high);
  return (int)value;
}

static int l_open(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTABLE);
  lua_getfield(L, 1, "host");
  LmHubOptions options = {
      .host = lua_tostring(L, -1),
      .port = option(L, "port", 0, 65535),
      .max_connections = option(L, "max_connections", 1, 1 << 20),
      .max_message = (size_t)option(L, "max_message", 1, INT_MAX),
      .max_queue = (size_t)option(L, "max_queue", 1, INT_MAX),
      .max_buffered = (size_t)option(L, "max_buffered", 1, INT_MAX),
  };
  char cause[LM_HUB_MAX_CAUSE];
  LmHub **hub = lm_new_object(L, &hub_class, sizeof(LmHub *));
  *hub = lm_hub_open(&options, cause);
  return *hub ? 1 : lm_push_failure(L, cause);
}

int lm_open_hub(lua_State *L) {
  static const luaL_Reg functions[] = {{"open", l_open}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
