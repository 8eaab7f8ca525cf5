/* Counts the placements of one piece on many bitboards at once.
 *
 * This is the search of flood.h turned on its side: a vector holds the same row of different
 * bitboards. So no work is spent on rows above the stacks, and reading the piece's cells and kicks
 * is paid for once a batch. Each bitboard must leave the piece open air (LmMover.open_top). */
#ifndef LM_SEARCH_BATCH_H
#define LM_SEARCH_BATCH_H

#include "flood.h"

/* One register's worth of bitboards. */
typedef Lane Slice __attribute__((vector_size(REGISTER)));

enum {
  SLICES = 4,
  LANES = sizeof(Slice) / sizeof(Lane),
  FIELDS = SLICES * LANES,
  MAX_TOP = 24,
  MAX_MARGIN = 8,
  PADDING = 2 * MAX_MARGIN,
};

/* NOLINTNEXTLINE(bugprone-macro-parentheses): `i` is a name to declare */
#define EACH_SLICE(i) _Pragma("GCC unroll 4") for (int i = 0; i < SLICES; i++)

/* In one row of every bitboard, the positions where a box fits, and those reached. */
typedef struct {
  Slice fits[SLICES], reached[SLICES];
} Level;

/* A kick, seen from where it ends. */
typedef struct {
  const Level *source; /* from which it leads to row 0 */
  int left, right, up; /* how far it moves the box; `left` or `right` is 0 */
  int earlier;         /* how many kicks before this one in the list belong to its turn */
} Way;

typedef struct {
  Slice numbers[SLICES]; /* 0, 1, 2 and so on */
  Slice stacks[MAX_TOP + LM_MAX_BOX][SLICES];
  Level levels[LM_MAX_STATES][PADDING + MAX_TOP + PADDING];
  const LmMover *mover;
  int highest_top; /* that a bitboard may have */
  int count;       /* of bitboards */
  int top;         /* of the highest stack */
  int last_top;    /* from here up, the levels are as in open air */
  Way ways[LM_MAX_STATES * LM_TURN_COUNT * LM_MAX_KICKS];
  int first_way[LM_MAX_STATES + 1]; /* into each state */
  /* Bit MAX_MARGIN + n is set if a kick from one state to another goes n rows up. */
  uint64_t rises[LM_MAX_STATES][LM_MAX_STATES];
} Batch;

static inline Level *levels_of(Batch *batch, int state) {
  return batch->levels[state] + PADDING;
}

static inline bool any_in(Slice slice) {
#if defined(AVX512)
  return any((Plane)slice);
#elif defined(AVX2)
  return !_mm256_testz_si256((__m256i)slice, (__m256i)slice);
#else
  uint64_t words[2];
  memcpy(words, &slice, sizeof slice);
  return words[0] | words[1];
#endif
}

static inline Slice sideways(Slice reached, Slice fits) {
  return (reached | (reached + reached) | reached >> 1) & fits;
}

static void add_ways(Batch *batch, const LmBoxTurn *turn) {
  for (int k = 0; k < turn->count; k++) {
    int x = (int)turn->kicks[k].x, y = (int)turn->kicks[k].y;
    batch->ways[batch->first_way[turn->to + 1]++] =
        (Way){levels_of(batch, turn->from) - y, x < 0 ? -x : 0, x < 0 ? 0 : x, y, k};
    batch->rises[turn->from][turn->to] |= 1U << (MAX_MARGIN + y);
  }
}

static void batch_init(Batch *batch, const LmMover *mover) {
  memset(batch, 0, sizeof *batch);
  batch->mover = mover;
  batch->last_top = MAX_TOP + PADDING;
  batch->highest_top = mover->open_top < MAX_TOP ? mover->open_top : MAX_TOP;
  if (mover->margin > MAX_MARGIN) batch->highest_top = -1;
  for (int i = 0; i < FIELDS; i++) batch->numbers[i / LANES][i % LANES] = i;
  for (int s = 0; s < mover->shape.count && batch->highest_top >= 0; s++) {
    const LmBox *box = &mover->boxes[s];
    batch->first_way[s + 1] = batch->first_way[s];
    for (int i = 0; i < box->ways_in; i++) add_ways(batch, &mover->turns[box->way_in[i]]);
  }
}

/* Makes every bitboard that is not yet counted in `count` a copy of the given one. */
static inline void batch_begin(Batch *batch, const LmBitboard *bitboard) {
  if (bitboard->top > batch->top) batch->top = bitboard->top;
  Slice taken[SLICES];
  EACH_SLICE(i) taken[i] = (Slice)(batch->numbers[i] < (Lane)batch->count);
  for (int y = 0, top = batch->top; y < top; y++) {
    Slice *row = batch->stacks[y], base = (Slice){0} | (Lane)bitboard->rows[y];
    EACH_SLICE(i) row[i] = (row[i] & taken[i]) | (base & ~taken[i]);
  }
}

/* Puts a piece on each of the next bitboards that are not yet counted, and counts them. The
 * positions of its box are as list_bits gives them. */
static inline void batch_stamp(Batch *batch, const LmState *state, const int32_t *list, int count) {
  for (int first = 0; first < state->height; first += 4) {
    Lane cells[4], *fields = (Lane *)batch->stacks[first] + batch->count;
    IN_FOURS(i, 4) cells[i] = state->rows[first + i];
    for (int n = 0; n < count; n++) {
      Lane *rows = fields + (list[n] >> 16) * FIELDS + n;
      IN_FOURS(i, 4) rows[i * FIELDS] |= cells[i] << (list[n] >> 8 & 255);
    }
  }
  int top = (list[count - 1] >> 16) + state->height;
  if (top > batch->top) batch->top = top;
  batch->count += count;
}

static inline void find_batch_fits(Batch *batch, int s) {
  const LmBox *box = &batch->mover->boxes[s];
  Level *levels = levels_of(batch, s);
  Slice columns = (Slice){0} | (Lane)box->columns;
  int top = batch->top;
  for (int y = top; y < batch->last_top; y++) {
    EACH_SLICE(i) levels[y].fits[i] = levels[y].reached[i] = columns;
  }
  for (int first = 0; first < batch->mover->shape.states[s].count; first += 4) {
    LmOffset a = box->cells[first], b = box->cells[first + 1];
    LmOffset c = box->cells[first + 2], d = box->cells[first + 3];
    for (long y = 0; y < top; y++) {
      Slice(*stacks)[SLICES] = batch->stacks + y, *fits = levels[y].fits;
      EACH_SLICE(i) {
        Slice blocked = stacks[a.y][i] >> a.x | stacks[b.y][i] >> b.x | stacks[c.y][i] >> c.x |
                        stacks[d.y][i] >> d.x;
        fits[i] = (first ? fits[i] : columns) & ~blocked;
      }
    }
  }
}

/* Reaches what drops and short tucks do. Returns a bit for each row that has positions left. */
static inline unsigned drop_in(Batch *batch, int s) {
  Level *levels = levels_of(batch, s);
  Slice reached[SLICES];
  EACH_SLICE(i) reached[i] = levels[batch->top].reached[i];
  unsigned open_rows = 0;
  for (int y = batch->top - 1; y >= 0; y--) {
    Slice open = {0};
    EACH_SLICE(i) {
      Slice fits = levels[y].fits[i];
      levels[y].reached[i] = reached[i] = sideways(sideways(reached[i] & fits, fits), fits);
      open |= fits ^ reached[i];
    }
    open_rows = 2 * open_rows + any_in(open);
  }
  return open_rows;
}

/* Takes from `open` the positions of a level in row y that a kick leads to. */
static inline void follow_way(const Way *way, const Level *level, long y, Slice *open) {
  Slice tries[SLICES], all = {0};
  EACH_SLICE(i) {
    all |= tries[i] = way->source[y].reached[i] & (open[i] << way->left >> way->right);
  }
  if (!any_in(all)) return;
  for (const Way *earlier = way - way->earlier; earlier < way; earlier++) {
    const Slice *fits = level[earlier->up - way->up].fits;
    EACH_SLICE(i) tries[i] &= ~(fits[i] << earlier->left >> earlier->right);
  }
  EACH_SLICE(i) open[i] ^= tries[i] >> way->left << way->right;
}

/* Spreads the positions of a level that are not `open`. Returns whether any of them is new. */
static inline bool spread_level(Level *level, Slice *open) {
  for (bool is_new = false;; is_new = true) {
    Slice gained = {0};
    EACH_SLICE(i) {
      Slice reached = sideways(level->fits[i] ^ open[i], level->fits[i]);
      gained |= reached ^ level->reached[i];
      level->reached[i] = reached;
      open[i] = level->fits[i] ^ reached;
    }
    if (!any_in(gained)) return is_new;
  }
}

/* Reaches what one more turn or drop leads to in a row, and clears its bit of `open_rows` if that
 * is all. Returns whether there was anything. */
static inline bool extend_row(Batch *batch, int s, int y, unsigned *open_rows) {
  Level *level = levels_of(batch, s) + y;
  Slice open[SLICES], all = {0};
  EACH_SLICE(i) open[i] = level->fits[i] & ~(level->reached[i] | level[1].reached[i]);
  const Way *end = batch->ways + batch->first_way[s + 1];
  for (const Way *way = batch->ways + batch->first_way[s]; way < end; way++) {
    follow_way(way, level, y, open);
  }
  bool is_new = spread_level(level, open);
  EACH_SLICE(i) all |= open[i];
  *open_rows ^= (unsigned)!any_in(all) << y;
  return is_new;
}

static inline void fill_batch(Batch *batch) {
  int states = batch->mover->shape.count;
  unsigned open[LM_MAX_STATES], pending[LM_MAX_STATES]; /* a bit for each row */
  for (int s = 0; s < states; s++) {
    find_batch_fits(batch, s);
    pending[s] = open[s] = drop_in(batch, s);
  }
  for (int s = 0, idle = 0; idle < states; s = s + 1 < states ? s + 1 : 0) {
    idle = pending[s] ? 1 : idle + 1;
    while (pending[s]) {
      int y = 31 - __builtin_clz(pending[s]);
      pending[s] ^= 1U << y;
      if (!extend_row(batch, s, y, &open[s])) continue;
      pending[s] |= open[s] & 1U << y >> 1;
      for (int to = 0; to < states; to++) {
        pending[to] |= open[to] & batch->rises[s][to] << y >> MAX_MARGIN;
      }
    }
  }
}

/* The placements of a state and its twins, on all the bitboards. */
static inline int count_state(Batch *batch, int s) {
  Level *levels = levels_of(batch, s);
  EACH_STATE(later, batch->mover->boxes[s].later_twins) {
    const Level *twin = levels_of(batch, later);
    for (int y = 0; y < batch->top; y++) EACH_SLICE(i) levels[y].reached[i] |= twin[y].reached[i];
  }
  int count = 0;
  /* No position rests right above another, so two rows can be counted as one. */
  for (const Level *low = levels; low <= levels + batch->top; low += 2) {
    Slice rests[SLICES];
    EACH_SLICE(i) {
      rests[i] = (low[1].reached[i] & ~low->reached[i]) | (low->reached[i] & ~low[-1].reached[i]);
      rests[i] &= (Slice)(batch->numbers[i] < (Lane)batch->count);
    }
    count += count_bits(rests, sizeof rests);
  }
  return count;
}

/* Counts the placements on the bitboards of the batch, and empties it. */
static uint64_t batch_flush(Batch *batch) {
  fill_batch(batch);
  uint64_t count = 0;
  EACH_STATE(s, batch->mover->first_twins) count += count_state(batch, s);
  memset(batch->stacks, 0, batch->top * sizeof batch->stacks[0]);
  batch->last_top = batch->top;
  batch->count = batch->top = 0;
  return count;
}

#endif
