/* A child process with pipes to its standard input and output. No call waits longer than it is
 * told to, and a child that has gone raises no signal here. */
#ifndef LM_PLATFORM_PROCESS_H
#define LM_PLATFORM_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

/* All zeros is a process that has been closed. */
typedef struct {
  pid_t id;
  int input, output;
  int input_reader; /* kept open, so that writing never raises SIGPIPE */
} LmProcess;

/* What a read or a write gives once the child has closed its output. */
enum { LM_PROCESS_GONE = -1 };

/* Runs the program at the path arguments[0], in a process group of its own. The list ends with
 * NULL. It shares our standard error, and is killed if the calling thread ends. Returns false and
 * sets errno if there is no room for it; one that cannot be run exits with 127. */
bool lm_process_start(LmProcess *process, const char *const *arguments);

/* Each waits up to `milliseconds`, or for ever if that is -1, and returns the number of bytes
 * moved, which is 0 if the time ran out. */
ssize_t lm_process_read(LmProcess *process, char *bytes, size_t size, int milliseconds);
ssize_t lm_process_write(LmProcess *process, const char *bytes, size_t size, int milliseconds);

/* Closes its input, gives it `milliseconds` to exit, and kills what is left of its group. Returns
 * its exit status, or the signal that ended it, negated. */
int lm_process_close(LmProcess *process, int milliseconds);

#endif
