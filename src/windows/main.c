/* The start of luamino.exe, for which Windows opens no console. luamino.com is the same program
 * with the usual start: a console prefers it, and waits for it. */
#include <stdio.h>
#include <string.h>

#include "platform/os/system.h"
#include "platform/os/windows/calls.h"
#include "run.h"

enum { SHOWN_BYTES = 1500 };

static bool is_given(DWORD stream) {
  return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/* Sends standard error to a file, which goes when the program ends. */
static bool keep_errors(void) {
  char folder[MAX_PATH], path[MAX_PATH];
  return GetTempPathA(MAX_PATH, folder) && GetTempFileNameA(folder, "lm", 0, path) &&
         freopen(path, "w+bD", stderr);
}

static void show_last_errors(void) {
  char text[SHOWN_BYTES + 1] = "";
  if (fseek(stderr, -SHOWN_BYTES, SEEK_END) != 0) rewind(stderr);
  if (fread(text, 1, SHOWN_BYTES, stderr) == 0) return;
  const char *slash = strrchr(lm_system_executable(), '/');
  wchar_t message[SHOWN_BYTES + 1] = L"", title[MAX_PATH] = L"";
  MultiByteToWideChar(CP_UTF8, 0, text, -1, message, SHOWN_BYTES + 1);
  lm_windows_widen(slash ? slash + 1 : "", title, MAX_PATH);
  MessageBoxW(NULL, message, title, MB_ICONERROR | MB_SETFOREGROUND);
}

int main(int argc, char **argv) {
  bool has_output = is_given(STD_OUTPUT_HANDLE), has_errors = is_given(STD_ERROR_HANDLE);
  bool has_console = !(has_output && has_errors) && AttachConsole(ATTACH_PARENT_PROCESS);
  if (!has_output) (void)!freopen(has_console ? "CONOUT$" : "NUL", "wb", stdout);
  if (!has_errors && has_console) (void)!freopen("CONOUT$", "wb", stderr);
  bool is_kept = !has_errors && !has_console && keep_errors();
  int status = lm_host_run("scripts/cli/init.lua", argc, argv);
  if (status != 0 && is_kept) show_last_errors();
  return status;
}
