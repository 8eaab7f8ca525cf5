#include "platform/system/system.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#include "config.h"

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

int64_t lm_system_peak_memory(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return (int64_t)usage.ru_maxrss * 1024;
}

const char *lm_system_executable(void) {
  static char path[PATH_MAX];
  return path[0] || realpath("/proc/self/exe", path) ? path : "";
}

const char *lm_system_data_folder(void) {
  static char folder[PATH_MAX];
  char guess[PATH_MAX + 32];
  const char *program = lm_system_executable(), *name = strrchr(program, '/');
  if (!name) return LM_SOURCE_DIR;
  snprintf(guess, sizeof guess, "%.*s/../share/luamino/scripts/..", (int)(name - program), program);
  return realpath(guess, folder) ? folder : LM_SOURCE_DIR;
}
