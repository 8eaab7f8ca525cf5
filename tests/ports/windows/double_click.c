/* Starts a command line as Explorer does: with no console and no streams. */
#include <windows.h>

int WINAPI wWinMain(HINSTANCE self, HINSTANCE previous, wchar_t *line, int shown) {
  (void)self, (void)previous, (void)shown;
  STARTUPINFOW streams = {.cb = sizeof streams, .dwFlags = STARTF_USESTDHANDLES};
  PROCESS_INFORMATION started;
  FreeConsole();
  return !CreateProcessW(NULL, line, NULL, NULL, FALSE, 0, NULL, NULL, &streams, &started);
}
