#include "platform/system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool lm_files_make_folder(const char *path) {
  char partial[PATH_MAX];
  if (snprintf(partial, sizeof partial, "%s/", path) >= (int)sizeof partial) {
    errno = ENAMETOOLONG;
    return false;
  }
  for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = '\0';
    if (mkdir(partial, 0777) != 0 && errno != EEXIST) return false;
    *slash = '/';
  }
  return access(partial, F_OK) == 0;
}

static bool write_and_close(int file, const char *bytes, size_t size, bool sync) {
  if (file < 0) return false;
  while (size > 0) {
    ssize_t written = write(file, bytes, size);
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) break;
    bytes += written;
    size -= (size_t)written;
  }
  bool whole = size == 0 && (!sync || fsync(file) == 0);
  return close(file) == 0 && whole;
}

bool lm_files_replace(const char *path, const void *bytes, size_t size) {
  struct stat old;
  bool exists = stat(path, &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    return write_and_close(open(path, O_WRONLY | O_CLOEXEC), bytes, size, false);
  }
  char real[PATH_MAX], temporary[PATH_MAX + 32];
  if (realpath(path, real)) path = real;
  snprintf(temporary, sizeof temporary, "%s.%d.part", path, (int)getpid());
  int file = open(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC,
                  exists ? old.st_mode & 0777 : 0666);
  if (write_and_close(file, bytes, size, true) && rename(temporary, path) == 0) return true;
  int cause = errno;
  unlink(temporary);
  errno = cause;
  return false;
}
