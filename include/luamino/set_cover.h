/* The fewest of some sets that together have every member that any of them has. */
#ifndef LUAMINO_SET_COVER_H
#define LUAMINO_SET_COVER_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
  LM_COVER_SMALLEST,
  LM_COVER_UNPROVEN, /* none of the sets can be left out, but other sets may do with fewer */
  LM_COVER_NO_MEMORY,
} LmCoverResult;

/* A set has member i if bit i % 8 of its byte i / 8 is set. Writes whether each is `chosen`. The
 * search gives up proving after about `effort` steps, of a nanosecond or so each. It allocates
 * memory, and frees it again. */
LmCoverResult lm_set_cover(const uint8_t *const *sets, int count, int members, int64_t effort,
                           bool *chosen);

#endif
