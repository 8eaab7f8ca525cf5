/* x11.c is desktop.h for X11. Under Wayland it does nothing. */
#ifndef LM_PLATFORM_WINDOW_POSIX_X11_H
#define LM_PLATFORM_WINDOW_POSIX_X11_H

#include <stdbool.h>

/* Whether the window is X11's. */
bool lm_x11_is_open(void);

#endif
