/* Each thread ticks for good, and a run counts the ticks that it sees. So starting a run costs no
 * system call. */
#include "script/watchdog.h"

#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "script/ticker.h"

/* With no frame, Windows does not try to unwind a stack that was stopped at any instruction. */
#ifdef _WIN32
#undef setjmp
#define setjmp(buffer) _setjmp(buffer, NULL)
#endif

enum { TICKS = LM_WATCHDOG_MILLISECONDS / LM_TICK_MILLISECONDS };

typedef struct {
  jmp_buf exit;
  void (*warn)(void *);
  void *data;
  volatile sig_atomic_t ticks, suspended;
} Run;

static _Thread_local Run *volatile current;

void lm_watchdog_abandon(void) {
  Run *run = current;
  if (run && !run->suspended) longjmp(run->exit, 1);
}

void lm_watchdog_suspend(bool suspended) {
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  if (current) current->suspended = suspended;
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  if (current && current->ticks > TICKS + 1) lm_watchdog_abandon();
}

/* Is given the ticking thread's `current`, since another thread may call it. */
static bool on_tick(void *its_current) {
  Run *run = *(Run *volatile *)its_current;
  if (!run || ++run->ticks <= TICKS || run->suspended) return false;
  if (run->ticks > TICKS + 1) return true;
  run->warn(run->data);
  return false;
}

bool lm_watchdog_run(void (*work)(void *), void (*warn)(void *), void *data) {
  if (!lm_ticker_start(&(LmTicker){on_tick, lm_watchdog_abandon, (void *)&current})) {
    fputs("luamino: scripts cannot be run without a timer to limit them\n", stderr);
    _Exit(1);
  }
  Run *outer = current, run;
  run.warn = warn;
  run.data = data;
  run.ticks = run.suspended = 0;
  if (setjmp(run.exit)) {
    current = outer;
    return false;
  }
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  current = &run;
  work(data);
  current = outer;
  return true;
}
