/* A file that one process at a time appends to. The system drops the claim when the process ends,
 * however it ends. On failure these set errno. */
#ifndef LM_PLATFORM_OS_JOURNAL_H
#define LM_PLATFORM_OS_JOURNAL_H

#include <stdbool.h>
#include <stddef.h>

/* Claims a new file, or with `create` false one that exists. Returns its descriptor, or -1; errno
 * is EAGAIN if another has the claim. Closing the descriptor drops the claim. */
int lm_journal_open(const char *path, bool create);

/* Makes `bytes` all that follows the file's first `offset` bytes. After a failure or a kill, only
 * some of them may be there. The write outlives the process, but is not synced to the disk. */
bool lm_journal_write(int journal, size_t offset, const char *bytes, size_t size);

#endif
