#include "platform/os/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

_Static_assert(LM_MAX_PATH >= PATH_MAX, "realpath needs this much room");

bool lm_files_info(const char *path, LmFileInfo *info) {
  struct stat about;
  if (stat(path, &about) != 0) return false;
  *info = (LmFileInfo){
      .type = S_ISDIR(about.st_mode)   ? LM_FOLDER
              : S_ISREG(about.st_mode) ? LM_FILE
                                       : LM_OTHER_FILE,
      .size = about.st_size,
      .id = about.st_ino,
      .changed = (uint64_t)about.st_ctim.tv_sec * 1000000000 + about.st_ctim.tv_nsec,
  };
  return true;
}

bool lm_files_list(const char *folder, void (*visit)(void *, const char *), void *data) {
  DIR *listing = opendir(folder);
  if (!listing) return false;
  for (const struct dirent *entry; errno = 0, entry = readdir(listing);) visit(data, entry->d_name);
  int cause = errno;
  closedir(listing);
  errno = cause;
  return cause == 0;
}

bool lm_files_real_path(const char *path, char real[LM_MAX_PATH]) {
  return realpath(path, real);
}

bool lm_files_make_folder(const char *path, bool shared) {
  char partial[PATH_MAX];
  if (snprintf(partial, sizeof partial, "%s/", path) >= (int)sizeof partial) {
    errno = ENAMETOOLONG;
    return false;
  }
  for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = '\0';
    if (mkdir(partial, shared ? 0777 : 0700) != 0 && errno != EEXIST) return false;
    *slash = '/';
  }
  return access(partial, F_OK) == 0;
}

bool lm_files_make_private(const char *path) {
  struct stat info;
  if (lstat(path, &info) != 0) return false;
  return !S_ISDIR(info.st_mode) || !(info.st_mode & 077) || chmod(path, info.st_mode & 07700) == 0;
}

bool lm_files_make_temporary(char path[LM_MAX_PATH]) {
  snprintf(path, LM_MAX_PATH, "%s/luamino-XXXXXX", P_tmpdir);
  int file = mkstemp(path);
  return file >= 0 && close(file) == 0;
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

bool lm_files_rename(const char *from, const char *to) {
  return rename(from, to) == 0;
}

bool lm_files_remove(const char *path) {
  return remove(path) == 0;
}

FILE *lm_files_lock(const char *folder) {
  FILE *stream = fopen(folder, "re");
  if (!stream || flock(fileno(stream), LOCK_EX) == 0) return stream;
  int cause = errno;
  fclose(stream);
  errno = cause;
  return NULL;
}
