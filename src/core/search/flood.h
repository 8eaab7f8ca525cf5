/* The placement search.
 *
 * Each state of the piece has a plane of the positions where its box fits, and a plane of those
 * reached so far. Shifts and drops spread the second within the first; a turn carries all the
 * positions of one state to the next, a kick at a time. This repeats until nothing is new.
 *
 * A plane need not cover the bitboard. Over a low stack, the piece is known to reach all the open
 * air (LmMover.open_top), so the search starts with that, and what turns do more than
 * LmMover.margin above the stack cannot matter. Otherwise it starts from one position, and gives up
 * if it comes within that margin of the plane's top. */
#ifndef LM_SEARCH_FLOOD_H
#define LM_SEARCH_FLOOD_H

#include "kernel.h"
#include "plane.h"

typedef struct {
  const LmMover *mover;
  Plane stack;
  Plane fits[LM_MAX_STATES];
  Plane reached[LM_MAX_STATES];
} Flood;

/* Counts up to `end`, and on to a multiple of four, in a loop that is unrolled that far. A mover's
 * lists are padded to allow it. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `i` is a name to declare */
#define IN_FOURS(i, end)                                                                           \
  for (long i##_first = 0; i##_first < (end); i##_first += 4)                                      \
  _Pragma("GCC unroll 4") for (long i##_k = 0, i = i##_first; i##_k < 4; i##_k++, i++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline void find_fits(Flood *flood) {
  const LmMover *mover = flood->mover;
  Plane seen_from[LM_MAX_BOX], stack = flood->stack; /* the stack as each row of a box has it */
  IN_FOURS(y, mover->tallest) {
    seen_from[y] = stack;
    stack = lowered(stack);
  }
  int cells = mover->shape.states[0].count;
  IN_FOURS(s, mover->shape.count) {
    const LmBox *box = &mover->boxes[s];
    Plane blocked = {0};
    IN_FOURS(i, cells) blocked |= shifted_left(seen_from[box->cells[i].y], box->cells[i].x);
    flood->fits[s] = ~blocked & (Lane)box->columns;
  }
}

/* The given positions, and those one shift or drop away. */
static inline Plane widened(Plane positions) {
  return positions | (positions + positions) | positions >> 1 | lowered(positions);
}

static inline Plane spread(Plane reached, Plane fits) {
  for (;;) {
    reached = widened(reached) & fits;
    Plane next = widened(reached) & fits;
    if (!any(next ^ reached)) return reached;
    reached = next;
  }
}

/* Where a turn takes the given positions. `by_kick` gets those that the kick `number` leads to. */
static inline Plane turned(Plane from, const LmBoxTurn *turn, Plane fits, int number,
                           Plane *by_kick) {
  Plane arrived = {0};
  for (const LmBoxKick *kick = turn->kicks; kick < turn->kicks + turn->count; kick++) {
    long x = (long)kick->x, y = (long)kick->y;
    Plane tried = moved(from, x, y);
    if (by_kick && kick->number == number) *by_kick |= tried & fits;
    arrived |= tried;
    from &= ~moved(fits, -x, -y);
  }
  return arrived & fits;
}

/* Reaches all that can be. `open` has a bit for each state with positions left to reach. */
static inline void fill(Flood *flood, unsigned open) {
  const LmMover *mover = flood->mover;
  for (unsigned pending = open; pending;) {
    int s = __builtin_ctz(pending);
    pending &= pending - 1;
    const LmBox *box = &mover->boxes[s];
    Plane fits = flood->fits[s], reached = widened(flood->reached[s]) & fits;
    for (int i = 0; i < box->ways_in; i++) {
      const LmBoxTurn *turn = &mover->turns[box->way_in[i]];
      reached |= turned(flood->reached[turn->from], turn, fits, 0, NULL);
    }
    if (!any(reached ^ flood->reached[s])) continue;
    flood->reached[s] = reached = spread(reached, fits);
    open &= ~((unsigned)!any(fits ^ reached) << s);
    pending |= box->targets & open;
  }
}

static inline bool is_open(const LmMover *mover, int top) {
  return top <= mover->open_top && top + mover->margin < ROWS;
}

static inline void flood_from_above(Flood *flood) {
  find_fits(flood);
  unsigned open = 0;
  IN_FOURS(s, flood->mover->shape.count) {
    Plane fits = flood->fits[s], dropped = ~shadow(~fits);
    flood->reached[s] = widened(widened(dropped) & fits) & fits;
    open |= (unsigned)any(fits ^ flood->reached[s]) << s;
  }
  fill(flood, open);
}

/* Returns false if the piece gets too near the top of the plane. */
static bool flood_from(Flood *flood, const LmBitboard *bitboard, LmPose start) {
  const LmMover *mover = flood->mover;
  const LmState *state = &mover->shape.states[start.state];
  int safe_rows = mover->height <= ROWS ? ROWS : ROWS - mover->margin;
  int x = start.x + state->left, y = start.y + state->bottom;
  bool enters = lm_mover_fits(mover, bitboard, start);
  if (enters && y >= safe_rows) return false;
  find_fits(flood);
  for (int s = 0; s < mover->shape.count; s++) {
    flood->fits[s] &= below(mover->height - mover->shape.states[s].height + 1);
    flood->reached[s] = (Plane){0};
  }
  if (!enters) return true;
  flood->reached[start.state][y] = (Lane)1 << x;
  flood->reached[start.state] = spread(flood->reached[start.state], flood->fits[start.state]);
  fill(flood, (1U << mover->shape.count) - 1);
  Plane reached = {0};
  for (int s = 0; s < mover->shape.count; s++) reached |= flood->reached[s];
  return !any(reached & ~below(safe_rows));
}

/* Returns false if the search is too large for a plane. */
static bool run(Flood *flood, const LmSearch *search) {
  const LmMover *mover = flood->mover = search->mover;
  int top = search->bitboard->top;
  if (mover->height > ROWS && top + mover->margin >= ROWS) return false;
  flood->stack = plane_from_rows(search->bitboard->rows);
  if (search->start || !is_open(mover, top)) {
    return flood_from(flood, search->bitboard, search->start ? *search->start : mover->entry);
  }
  flood_from_above(flood);
  return true;
}

/* The resting positions reached in a state and its twins. It must be the first of them. */
static inline Plane placements_in(const Flood *flood, int s) {
  Plane reached = flood->reached[s];
  for (unsigned twins = flood->mover->boxes[s].later_twins; twins; twins &= twins - 1) {
    reached |= flood->reached[__builtin_ctz(twins)];
  }
  return reached & ~raised(reached);
}

/* The positions of a box from which the cell at (dx, dy) is filled or outside the bitboard. */
static Plane blocked_at(const Flood *flood, int dx, int dy) {
  const LmMover *mover = flood->mover;
  Lane columns = left_of(mover->width - dx) & ~left_of(-dx);
  Plane outside = ~(below(mover->height - dy) & ~below(-dy) & columns);
  if (abs(dx) >= COLUMNS || abs(dy) >= ROWS) return outside;
  return outside | moved(flood->stack, -dx, -dy);
}

/* lm_mover_spin for all positions of a state. Adds them to spins[0] if they earn at least a mini
 * spin, and to spins[1] if a full one. */
static void add_spins(const Flood *flood, int s, Plane spins[2]) {
  const LmMover *mover = flood->mover;
  const LmSpinRule *rule = &mover->spins;
  const LmState *state = &mover->shape.states[s];
  Plane fits = flood->fits[s], front = {0}, cornered = {0}, immobile = {0};
  if (rule->has_corners) {
    Plane at[4];
    for (int i = 0; i < 4; i++) {
      LmOffset corner = rule->corners[s][i];
      at[i] = blocked_at(flood, corner.x - state->left, corner.y - state->bottom);
    }
    front = at[0] & at[1];
    cornered = (front & (at[2] | at[3])) | ((at[0] | at[1]) & at[2] & at[3]);
  }
  if (rule->immobile) immobile = ~(cornered | fits << 1 | fits >> 1 | lowered(fits));
  if (!any((cornered | immobile) & flood->reached[s] & ~raised(fits))) return;

  Plane arrived = {0}, upgraded = {0};
  for (int i = 0; i < mover->boxes[s].ways_in; i++) {
    const LmBoxTurn *turn = &mover->turns[mover->boxes[s].way_in[i]];
    arrived |= turned(flood->reached[turn->from], turn, fits, turn->full_spin_kick, &upgraded);
  }
  spins[0] |= arrived & (cornered | immobile);
  spins[1] |= cornered & ((arrived & front) | upgraded);
  if (rule->immobile == LM_SPIN_FULL) spins[1] |= arrived & immobile;
}

/* Visits `places`, which are of state s and its twins. Returns false if told to stop. */
static bool visit_all(const Flood *flood, int s, Plane places, LmVisit *visit, void *context) {
  const LmMover *mover = flood->mover;
  const LmState *state = &mover->shape.states[s];
  Plane spins[2] = {{0}, {0}};
  bool has_spins = mover->spins.has_corners || mover->spins.immobile;
  for (int twin = s; has_spins && twin < mover->shape.count; twin++) {
    if (mover->boxes[twin].twin == s) add_spins(flood, twin, spins);
  }
  for (int y = 0, left = population(places); left; y++) {
    for (Lane row = places[y]; row; row &= row - 1, left--) {
      int x = __builtin_ctzll(row);
      LmPose pose = {s, x - state->left, y - state->bottom};
      LmSpin spin = (spins[0][y] >> x & 1) + (spins[1][y] >> x & 1);
      if (!visit(context, (LmPlacement){pose, spin})) return false;
    }
  }
  return true;
}

static int placements(const LmSearch *search, LmVisit *visit, void *context) {
  const LmMover *mover = search->mover;
  Flood flood;
  if (!run(&flood, search)) return LM_TOO_LARGE;
  int count = 0;
  for (int s = 0; s < mover->shape.count; s++) {
    if (mover->boxes[s].twin != s) continue;
    Plane places = placements_in(&flood, s);
    if (search->ceiling) places &= below(search->ceiling - mover->shape.states[s].height + 1);
    count += population(places);
    if (visit && !visit_all(&flood, s, places, visit, context)) visit = NULL;
  }
  return count;
}

#endif
