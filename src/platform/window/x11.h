/* Which display system GLFW uses, and what X11 knows of the keyboard that GLFW does not tell. */
#ifndef LM_PLATFORM_WINDOW_X11_H
#define LM_PLATFORM_WINDOW_X11_H

#include <stdbool.h>
#include <stdint.h>

/* Call this on the main thread once GLFW is ready. It does nothing unless GLFW uses X11. */
void lm_x11_open(void);
void lm_x11_close(void);
bool lm_x11_is_open(void);

/* The keysym that a key has with no modifier, or 0. Main thread only. */
uint32_t lm_x11_keysym(int keycode);

#endif
