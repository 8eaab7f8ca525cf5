/* Each tab has a copy of the saves, so locks on files mean nothing unless the page grants them.
 * Journals are claimed by flock, and SQLite locks the records by fcntl. */
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <sys/file.h>

#include "platform/os/web/page.h"

static int take(int file, LmLock lock) {
  if (lm_page_lock(file, lock)) return 0;
  errno = EAGAIN;
  return -1;
}

int flock(int file, int operation) {
  return operation & LOCK_NB ? take(file, LM_CLAIM) : 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
int __real_fcntl(int file, int command, ...);
int __wrap_fcntl(int file, int command, ...);

int __wrap_fcntl(int file, int command, ...) {
  va_list rest;
  va_start(rest, command);
  const struct flock *range = va_arg(rest, const struct flock *);
  va_end(rest);
  if (command != F_SETLK) return __real_fcntl(file, command, range);
  if (range->l_type == F_UNLCK) return range->l_len == 0 ? take(file, LM_UNLOCK) : 0;
  return take(file, range->l_type == F_WRLCK ? LM_LOCK_TO_WRITE : LM_LOCK_TO_READ);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
