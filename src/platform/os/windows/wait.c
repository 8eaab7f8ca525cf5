#include "platform/os/wait.h"

#include <time.h>

#include "platform/os/system.h"

bool lm_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t end) {
  enum { MILLISECOND = 1000000, LONGEST = 3600 * 1000 };
  int64_t left = end - lm_system_now();
  if (left <= 0) return false;
  /* Windows counts whole milliseconds, and rounding down would make the caller spin. */
  int64_t count = left / MILLISECOND < LONGEST ? (left + MILLISECOND - 1) / MILLISECOND : LONGEST;
  struct timespec span = {count / 1000, (long)(count % 1000 * MILLISECOND)};
  pthread_cond_timedwait_relative_np(condition, lock, &span);
  return true;
}
