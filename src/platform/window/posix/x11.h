/* A connection of our own to the X server, which tells how its keys are remapped. */
#ifndef LM_PLATFORM_WINDOW_POSIX_X11_H
#define LM_PLATFORM_WINDOW_POSIX_X11_H

#include <stdbool.h>

void lm_x11_open(void);
void lm_x11_close(void);

/* Whether the window is X11's. */
bool lm_x11_is_open(void);

/* As lm_desktop_remapped_key. While it is not open, no key is remapped. */
int lm_x11_remapped_key(int scancode);

#endif
