/* luamino.window; see scripts/types/window.lua. */
#include <stdlib.h>

#include "api/object.h"
#include "platform/window/clipboard.h"
#include "platform/window/events.h"
#include "platform/window/glfw.h"
#include "platform/window/keys.h"
#include "platform/window/window.h"
#include "sandbox/c_locale.h"

typedef struct {
  lua_State *L;
  int function, status;
} Call;

/* The main thread is inside l_run all the while, so the state has one user at a time. */
static void make_call(void *argument) {
  Call *call = argument;
  if (lua_isnil(call->L, call->function)) return;
  lua_pushvalue(call->L, call->function);
  call->status = lua_pcall(call->L, 0, 0, 0);
}

/* GLFW sets the process's locale as it starts. */
static void make_call_meanwhile(void *argument) {
  void *locale = lm_c_locale_enter();
  make_call(argument);
  lm_c_locale_leave(locale);
}

static int l_run(lua_State *L) {
  const char *title = luaL_checkstring(L, 1);
  int width = lm_check_int(L, 2, 1, 16384), height = lm_check_int(L, 3, 1, 16384);
  luaL_checktype(L, 4, LUA_TFUNCTION);
  lua_settop(L, 5);
  Call call = {L, 4, LUA_OK}, meanwhile = {L, 5, LUA_OK};
  const char *failure = lm_window_run(
      title, width, height, (LmJob){make_call_meanwhile, &meanwhile}, (LmJob){make_call, &call});
  lm_clipboard_cancel();
  if (call.status != LUA_OK) return lua_error(L);
  lua_pushboolean(L, !failure);
  lua_pushstring(L, failure);
  return 2;
}

static void set_number(lua_State *L, const char *name, double value) {
  lua_pushnumber(L, value);
  lua_setfield(L, -2, name);
}

static void set_press(lua_State *L, const LmEvent *event) {
  lm_set_boolean(L, "down", event->on);
  lm_set_boolean(L, "shift", event->modifiers & GLFW_MOD_SHIFT);
  lm_set_boolean(L, "ctrl", event->modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER));
  lm_set_boolean(L, "alt", event->modifiers & GLFW_MOD_ALT);
}

static void set_place(lua_State *L, const LmEvent *event) {
  set_number(L, "x", event->x);
  set_number(L, "y", event->y);
}

static void set_details(lua_State *L, const LmEvent *event) {
  switch (event->type) {
  case LM_EVENT_KEY:
    lm_set_string(L, "key", event->name);
    lm_set_string(L, "label", event->text);
    lm_set_boolean(L, "repeated", event->repeated);
    set_press(L, event);
    break;
  case LM_EVENT_TEXT:
    lua_pushfstring(L, "%U", (long)event->number);
    lua_setfield(L, -2, "text");
    break;
  case LM_EVENT_BUTTON:
    lm_set_string(L, "button", event->name);
    set_press(L, event);
    set_place(L, event);
    break;
  case LM_EVENT_POINTER: set_place(L, event); break;
  case LM_EVENT_SCROLL: set_number(L, "amount", event->y); break;
  case LM_EVENT_FOCUS: lm_set_boolean(L, "focused", event->on); break;
  case LM_EVENT_DROP: lm_set_string(L, "path", event->text); break;
  case LM_EVENT_PAD:
    lm_set_integer(L, "pad", event->number);
    lm_set_string(L, "control", event->name);
    set_number(L, "value", event->x);
    break;
  case LM_EVENT_PAD_LINK:
    lm_set_integer(L, "pad", event->number);
    lm_set_boolean(L, "connected", event->on);
    lm_set_string(L, "name", event->text);
    lm_set_string(L, "guid", event->guid);
    lm_set_boolean(L, "mapped", event->mapped);
    break;
  case LM_EVENT_JOYSTICK:
    lm_set_integer(L, "pad", event->number);
    lm_set_string(L, "kind", event->name);
    lm_set_integer(L, "index", event->index);
    set_number(L, "value", event->x);
    break;
  case LM_EVENT_REFRESH:
  case LM_EVENT_CLOSE: break;
  }
}

static int l_poll(lua_State *L) {
  static const char *const types[] = {"key",    "text",  "pointer",  "button",
                                      "scroll", "focus", "refresh",  "drop",
                                      "close",  "pad",   "pad_link", "joystick"};
  LmEvent event;
  if (!lm_events_take(&event)) return 0;
  lua_createtable(L, 0, 8);
  lm_set_string(L, "type", types[event.type]);
  lm_set_integer(L, "at", event.at);
  set_details(L, &event);
  free(event.text);
  return 1;
}

static int l_wait(lua_State *L) {
  lua_pushboolean(L, lm_events_wait(lm_check_range(L, 1, 0, LUA_MAXINTEGER / 2)));
  return 1;
}

static int l_metrics(lua_State *L) {
  LmMetrics metrics = lm_window_metrics();
  lua_pushinteger(L, metrics.width);
  lua_pushinteger(L, metrics.height);
  lua_pushnumber(L, metrics.content_scale);
  lua_pushinteger(L, metrics.refresh_rate);
  return 4;
}

static int l_present(lua_State *L) {
  lua_pushinteger(L, lm_window_present());
  return 1;
}

static int l_set_vsync(lua_State *L) {
  lua_pushboolean(L, lm_window_set_vsync(lua_toboolean(L, 1)));
  return 1;
}

static int l_set_fullscreen(lua_State *L) {
  lm_window_set_fullscreen(lua_toboolean(L, 1));
  return 0;
}

static int l_set_pointer_shown(lua_State *L) {
  lm_window_set_pointer_shown(lua_toboolean(L, 1));
  return 0;
}

static int l_set_clipboard(lua_State *L) {
  lm_window_set_clipboard(luaL_checkstring(L, 1));
  return 0;
}

static int push_and_free(lua_State *L, char *text) {
  lua_pushstring(L, text);
  free(text);
  return 1;
}

static int l_clipboard(lua_State *L) {
  char *text = NULL;
  LmClipboardStatus status = lm_clipboard_read(&text);
  push_and_free(L, text);
  if (status == LM_CLIPBOARD_READ) return 1;
  lua_pushstring(L, status == LM_CLIPBOARD_WAITING ? "waiting" : "too_large");
  return 2;
}

static int l_cancel_clipboard(lua_State *L) {
  (void)L;
  lm_clipboard_cancel();
  return 0;
}

static int l_key_label(lua_State *L) {
  return push_and_free(L, lm_window_key_label(lm_key_find(luaL_checkstring(L, 1))));
}

int lm_open_window(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"run", l_run},
      {"poll", l_poll},
      {"wait", l_wait},
      {"metrics", l_metrics},
      {"present", l_present},
      {"set_vsync", l_set_vsync},
      {"set_fullscreen", l_set_fullscreen},
      {"set_pointer_shown", l_set_pointer_shown},
      {"set_clipboard", l_set_clipboard},
      {"clipboard", l_clipboard},
      {"cancel_clipboard", l_cancel_clipboard},
      {"key_label", l_key_label},
      {NULL, NULL},
  };
  luaL_newlib(L, functions);
  return 1;
}
