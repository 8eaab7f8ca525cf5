#include "platform/os/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool claim(int journal) {
  struct stat info;
  if (flock(journal, LOCK_EX | LOCK_NB) != 0 || fstat(journal, &info) != 0) return false;
  if (info.st_nlink > 0) return true;
  errno = ENOENT; /* its last holder removed it while we were opening it */
  return false;
}

int lm_journal_open(const char *path, bool create) {
  int journal =
      open(path, O_WRONLY | O_CLOEXEC | O_NONBLOCK | (create ? O_CREAT | O_EXCL : 0), 0666);
  if (journal < 0 || claim(journal)) return journal;
  int cause = errno;
  close(journal);
  errno = cause;
  return -1;
}

bool lm_journal_write(int journal, size_t offset, const char *bytes, size_t size) {
  off_t end = lseek(journal, 0, SEEK_END);
  if (end < 0 || (end > (off_t)offset && ftruncate(journal, (off_t)offset) != 0)) return false;
  for (size_t done = 0; done < size;) {
    ssize_t written = pwrite(journal, bytes + done, size - done, (off_t)(offset + done));
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) done += (size_t)written;
  }
  return true;
}
