/* What C's standard library lacks for files, or does differently on each system. Paths are UTF-8.
 * On failure these return false or NULL, and set errno. */
#ifndef LM_PLATFORM_OS_FILES_H
#define LM_PLATFORM_OS_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "platform/os/path.h"

typedef struct {
  enum { LM_FILE, LM_FOLDER, LM_OTHER_FILE } type;
  uint64_t size;
  uint64_t id;      /* differs once another file has taken its name */
  uint64_t changed; /* a time, in the system's own units */
} LmFileInfo;

/* Follows links. */
bool lm_files_info(const char *path, LmFileInfo *info);

/* Calls visit(data, name) for each entry of a folder, "." and ".." among them, in any order. */
bool lm_files_list(const char *folder, void (*visit)(void *, const char *), void *data);

/* An absolute path with no links in it, and "/" between its parts. */
bool lm_files_real_path(const char *path, char real[LM_MAX_PATH]);

/* Makes a folder and those above it. It may exist already. Unless they are `shared`, those that are
 * made are closed to other users; on Windows that is left to the folder that they are made in. */
bool lm_files_make_folder(const char *path, bool shared);

/* Closes a folder to other users, unless the path is a link. On Windows it does nothing. */
bool lm_files_make_private(const char *path);

/* Makes an empty file with a new name in the system's folder for them. */
bool lm_files_make_temporary(char path[LM_MAX_PATH]);

/* Replaces a file so that, whenever the program or the machine stops, it holds either all of the
 * old contents or all of the new. A link is followed; a device or pipe is simply written to. */
bool lm_files_replace(const char *path, const void *bytes, size_t size);

/* Replaces any file at `to`. */
bool lm_files_rename(const char *from, const char *to);

/* Removes a file or an empty folder. */
bool lm_files_remove(const char *path);

/* Waits for a folder's lock, which is held until the stream is closed or the process ends. */
FILE *lm_files_lock(const char *folder);

#endif
