/* The terminal on standard input and output, taken over for play and always given back. */
#ifndef LM_PLATFORM_TERMINAL_TERMINAL_H
#define LM_PLATFORM_TERMINAL_TERMINAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Something other than input that ended a wait. */
typedef enum {
  LM_TERMINAL_QUIET,
  LM_TERMINAL_REDRAW,  /* it was resized, or we went on after being stopped */
  LM_TERMINAL_SUSPEND, /* call lm_terminal_suspend */
  LM_TERMINAL_QUIT,    /* a signal asks us to end, or the terminal is gone */
} LmTerminalNotice;

enum { LM_TERMINAL_MAX_SEQUENCE = 128 };

/* Turns off echo and line editing, and writes `enter`. However the process ends or is suspended,
 * `leave` is written and the old modes return. Both are shorter than LM_TERMINAL_MAX_SEQUENCE.
 * Fails with errno set. */
bool lm_terminal_open(const char *enter, const char *leave);

/* Gives the terminal back. Returns the signal that asked us to end, or 0. */
int lm_terminal_close(void);

/* Stops the job as Ctrl+Z does, and returns when it goes on. */
void lm_terminal_suspend(void);

/* Waits for input or a notice, for at most `timeout` nanoseconds unless that is negative.
 * `*size` is the room in `bytes`, and becomes the number read. */
LmTerminalNotice lm_terminal_wait(int64_t timeout, char *bytes, size_t *size);

void lm_terminal_write(const char *bytes, size_t size);
void lm_terminal_size(int *columns, int *rows);

#endif
