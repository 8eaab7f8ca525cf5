/* A browser does not tell CPU time, so a tick takes both its time on the clock and some amount of
 * work. A script then loses little to a slow or busy machine, and nothing to a tab that is frozen.
 */
#include "sandbox/ticker.h"

#include "platform/os/system.h"
#include "platform/os/web/meter.h"

/* A fast machine takes about a quarter of a tick for these. */
enum { POLLS_A_TICK = 128 };

static LmTicker own;
static int polls;
static int64_t ticked_at;

static void on_poll(int64_t now) {
  if (++polls < POLLS_A_TICK || now - ticked_at < LM_TICK_MILLISECONDS * 1000000LL) return;
  polls = 0;
  ticked_at = now;
  LmTickAction action = own.tick(own.data);
  if (action == LM_TICK_GO_ON) return;
  if (action == LM_TICK_ESCAPE || own.visit()) own.escape();
  polls = 0;
  ticked_at = lm_system_now();
}

bool lm_ticker_start(const LmTicker *ticker) {
  own = *ticker;
  lm_meter_listen(on_poll);
  return true;
}
