/* What has to be known of a Wayland compositor before GLFW meets it. */
#ifndef LM_PLATFORM_WINDOW_POSIX_WAYLAND_H
#define LM_PLATFORM_WINDOW_POSIX_WAYLAND_H

#include <stdbool.h>

/* Whether there is a compositor, and it has no seat, which is a keyboard, pointer or touch screen.
 */
bool lm_wayland_lacks_seat(void);

#endif
