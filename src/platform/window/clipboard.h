/* Reads the clipboard. Call these from the window's second thread. */
#ifndef LM_PLATFORM_WINDOW_CLIPBOARD_H
#define LM_PLATFORM_WINDOW_CLIPBOARD_H

enum { LM_MAX_CLIPBOARD_BYTES = 16 << 20 };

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
