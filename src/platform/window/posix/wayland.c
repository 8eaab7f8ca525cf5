/* The few parts of libwayland that this uses are declared here, so that a build needs none of it.
 */
#include "platform/window/posix/wayland.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "platform/os/library.h"

enum { GET_REGISTRY = 1 };

/* In the order of the members below. */
static const char *const names[] = {"wl_display_connect",    "wl_display_disconnect",
                                    "wl_display_roundtrip",  "wl_proxy_add_listener",
                                    "wl_proxy_destroy",      "wl_proxy_marshal_constructor",
                                    "wl_registry_interface", NULL};

typedef struct {
  void *(*connect)(const char *name);
  void (*disconnect)(void *display);
  int (*roundtrip)(void *display);
  int (*add_listener)(void *proxy, void (**listener)(void), void *data);
  void (*destroy)(void *proxy);
  void *(*construct)(void *proxy, uint32_t request, const void *interface, ...);
  const void *registry_interface;
} Library;

static void on_global(void *has_seat, void *registry, uint32_t name, const char *interface,
                      uint32_t version) {
  (void)registry, (void)name, (void)version;
  if (strcmp(interface, "wl_seat") == 0) *(bool *)has_seat = true;
}

static void on_removal(void *has_seat, void *registry, uint32_t name) {
  (void)has_seat, (void)registry, (void)name;
}

bool lm_wayland_lacks_seat(void) {
  static void (*listener[])(void) = {(void (*)(void))on_global, (void (*)(void))on_removal};
  /* A socket that is handed down is good for one connection, which has to be GLFW's. Without a
   * folder to look in, the library would complain. */
  if (getenv("WAYLAND_SOCKET") || !getenv("XDG_RUNTIME_DIR")) return false;
  Library wl;
  void *display = lm_library_load("libwayland-client.so.0", names, &wl) ? NULL : wl.connect(NULL);
  if (!display) return false;
  void *registry = wl.construct(display, GET_REGISTRY, wl.registry_interface, NULL);
  bool has_seat = false, has_answered = false;
  if (registry) {
    wl.add_listener(registry, listener, &has_seat);
    has_answered = wl.roundtrip(display) >= 0;
    wl.destroy(registry);
  }
  wl.disconnect(display);
  return has_answered && !has_seat;
}
