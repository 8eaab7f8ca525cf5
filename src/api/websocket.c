/* luamino.websocket; see scripts/types/websocket.lua. */
#include "platform/net/websocket.h"

#include <limits.h>
#include <string.h>

#include "api/object.h"

static const LmClass socket_class;

static int l_send(lua_State *L) {
  LmWebSocket **socket = lm_check_object(L, 1, &socket_class);
  size_t size;
  const char *bytes = luaL_checklstring(L, 2, &size);
  if (*socket) lm_websocket_send(*socket, bytes, size);
  return 0;
}

static int l_receive(lua_State *L) {
  LmWebSocket **socket = lm_check_object(L, 1, &socket_class);
  int milliseconds = lm_opt_int(L, 2, 0, INT_MAX, 0);
  if (!*socket) return lm_push_failure(L, "closed");
  const char *bytes;
  size_t size;
  LmWebSocketNews news = lm_websocket_receive(*socket, milliseconds, &bytes, &size);
  lua_pushnil(L);
  if (news == LM_WEBSOCKET_NOTHING) return 1;
  lua_pushlstring(L, bytes, size);
  return news == LM_WEBSOCKET_MESSAGE ? 1 : 2;
}

static int l_close(lua_State *L) {
  LmWebSocket **socket = lm_check_object(L, 1, &socket_class);
  if (*socket) lm_websocket_close(*socket);
  *socket = NULL;
  return 0;
}

static const luaL_Reg methods[] = {
    {"send", l_send},  {"receive", l_receive}, {"close", l_close},
    {"__gc", l_close}, {"__close", l_close},   {NULL, NULL},
};
static const LmClass socket_class = {"websocket", methods};

static int l_connect(lua_State *L) {
  size_t size;
  const char *url = luaL_checklstring(L, 1, &size), *cause;
  LmWebSocket **socket = lm_new_object(L, &socket_class, sizeof(LmWebSocket *));
  *socket = lm_websocket_connect(strlen(url) == size ? url : "", &cause);
  return *socket ? 1 : lm_push_failure(L, cause);
}

int lm_open_websocket(lua_State *L) {
  static const luaL_Reg functions[] = {{"connect", l_connect}, {NULL, NULL}};
  luaL_newlib(L, functions);
  lm_set_integer(L, "MAX_MESSAGE", LM_WEBSOCKET_MAX_MESSAGE);
  return 1;
}
