#include "platform/os/system.h"

#include <unistd.h>

#include "platform/os/web/page.h"

void lm_system_prepare_files(void) {
}

bool lm_system_is_terminal(int stream) {
  (void)stream;
  return false;
}

int lm_system_cores(void) {
  return 1;
}

int64_t lm_system_process_id(void) {
  return getpid();
}

/* A page has no way to sleep but to return to the browser. */
void lm_system_sleep(int64_t nanoseconds) {
  for (int64_t end = lm_system_now() + nanoseconds; lm_system_now() < end;) continue;
}

int64_t lm_system_now(void) {
  return (int64_t)(lm_page_milliseconds() * 1e6);
}

/* A browser tells no other time. */
int64_t lm_system_cpu_time(void) {
  return lm_system_now();
}

/* Nor how much of the memory that is reserved is resident. */
int64_t lm_system_peak_memory(void) {
  return 0;
}

const char *lm_system_executable(void) {
  return "";
}

const char *lm_system_data_folder(void) {
  return "/luamino";
}
