#include "platform/os/wait.h"

#include <time.h>

bool lm_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t end) {
  struct timespec until = {end / 1000000000, end % 1000000000};
  return pthread_cond_clockwait(condition, lock, CLOCK_MONOTONIC, &until) == 0;
}
