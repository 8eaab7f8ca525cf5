/* On X11, GLFW's reader waits for the program that owns the clipboard, for ever if that has hung,
 * and takes no events meanwhile. This one does not. */
#include "platform/window/clipboard.h"

#include <poll.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <xcb/xcb.h>

#include "platform/os/system.h"
#include "platform/window/posix/x11.h"
#include "platform/window/window.h"

enum { MAX_BYTES = LM_MAX_CLIPBOARD_BYTES, MILLISECOND = 1000000, TURN = 10 * MILLISECOND };

/* Each request has its own connection, so that a late answer cannot pass for the next one's. */
static struct {
  xcb_connection_t *connection;
  xcb_window_t window;
  xcb_atom_t clipboard, utf8, incremental;
  bool is_in_parts;
  char *text;
  size_t size;
} request;

static xcb_atom_t atom(const char *name) {
  xcb_connection_t *connection = request.connection;
  xcb_intern_atom_reply_t *reply = xcb_intern_atom_reply(
      connection, xcb_intern_atom(connection, false, (uint16_t)strlen(name), name), NULL);
  xcb_atom_t found = reply ? reply->atom : XCB_NONE;
  free(reply);
  return found;
}

static void ask(void) {
  xcb_connection_t *connection = request.connection = xcb_connect(NULL, NULL);
  if (xcb_connection_has_error(connection)) return;
  request.clipboard = atom("CLIPBOARD");
  request.utf8 = atom("UTF8_STRING");
  request.incremental = atom("INCR");
  request.window = xcb_generate_id(connection);
  xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(connection)).data->root;
  xcb_create_window(connection, 0, request.window, root, 0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY,
                    XCB_COPY_FROM_PARENT, XCB_CW_EVENT_MASK,
                    &(uint32_t){XCB_EVENT_MASK_PROPERTY_CHANGE});
  xcb_convert_selection(connection, request.window, request.clipboard, request.utf8,
                        request.clipboard, XCB_CURRENT_TIME);
  xcb_flush(connection);
}

static bool append(const void *bytes, size_t size) {
  char *text =
      request.size + size <= MAX_BYTES ? realloc(request.text, request.size + size + 1) : NULL;
  if (!text) return false;
  memcpy(text + request.size, bytes, size);
  request.size += size;
  request.text = text;
  text[request.size] = '\0';
  return true;
}

/* Takes what the owner has put on our window. Deleting it asks for the next part of a long text,
 * whose last part is empty (ICCCM, "INCR Properties"). */
static LmClipboardStatus take_property(void) {
  xcb_get_property_cookie_t cookie =
      xcb_get_property(request.connection, true, request.window, request.clipboard, XCB_ATOM_ANY, 0,
                       MAX_BYTES / 4 + 1);
  xcb_get_property_reply_t *reply = xcb_get_property_reply(request.connection, cookie, NULL);
  if (!reply) return LM_CLIPBOARD_READ;
  LmClipboardStatus status = LM_CLIPBOARD_READ;
  size_t size = (size_t)xcb_get_property_value_length(reply);
  if (reply->type == request.incremental) {
    request.is_in_parts = true;
    status = LM_CLIPBOARD_WAITING;
  } else if (size > 0 && !append(xcb_get_property_value(reply), size)) {
    status = LM_CLIPBOARD_TOO_LARGE;
  } else if (size > 0 && request.is_in_parts) {
    status = LM_CLIPBOARD_WAITING;
  }
  free(reply);
  return status;
}

static LmClipboardStatus follow(const xcb_generic_event_t *event) {
  /* The top bit marks an event that a program sent. */
  int type = event->response_type & 0x7f;
  bool has_part = type == XCB_PROPERTY_NOTIFY && request.is_in_parts &&
                  ((const xcb_property_notify_event_t *)event)->state == XCB_PROPERTY_NEW_VALUE;
  return type == XCB_SELECTION_NOTIFY || has_part ? take_property() : LM_CLIPBOARD_WAITING;
}

LmClipboardStatus lm_clipboard_read(char **text) {
  if (!lm_x11_is_open()) {
    *text = lm_window_clipboard();
    return LM_CLIPBOARD_READ;
  }
  if (!request.connection) ask();
  LmClipboardStatus status = LM_CLIPBOARD_WAITING;
  int64_t until = lm_system_now() + TURN;
  for (int64_t left = TURN; status == LM_CLIPBOARD_WAITING; left = until - lm_system_now()) {
    if (left <= 0) return status;
    xcb_generic_event_t *event = xcb_poll_for_event(request.connection);
    if (event) {
      status = follow(event);
    } else if (xcb_connection_has_error(request.connection)) {
      status = LM_CLIPBOARD_READ;
    } else {
      struct pollfd socket = {.fd = xcb_get_file_descriptor(request.connection), .events = POLLIN};
      poll(&socket, 1, (int)(left / MILLISECOND) + 1);
    }
    free(event);
  }
  if (status == LM_CLIPBOARD_READ) {
    *text = request.text;
    request.text = NULL;
  }
  lm_clipboard_cancel();
  return status;
}

void lm_clipboard_cancel(void) {
  if (request.connection) xcb_disconnect(request.connection);
  free(request.text);
  memset(&request, 0, sizeof request);
}
