/* What the window needs of the desktop that GLFW does not offer. Main thread only. */
#ifndef LM_PLATFORM_WINDOW_DESKTOP_H
#define LM_PLATFORM_WINDOW_DESKTOP_H

#include <stdbool.h>

/* Call this before GLFW starts. Returns what to say if it then fails to, or NULL. */
const char *lm_desktop_prepare(void);

/* Call these when GLFW is ready but has no window yet, and when the window is done with. */
void lm_desktop_open(void);
void lm_desktop_close(void);

/* The key of GLFW's that the system has made a key into, such as Escape for Caps Lock, or else
 * GLFW_KEY_UNKNOWN. */
int lm_desktop_remapped_key(int scancode);

/* Linux's code for a key. For a key that has none, it is a number that no other key gets. */
int lm_desktop_key_code(int scancode);

/* Whether GLFW may be asked for the names of keys. */
bool lm_desktop_has_layout(bool is_focused);

/* Whether a swap that waits for vsync would wait for as long as the window is hidden. */
bool lm_desktop_stalls_hidden_window(void);

#endif
