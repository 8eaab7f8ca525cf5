#include "platform/os/system.h"

#include <dlfcn.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "config.h"

static void do_nothing(int signal) {
  (void)signal;
}

/* Unlike SIG_IGN, a handler is not passed on to the programs that this one starts. */
void lm_system_prepare_files(void) {
  sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = do_nothing}, NULL);
}

bool lm_system_is_terminal(int stream) {
  return isatty(stream);
}

int lm_system_cores(void) {
  return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

int64_t lm_system_process_id(void) {
  return getpid();
}

void lm_system_sleep(int64_t nanoseconds) {
  nanosleep(&(struct timespec){nanoseconds / 1000000000, nanoseconds % 1000000000}, NULL);
}

static int64_t read_clock(clockid_t clock) {
  struct timespec time;
  clock_gettime(clock, &time);
  return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

int64_t lm_system_now(void) {
  return read_clock(CLOCK_MONOTONIC);
}

int64_t lm_system_cpu_time(void) {
  return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

/* The figure of getrusage would count the memory of the program that started this one. */
int64_t lm_system_peak_memory(void) {
  FILE *status = fopen("/proc/self/status", "re");
  if (!status) return 0;
  char line[256];
  int64_t kilobytes = 0;
  while (fgets(line, sizeof line, status)) {
    if (strncmp(line, "VmHWM:", 6) == 0) kilobytes = strtoll(line + 6, NULL, 10);
  }
  fclose(status);
  return kilobytes * 1024;
}

const char *lm_system_executable(void) {
  static char path[PATH_MAX];
  return path[0] || realpath("/proc/self/exe", path) ? path : "";
}

/* Looks for the data at `relative` from the folder of `file`. */
static bool find_data(const char *file, const char *relative, char *found) {
  char real[PATH_MAX], guess[2 * PATH_MAX];
  if (!realpath(file, real)) return false;
  *strrchr(real, '/') = '\0';
  snprintf(guess, sizeof guess, "%s/%s/scripts/..", real, relative);
  return realpath(guess, found);
}

const char *lm_system_data_folder(void) {
  static char folder[PATH_MAX];
  Dl_info self;
  const char *ending = dladdr(folder, &self) ? strrchr(self.dli_fname, '.') : NULL;
  bool found = ending && strcmp(ending, ".so") == 0
                   ? find_data(self.dli_fname, LM_DATA_FROM_MODULE, folder)
                   : find_data(lm_system_executable(), LM_DATA_FROM_PROGRAM, folder);
  if (found) return folder;
  return access(LM_SOURCE_DIR "/scripts", F_OK) == 0 ? LM_SOURCE_DIR : NULL;
}
