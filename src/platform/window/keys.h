/* Names of keys by their place on a US keyboard: "a", "1", "space", "left_shift". */
#ifndef LM_WINDOW_KEYS_H
#define LM_WINDOW_KEYS_H

/* The name of one of GLFW's keys, or NULL. */
const char *lm_key_name(int key);

/* GLFW's key of that name, or GLFW_KEY_UNKNOWN. */
int lm_key_find(const char *name);

#endif
