/* Names of keys by their place on a US keyboard: "a", "1", "space", "left_shift". */
#ifndef LM_PLATFORM_WINDOW_KEYS_H
#define LM_PLATFORM_WINDOW_KEYS_H

enum { LM_SCANCODES = 768 };

/* The name of the key that GLFW reports so; `scancode` is below LM_SCANCODES. A key with no other
 * name is "key_" and Linux's code for it. The name is static. Main thread only. */
const char *lm_key_name(int key, int scancode);

/* GLFW's key of that name, or GLFW_KEY_UNKNOWN. */
int lm_key_find(const char *name);

#endif
