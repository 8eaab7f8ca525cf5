/* The window, and its two threads.
 *
 * GLFW does not say when an event happened, so the main thread does nothing but wait for events and
 * stamp them. The program goes on in a second thread, which owns the OpenGL context. All functions
 * but lm_window_run are for that thread, and do nothing while no window is open. */
#ifndef LM_PLATFORM_WINDOW_WINDOW_H
#define LM_PLATFORM_WINDOW_WINDOW_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  int width, height; /* in pixels */
  int refresh_rate;  /* in hertz; 0 if unknown */
  double content_scale;
} LmMetrics;

typedef struct {
  void (*run)(void *);
  void *argument;
} LmJob;

/* Opens the window, runs `body` on the second thread, and closes the window. Returns NULL, or why
 * no window could be opened. The graphics driver is slow to load, so `meanwhile` may be run beside
 * that, on a thread of its own. It ends before `body` begins, and must leave the window alone. */
const char *lm_window_run(const char *title, int width, int height, LmJob meanwhile, LmJob body);

LmMetrics lm_window_metrics(void);

/* Draws what is queued in the renderer, and shows it. Waits for the driver, and for vsync.
 * Returns the time, by lm_system_now, at which the frame was ready to show. */
int64_t lm_window_present(void);

/* Returns whether presenting will wait for vsync. Under Wayland it never does, since the wait could
 * last for ever; the caller must then keep to the display's rate, and the picture does not tear. */
bool lm_window_set_vsync(bool on);
void lm_window_set_fullscreen(bool on);
void lm_window_set_pointer_shown(bool on);
void lm_window_set_clipboard(const char *text);

/* The caller frees these. Either may be NULL. The first is for clipboard.h to call. */
char *lm_window_clipboard(void);
char *lm_window_key_label(int key);

#endif
