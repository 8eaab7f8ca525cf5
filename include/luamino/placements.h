/* Every place where a piece can come to rest by shifts, turns and drops of one row, with no
 * gravity. The search works on whole bitboards, and uses no memory but the stack. */
#ifndef LUAMINO_PLACEMENTS_H
#define LUAMINO_PLACEMENTS_H

#include "luamino/mover.h"

/* Of two positions above one another, only the lower can be at rest. */
enum { LM_MAX_PLACEMENTS = LM_MAX_STATES * LM_MAX_WIDTH * LM_MAX_HEIGHT / 2 };

/* A set of cells at rest. Where several states look alike, `pose` has the first of them, whichever
 * the piece arrives in. `spin` is the best that any way there earns. */
typedef struct {
  LmPose pose;
  LmSpin spin;
} LmPlacement;

/* Receives placements, ordered by state, then y, then x. Returns false to hear no more. */
typedef bool LmVisit(void *context, LmPlacement placement);

typedef struct {
  const LmMover *mover;
  const LmBitboard *bitboard; /* of the mover's size */
  const LmPose *start; /* NULL for the mover's entry. A piece that overlaps has no placements */
  int ceiling;         /* unless 0, placements with a cell in this row or above are left out */
  bool portable;       /* use no special instructions; the results are the same */
} LmSearch;

/* Returns the number of placements, having passed them to `visit` unless that is NULL. */
int lm_placements(const LmSearch *search, LmVisit *visit, void *context);

/* Internal: a placement as one integer, which is how scripts see it. */
static inline int32_t lm_pack_placement(LmPlacement placement) {
  LmPose pose = placement.pose;
  return (pose.y + 128) << 16 | (pose.x + 128) << 8 | (int)placement.spin << 4 | pose.state;
}

/* Internal. */
static inline LmPlacement lm_unpack_placement(int32_t packed) {
  LmPose pose = {packed & 15, (packed >> 8 & 255) - 128, (packed >> 16) - 128};
  return (LmPlacement){pose, (LmSpin)(packed >> 4 & 15)};
}

/* Internal: as lm_placements, but packs them into a list, which has room for LM_MAX_PLACEMENTS. */
int lm_list_placements(const LmSearch *search, int32_t *list);

/* The number of ways to place `depth` pieces in order, clearing rows between them. */
uint64_t lm_perft(const LmMover *const *queue, int depth, const LmBitboard *bitboard,
                  bool portable);

#endif
