/* The placement search.
 *
 * Each state of the piece has a plane of the positions where its box fits, and a plane of those
 * reached so far. Shifts and drops spread the second within the first; a turn carries all the
 * positions of one state to the next, a kick at a time. This repeats until nothing is new.
 *
 * A plane need not cover the bitboard. Over a low stack, the piece is known to reach all the open
 * air (LmMover.open_top), so the search starts with that, and what turns do more than
 * LmMover.margin above the stack cannot matter. If the stack is still too high for a plane, its
 * lowest rows are left out, and the search gives up if it comes within that margin of them.
 * Otherwise it starts from one position, and gives up if it comes that near the plane's top. */
#ifndef LM_SEARCH_FLOOD_H
#define LM_SEARCH_FLOOD_H

#include "kernel.h"
#include "plane.h"

typedef struct {
  const LmMover *mover;
  int base; /* the row of the bitboard that is row 0 of the planes */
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

/* Goes through the states that have a bit in `bits`, in order. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `i` is a name to declare */
#define EACH_STATE(i, bits)                                                                        \
  for (int i##_left = (int)(bits), i; i##_left && (i = __builtin_ctz(i##_left), true);             \
       i##_left &= i##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Writes the stack as each row of a box has it. */
static inline void see_stack(const Flood *flood, Plane *seen_from) {
  IN_FOURS(y, flood->mover->tallest) seen_from[y] = lifted(flood->stack, -y);
}

/* The positions at which the box of state s meets the stack or a wall. */
static inline Plane find_blocked(const LmMover *mover, int s, const Plane *seen_from) {
  const LmBox *box = &mover->boxes[s];
  Plane blocked = (Plane){0} | (Lane)~box->columns;
  IN_FOURS(i, mover->shape.states[0].count) {
    blocked |= shifted_left(seen_from[box->cells[i].y], box->cells[i].x);
  }
  return blocked;
}

/* The given positions, and those one shift away. */
static inline Plane beside(Plane positions) {
  return positions | (positions + positions) | positions >> 1;
}

/* The given positions, and those one shift or drop away. */
static inline Plane widened(Plane positions) {
  return beside(positions) | lowered(positions);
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

/* Whether any of the given positions is reached, in any state. */
static inline bool reaches(const Flood *flood, Plane positions) {
  Plane reached = {0};
  for (int s = 0; s < flood->mover->shape.count; s++) reached |= flood->reached[s];
  return any(reached & positions);
}

static inline void flood_from_above(Flood *flood) {
  const LmMover *mover = flood->mover;
  Plane seen_from[LM_MAX_BOX];
  see_stack(flood, seen_from);
  unsigned open = 0;
  EACH_STATE(s, mover->first_twins) {
    Plane blocked = find_blocked(mover, s, seen_from), fits = inverse(blocked);
    Plane reached = beside(beside(inverse(shadow(blocked))) & fits) & fits;
    unsigned twins = mover->boxes[s].later_twins;
    flood->fits[s] = fits;
    flood->reached[s] = reached;
    EACH_STATE(twin, twins) {
      flood->fits[twin] = fits;
      flood->reached[twin] = reached;
    }
    open |= (twins | 1U << s) * any(fits ^ reached);
  }
  fill(flood, open);
}

/* Returns false if the piece gets too near the top of the plane. */
__attribute__((noinline)) static bool flood_from(Flood *flood, const LmBitboard *bitboard,
                                                 LmPose start) {
  const LmMover *mover = flood->mover;
  const LmState *state = &mover->shape.states[start.state];
  int safe_rows = mover->height <= ROWS ? ROWS : ROWS - mover->margin;
  int x = start.x + state->left, y = start.y + state->bottom;
  bool enters = lm_mover_fits(mover, bitboard, start);
  if (enters && y >= safe_rows) return false;
  Plane seen_from[LM_MAX_BOX];
  see_stack(flood, seen_from);
  for (int s = 0; s < mover->shape.count; s++) {
    Plane inside = below(mover->height - mover->shape.states[s].height + 1);
    flood->fits[s] = inside & ~find_blocked(mover, s, seen_from);
    flood->reached[s] = (Plane){0};
  }
  if (!enters) return true;
  flood->reached[start.state][y] = (Lane)1 << x;
  flood->reached[start.state] = spread(flood->reached[start.state], flood->fits[start.state]);
  fill(flood, (1U << mover->shape.count) - 1);
  return !reaches(flood, ~below(safe_rows));
}

/* Returns false if the search is too large for a plane. */
static inline bool run(Flood *flood, const LmSearch *search) {
  const LmMover *mover = flood->mover = search->mover;
  const LmBitboard *bitboard = search->bitboard;
  int excess = bitboard->top + mover->margin + 1 - ROWS;
  flood->base = 0;
  flood->stack = plane_from_rows(bitboard->rows);
  if (search->start || bitboard->top > mover->open_top || 2 * mover->margin >= ROWS) {
    if (mover->height > ROWS && excess > 0) return false;
    return flood_from(flood, bitboard, search->start ? *search->start : mover->entry);
  }
  if (excess > 0) {
    flood->base = excess;
    flood->stack = plane_from_rows(bitboard->rows + excess);
  }
  flood_from_above(flood);
  return !flood->base || !reaches(flood, below(mover->margin));
}

#endif
