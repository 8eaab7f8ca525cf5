#include "platform/window/desktop.h"

#include <stdlib.h>
#include <windows.h>

#include <imm.h> /* after windows.h */
#include <timeapi.h>

#include "platform/window/glfw.h"

/* The interface takes its language from LANG, which Windows does not set. */
static void name_language(void) {
  char name[LOCALE_NAME_MAX_LENGTH];
  LCID locale = MAKELCID(GetUserDefaultUILanguage(), SORT_DEFAULT);
  if (!getenv("LANG") && GetLocaleInfoA(locale, LOCALE_SISO639LANGNAME, name, sizeof name)) {
    _putenv_s("LANG", name);
  }
}

const char *lm_desktop_prepare(void) {
  return NULL;
}

void lm_desktop_open(void) {
  name_language();
  /* A wait would otherwise end only on a tick of 15.6 ms, which is most of a frame. */
  timeBeginPeriod(1);
  /* An input method for Chinese, Japanese or Korean would take the keys that play the game. */
  ImmDisableIME(0);
}

void lm_desktop_close(void) {
  timeEndPeriod(1);
}

/* Windows remaps keys by changing their scancodes, so GLFW sees that already. */
int lm_desktop_remapped_key(int scancode) {
  (void)scancode;
  return GLFW_KEY_UNKNOWN;
}

/* Below F11, Linux's codes are the keyboard's own. Of the rest, GLFW names all that are common but
 * those of Japanese and Korean keyboards. */
int lm_desktop_key_code(int scancode) {
  enum { KEYPAD_DECIMAL = 0x53, BEYOND_NAMED = 0x100 };
  static const unsigned char asian[] = {
      [0x70] = 93, [0x71] = 123, [0x72] = 122, [0x73] = 89,  [0x79] = 92,
      [0x7b] = 94, [0x7d] = 124, [0xf1] = 123, [0xf2] = 122,
  };
  if (scancode <= KEYPAD_DECIMAL) return scancode;
  return scancode < (int)sizeof asian && asian[scancode] ? asian[scancode]
                                                         : BEYOND_NAMED + scancode;
}

bool lm_desktop_has_layout(bool is_focused) {
  (void)is_focused;
  return true;
}

bool lm_desktop_stalls_hidden_window(void) {
  return false;
}
