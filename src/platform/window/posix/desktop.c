#include "platform/window/desktop.h"

#include <malloc.h>
#include <string.h>

#include "platform/window/glfw.h"
#include "platform/window/posix/wayland.h"
#include "platform/window/posix/x11.h"

/* GLFW 3.4 chooses its platform as it starts, and may be loaded by a program built for 3.3. */
#ifndef GLFW_PLATFORM_X11
#define GLFW_PLATFORM 0x00050003
#define GLFW_PLATFORM_X11 0x00060004
#define GLFW_WAYLAND_APP_ID 0x00026001
int glfwGetPlatform(void);
#endif
#pragma weak glfwGetPlatform

static bool is_glfw_on_x11(void) {
  if (glfwGetPlatform) return glfwGetPlatform() == GLFW_PLATFORM_X11;
  return strstr(glfwGetVersionString(), "X11") != NULL;
}

/* With one heap for all threads, and snapshots kept out of it, the window takes 7 MB less. */
static void share_heap(void) {
#ifdef M_ARENA_MAX
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_MMAP_THRESHOLD, 256 << 10);
#endif
}

const char *lm_desktop_prepare(void) {
  share_heap();
  /* GLFW 3.4 crashes as it starts under a compositor that has no seat. */
  int major, minor;
  glfwGetVersion(&major, &minor, NULL);
  if (major != 3 || minor != 4 || !lm_wayland_lacks_seat()) return NULL;
  glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
  return "GLFW 3.4 needs Xwayland on a Wayland desktop that has no keyboard or pointer";
}

void lm_desktop_open(void) {
  if (is_glfw_on_x11()) lm_x11_open();
  /* By this name a compositor finds the icon. */
  if (glfwGetPlatform) glfwWindowHintString(GLFW_WAYLAND_APP_ID, "luamino");
}

void lm_desktop_close(void) {
  lm_x11_close();
}

int lm_desktop_remapped_key(int scancode) {
  return lm_x11_remapped_key(scancode);
}

/* X11's codes are Linux's plus 8. Wayland's are Linux's. */
int lm_desktop_key_code(int scancode) {
  return lm_x11_is_open() ? scancode - 8 : scancode;
}

/* Under Wayland, GLFW crashes if it is asked before a keyboard has come. */
bool lm_desktop_has_layout(bool is_focused) {
  static bool was_focused;
  was_focused = was_focused || is_focused;
  return was_focused || is_glfw_on_x11();
}

/* Wayland gives no frames to a window that cannot be seen, and GLFW does not say when that is. */
bool lm_desktop_stalls_hidden_window(void) {
  return !is_glfw_on_x11();
}
