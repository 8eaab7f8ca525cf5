/* The start of the luamino.exe that players click, for which Windows opens no console. The one in
 * bin is the same program with the usual start, so that a console waits for it. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>

#include "platform/os/system.h"
#include "platform/os/windows/calls.h"
#include "run.h"

enum { SHOWN_BYTES = 1500 };

static bool is_given(DWORD stream) {
  return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/* Gives output (1) or error (2) a file. Wine's freopen refuses a stream that has never had one. */
static bool redirect(int number, const char *path, int flags) {
  int opened = _open(path, _O_RDWR | _O_BINARY | flags);
  if (opened < 0 || _dup2(opened, number) != 0) return false;
  _close(opened);
  (number == 1 ? stdout : stderr)->_file = number;
  return true;
}

/* Sends standard error to a file, which goes when the program ends. */
static bool keep_errors(void) {
  char folder[MAX_PATH], path[MAX_PATH];
  return GetTempPathA(MAX_PATH, folder) && GetTempFileNameA(folder, "lm", 0, path) &&
         redirect(2, path, _O_TEMPORARY);
}

static void show_last_errors(void) {
  char text[SHOWN_BYTES + 1] = "";
  if (_lseek(2, -SHOWN_BYTES, SEEK_END) < 0) _lseek(2, 0, SEEK_SET);
  if (_read(2, text, SHOWN_BYTES) <= 0) return;
  const char *slash = strrchr(lm_system_executable(), '/');
  wchar_t message[SHOWN_BYTES + 1] = L"", title[MAX_PATH] = L"";
  MultiByteToWideChar(CP_UTF8, 0, text, -1, message, SHOWN_BYTES + 1);
  lm_windows_widen(slash ? slash + 1 : "", title, MAX_PATH);
  MessageBoxW(NULL, message, title, MB_ICONERROR | MB_SETFOREGROUND);
}

int main(int argc, char **argv) {
  bool has_output = is_given(STD_OUTPUT_HANDLE), has_errors = is_given(STD_ERROR_HANDLE);
  bool has_console = !(has_output && has_errors) && AttachConsole(ATTACH_PARENT_PROCESS);
  if (!has_output) redirect(1, has_console ? "CONOUT$" : "NUL", 0);
  if (!has_errors && has_console) redirect(2, "CONOUT$", 0);
  bool is_kept = !has_errors && !has_console && keep_errors();
  int status = lm_host_run("scripts/cli/init.lua", argc, argv);
  if (status != 0 && is_kept) show_last_errors();
  return status;
}
