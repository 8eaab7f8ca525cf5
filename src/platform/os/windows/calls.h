/* What every call of Windows needs: text as UTF-16, and its errors as errno. */
#ifndef LM_PLATFORM_OS_WINDOWS_CALLS_H
#define LM_PLATFORM_OS_WINDOWS_CALLS_H

#include <stdbool.h>
#include <windows.h>

#include "platform/os/path.h"

/* Sets errno from GetLastError, and returns false. */
bool lm_windows_fail(void);

/* From UTF-8. `room` counts units. Sets errno on failure. */
bool lm_windows_widen(const char *text, wchar_t *wide, int room);

/* To UTF-8, with "/" between the parts. Sets errno on failure. */
bool lm_windows_narrow_path(const wchar_t *wide, char path[LM_MAX_PATH]);

/* Opens a file or folder so that, as on POSIX, others may still read, write, rename and remove it.
 * The arguments are CreateFile's; a folder needs an `access` of 0. Returns NULL and sets errno on
 * failure. */
HANDLE lm_windows_open(const char *path, DWORD access, DWORD disposition);

/* Closes a handle after a call that returned `done`, and returns that. Sets errno if it is false.
 */
bool lm_windows_close(HANDLE handle, bool done);

#endif
