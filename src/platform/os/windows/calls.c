#include "platform/os/windows/calls.h"

#include <errno.h>
#include <string.h>

static int errno_of(DWORD error) {
  switch (error) {
  case ERROR_FILE_NOT_FOUND:
  case ERROR_PATH_NOT_FOUND:
  case ERROR_INVALID_DRIVE:
  case ERROR_INVALID_NAME:
  case ERROR_BAD_PATHNAME:
  case ERROR_BAD_NETPATH:
  case ERROR_DELETE_PENDING: return ENOENT;
  case ERROR_ACCESS_DENIED:
  case ERROR_SHARING_VIOLATION: return EACCES;
  case ERROR_FILE_EXISTS:
  case ERROR_ALREADY_EXISTS: return EEXIST;
  case ERROR_DISK_FULL:
  case ERROR_HANDLE_DISK_FULL: return ENOSPC;
  case ERROR_NOT_ENOUGH_MEMORY:
  case ERROR_OUTOFMEMORY: return ENOMEM;
  case ERROR_FILENAME_EXCED_RANGE:
  case ERROR_INSUFFICIENT_BUFFER: return ENAMETOOLONG;
  case ERROR_BAD_EXE_FORMAT: return ENOEXEC;
  case ERROR_BROKEN_PIPE: return EPIPE;
  case ERROR_DIRECTORY: return ENOTDIR;
  case ERROR_DIR_NOT_EMPTY: return ENOTEMPTY;
  case ERROR_LOCK_VIOLATION: return EAGAIN;
  case ERROR_NOT_SAME_DEVICE: return EXDEV;
  case ERROR_NO_UNICODE_TRANSLATION: return EILSEQ;
  case ERROR_TOO_MANY_OPEN_FILES: return EMFILE;
  case ERROR_WRITE_PROTECT: return EROFS;
  default: return EIO;
  }
}

bool lm_windows_fail(void) {
  errno = errno_of(GetLastError());
  return false;
}

bool lm_windows_widen(const char *text, wchar_t *wide, int room) {
  return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, room) ||
         lm_windows_fail();
}

bool lm_windows_narrow_path(const wchar_t *wide, char path[LM_MAX_PATH]) {
  if (!WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, LM_MAX_PATH, NULL, NULL)) {
    return lm_windows_fail();
  }
  for (char *slash = path; (slash = strchr(slash, '\\'));) *slash = '/';
  return true;
}

HANDLE lm_windows_open(const char *path, DWORD access, DWORD disposition) {
  wchar_t wide[LM_MAX_PATH];
  if (!lm_windows_widen(path, wide, LM_MAX_PATH)) return NULL;
  HANDLE file = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                            NULL, disposition, access ? 0 : FILE_FLAG_BACKUP_SEMANTICS, NULL);
  if (file != INVALID_HANDLE_VALUE) return file;
  lm_windows_fail();
  return NULL;
}

bool lm_windows_close(HANDLE handle, bool done) {
  if (!done) lm_windows_fail();
  CloseHandle(handle);
  return done;
}
