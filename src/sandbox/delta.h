/* A snapshot stored as its difference from an earlier one of the same arena. Most of a rules state
 * is code and tables that never change, so little is left. */
#ifndef LM_SANDBOX_DELTA_H
#define LM_SANDBOX_DELTA_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
  char *bytes;
  size_t size;
} LmBytes;

/* The most that the difference of a snapshot of this size can take. */
size_t lm_delta_bound(size_t size);

/* Writes the difference to `room`, which has lm_delta_bound bytes. Returns its size, or 0 if there
 * is no memory. `snapshot` is changed during the call, and must not be `base`. */
size_t lm_delta_pack(LmBytes base, LmBytes snapshot, char *room);

/* Fills `snapshot`, which has the size of the one packed. Returns false if there is no memory. */
bool lm_delta_unpack(LmBytes base, LmBytes delta, LmBytes snapshot);

#endif
