/* A console that is set to read and write the escape sequences of other terminals. */
#include "platform/terminal/terminal.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/os/windows/calls.h"

/* Windows ends a process five seconds after its console is closed. */
enum { CLOSING_MILLISECONDS = 4000, MAX_KEY_BYTES = 4 };

/* Ctrl+C is handled on a thread that Windows starts, so this is static. */
static struct {
  atomic_bool open, ending;
  char leave[LM_TERMINAL_MAX_SEQUENCE];
  HANDLE input, output, quit; /* the last is an event */
  DWORD input_mode, output_mode;
  wchar_t high_surrogate;
  LPTOP_LEVEL_EXCEPTION_FILTER on_crash;
} terminal;

void lm_terminal_write(const char *bytes, size_t size) {
  for (DWORD written; size > 0; bytes += written, size -= written) {
    if (!WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), bytes, (DWORD)size, &written, NULL)) return;
  }
}

/* Unread keys are dropped, or the shell would get them. */
static void leave(void) {
  if (!atomic_exchange(&terminal.open, false)) return;
  lm_terminal_write(terminal.leave, strlen(terminal.leave));
  FlushConsoleInputBuffer(terminal.input);
  SetConsoleMode(terminal.input, terminal.input_mode);
  SetConsoleMode(terminal.output, terminal.output_mode);
}

/* The first request to end lets the game be saved. A second one ends at once. */
static BOOL WINAPI on_request_to_end(DWORD request) {
  if (atomic_exchange(&terminal.ending, true)) {
    leave();
    return FALSE;
  }
  SetEvent(terminal.quit);
  if (request != CTRL_C_EVENT && request != CTRL_BREAK_EVENT) Sleep(CLOSING_MILLISECONDS);
  return TRUE;
}

static LONG WINAPI on_crash(EXCEPTION_POINTERS *crash) {
  leave();
  return terminal.on_crash ? terminal.on_crash(crash) : EXCEPTION_CONTINUE_SEARCH;
}

bool lm_terminal_open(const char *enter_sequence, const char *leave_sequence) {
  if (terminal.open) return true;
  terminal.input = GetStdHandle(STD_INPUT_HANDLE);
  terminal.output = GetStdHandle(STD_OUTPUT_HANDLE);
  if (!GetConsoleMode(terminal.input, &terminal.input_mode) ||
      !GetConsoleMode(terminal.output, &terminal.output_mode) ||
      !SetConsoleMode(terminal.output, ENABLE_PROCESSED_OUTPUT | ENABLE_WRAP_AT_EOL_OUTPUT |
                                           ENABLE_VIRTUAL_TERMINAL_PROCESSING)) {
    errno = ENOTTY;
    return false;
  }
  SetConsoleMode(terminal.input,
                 ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT);
  snprintf(terminal.leave, sizeof terminal.leave, "%s", leave_sequence);
  terminal.quit = CreateEventW(NULL, FALSE, FALSE, NULL);
  terminal.ending = false;
  terminal.open = true;
  atexit(leave);
  SetConsoleCtrlHandler(on_request_to_end, TRUE);
  terminal.on_crash = SetUnhandledExceptionFilter(on_crash);
  lm_terminal_write(enter_sequence, strlen(enter_sequence));
  return true;
}

int lm_terminal_close(void) {
  if (!terminal.open) return 0;
  leave();
  SetConsoleCtrlHandler(on_request_to_end, FALSE);
  SetUnhandledExceptionFilter(terminal.on_crash);
  CloseHandle(terminal.quit);
  return terminal.ending ? SIGINT : 0;
}

/* Windows has no job control. */
void lm_terminal_suspend(void) {
}

/* Writes the UTF-8 that a key has typed, and returns its length. */
static size_t typed(const KEY_EVENT_RECORD *key, char bytes[MAX_KEY_BYTES]) {
  wchar_t unit = key->uChar.UnicodeChar, pair[] = {terminal.high_surrogate, unit};
  if (!key->bKeyDown || unit == 0) return 0;
  if (IS_HIGH_SURROGATE(unit)) {
    terminal.high_surrogate = unit;
    return 0;
  }
  bool is_pair = IS_LOW_SURROGATE(unit);
  return WideCharToMultiByte(CP_UTF8, 0, is_pair ? pair : &unit, is_pair ? 2 : 1, bytes,
                             MAX_KEY_BYTES, NULL, NULL);
}

LmTerminalNotice lm_terminal_wait(int64_t timeout, char *bytes, size_t *size) {
  size_t room = *size;
  *size = 0;
  if (!terminal.open) return LM_TERMINAL_QUIT;
  DWORD limit = timeout < 0 ? INFINITE : (DWORD)min(timeout / 1000000 + (timeout > 0), INT_MAX);
  DWORD woken = WaitForMultipleObjects(2, (HANDLE[]){terminal.quit, terminal.input}, FALSE, limit);
  if (woken == WAIT_TIMEOUT) return LM_TERMINAL_QUIET;
  if (woken != WAIT_OBJECT_0 + 1) return LM_TERMINAL_QUIT;
  for (DWORD count; *size + MAX_KEY_BYTES <= room;) {
    INPUT_RECORD event;
    if (!PeekConsoleInputW(terminal.input, &event, 1, &count)) return LM_TERMINAL_QUIT;
    bool is_resize = count > 0 && event.EventType == WINDOW_BUFFER_SIZE_EVENT;
    if (count == 0 || (is_resize && *size > 0)) break; /* a notice comes without keys */
    ReadConsoleInputW(terminal.input, &event, 1, &count);
    if (is_resize) return LM_TERMINAL_REDRAW;
    if (event.EventType == KEY_EVENT) *size += typed(&event.Event.KeyEvent, bytes + *size);
  }
  return LM_TERMINAL_QUIET;
}

void lm_terminal_size(int *columns, int *rows) {
  CONSOLE_SCREEN_BUFFER_INFO screen;
  bool known = GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen);
  *columns = known ? screen.srWindow.Right - screen.srWindow.Left + 1 : 80;
  *rows = known ? screen.srWindow.Bottom - screen.srWindow.Top + 1 : 24;
}
