/* Windows has no signals, so a second thread reads the first one's CPU clock, suspends it for each
 * tick, and makes it visit or escape by rewriting its registers. */
#include "sandbox/ticker.h"

#include <stdint.h>
#include <stdlib.h>
#include <windows.h>

enum { LOOK_MILLISECONDS = 20, CLOCK_A_MILLISECOND = 10000, CONTEXT_ROOM = 16384 };

/* What to read of a thread. 0x40 is CONTEXT_XSTATE, which MinGW lacks. */
// NOLINTBEGIN(misc-redundant-expression): each of Windows' flags repeats the processor's bit
enum {
  WORD_REGISTERS = CONTEXT_CONTROL | CONTEXT_INTEGER,
  SSE_REGISTERS = CONTEXT_FULL,
  AVX_REGISTERS = SSE_REGISTERS | 0x40,
};
// NOLINTEND(misc-redundant-expression)

typedef struct {
  LmTicker ticker;
  HANDLE thread;
  HMODULE program, c_library;
  _Atomic uint64_t quiet_until; /* on the thread's CPU clock; never, during a visit */
  CONTEXT *left;                /* in `room`: all the registers as a visit found them */
  char room[CONTEXT_ROOM];
} Watch;

static uint64_t cpu_milliseconds(HANDLE thread) {
  FILETIME unused, kernel = {0}, user = {0};
  GetThreadTimes(thread, &unused, &unused, &kernel, &user);
  uint64_t high = (uint64_t)kernel.dwHighDateTime + user.dwHighDateTime;
  return ((high << 32) + kernel.dwLowDateTime + user.dwLowDateTime) / CLOCK_A_MILLISECOND;
}

/* The program or DLL that holds an instruction. It takes no lock that a thread could hold. */
static void *module_at(uintptr_t address) {
  MEMORY_BASIC_INFORMATION region = {0};
  VirtualQuery((void *)address, &region, sizeof region); // NOLINT(performance-no-int-to-ptr)
  return region.AllocationBase;
}

/* Elsewhere it is in a system call or may hold the heap's lock, and soon comes back. */
static bool may_divert(const Watch *watch, const CONTEXT *registers) {
  void *module = module_at(registers->Rip);
  return module == watch->program || module == watch->c_library;
}

/* Runs on the watched thread, in the place of its next instruction. */
static void visit(Watch *watch) {
  bool escapes = watch->ticker.visit();
  watch->quiet_until = cpu_milliseconds(watch->thread) + LM_TICK_MILLISECONDS;
  if (escapes) watch->ticker.escape();
  RtlRestoreContext(watch->left, NULL);
}

static bool keep_registers(Watch *watch) {
  bool has_avx = GetEnabledXStateFeatures() & XSTATE_MASK_GSSE;
  DWORD size = sizeof watch->room, flags = has_avx ? AVX_REGISTERS : SSE_REGISTERS;
  return InitializeContext(watch->room, flags, &watch->left, &size) &&
         (!has_avx || SetXStateFeaturesMask(watch->left, XSTATE_MASK_GSSE)) &&
         GetThreadContext(watch->thread, watch->left);
}

/* Makes the thread call a function, with the watch as its argument. */
static bool divert(Watch *watch, CONTEXT *registers, uintptr_t function) {
  /* As after a call: 32 bytes for the callee, and a return address, below a multiple of 16. */
  registers->Rsp = (registers->Rsp & ~(DWORD64)15) - 40;
  registers->Rip = function;
  registers->Rcx = (uintptr_t)watch;
  return SetThreadContext(watch->thread, registers);
}

/* Returns false if the thread has to escape, and could not yet. */
static bool interrupt(Watch *watch) {
  if (SuspendThread(watch->thread) == (DWORD)-1) return true;
  /* The thread is sure to have stopped only once its registers are read. */
  CONTEXT registers = {.ContextFlags = WORD_REGISTERS};
  LmTickAction action = GetThreadContext(watch->thread, &registers)
                            ? watch->ticker.tick(watch->ticker.data)
                            : LM_TICK_GO_ON;
  bool must_escape = action == LM_TICK_ESCAPE;
  if (must_escape && may_divert(watch, &registers)) {
    must_escape = !divert(watch, &registers, (uintptr_t)watch->ticker.escape);
  } else if (action == LM_TICK_VISIT && may_divert(watch, &registers) && keep_registers(watch) &&
             divert(watch, &registers, (uintptr_t)visit)) {
    watch->quiet_until = UINT64_MAX;
  }
  ResumeThread(watch->thread);
  return !must_escape;
}

/* An exit ends the other threads wherever they are. A watcher that had just suspended the exiting
 * thread would never resume it, so the exit waits for any such watcher, and keeps all others out.
 */
static SRWLOCK exit_lock = SRWLOCK_INIT;

__attribute__((destructor)) static void stop_watchers(void) {
  AcquireSRWLockExclusive(&exit_lock);
}

static DWORD WINAPI keep_watch(void *data) {
  Watch *watch = data;
  uint64_t due = cpu_milliseconds(watch->thread) + LM_TICK_MILLISECONDS;
  for (DWORD pause = LOOK_MILLISECONDS;
       WaitForSingleObject(watch->thread, pause) == WAIT_TIMEOUT;) {
    uint64_t now = cpu_milliseconds(watch->thread);
    if (now < due || now < watch->quiet_until) continue;
    AcquireSRWLockShared(&exit_lock);
    bool done = interrupt(watch);
    ReleaseSRWLockShared(&exit_lock);
    pause = done ? LOOK_MILLISECONDS : 1;
    /* After a late look, the thread still gets half a tick to act on this one. */
    if (done) due = max(due + LM_TICK_MILLISECONDS, now + LM_TICK_MILLISECONDS / 2);
  }
  CloseHandle(watch->thread);
  free(watch);
  return 0;
}

bool lm_ticker_start(const LmTicker *ticker) {
  static _Thread_local bool is_watched;
  if (is_watched) return true;
  Watch *watch = malloc(sizeof *watch);
  if (!watch) return false;
  *watch = (Watch){
      .ticker = *ticker,
      .thread = OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId()),
      .program = module_at((uintptr_t)keep_watch),
      .c_library = GetModuleHandleW(L"msvcrt.dll"),
  };
  HANDLE watcher = watch->thread ? CreateThread(NULL, 0, keep_watch, watch, 0, NULL) : NULL;
  if (!watcher) {
    CloseHandle(watch->thread);
    free(watch);
    return false;
  }
  SetThreadPriority(watcher, THREAD_PRIORITY_HIGHEST);
  CloseHandle(watcher);
  is_watched = true;
  return true;
}
