/* Windows holds the clipboard's text itself, so GLFW's reader does not have to wait. */
#include "platform/window/clipboard.h"

#include <stdlib.h>
#include <string.h>

#include "platform/window/window.h"

LmClipboardStatus lm_clipboard_read(char **text) {
  *text = lm_window_clipboard();
  if (!*text || strlen(*text) <= LM_MAX_CLIPBOARD_BYTES) return LM_CLIPBOARD_READ;
  free(*text);
  *text = NULL;
  return LM_CLIPBOARD_TOO_LARGE;
}

void lm_clipboard_cancel(void) {
}
