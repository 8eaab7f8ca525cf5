#include "platform/window/window.h"

#include <glad.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/graphics/atlas.h"
#include "platform/graphics/damage.h"
#include "platform/graphics/frame.h"
#include "platform/graphics/renderer.h"
#include "platform/os/system.h"
#include "platform/window/desktop.h"
#include "platform/window/events.h"
#include "platform/window/input.h"

enum { MIN_WIDTH = 320, MIN_HEIGHT = 240 };
static const double PAD_POLL_SECONDS = 0.004, PRESENT_POLL_SECONDS = 0.001;

static GLFWwindow *window;
static char glfw_error[256];
static bool stalls_when_hidden;
static atomic_bool running, presenting, resized;

/* The lock guards `metrics` and `request`. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t served = PTHREAD_COND_INITIALIZER;
static LmMetrics metrics;
static const LmJob *request;

/* The main thread */

static void on_error(int code, const char *description) {
  (void)code;
  snprintf(glfw_error, sizeof glfw_error, "%s", description);
}

/* The monitor under the window's centre, or else the primary one. */
static GLFWmonitor *find_monitor(void) {
  int x, y, width, height, count;
  glfwGetWindowPos(window, &x, &y);
  glfwGetWindowSize(window, &width, &height);
  x += width / 2;
  y += height / 2;
  GLFWmonitor **monitors = glfwGetMonitors(&count);
  for (int i = 0; i < count; i++) {
    int left, top;
    glfwGetMonitorPos(monitors[i], &left, &top);
    const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
    if (mode && x >= left && x < left + mode->width && y >= top && y < top + mode->height) {
      return monitors[i];
    }
  }
  return glfwGetPrimaryMonitor();
}

static void measure(GLFWwindow *changed) {
  LmMetrics now = {0};
  int points;
  float scale;
  glfwGetFramebufferSize(changed, &now.width, &now.height);
  /* As on Windows while it is minimised. */
  if (now.width == 0 || now.height == 0) return;
  glfwGetWindowSize(changed, &points, NULL);
  glfwGetWindowContentScale(changed, &scale, NULL);
  now.content_scale = scale;
  lm_input_set_density(points > 0 ? (double)now.width / points : 1);
  GLFWmonitor *monitor = find_monitor();
  const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
  if (mode && mode->refreshRate > 0) now.refresh_rate = mode->refreshRate;
  pthread_mutex_lock(&lock);
  metrics = now;
  pthread_mutex_unlock(&lock);
  lm_events_push((LmEvent){.type = LM_EVENT_REFRESH});
}

static void on_size_or_place(GLFWwindow *changed, int x, int y) {
  (void)x, (void)y;
  resized = true;
  lm_input_find_pointer(changed);
  measure(changed);
}

static void on_scale(GLFWwindow *changed, float x, float y) {
  (void)x, (void)y;
  measure(changed);
}

static bool create(const char *title, int width, int height) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "luamino");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "luamino");
  window = glfwCreateWindow(width, height, title, NULL, NULL);
  if (!window) return false;
  glfwSetWindowSizeLimits(window, MIN_WIDTH, MIN_HEIGHT, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwSetFramebufferSizeCallback(window, on_size_or_place);
  glfwSetWindowPosCallback(window, on_size_or_place);
  glfwSetWindowContentScaleCallback(window, on_scale);
  glfwSetWindowRefreshCallback(window, measure);
  lm_input_listen(window);
  on_size_or_place(window, 0, 0);
  glfwMakeContextCurrent(window);
  bool loaded = gladLoadGL(glfwGetProcAddress) != 0;
  glfwMakeContextCurrent(NULL);
  return loaded;
}

static void serve_request(void) {
  pthread_mutex_lock(&lock);
  const LmJob *job = request;
  pthread_mutex_unlock(&lock);
  if (!job) return;
  job->run(job->argument);
  pthread_mutex_lock(&lock);
  request = NULL;
  pthread_cond_signal(&served);
  pthread_mutex_unlock(&lock);
}

static void receive_events(void) {
  while (running) {
    bool has_pads = lm_gamepads_poll();
    /* On X11 the driver shares our connection. While it presents, it may read an event off the
     * socket before we wake, and leave it where only another look will find it. */
    if (presenting) {
      glfwWaitEventsTimeout(PRESENT_POLL_SECONDS);
    } else if (has_pads) {
      glfwWaitEventsTimeout(PAD_POLL_SECONDS);
    } else {
      glfwWaitEvents();
    }
    serve_request();
  }
}

/* As by Mesa's software renderer. */
static bool is_drawn_by_processor(void) {
  const char *driver = (const char *)glGetString(GL_RENDERER);
  return driver && strncmp(driver, "llvmpipe", strlen("llvmpipe")) == 0;
}

static void *play(void *argument) {
  const LmJob *body = argument;
  glfwMakeContextCurrent(window);
  lm_renderer_open(is_drawn_by_processor());
  lm_atlas_reset();
  body->run(body->argument);
  lm_renderer_close();
  glfwMakeContextCurrent(NULL);
  running = false;
  glfwPostEmptyEvent();
  return NULL;
}

static const char *explain(const char *what) {
  static char message[384];
  snprintf(message, sizeof message, "%s (%s)", what, glfw_error);
  return message;
}

static const char *run_threads(LmJob *body) {
  pthread_t thread;
  running = true;
  if (pthread_create(&thread, NULL, play, body) != 0) return "no thread could be started";
  receive_events();
  pthread_join(thread, NULL);
  return NULL;
}

static void *run_job(void *argument) {
  const LmJob *job = argument;
  job->run(job->argument);
  return NULL;
}

/* Returns NULL, or why it could not. */
static const char *open_window(const char *title, int width, int height, const char *need) {
  if (!glfwInit()) return explain(need ? need : "there is no display");
  lm_desktop_open();
  stalls_when_hidden = lm_desktop_stalls_hidden_window();
  if (create(title, width, height)) return NULL;
  return explain("the graphics driver does not offer OpenGL 3.3");
}

const char *lm_window_run(const char *title, int width, int height, LmJob meanwhile, LmJob body) {
  if (window) return "one is open already";
  glfwSetErrorCallback(on_error);
  glfwInitHint(GLFW_JOYSTICK_HAT_BUTTONS, GLFW_FALSE);
  const char *need = lm_desktop_prepare();
  pthread_t thread;
  bool has_thread = pthread_create(&thread, NULL, run_job, &meanwhile) == 0;
  const char *failure = open_window(title, width, height, need);
  if (has_thread) pthread_join(thread, NULL);
  if (!failure) failure = run_threads(&body);
  lm_desktop_close();
  glfwTerminate();
  window = NULL;
  for (LmEvent event; lm_events_take(&event);) free(event.text);
  return failure;
}

/* The second thread */

/* Most of GLFW may only be called from the main thread. Waits until it has run the job. */
static void on_main_thread(void (*run)(void *), void *argument) {
  if (!window) return;
  const LmJob job = {run, argument};
  pthread_mutex_lock(&lock);
  request = &job;
  glfwPostEmptyEvent();
  while (request) pthread_cond_wait(&served, &lock);
  pthread_mutex_unlock(&lock);
}

LmMetrics lm_window_metrics(void) {
  pthread_mutex_lock(&lock);
  LmMetrics copy = metrics;
  pthread_mutex_unlock(&lock);
  return copy;
}

int64_t lm_window_present(void) {
  lm_renderer_flush();
  lm_frame_keep();
  if (!window) return lm_system_now();
  lm_renderer_stamp();
  glFinish();
  int64_t ready = lm_system_now();
  /* A driver may learn of a new size only as it presents, having cut this frame to the old one. */
  if (atomic_exchange(&resized, false)) {
    lm_damage_forget();
    lm_events_push((LmEvent){.type = LM_EVENT_REFRESH});
  }
  presenting = true;
  glfwPostEmptyEvent();
  glfwSwapBuffers(window);
  /* Frames queued in the driver would show old input. */
  glFinish();
  presenting = false;
  glfwPostEmptyEvent();
  return ready;
}

bool lm_window_set_vsync(bool on) {
  if (!window) return on;
  on = on && !stalls_when_hidden;
  glfwSwapInterval(on);
  return on;
}

static void set_fullscreen(void *on) {
  static int x, y, width, height;
  if (*(bool *)on == (glfwGetWindowMonitor(window) != NULL)) return;
  if (!*(bool *)on) {
    glfwSetWindowMonitor(window, NULL, x, y, width, height, GLFW_DONT_CARE);
    return;
  }
  GLFWmonitor *monitor = find_monitor();
  const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
  if (!mode) return;
  glfwGetWindowPos(window, &x, &y);
  glfwGetWindowSize(window, &width, &height);
  glfwSetWindowMonitor(window, monitor, 0, 0, mode->width, mode->height, GLFW_DONT_CARE);
}

void lm_window_set_fullscreen(bool on) {
  on_main_thread(set_fullscreen, &on);
}

static void set_pointer_shown(void *on) {
  glfwSetInputMode(window, GLFW_CURSOR, *(bool *)on ? GLFW_CURSOR_NORMAL : GLFW_CURSOR_HIDDEN);
}

void lm_window_set_pointer_shown(bool on) {
  on_main_thread(set_pointer_shown, &on);
}

static void set_clipboard(void *text) {
  glfwSetClipboardString(window, text);
}

void lm_window_set_clipboard(const char *text) {
  on_main_thread(set_clipboard, (void *)text);
}

static void copy_clipboard(void *copy) {
  const char *text = glfwGetClipboardString(window);
  *(char **)copy = text ? strdup(text) : NULL;
}

char *lm_window_clipboard(void) {
  char *copy = NULL;
  on_main_thread(copy_clipboard, &copy);
  return copy;
}

typedef struct {
  int key;
  char *label;
} Labelled;

static void copy_label(void *argument) {
  Labelled *labelled = argument;
  bool has_layout = lm_desktop_has_layout(glfwGetWindowAttrib(window, GLFW_FOCUSED));
  const char *label = has_layout ? glfwGetKeyName(labelled->key, 0) : NULL;
  labelled->label = label ? strdup(label) : NULL;
}

char *lm_window_key_label(int key) {
  Labelled labelled = {.key = key};
  if (key != GLFW_KEY_UNKNOWN) on_main_thread(copy_label, &labelled);
  return labelled.label;
}
