#include "platform/window/posix/x11.h"

#include <X11/keysym.h>
#include <stdlib.h>
#include <xcb/xcb.h>

#include "platform/window/glfw.h"

// clang-format off
/* A key that the system has made into one of these is that key, wherever it lies. */
static const struct {
  uint32_t keysym;
  int key;
} remappings[] = {
    {XK_Escape, GLFW_KEY_ESCAPE}, {XK_Caps_Lock, GLFW_KEY_CAPS_LOCK}, {XK_Tab, GLFW_KEY_TAB},
    {XK_Return, GLFW_KEY_ENTER}, {XK_BackSpace, GLFW_KEY_BACKSPACE}, {XK_Delete, GLFW_KEY_DELETE},
    {XK_Shift_L, GLFW_KEY_LEFT_SHIFT}, {XK_Shift_R, GLFW_KEY_RIGHT_SHIFT},
    {XK_Control_L, GLFW_KEY_LEFT_CONTROL}, {XK_Control_R, GLFW_KEY_RIGHT_CONTROL},
    {XK_Alt_L, GLFW_KEY_LEFT_ALT}, {XK_Alt_R, GLFW_KEY_RIGHT_ALT},
    {XK_Super_L, GLFW_KEY_LEFT_SUPER}, {XK_Super_R, GLFW_KEY_RIGHT_SUPER},
};
// clang-format on

static xcb_connection_t *connection;
static xcb_get_keyboard_mapping_reply_t *layout;

static void read_layout(void) {
  const xcb_setup_t *setup = xcb_get_setup(connection);
  uint8_t count = (uint8_t)(setup->max_keycode - setup->min_keycode + 1);
  free(layout);
  layout = xcb_get_keyboard_mapping_reply(
      connection, xcb_get_keyboard_mapping(connection, setup->min_keycode, count), NULL);
}

void lm_x11_open(void) {
  connection = xcb_connect(NULL, NULL);
  if (xcb_connection_has_error(connection)) {
    lm_x11_close();
  } else {
    read_layout();
  }
}

void lm_x11_close(void) {
  if (connection) xcb_disconnect(connection);
  free(layout);
  connection = NULL;
  layout = NULL;
}

bool lm_x11_is_open(void) {
  return connection != NULL;
}

/* The keysym that a key has with no modifier, or 0. */
static uint32_t keysym_of(int keycode) {
  if (!layout) return 0;
  /* The only event that comes unasked says that the layout has changed. */
  bool has_changed = false;
  for (xcb_generic_event_t *event; (event = xcb_poll_for_event(connection)); free(event)) {
    has_changed = true;
  }
  if (has_changed) read_layout();
  if (!layout) return 0;
  int at = (keycode - xcb_get_setup(connection)->min_keycode) * layout->keysyms_per_keycode;
  bool is_listed = at >= 0 && at < xcb_get_keyboard_mapping_keysyms_length(layout);
  return is_listed ? xcb_get_keyboard_mapping_keysyms(layout)[at] : 0;
}

int lm_x11_remapped_key(int scancode) {
  uint32_t keysym = keysym_of(scancode);
  for (size_t i = 0; i < sizeof remappings / sizeof *remappings; i++) {
    if (remappings[i].keysym == keysym) return remappings[i].key;
  }
  return GLFW_KEY_UNKNOWN;
}
