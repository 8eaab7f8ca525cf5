/* What C's standard library lacks for files. On failure these return false and set errno. */
#ifndef LM_PLATFORM_FILES_H
#define LM_PLATFORM_FILES_H

#include <stdbool.h>
#include <stddef.h>

/* Makes a folder and those above it. It may exist already. */
bool lm_files_make_folder(const char *path);

/* Replaces a file so that, whenever the program or the machine stops, it holds either all of the
 * old contents or all of the new. A link is followed; a device or pipe is simply written to. */
bool lm_files_replace(const char *path, const void *bytes, size_t size);

#endif
