/* Turns GLFW's input into queued events. Main thread only. */
#ifndef LM_WINDOW_INPUT_H
#define LM_WINDOW_INPUT_H

#include <stdbool.h>

#include "platform/window/glfw.h"

/* Listens to the keyboard, the mouse, focus, dropped files and the close button. */
void lm_input_listen(GLFWwindow *window);

/* Call this when the window has moved, since no event says where that leaves the pointer. */
void lm_input_find_pointer(GLFWwindow *window);

/* Queues what changed on the gamepads and other joysticks, which have no callbacks. Returns whether
 * there are any. */
bool lm_gamepads_poll(void);

#endif
