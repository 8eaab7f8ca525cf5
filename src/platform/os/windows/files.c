#include "platform/os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>

#include "platform/os/windows/calls.h"

/* A file cannot be replaced while it is being read, as by a virus scanner, so that is waited out.
 */
enum { RENAME_TRIES = 50, RENAME_PAUSE_MILLISECONDS = 10 };

static bool fail_with(int cause) {
  errno = cause;
  return false;
}

static bool join(char whole[LM_MAX_PATH], const char *path, const char *ending) {
  if (!*path) return fail_with(ENOENT);
  return snprintf(whole, LM_MAX_PATH, "%s%s", path, ending) < LM_MAX_PATH ||
         fail_with(ENAMETOOLONG);
}

static bool describe(HANDLE file, LmFileInfo *info) {
  *info = (LmFileInfo){.type = LM_OTHER_FILE};
  if (GetFileType(file) != FILE_TYPE_DISK) return true;
  BY_HANDLE_FILE_INFORMATION about;
  FILE_BASIC_INFO times;
  if (!GetFileInformationByHandle(file, &about)) return false;
  if (!GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times)) return false;
  *info = (LmFileInfo){
      .type = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? LM_FOLDER : LM_FILE,
      .size = (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow,
      .id = (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow,
      .changed = max(times.ChangeTime.QuadPart, times.LastWriteTime.QuadPart), /* FAT has one */
  };
  return true;
}

bool lm_files_info(const char *path, LmFileInfo *info) {
  HANDLE file = lm_windows_open(path, 0, OPEN_EXISTING);
  return file && lm_windows_close(file, describe(file, info));
}

bool lm_files_list(const char *folder, void (*visit)(void *, const char *), void *data) {
  char text[LM_MAX_PATH];
  wchar_t pattern[LM_MAX_PATH];
  if (!join(text, folder, "/*") || !lm_windows_widen(text, pattern, LM_MAX_PATH)) return false;
  WIN32_FIND_DATAW entry;
  HANDLE listing = FindFirstFileW(pattern, &entry);
  if (listing == INVALID_HANDLE_VALUE) return lm_windows_fail();
  do {
    if (lm_windows_narrow_path(entry.cFileName, text)) visit(data, text);
  } while (FindNextFileW(listing, &entry));
  bool whole = GetLastError() == ERROR_NO_MORE_FILES || lm_windows_fail();
  FindClose(listing);
  return whole;
}

bool lm_files_real_path(const char *path, char real[LM_MAX_PATH]) {
  HANDLE file = lm_windows_open(path, 0, OPEN_EXISTING);
  if (!file) return false;
  wchar_t wide[LM_MAX_PATH];
  DWORD length = GetFinalPathNameByHandleW(file, wide, LM_MAX_PATH, VOLUME_NAME_DOS);
  if (!lm_windows_close(file, length > 0)) return false;
  if (length >= LM_MAX_PATH) return fail_with(ENAMETOOLONG);
  /* It is \\?\C:\folder, or \\?\UNC\server\folder for \\server\folder. */
  bool is_remote = wcsncmp(wide + 4, L"UNC\\", 4) == 0;
  if (is_remote) wide[6] = L'\\';
  return lm_windows_narrow_path(wide + (is_remote ? 6 : 4), real);
}

/* A drive or a server cannot be made, so only the last failure counts. */
bool lm_files_make_private(const char *path) {
  (void)path;
  return true;
}

bool lm_files_make_folder(const char *path, bool shared) {
  (void)shared;
  char text[LM_MAX_PATH];
  wchar_t partial[LM_MAX_PATH];
  if (!join(text, path, "/") || !lm_windows_widen(text, partial, LM_MAX_PATH)) return false;
  for (wchar_t *slash = partial; (slash = wcspbrk(slash + 1, L"/\\"));) {
    *slash = L'\0';
    if (!CreateDirectoryW(partial, NULL)) lm_windows_fail();
    *slash = L'/';
  }
  int cause = errno;
  LmFileInfo info;
  if (!lm_files_info(path, &info)) return fail_with(cause);
  return info.type == LM_FOLDER || fail_with(ENOTDIR);
}

bool lm_files_make_temporary(char path[LM_MAX_PATH]) {
  wchar_t folder[MAX_PATH + 1], wide[MAX_PATH];
  bool made = GetTempPathW(MAX_PATH + 1, folder) && GetTempFileNameW(folder, L"lua", 0, wide);
  return made ? lm_windows_narrow_path(wide, path) : lm_windows_fail();
}

static bool write_and_close(HANDLE file, const char *bytes, size_t size, bool sync) {
  if (!file) return false;
  for (DWORD written; size > 0; bytes += written, size -= written) {
    if (!WriteFile(file, bytes, (DWORD)min(size, INT_MAX), &written, NULL)) break;
  }
  return lm_windows_close(file, size == 0 && (!sync || FlushFileBuffers(file)));
}

bool lm_files_replace(const char *path, const void *bytes, size_t size) {
  LmFileInfo old;
  if (lm_files_info(path, &old) && old.type != LM_FILE) {
    if (old.type == LM_FOLDER) return fail_with(EISDIR);
    return write_and_close(lm_windows_open(path, GENERIC_WRITE, OPEN_EXISTING), bytes, size, false);
  }
  char real[LM_MAX_PATH], ending[32], temporary[LM_MAX_PATH];
  if (lm_files_real_path(path, real)) path = real;
  snprintf(ending, sizeof ending, ".%lu.part", GetCurrentProcessId());
  if (!join(temporary, path, ending)) return false;
  HANDLE file = lm_windows_open(temporary, GENERIC_WRITE, CREATE_ALWAYS);
  if (write_and_close(file, bytes, size, true) && lm_files_rename(temporary, path)) return true;
  int cause = errno;
  lm_files_remove(temporary);
  return fail_with(cause);
}

bool lm_files_rename(const char *from, const char *to) {
  wchar_t old[LM_MAX_PATH], new[LM_MAX_PATH];
  if (!lm_windows_widen(from, old, LM_MAX_PATH) || !lm_windows_widen(to, new, LM_MAX_PATH)) {
    return false;
  }
  for (int tries = 1; !MoveFileExW(old, new, MOVEFILE_REPLACE_EXISTING); tries++) {
    lm_windows_fail();
    if (errno != EACCES || tries == RENAME_TRIES) return false;
    Sleep(RENAME_PAUSE_MILLISECONDS);
  }
  return true;
}

bool lm_files_remove(const char *path) {
  wchar_t wide[LM_MAX_PATH];
  if (!lm_windows_widen(path, wide, LM_MAX_PATH)) return false;
  DWORD attributes = GetFileAttributesW(wide);
  if (attributes == INVALID_FILE_ATTRIBUTES) return lm_windows_fail();
  return (attributes & FILE_ATTRIBUTE_DIRECTORY ? RemoveDirectoryW(wide) : DeleteFileW(wide)) ||
         lm_windows_fail();
}

/* A folder cannot be locked, so an empty file in it stands for it. */
FILE *lm_files_lock(const char *folder) {
  char path[LM_MAX_PATH];
  HANDLE file =
      join(path, folder, "/.lock") ? lm_windows_open(path, GENERIC_READ, OPEN_ALWAYS) : NULL;
  if (!file) return NULL;
  bool locked = LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &(OVERLAPPED){0});
  int descriptor = locked ? _open_osfhandle((intptr_t)file, _O_RDONLY | _O_NOINHERIT) : -1;
  if (descriptor < 0) {
    lm_windows_close(file, false);
    return NULL;
  }
  FILE *stream = _fdopen(descriptor, "rb");
  if (!stream) _close(descriptor);
  return stream;
}
