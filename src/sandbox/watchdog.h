/* Stops a call that runs too long, wherever it is.
 *
 * The work is abandoned by a jump, so it must not lock, use malloc or do I/O unless it has
 * suspended the watchdog. */
#ifndef LM_SANDBOX_WATCHDOG_H
#define LM_SANDBOX_WATCHDOG_H

#include <stdbool.h>

/* Of the thread's CPU time, so a busy machine does not shorten it. */
enum { LM_WATCHDOG_MILLISECONDS = 1000 };

/* Runs work(data), and returns whether it came to its end. When its time is up, warn(data) is
 * called as by a signal handler; about a tenth of a second later the work is abandoned. Calls may
 * nest.
 */
bool lm_watchdog_run(void (*work)(void *), void (*warn)(void *), void *data);

/* Gives the work its whole time again, unless that is up or has been renewed so often already. */
enum { LM_WATCHDOG_RENEWALS = 64 };
void lm_watchdog_renew(void);

/* Whether the work still has its whole time, and all its renewals. */
bool lm_watchdog_is_fresh(void);

/* Abandons the work at once. Returns only if none is running, or the watchdog is suspended. */
void lm_watchdog_abandon(void);

/* From now on each tick interrupts the work to call visit(data), unless that is NULL or the
 * watchdog is suspended. The work holds no lock, so a visit may do anything that leaves the work's
 * own memory alone. Its time does not count. If it returns true, the work is abandoned. A tick that
 * was missed meanwhile is made up for at once. */
void lm_watchdog_set_visit(bool (*visit)(void *));

/* Whether there has been a tick that led to no visit, since this was last asked. */
bool lm_watchdog_has_ticked(void);

/* While it is suspended, time still counts but the work is neither warned nor abandoned. */
void lm_watchdog_suspend(bool suspended);

#endif
