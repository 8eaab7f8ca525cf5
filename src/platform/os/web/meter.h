/* What the browser's build has in the place of timers and signals.
 *
 * packaging/web/meter.js makes every loop of the linked program count down, and call lm_meter_poll
 * once in 20,000 turns. So a poll interrupts the program anywhere, as a signal would. */
#ifndef LM_PLATFORM_OS_WEB_METER_H
#define LM_PLATFORM_OS_WEB_METER_H

#include <stdatomic.h>
#include <stdint.h>

void lm_meter_poll(void);

/* Has every poll call `listener` with the time, by lm_system_now. It may leave by longjmp. */
void lm_meter_listen(void (*listener)(int64_t now));

/* Sets `*flag` at the first poll after a time. There is one alarm, and NULL turns it off. */
void lm_meter_set_alarm(atomic_bool *flag, int64_t time);

#endif
