/* Turns GLFW's input into queued events. Main thread only. */
#ifndef LM_PLATFORM_WINDOW_INPUT_H
#define LM_PLATFORM_WINDOW_INPUT_H

#include <stdbool.h>

#include "platform/window/glfw.h"

/* Listens to the keyboard, the mouse, focus, dropped files and the close button. */
void lm_input_listen(GLFWwindow *window);

/* Call this when the window has moved, since no event says where that leaves the pointer. */
void lm_input_find_pointer(GLFWwindow *window);

/* On some systems screen coordinates are not pixels, which events are in. */
void lm_input_set_density(double pixels_a_point);

/* Queues what changed on the gamepads and other joysticks, which have no callbacks. Returns whether
 * there are any. */
bool lm_gamepads_poll(void);

#endif
