#include "platform/window/keys.h"

#include <stdio.h>
#include <string.h>

#include "platform/window/desktop.h"
#include "platform/window/glfw.h"

#define KEY(token, name) [GLFW_KEY_##token] = (name)

// clang-format off
static const char *const names[GLFW_KEY_LAST + 1] = {
    KEY(SPACE, "space"), KEY(APOSTROPHE, "apostrophe"), KEY(COMMA, "comma"), KEY(MINUS, "minus"),
    KEY(PERIOD, "period"), KEY(SLASH, "slash"), KEY(0, "0"), KEY(1, "1"), KEY(2, "2"), KEY(3, "3"),
    KEY(4, "4"), KEY(5, "5"), KEY(6, "6"), KEY(7, "7"), KEY(8, "8"), KEY(9, "9"),
    KEY(SEMICOLON, "semicolon"), KEY(EQUAL, "equal"), KEY(A, "a"), KEY(B, "b"), KEY(C, "c"),
    KEY(D, "d"), KEY(E, "e"), KEY(F, "f"), KEY(G, "g"), KEY(H, "h"), KEY(I, "i"), KEY(J, "j"),
    KEY(K, "k"), KEY(L, "l"), KEY(M, "m"), KEY(N, "n"), KEY(O, "o"), KEY(P, "p"), KEY(Q, "q"),
    KEY(R, "r"), KEY(S, "s"), KEY(T, "t"), KEY(U, "u"), KEY(V, "v"), KEY(W, "w"), KEY(X, "x"),
    KEY(Y, "y"), KEY(Z, "z"), KEY(LEFT_BRACKET, "left_bracket"), KEY(BACKSLASH, "backslash"),
    KEY(RIGHT_BRACKET, "right_bracket"), KEY(GRAVE_ACCENT, "grave_accent"), KEY(WORLD_1, "world_1"),
    KEY(WORLD_2, "world_2"), KEY(ESCAPE, "escape"), KEY(ENTER, "enter"), KEY(TAB, "tab"),
    KEY(BACKSPACE, "backspace"), KEY(INSERT, "insert"), KEY(DELETE, "delete"), KEY(RIGHT, "right"),
    KEY(LEFT, "left"), KEY(DOWN, "down"), KEY(UP, "up"), KEY(PAGE_UP, "page_up"),
    KEY(PAGE_DOWN, "page_down"), KEY(HOME, "home"), KEY(END, "end"), KEY(CAPS_LOCK, "caps_lock"),
    KEY(SCROLL_LOCK, "scroll_lock"), KEY(NUM_LOCK, "num_lock"), KEY(PRINT_SCREEN, "print_screen"),
    KEY(PAUSE, "pause"), KEY(F1, "f1"), KEY(F2, "f2"), KEY(F3, "f3"), KEY(F4, "f4"), KEY(F5, "f5"),
    KEY(F6, "f6"), KEY(F7, "f7"), KEY(F8, "f8"), KEY(F9, "f9"), KEY(F10, "f10"), KEY(F11, "f11"),
    KEY(F12, "f12"), KEY(F13, "f13"), KEY(F14, "f14"), KEY(F15, "f15"), KEY(F16, "f16"),
    KEY(F17, "f17"), KEY(F18, "f18"), KEY(F19, "f19"), KEY(F20, "f20"), KEY(F21, "f21"),
    KEY(F22, "f22"), KEY(F23, "f23"), KEY(F24, "f24"), KEY(F25, "f25"), KEY(KP_0, "kp_0"),
    KEY(KP_1, "kp_1"), KEY(KP_2, "kp_2"), KEY(KP_3, "kp_3"), KEY(KP_4, "kp_4"), KEY(KP_5, "kp_5"),
    KEY(KP_6, "kp_6"), KEY(KP_7, "kp_7"), KEY(KP_8, "kp_8"), KEY(KP_9, "kp_9"),
    KEY(KP_DECIMAL, "kp_decimal"), KEY(KP_DIVIDE, "kp_divide"), KEY(KP_MULTIPLY, "kp_multiply"),
    KEY(KP_SUBTRACT, "kp_subtract"), KEY(KP_ADD, "kp_add"), KEY(KP_ENTER, "kp_enter"),
    KEY(KP_EQUAL, "kp_equal"), KEY(LEFT_SHIFT, "left_shift"), KEY(LEFT_CONTROL, "left_control"),
    KEY(LEFT_ALT, "left_alt"), KEY(LEFT_SUPER, "left_super"), KEY(RIGHT_SHIFT, "right_shift"),
    KEY(RIGHT_CONTROL, "right_control"), KEY(RIGHT_ALT, "right_alt"),
    KEY(RIGHT_SUPER, "right_super"), KEY(MENU, "menu"),
};

/* Keys of Japanese and Korean keyboards, by Linux's codes. GLFW has no tokens for them, and takes
 * those that type a backslash for the backslash key. */
static const char *const asian_names[] = {
    [85] = "zenkaku_hankaku", [89] = "ro", [92] = "henkan", [93] = "katakana_hiragana",
    [94] = "muhenkan", [122] = "hangul", [123] = "hanja", [124] = "yen",
};
// clang-format on

const char *lm_key_name(int key, int scancode) {
  int remapped = lm_desktop_remapped_key(scancode);
  if (remapped != GLFW_KEY_UNKNOWN) return names[remapped];
  unsigned code = (unsigned)lm_desktop_key_code(scancode) % LM_SCANCODES;
  if (code < sizeof asian_names / sizeof *asian_names && asian_names[code]) {
    return asian_names[code];
  }
  if (key >= 0 && key <= GLFW_KEY_LAST && names[key]) return names[key];
  static char numbered[LM_SCANCODES][8];
  if (!numbered[code][0]) snprintf(numbered[code], sizeof numbered[code], "key_%u", code);
  return numbered[code];
}

int lm_key_find(const char *name) {
  for (int key = 0; key <= GLFW_KEY_LAST; key++) {
    if (names[key] && strcmp(names[key], name) == 0) return key;
  }
  return GLFW_KEY_UNKNOWN;
}
