#include "platform/os/system.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "platform/os/files.h"
#include "platform/os/windows/calls.h"

#include <psapi.h> /* after windows.h */

static UINT input_code_page, output_code_page;

/* The console outlives us. */
static void restore_code_pages(void) {
  fflush(NULL);
  SetConsoleCP(input_code_page);
  SetConsoleOutputCP(output_code_page);
}

/* Arguments, the environment and the paths of fopen are UTF-8 by the program's manifest. */
void lm_system_prepare_files(void) {
  _fmode = _O_BINARY;
  /* Typed input stays text, so that Ctrl+Z ends it. */
  for (int stream = lm_system_is_terminal(0) ? 1 : 0; stream <= 2; stream++) {
    _setmode(stream, _O_BINARY);
  }
  setvbuf(stderr, NULL, _IONBF, 0); /* which it is only on a console */
  input_code_page = GetConsoleCP();
  output_code_page = GetConsoleOutputCP();
  if (output_code_page == CP_UTF8 || !SetConsoleOutputCP(CP_UTF8)) return;
  SetConsoleCP(CP_UTF8);
  atexit(restore_code_pages);
}

/* isatty would also say so of NUL. */
bool lm_system_is_terminal(int stream) {
  static const DWORD streams[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  DWORD mode;
  return GetConsoleMode(GetStdHandle(streams[stream]), &mode);
}

int lm_system_cores(void) {
  SYSTEM_INFO machine;
  GetSystemInfo(&machine);
  return (int)machine.dwNumberOfProcessors;
}

int64_t lm_system_process_id(void) {
  return GetCurrentProcessId();
}

void lm_system_sleep(int64_t nanoseconds) {
  int64_t milliseconds = nanoseconds / 1000000 + (nanoseconds % 1000000 > 0);
  Sleep((DWORD)min(milliseconds, INT_MAX));
}

int64_t lm_system_now(void) {
  LARGE_INTEGER count, rate;
  QueryPerformanceCounter(&count);
  QueryPerformanceFrequency(&rate);
  return count.QuadPart / rate.QuadPart * 1000000000 +
         count.QuadPart % rate.QuadPart * 1000000000 / rate.QuadPart;
}

int64_t lm_system_cpu_time(void) {
  FILETIME unused, kernel, user;
  GetThreadTimes(GetCurrentThread(), &unused, &unused, &kernel, &user);
  int64_t high = (int64_t)kernel.dwHighDateTime + user.dwHighDateTime;
  return ((high << 32) + kernel.dwLowDateTime + user.dwLowDateTime) * 100;
}

int64_t lm_system_peak_memory(void) {
  PROCESS_MEMORY_COUNTERS memory = {0};
  GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
  return (int64_t)memory.PeakWorkingSetSize;
}

const char *lm_system_executable(void) {
  static char path[LM_MAX_PATH];
  wchar_t wide[LM_MAX_PATH];
  if (path[0]) return path;
  return GetModuleFileNameW(NULL, wide, LM_MAX_PATH) && lm_windows_narrow_path(wide, path) ? path
                                                                                           : "";
}

static bool find_scripts(const char *from_program, char found[LM_MAX_PATH]) {
  char guess[2 * LM_MAX_PATH];
  /* Windows takes ".." out of a path before it looks for anything. */
  snprintf(guess, sizeof guess, "%s/../%s/scripts", lm_system_executable(), from_program);
  return lm_files_real_path(guess, found);
}

const char *lm_system_data_folder(void) {
  static char folder[LM_MAX_PATH];
  /* The program without a console is at the top of the game's folder, and the other is in bin. */
  if (!find_scripts("share/luamino", folder) && !find_scripts(LM_DATA_FROM_PROGRAM, folder) &&
      !lm_files_real_path(LM_SOURCE_DIR "/scripts", folder)) {
    return NULL;
  }
  *strrchr(folder, '/') = '\0';
  return folder;
}
