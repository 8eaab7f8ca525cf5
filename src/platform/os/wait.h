/* Waits on a condition for a limited time, which no change to the date can lengthen. */
#ifndef LM_PLATFORM_OS_WAIT_H
#define LM_PLATFORM_OS_WAIT_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

/* As pthread_cond_wait, which may also wake for no reason, but waits no later than `end` by
 * lm_system_now. False means that `end` has come. */
bool lm_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t end);

#endif
