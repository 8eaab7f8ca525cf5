#include <math.h>
#include <string.h>

#include "platform/window/events.h"
#include "platform/window/input.h"

/* In GLFW's order. */
static const char *const buttons[] = {
    "a",          "b",         "x",        "y",          "left_bumper", "right_bumper",
    "back",       "start",     "guide",    "left_thumb", "right_thumb", "dpad_up",
    "dpad_right", "dpad_down", "dpad_left"};
static const char *const axes[] = {"left_x",  "left_y",       "right_x",
                                   "right_y", "left_trigger", "right_trigger"};

/* A stick at rest jitters by less than this. */
static const float JITTER = 0.02F;

static struct {
  bool linked;
  GLFWgamepadstate state;
} pads[GLFW_JOYSTICK_LAST + 1];

static void push_control(int pad, const char *name, double value) {
  lm_events_push((LmEvent){.type = LM_EVENT_PAD, .number = pad + 1, .name = name, .x = value});
}

static void push_changes(int pad, const GLFWgamepadstate *now) {
  GLFWgamepadstate *known = &pads[pad].state;
  /* Backwards, so that of a diagonal the sideways half comes before up; see ui/gamepad.lua. */
  for (int i = GLFW_GAMEPAD_BUTTON_LAST; i >= 0; i--) {
    if (now->buttons[i] != known->buttons[i]) push_control(pad, buttons[i], now->buttons[i]);
    known->buttons[i] = now->buttons[i];
  }
  for (int i = 0; i <= GLFW_GAMEPAD_AXIS_LAST; i++) {
    float value = i >= GLFW_GAMEPAD_AXIS_LEFT_TRIGGER ? (now->axes[i] + 1) / 2 : now->axes[i];
    if (fabsf(value - known->axes[i]) < JITTER) continue;
    push_control(pad, axes[i], value);
    known->axes[i] = value;
  }
}

static void push_link(int pad, bool linked) {
  const char *name = linked ? glfwGetGamepadName(pad) : NULL;
  pads[pad].linked = linked;
  pads[pad].state = (GLFWgamepadstate){0};
  lm_events_push((LmEvent){
      .type = LM_EVENT_PAD_LINK,
      .number = pad + 1,
      .on = linked,
      .text = name ? strdup(name) : NULL,
  });
}

bool lm_gamepads_poll(void) {
  bool any = false;
  for (int pad = 0; pad <= GLFW_JOYSTICK_LAST; pad++) {
    GLFWgamepadstate now;
    bool linked = glfwGetGamepadState(pad, &now);
    if (linked != pads[pad].linked) push_link(pad, linked);
    if (linked) push_changes(pad, &now);
    any = any || linked;
  }
  return any;
}
