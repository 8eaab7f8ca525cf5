#include "platform/os/journal.h"

#include <fcntl.h>
#include <io.h>
#include <stdint.h>
#include <stdio.h>

#include "platform/os/windows/calls.h"

/* A lock keeps readers out too, so it is on a byte that no journal reaches. */
static bool claim(HANDLE file) {
  FILE_STANDARD_INFO info;
  if (!LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                  &(OVERLAPPED){.OffsetHigh = 1}) ||
      !GetFileInformationByHandleEx(file, FileStandardInfo, &info, sizeof info)) {
    return false;
  }
  SetLastError(ERROR_DELETE_PENDING); /* if its last holder removed it while we were opening it */
  return !info.DeletePending;
}

int lm_journal_open(const char *path, bool create) {
  HANDLE file = lm_windows_open(path, GENERIC_WRITE, create ? CREATE_NEW : OPEN_EXISTING);
  if (!file) return -1;
  int journal = claim(file) ? _open_osfhandle((intptr_t)file, _O_WRONLY | _O_NOINHERIT) : -1;
  if (journal < 0) lm_windows_close(file, false);
  return journal;
}

bool lm_journal_write(int journal, size_t offset, const char *bytes, size_t size) {
  if (_filelengthi64(journal) > (int64_t)offset && _chsize_s(journal, (int64_t)offset) != 0) {
    return false;
  }
  if (_lseeki64(journal, (int64_t)offset, SEEK_SET) < 0) return false;
  for (size_t done = 0; done < size;) {
    int written = _write(journal, bytes + done, (unsigned)min(size - done, INT_MAX));
    if (written <= 0) return false;
    done += (size_t)written;
  }
  return true;
}
