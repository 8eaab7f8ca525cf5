/* A child process with pipes to its standard input and output. No call waits longer than it is
 * told to, and a child that has gone raises no signal here. libuv would bring an event
 * loop, and on Windows would not end what a child has started along with the child. */
#ifndef LM_PLATFORM_OS_PROCESS_H
#define LM_PLATFORM_OS_PROCESS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct LmProcess LmProcess;

/* What a read or a write gives once the child has closed its output. */
enum { LM_PROCESS_GONE = -1 };

/* Runs the program at the path arguments[0]. The list ends with NULL. It shares our standard error,
 * unless it is `quiet`, and is killed when we end. Returns NULL and sets errno on failure; a
 * program that cannot be run may instead exit with 127. */
LmProcess *lm_process_start(const char *const *arguments, bool quiet);

/* The same for a command line, which goes to /bin/sh or to cmd.exe. */
LmProcess *lm_process_shell(const char *command);

/* Each waits up to `milliseconds`, or for ever if that is -1, and returns the number of bytes
 * moved, which is 0 if the time ran out. */
ptrdiff_t lm_process_read(LmProcess *process, char *bytes, size_t size, int milliseconds);
ptrdiff_t lm_process_write(LmProcess *process, const char *bytes, size_t size, int milliseconds);

/* Closes its input, gives it `milliseconds` to exit, kills it with all that it has started, and
 * frees it. Returns its exit status, or the signal that ended it, negated. */
int lm_process_close(LmProcess *process, int milliseconds);

#endif
