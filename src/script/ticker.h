/* Interrupts a thread each time that it has used some CPU time. */
#ifndef LM_SCRIPT_TICKER_H
#define LM_SCRIPT_TICKER_H

#include <stdbool.h>

enum { LM_TICK_MILLISECONDS = 100 };

typedef struct {
  /* Called while the thread stands still at any instruction, perhaps by another thread, so it may
   * do only what a signal handler may. If it returns true, the thread calls `escape`. */
  bool (*tick)(void *data);
  void (*escape)(void); /* must leave by longjmp */
  void *data;
} LmTicker;

/* Makes the calling thread tick for as long as it lives, unless it does already. Returns false if
 * the system has no timer to spare. */
bool lm_ticker_start(const LmTicker *ticker);

#endif
