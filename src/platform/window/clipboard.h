/* Reads X11's clipboard. GLFW's reader waits for the program that owns the clipboard, for ever if
 * that has hung, and takes no events meanwhile. Call these from one thread. */
#ifndef LM_PLATFORM_WINDOW_CLIPBOARD_H
#define LM_PLATFORM_WINDOW_CLIPBOARD_H

typedef enum {
  LM_CLIPBOARD_READ,
  LM_CLIPBOARD_WAITING, /* call again for the rest */
  LM_CLIPBOARD_TOO_LARGE,
} LmClipboardStatus;

/* Asks for the text, or goes on with the last request, for a hundredth of a second. Once it is
 * read, `*text` is for the caller to free; it is NULL if the clipboard holds no text. */
LmClipboardStatus lm_clipboard_read(char **text);

/* Gives up the request, if there is one. */
void lm_clipboard_cancel(void);

#endif
