#include <math.h>
#include <stdio.h>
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

/* As many as Linux allows. */
enum { MAX_BUTTONS = 512, MAX_AXES = 64, MAX_HATS = 4 };

typedef struct {
  bool linked;
  GLFWgamepadstate state;
  unsigned char buttons[MAX_BUTTONS], hats[MAX_HATS];
  float axes[MAX_AXES];
} Pad;

static Pad pads[GLFW_JOYSTICK_LAST + 1];

static void push_control(int pad, const char *name, double value) {
  lm_events_push((LmEvent){.type = LM_EVENT_PAD, .number = pad + 1, .name = name, .x = value});
}

static void push_changes(int pad, const GLFWgamepadstate *now) {
  GLFWgamepadstate *known = &pads[pad].state;
  /* Backwards, so that of a diagonal the sideways half comes before up; see ui/input/gamepad.lua.
   */
  for (int i = GLFW_GAMEPAD_BUTTON_LAST; i >= 0; i--) {
    if (now->buttons[i] != known->buttons[i]) push_control(pad, buttons[i], now->buttons[i]);
    known->buttons[i] = now->buttons[i];
  }
  for (int i = 0; i <= GLFW_GAMEPAD_AXIS_LAST; i++) {
    bool is_trigger = i >= GLFW_GAMEPAD_AXIS_LEFT_TRIGGER;
    /* A trigger rests at -1, but GLFW leaves one that the pad lacks at 0. */
    if (is_trigger && now->axes[i] == 0) continue;
    float value = is_trigger ? (now->axes[i] + 1) / 2 : now->axes[i];
    if (fabsf(value - known->axes[i]) < JITTER) continue;
    push_control(pad, axes[i], value);
    known->axes[i] = value;
  }
}

static void push_raw(int pad, const char *kind, int index, double value) {
  lm_events_push((LmEvent){
      .type = LM_EVENT_JOYSTICK, .number = pad + 1, .name = kind, .index = index, .x = value});
}

static void push_raw_bytes(int pad, const char *kind, const unsigned char *now, int count,
                           unsigned char *known) {
  for (int i = 0; i < count; i++) {
    if (now[i] != known[i]) push_raw(pad, kind, i, now[i]);
    known[i] = now[i];
  }
}

/* The controls by their numbers, with no mapping. */
static void push_raw_changes(int pad) {
  Pad *known = &pads[pad];
  int count;
  const unsigned char *now = glfwGetJoystickButtons(pad, &count);
  push_raw_bytes(pad, "button", now, count < MAX_BUTTONS ? count : MAX_BUTTONS, known->buttons);
  now = glfwGetJoystickHats(pad, &count);
  push_raw_bytes(pad, "hat", now, count < MAX_HATS ? count : MAX_HATS, known->hats);
  const float *values = glfwGetJoystickAxes(pad, &count);
  for (int i = 0; i < count && i < MAX_AXES; i++) {
    if (fabsf(values[i] - known->axes[i]) < JITTER) continue;
    push_raw(pad, "axis", i, values[i]);
    known->axes[i] = values[i];
  }
}

static void push_link(int pad, bool linked) {
  pads[pad] = (Pad){.linked = linked};
  /* So that every axis reports where it rests. */
  for (int i = 0; i < MAX_AXES; i++) pads[pad].axes[i] = INFINITY;
  LmEvent event = {.type = LM_EVENT_PAD_LINK, .number = pad + 1, .on = linked};
  if (linked) {
    event.mapped = glfwJoystickIsGamepad(pad);
    const char *name = event.mapped ? glfwGetGamepadName(pad) : glfwGetJoystickName(pad);
    event.text = name ? strdup(name) : NULL;
    const char *guid = glfwGetJoystickGUID(pad);
    snprintf(event.guid, sizeof event.guid, "%s", guid ? guid : "");
  }
  lm_events_push(event);
}

bool lm_gamepads_poll(void) {
  bool any = false;
  for (int pad = 0; pad <= GLFW_JOYSTICK_LAST; pad++) {
    /* GLFW also lists devices that have only axes, such as motion sensors. */
    int button_count;
    glfwGetJoystickButtons(pad, &button_count);
    bool linked = button_count > 0;
    if (linked != pads[pad].linked) push_link(pad, linked);
    if (!linked) continue;
    GLFWgamepadstate now;
    if (glfwGetGamepadState(pad, &now)) push_changes(pad, &now);
    push_raw_changes(pad);
    any = true;
  }
  return any;
}
