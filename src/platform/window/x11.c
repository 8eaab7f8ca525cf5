#include "platform/window/x11.h"

#include <stdlib.h>
#include <string.h>
#include <xcb/xcb.h>

#include "platform/window/glfw.h"

static xcb_connection_t *connection;
static xcb_get_keyboard_mapping_reply_t *layout;

static bool is_glfw_on_x11(void) {
#ifdef GLFW_PLATFORM_X11
  return glfwGetPlatform() == GLFW_PLATFORM_X11;
#else
  return strstr(glfwGetVersionString(), "X11") != NULL;
#endif
}

static void read_layout(void) {
  const xcb_setup_t *setup = xcb_get_setup(connection);
  uint8_t count = (uint8_t)(setup->max_keycode - setup->min_keycode + 1);
  free(layout);
  layout = xcb_get_keyboard_mapping_reply(
      connection, xcb_get_keyboard_mapping(connection, setup->min_keycode, count), NULL);
}

void lm_x11_open(void) {
  if (!is_glfw_on_x11()) return;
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

uint32_t lm_x11_keysym(int keycode) {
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
