/* A page can start no program, so there is never a process for the other functions to be given. */
#include "platform/os/process.h"

#include <errno.h>
#include <stdlib.h>

LmProcess *lm_process_start(const char *const *arguments, bool quiet) {
  (void)quiet;
  return lm_process_shell(arguments[0]);
}

LmProcess *lm_process_shell(const char *command) {
  (void)command;
  errno = ENOTSUP;
  return NULL;
}

// NOLINTNEXTLINE(readability-non-const-parameter)
ptrdiff_t lm_process_read(LmProcess *process, char *bytes, size_t size, int milliseconds) {
  (void)process, (void)bytes, (void)size, (void)milliseconds;
  abort();
}

ptrdiff_t lm_process_write(LmProcess *process, const char *bytes, size_t size, int milliseconds) {
  (void)process, (void)bytes, (void)size, (void)milliseconds;
  abort();
}

int lm_process_close(LmProcess *process, int milliseconds) {
  (void)process, (void)milliseconds;
  abort();
}
