/* Stops a call that runs too long, wherever it is.
 *
 * The work is abandoned by a jump, so it must not lock, use malloc or do I/O unless it has
 * suspended the watchdog. */
#ifndef LM_SCRIPT_WATCHDOG_H
#define LM_SCRIPT_WATCHDOG_H

#include <stdbool.h>

/* Of the thread's CPU time, so a busy machine does not shorten it. */
enum { LM_WATCHDOG_MILLISECONDS = 1000 };

/* Runs work(data), and returns whether it came to its end. When its time is up, warn(data) is
 * called as by a signal handler; a tenth of a second later the work is abandoned. Calls may nest.
 */
bool lm_watchdog_run(void (*work)(void *), void (*warn)(void *), void *data);

/* Abandons the work at once. Returns only if none is running, or the watchdog is suspended. */
void lm_watchdog_abandon(void);

/* While it is suspended, time still counts but the work is neither warned nor abandoned. */
void lm_watchdog_suspend(bool suspended);

#endif
