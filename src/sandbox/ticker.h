/* Interrupts a thread each time that it has used some CPU time. */
#ifndef LM_SANDBOX_TICKER_H
#define LM_SANDBOX_TICKER_H

#include <stdbool.h>

enum { LM_TICK_MILLISECONDS = 40 };

typedef enum { LM_TICK_GO_ON, LM_TICK_VISIT, LM_TICK_ESCAPE } LmTickAction;

typedef struct {
  /* Called while the thread stands still at any instruction, perhaps by another thread, so it may
   * do only what a signal handler may. It says whether the thread is to call one of the others. */
  LmTickAction (*tick)(void *data);
  /* If it returns true, the thread escapes. Otherwise it goes on where it stood, and has a whole
   * tick's time until the next. A visit may be left out, but an escape never is. */
  bool (*visit)(void);
  void (*escape)(void); /* must leave by longjmp */
  void *data;
} LmTicker;

/* Makes the calling thread tick for as long as it lives, unless it does already. Returns false if
 * the system has no timer to spare. */
bool lm_ticker_start(const LmTicker *ticker);

#endif
