#include "platform/window/input.h"

#include <string.h>

#include "platform/window/events.h"
#include "platform/window/keys.h"

/* The name under which each key went down. GLFW tracks only the keys that it has tokens for. */
static const char *held[LM_SCANCODES];

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
  (void)window;
  if (scancode < 0 || scancode >= LM_SCANCODES) return;
  bool down = action != GLFW_RELEASE, was_down = held[scancode] != NULL;
  if (!down && !was_down) return;
  const char *name = was_down ? held[scancode] : lm_key_name(key, scancode);
  const char *label = key == GLFW_KEY_UNKNOWN ? NULL : glfwGetKeyName(key, scancode);
  held[scancode] = down ? name : NULL;
  lm_events_push((LmEvent){
      .type = LM_EVENT_KEY,
      .name = name,
      .text = label ? strdup(label) : NULL,
      .modifiers = modifiers,
      .on = down,
      .repeated = down && was_down,
  });
}

static void on_text(GLFWwindow *window, unsigned code_point) {
  (void)window;
  lm_events_push((LmEvent){.type = LM_EVENT_TEXT, .number = (int)code_point});
}

/* Where the pointer was as of the last event, in screen coordinates. A click has no place of its
 * own, and glfwGetCursorPos tells where the pointer has got to since. */
static double pointer_x, pointer_y;

static double density = 1;

static void push_at_pointer(LmEvent event) {
  event.x = pointer_x * density;
  event.y = pointer_y * density;
  lm_events_push(event);
}

static void on_pointer(GLFWwindow *window, double x, double y) {
  (void)window;
  pointer_x = x;
  pointer_y = y;
  push_at_pointer((LmEvent){.type = LM_EVENT_POINTER});
}

static void on_button(GLFWwindow *window, int button, int action, int modifiers) {
  static const char *const names[] = {"left", "right", "middle"};
  (void)window;
  if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
  push_at_pointer((LmEvent){
      .type = LM_EVENT_BUTTON,
      .name = names[button],
      .modifiers = modifiers,
      .on = action == GLFW_PRESS,
  });
}

static void on_scroll(GLFWwindow *window, double x, double y) {
  (void)window;
  lm_events_push((LmEvent){.type = LM_EVENT_SCROLL, .x = x, .y = y});
}

/* X11 reports a loss of focus that the window never had, if it opens under the pointer. */
static void on_focus(GLFWwindow *window, int focused) {
  static bool had_focus;
  if (focused || had_focus) lm_events_push((LmEvent){.type = LM_EVENT_FOCUS, .on = focused});
  had_focus = focused;
  for (int scancode = 0; !focused && scancode < LM_SCANCODES; scancode++) {
    on_key(window, GLFW_KEY_UNKNOWN, scancode, GLFW_RELEASE, 0);
  }
}

static void on_drop(GLFWwindow *window, int count, const char **paths) {
  (void)window;
  for (int i = 0; i < count; i++) {
    lm_events_push((LmEvent){.type = LM_EVENT_DROP, .text = strdup(paths[i])});
  }
}

static void on_close(GLFWwindow *window) {
  (void)window;
  lm_events_push((LmEvent){.type = LM_EVENT_CLOSE});
}

void lm_input_find_pointer(GLFWwindow *window) {
  glfwGetCursorPos(window, &pointer_x, &pointer_y);
}

void lm_input_set_density(double pixels_a_point) {
  density = pixels_a_point;
}

void lm_input_listen(GLFWwindow *window) {
  glfwSetKeyCallback(window, on_key);
  glfwSetCharCallback(window, on_text);
  glfwSetCursorPosCallback(window, on_pointer);
  glfwSetMouseButtonCallback(window, on_button);
  glfwSetScrollCallback(window, on_scroll);
  glfwSetWindowFocusCallback(window, on_focus);
  glfwSetDropCallback(window, on_drop);
  glfwSetWindowCloseCallback(window, on_close);
}
