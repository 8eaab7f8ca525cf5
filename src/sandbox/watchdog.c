/* Each thread ticks for good, and a run counts the ticks that it sees. So starting a run costs no
 * system call. */
#include "sandbox/watchdog.h"

#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "sandbox/ticker.h"

/* With no frame, Windows does not try to unwind a stack that was stopped at any instruction. */
#ifdef _WIN32
#undef setjmp
#define setjmp(buffer) _setjmp(buffer, NULL)
#endif

enum { TICKS = LM_WATCHDOG_MILLISECONDS / LM_TICK_MILLISECONDS, LAST_TICK = TICKS + 3 };

typedef struct {
  jmp_buf exit;
  void (*warn)(void *);
  bool (*volatile visit)(void *);
  void *data;
  volatile sig_atomic_t ticks, suspended;
  int renewals;
} Run;

typedef struct {
  Run *volatile run;
  volatile sig_atomic_t has_ticked;
} Thread;

static _Thread_local Thread thread;

void lm_watchdog_abandon(void) {
  Run *run = thread.run;
  if (run && !run->suspended) longjmp(run->exit, 1);
}

void lm_watchdog_suspend(bool suspended) {
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  if (thread.run) thread.run->suspended = suspended;
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  if (thread.run && thread.run->ticks > LAST_TICK) lm_watchdog_abandon();
}

void lm_watchdog_renew(void) {
  Run *run = thread.run;
  if (!run || run->ticks > TICKS || run->renewals == LM_WATCHDOG_RENEWALS) return;
  run->renewals++;
  run->ticks = 0;
}

bool lm_watchdog_is_fresh(void) {
  return thread.run->ticks == 0 && thread.run->renewals == 0;
}

static bool on_visit(void) {
  Run *run = thread.run;
  thread.run = NULL;
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  bool is_abandoned = run->visit(run->data);
  if (is_abandoned) run->visit = NULL;
  thread.has_ticked = false;
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  thread.run = run;
  return is_abandoned;
}

void lm_watchdog_set_visit(bool (*visit)(void *)) {
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  if (thread.run) thread.run->visit = visit;
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  if (thread.run && visit && thread.has_ticked && on_visit()) lm_watchdog_abandon();
}

bool lm_watchdog_has_ticked(void) {
  bool has_ticked = thread.has_ticked;
  thread.has_ticked = false;
  return has_ticked;
}

/* Is given the ticking thread's `thread`, since another thread may call it. */
static LmTickAction on_tick(void *data) {
  Thread *ticking = data;
  Run *run = ticking->run;
  ticking->has_ticked = true;
  if (!run) return LM_TICK_GO_ON;
  run->ticks++;
  if (run->suspended) return LM_TICK_GO_ON;
  if (run->ticks > LAST_TICK) return LM_TICK_ESCAPE;
  if (run->ticks > TICKS) run->warn(run->data);
  return run->visit ? LM_TICK_VISIT : LM_TICK_GO_ON;
}

bool lm_watchdog_run(void (*work)(void *), void (*warn)(void *), void *data) {
  if (!lm_ticker_start(&(LmTicker){on_tick, on_visit, lm_watchdog_abandon, &thread})) {
    fputs("luamino: scripts cannot be run without a timer to limit them\n", stderr);
    _Exit(1);
  }
  Run *outer = thread.run, run;
  run.warn = warn;
  run.visit = NULL;
  run.data = data;
  run.ticks = run.suspended = run.renewals = 0;
  if (setjmp(run.exit)) {
    thread.run = outer;
    return false;
  }
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  thread.run = &run;
  work(data);
  thread.run = outer;
  return true;
}
