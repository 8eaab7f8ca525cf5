/* A timer on the thread's CPU clock sends it SIGVTALRM. */
#include "sandbox/ticker.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

static _Thread_local LmTicker own;
static _Thread_local timer_t timer;
static _Thread_local bool has_timer;
static pthread_key_t thread_end;

static bool start_timer(void) {
  struct timespec tick = {.tv_nsec = LM_TICK_MILLISECONDS * 1000000L};
  return timer_settime(timer, 0, &(struct itimerspec){tick, tick}, NULL) == 0;
}

static void on_signal(int number) {
  (void)number;
  LmTickAction action = own.tick ? own.tick(own.data) : LM_TICK_GO_ON;
  if (action == LM_TICK_GO_ON) return;
  int cause = errno;
  if (action == LM_TICK_ESCAPE || own.visit()) own.escape();
  start_timer();
  errno = cause;
}

static void delete_timer(void *own_timer) {
  timer_delete(*(timer_t *)own_timer);
}

static void forget_timer(void) {
  has_timer = false;
  pthread_setspecific(thread_end, NULL);
}

static void set_up_process(void) {
  /* With SA_NODEFER the signal stays unblocked, so a jump from the handler has no mask to mend. */
  struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART | SA_NODEFER};
  sigaction(SIGVTALRM, &action, NULL);
  pthread_key_create(&thread_end, delete_timer);
  pthread_atfork(NULL, NULL, forget_timer);
}

bool lm_ticker_start(const LmTicker *ticker) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  if (has_timer) return true;
  pthread_once(&once, set_up_process);
  own = *ticker;
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGVTALRM);
  pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
  struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGVTALRM};
  event._sigev_un._tid = gettid();
  if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) != 0) return false;
  pthread_setspecific(thread_end, &timer);
  has_timer = start_timer();
  return has_timer;
}
