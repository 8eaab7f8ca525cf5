/* A timer ticks on each thread's CPU time for good, and a run counts the ticks that it sees. So
 * starting a run costs no system call. */
#include "script/watchdog.h"

#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 100, TICKS = LM_WATCHDOG_MILLISECONDS / TICK_MILLISECONDS };

typedef struct {
  sigjmp_buf exit;
  void (*warn)(void *);
  void *data;
  volatile sig_atomic_t ticks, suspended;
} Run;

static _Thread_local Run *volatile current;
static _Thread_local timer_t timer;
static _Thread_local bool has_timer;
static pthread_key_t thread_end;

void lm_watchdog_abandon(void) {
  Run *run = current;
  if (run && !run->suspended) siglongjmp(run->exit, 1);
}

void lm_watchdog_suspend(bool suspended) {
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  if (current) current->suspended = suspended;
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  if (current && current->ticks > TICKS + 1) lm_watchdog_abandon();
}

static void on_tick(int signal) {
  (void)signal;
  Run *run = current;
  if (!run || ++run->ticks <= TICKS || run->suspended) return;
  if (run->ticks > TICKS + 1) lm_watchdog_abandon();
  run->warn(run->data);
}

static void delete_timer(void *own_timer) {
  timer_delete(*(timer_t *)own_timer);
}

static void forget_timer(void) {
  has_timer = false;
  pthread_setspecific(thread_end, NULL);
}

static void set_up_process(void) {
  /* SA_NODEFER leaves the signal unblocked, so that a jump out of the handler has no mask to mend.
   */
  struct sigaction action = {.sa_handler = on_tick, .sa_flags = SA_RESTART | SA_NODEFER};
  sigaction(SIGVTALRM, &action, NULL);
  pthread_key_create(&thread_end, delete_timer);
  pthread_atfork(NULL, NULL, forget_timer);
}

static void start_timer(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, set_up_process);
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGVTALRM);
  pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
  struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGVTALRM};
  event._sigev_un._tid = gettid();
  struct timespec tick = {.tv_nsec = TICK_MILLISECONDS * 1000000L};
  if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) != 0 ||
      timer_settime(timer, 0, &(struct itimerspec){tick, tick}, NULL) != 0) {
    perror("luamino: scripts cannot be run without a timer to limit them");
    _Exit(1);
  }
  pthread_setspecific(thread_end, &timer);
  has_timer = true;
}

bool lm_watchdog_run(void (*work)(void *), void (*warn)(void *), void *data) {
  if (!has_timer) start_timer();
  Run *outer = current, run;
  run.warn = warn;
  run.data = data;
  run.ticks = run.suspended = 0;
  if (sigsetjmp(run.exit, 0)) {
    current = outer;
    return false;
  }
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  current = &run;
  work(data);
  current = outer;
  return true;
}
