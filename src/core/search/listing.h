/* Lists the placements that a flood has reached, with their spins. */
#ifndef LM_SEARCH_LISTING_H
#define LM_SEARCH_LISTING_H

#include "flood.h"

/* Where a plane is one register, calls would cost as much as the work between them. */
#if COLUMNS * ROWS == 8 * REGISTER
#define FLAT __attribute__((flatten))
#else
#define FLAT
#endif

/* Room for the placements of one state, and for the 16 items that list_bits may spoil. */
enum { STATE_ROOM = COLUMNS * ROWS / 2 + 16 };

/* The placement of state s whose box is at the bottom left of the planes. */
static inline int32_t origin_of(const Flood *flood, int s) {
  return flood->mover->boxes[s].origin + (flood->base << 16);
}

/* The resting positions reached in a state and its twins. It must be the first of them. */
static inline Plane placements_in(const Flood *flood, int s) {
  Plane reached = flood->reached[s];
  EACH_STATE(twin, flood->mover->boxes[s].later_twins) reached |= flood->reached[twin];
  return reached & ~raised(reached);
}

/* The positions of a box from which the cell at (dx, dy) is one of those that are `empty`. */
static inline Plane empty_at(Plane empty, int dx, int dy) {
  return dx > -COLUMNS && dx < COLUMNS && dy > -ROWS && dy < ROWS ? moved(empty, -dx, -dy)
                                                                  : (Plane){0};
}

/* lm_mover_spin for all positions of a state. Adds them to spins[0] if they earn at least a mini
 * spin, and to spins[1] if a full one. */
static inline void add_spins(const Flood *flood, int s, Plane empty, Plane spins[2]) {
  const LmMover *mover = flood->mover;
  const LmSpinRule *rule = &mover->spins;
  const LmBox *box = &mover->boxes[s];
  Plane fits = flood->fits[s], front = {0}, cornered = {0}, immobile = {0};
  if (rule->has_corners) {
    Plane gaps[4];
    IN_FOURS(i, 4) gaps[i] = empty_at(empty, box->corners[i].x, box->corners[i].y);
    front = inverse(gaps[0] | gaps[1]);
    cornered = (front & ~(gaps[2] & gaps[3])) | inverse((gaps[0] & gaps[1]) | gaps[2] | gaps[3]);
  }
  if (rule->immobile) immobile = inverse(cornered | fits << 1 | fits >> 1 | lowered(fits));
  if (!any((cornered | immobile) & flood->reached[s] & ~raised(fits))) return;

  Plane arrived = {0}, upgraded = {0};
  for (int i = 0; i < box->ways_in; i++) {
    const LmBoxTurn *turn = &mover->turns[box->way_in[i]];
    arrived |= turned(flood->reached[turn->from], turn, fits, turn->full_spin_kick, &upgraded);
  }
  spins[0] |= arrived & (cornered | immobile);
  spins[1] |= cornered & ((arrived & front) | upgraded);
  if (rule->immobile == LM_SPIN_FULL) spins[1] |= arrived & immobile;
}

/* Gives their spins to the listed `places`, which are of state s and its twins. */
static inline void mark_spins(const Flood *flood, int s, Plane places, int32_t *list, int count) {
  const LmMover *mover = flood->mover;
  const LmState *state = &mover->shape.states[s];
  Plane empty = below(mover->height - flood->base) & left_of(mover->width) & ~flood->stack;
  Plane spins[2] = {{0}, {0}};
  EACH_STATE(twin, mover->boxes[s].later_twins | 1U << s) add_spins(flood, twin, empty, spins);
  if (!any(spins[0] & places)) return;
  for (int i = 0; i < count; i++) {
    LmPlacement placement = lm_unpack_placement(list[i]);
    int x = placement.pose.x + state->left, y = placement.pose.y + state->bottom - flood->base;
    placement.spin = (spins[0][y] >> x & 1) + (spins[1][y] >> x & 1);
    list[i] = lm_pack_placement(placement);
  }
}

/* Lists the placements of a state and its twins, of which it must be the first. */
static inline int list_state(const Flood *flood, const LmSearch *search, int s, int32_t *list) {
  const LmMover *mover = flood->mover;
  const LmState *state = &mover->shape.states[s];
  Plane places = placements_in(flood, s);
  if (search->ceiling) places &= below(search->ceiling - flood->base - state->height + 1);
  int count = list_bits(places, origin_of(flood, s), list);
  if (mover->spins.has_corners || mover->spins.immobile) mark_spins(flood, s, places, list, count);
  return count;
}

FLAT static int list_placements(const LmSearch *search, int32_t *list) {
  Flood flood;
  if (!run(&flood, search)) return LM_TOO_LARGE;
  int count = 0;
  EACH_STATE(s, search->mover->first_twins) count += list_state(&flood, search, s, list + count);
  return count;
}

static int placements(const LmSearch *search, LmVisit *visit, void *context) {
  Flood flood;
  if (!run(&flood, search)) return LM_TOO_LARGE;
  int total = 0;
  EACH_STATE(s, search->mover->first_twins) {
    int32_t list[STATE_ROOM];
    int count = list_state(&flood, search, s, list);
    for (int i = 0; i < count && visit; i++) {
      if (!visit(context, lm_unpack_placement(list[i]))) visit = NULL;
    }
    total += count;
  }
  return total;
}

#endif
