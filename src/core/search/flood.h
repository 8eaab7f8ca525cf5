/* The placement search. Each file in kernels/ includes it once, to define the kernel named KERNEL.
 *
 * Each state of the piece has a plane of the positions where its box fits, and a plane of those
 * reached so far. Shifts and drops spread the second within the first; a turn carries all the
 * positions of one state to the next, a kick at a time. This repeats until nothing is new.
 *
 * A plane need not cover the field. Over a low stack, the piece is known to reach all the open air
 * (LmMover.open_top), so the search starts with that, and what turns do more than LmMover.margin
 * above the stack cannot matter. Otherwise it starts from one position, and gives up if it comes
 * within that margin of the plane's top. */
#include <stdlib.h>
#include <string.h>

#include "kernel.h"

#ifdef AVX2
#include <immintrin.h>
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif
#endif

/* No plane is passed to another file, so their calling convention does not matter. */
#pragma GCC diagnostic ignored "-Wpsabi"

#include "plane.h"

typedef struct {
  const LmMover *mover;
  Plane stack;
  Plane fits[LM_MAX_STATES];
  Plane reached[LM_MAX_STATES];
  Plane unseen[LM_MAX_STATES]; /* resting positions not yet reached; used for first twins only */
  Plane rests[LM_MAX_STATES];  /* all resting positions; likewise */
} Flood;

#define EACH_STATE(state, set)                                                                     \
  for (unsigned left = (set), state; left && (state = __builtin_ctz(left), true); left &= left - 1)

/* Where the box of a state fits, given the stack as seen from each of the box's rows. */
static inline Plane fitting(const LmMover *mover, const LmState *state, const Plane *seen_from) {
  Plane blocked = {0};
  for (const LmOffset *cell = state->cells; cell < state->cells + state->count; cell++) {
    blocked |= seen_from[cell->y - state->bottom] >> (Lane)(cell->x - state->left);
  }
  return ~blocked & left_of(mover->width - state->width + 1);
}

static inline Plane spread(Plane reached, Plane fits) {
  for (;;) {
    Plane next = (reached << 1 | reached >> 1 | lowered(reached)) & fits & ~reached;
    if (!any(next)) return reached;
    reached |= next;
  }
}

/* Where a turn takes the given positions. `by_kick` gets those that the kick `number` leads to. */
static inline Plane turned(Plane from, const LmBoxTurn *turn, Plane fits, int number,
                           Plane *by_kick) {
  Plane arrived = {0};
  for (const LmBoxKick *kick = turn->kicks; kick < turn->kicks + turn->count; kick++) {
    Plane tried = moved(from, kick->x, kick->y);
    if (by_kick && kick->number == number) *by_kick |= tried & fits;
    arrived |= tried;
    from &= ~moved(fits, -kick->x, -kick->y);
  }
  return arrived & fits;
}

static inline void find_fits(Flood *flood, int ceiling) {
  const LmMover *mover = flood->mover;
  Plane seen_from[LM_MAX_BOX];
  seen_from[0] = flood->stack;
  for (int s = 0, rows = 1; s < mover->shape.count; s++) {
    const LmState *state = &mover->shape.states[s];
    for (; rows < state->height; rows++) seen_from[rows] = lowered(seen_from[rows - 1]);
    Plane fits = flood->fits[s] = fitting(mover, state, seen_from);
    Plane rests = mover->twins[s] == s ? fits & ~lifted(fits, 1) : (Plane){0};
    if (ceiling) rests &= below(ceiling - state->height + 1);
    flood->unseen[s] = flood->rests[s] = rests;
    flood->reached[s] = (Plane){0};
  }
}

static inline void reach(Flood *flood, unsigned state, Plane positions) {
  flood->reached[state] = spread(flood->reached[state] | positions, flood->fits[state]);
  flood->unseen[flood->mover->twins[state]] &= ~flood->reached[state];
}

static inline bool any_unseen(const Flood *flood) {
  Plane unseen = {0};
  for (int s = 0; s < flood->mover->shape.count; s++) unseen |= flood->unseen[s];
  return any(unseen);
}

/* Follows the turns out of the states in `pending`, and on from there, until nothing is new. Unless
 * `thorough`, it stops once every resting position has been reached. */
static inline void follow_turns(Flood *flood, unsigned pending, bool thorough) {
  while (pending && (thorough || any_unseen(flood))) {
    unsigned from = __builtin_ctz(pending);
    pending &= pending - 1;
    for (LmTurn i = 0; i < LM_TURN_COUNT; i++) {
      const LmBoxTurn *turn = &flood->mover->turns[from][i];
      Plane open = flood->fits[turn->to] & ~flood->reached[turn->to];
      if (!turn->count || !any(open)) continue;
      Plane gained = turned(flood->reached[from], turn, flood->fits[turn->to], 0, NULL) & open;
      if (!any(gained)) continue;
      reach(flood, turn->to, gained);
      pending |= 1U << turn->to;
    }
  }
}

static inline bool is_open(const LmMover *mover, int top) {
  return top <= mover->open_top && top + mover->margin < ROWS;
}

static inline void flood_from_above(Flood *flood, int ceiling, bool thorough) {
  find_fits(flood, ceiling);
  EACH_STATE(s, flood->mover->states) {
    reach(flood, s, ~shadow(~flood->fits[s]));
  }
  follow_turns(flood, flood->mover->states, thorough);
}

/* Returns false if the piece gets too near the top of the plane. */
static bool flood_from(Flood *flood, LmPose start, int ceiling, bool thorough) {
  const LmMover *mover = flood->mover;
  const LmState *state = &mover->shape.states[start.state];
  int safe_rows = mover->height <= ROWS ? ROWS : ROWS - mover->margin;
  if (start.y + state->bottom >= safe_rows) return false;
  find_fits(flood, ceiling);
  for (int s = 0; s < mover->shape.count; s++) {
    flood->fits[s] &= below(mover->height - mover->shape.states[s].height + 1);
  }
  Plane position = {0};
  position[start.y + state->bottom] = (Lane)1 << (start.x + state->left);
  reach(flood, start.state, position);
  follow_turns(flood, 1U << start.state, thorough);
  Plane reached = {0};
  for (int s = 0; s < mover->shape.count; s++) reached |= flood->reached[s];
  return !any(reached & ~below(safe_rows));
}

/* Returns false if the search is too large for a plane. */
static bool run(Flood *flood, const LmSearch *search, bool thorough) {
  const LmMover *mover = flood->mover = search->mover;
  int top = search->field->top;
  bool is_covered = mover->height <= ROWS || top + mover->margin < ROWS;
  if (mover->width > COLUMNS || !is_covered) return false;
  flood->stack = plane_from_rows(search->field->rows);
  if (!search->start && is_open(mover, top)) {
    flood_from_above(flood, search->ceiling, thorough);
    return true;
  }
  LmPose start = search->start ? *search->start : mover->entry;
  if (lm_mover_fits(mover, search->field, start)) {
    return flood_from(flood, start, search->ceiling, thorough);
  }
  find_fits(flood, search->ceiling);
  return true;
}

static inline Plane placements_in(const Flood *flood, int state) {
  return flood->rests[state] & ~flood->unseen[state];
}

static inline int count_placements(const Flood *flood) {
  int count = 0;
  for (int s = 0; s < flood->mover->shape.count; s++) count += population(placements_in(flood, s));
  return count;
}

/* The positions of a box from which the cell at (dx, dy) is filled or outside the field. */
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
  if (!any((cornered | immobile) & placements_in(flood, mover->twins[s]))) return;

  Plane arrived = {0}, upgraded = {0};
  for (int from = 0; from < mover->shape.count; from++) {
    for (LmTurn i = 0; i < LM_TURN_COUNT; i++) {
      if (mover->turns[from][i].to != s) continue;
      int upgrade = i == LM_TURN_FLIP ? 0 : rule->upgrade_kick;
      arrived |= turned(flood->reached[from], &mover->turns[from][i], fits, upgrade, &upgraded);
    }
  }
  spins[0] |= arrived & (cornered | immobile);
  spins[1] |= cornered & ((arrived & front) | upgraded);
  if (rule->immobile == LM_SPIN_FULL) spins[1] |= arrived & immobile;
}

/* Visits the placements of a state and its twins. Returns false if told to stop. */
static bool visit_state(const Flood *flood, int s, bool has_spins, LmVisit *visit, void *context) {
  const LmMover *mover = flood->mover;
  const LmState *state = &mover->shape.states[s];
  Plane places = placements_in(flood, s), spins[2] = {{0}, {0}};
  for (int twin = s; has_spins && twin < mover->shape.count; twin++) {
    if (mover->twins[twin] == s) add_spins(flood, twin, spins);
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
  bool has_spins = visit && (mover->spins.has_corners || mover->spins.immobile);
  Flood flood;
  if (!run(&flood, search, has_spins)) return LM_TOO_LARGE;
  for (int s = 0; visit && s < mover->shape.count; s++) {
    if (mover->twins[s] == s && !visit_state(&flood, s, has_spins, visit, context)) break;
  }
  return count_placements(&flood);
}

/* The placements of `next` after a placement that clears rows or leaves the stack high. */
static int count_on_field(const LmSearch *search, const LmState *state, int x, int y,
                          const LmMover *next) {
  LmField field = *search->field;
  lm_field_place(&field, state, x - state->left, y - state->bottom);
  LmSearch then = {.mover = next, .field = &field, .portable = search->portable};
  return lm_placements(&then, NULL, NULL);
}

static int64_t pairs(const LmSearch *search, const LmMover *next) {
  Flood first, second;
  if (!run(&first, search, false)) return LM_TOO_LARGE;
  second.mover = next;
  int64_t count = 0;
  for (int s = 0; s < search->mover->shape.count; s++) {
    const LmState *state = &search->mover->shape.states[s];
    Plane places = placements_in(&first, s), cells = {0};
    for (int y = 0; y < state->height; y++) cells[y] = state->rows[y];
    for (int y = 0, left = population(places); left; y++) {
      int top = y + state->height > search->field->top ? y + state->height : search->field->top;
      for (Lane row = places[y]; row; row &= row - 1, left--) {
        int x = __builtin_ctzll(row);
        second.stack = first.stack | moved(cells, x, y);
        if (is_open(next, top) && !has_row(second.stack, (Lane)search->field->full_row)) {
          flood_from_above(&second, 0, false);
          count += count_placements(&second);
        } else {
          count += count_on_field(search, state, x, y, next);
        }
      }
    }
  }
  return count;
}

const LmKernel KERNEL = {placements, pairs};

#if defined(AVX2) && defined(__clang__)
#pragma clang attribute pop
#endif
