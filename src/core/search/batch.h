/* Counts the placements of one piece on many fields at once.
 *
 * This is the search of flood.h turned on its side: a vector holds the same row of different
 * fields, so no work is spent on rows above the stacks, and reading the piece's cells and kicks is
 * paid for once a batch. Each field must leave the piece open air (LmMover.open_top). */
#ifndef LM_SEARCH_BATCH_H
#define LM_SEARCH_BATCH_H

#include "flood.h"

enum { FIELDS = ROWS, MAX_TOP = 24, MAX_MARGIN = 8, PADDING = 2 * MAX_MARGIN };

typedef Plane Rows;

/* For each row from -PADDING, the positions of a box where it fits, and those reached. */
typedef struct {
  Rows fits, reached;
} Level;

/* A kick, seen from where it ends. */
typedef struct {
  const Level *source; /* from which it leads to row 0 */
  int left, right;     /* how far it moves the box; one of them is 0 */
  int up;
  int earlier; /* how many kicks before this one in the list belong to its turn */
} Way;

typedef struct {
  const LmMover *mover;
  int highest_top; /* that a field may have */
  int count;       /* of fields */
  int top;         /* of the highest stack */
  int last_top;    /* from here up, the levels are as in open air */
  Rows stacks[MAX_TOP + LM_MAX_BOX];
  Level levels[LM_MAX_STATES][PADDING + MAX_TOP + PADDING];
  int way_count[LM_MAX_STATES];
  Way *ways[LM_MAX_STATES]; /* into each state */
  Way all_ways[LM_MAX_STATES * LM_TURN_COUNT * LM_MAX_KICKS];
  /* Bit MAX_MARGIN + n is set if a kick from one state to another goes n rows up. */
  uint64_t rises[LM_MAX_STATES][LM_MAX_STATES];
} Batch;

static inline Level *levels_of(Batch *batch, int state) {
  return batch->levels[state] + PADDING;
}

static void add_ways(Batch *batch, const LmBoxTurn *turn) {
  for (int k = 0; k < turn->count; k++) {
    int x = (int)turn->kicks[k].x, y = (int)turn->kicks[k].y;
    batch->ways[turn->to][batch->way_count[turn->to]++] =
        (Way){levels_of(batch, turn->from) - y, x < 0 ? -x : 0, x < 0 ? 0 : x, y, k};
    batch->rises[turn->from][turn->to] |= 1U << (MAX_MARGIN + y);
  }
}

static void batch_init(Batch *batch, const LmMover *mover) {
  memset(batch, 0, sizeof *batch);
  batch->mover = mover;
  batch->last_top = MAX_TOP + PADDING;
  batch->highest_top = mover->margin > MAX_MARGIN ? -1 : mover->open_top;
  if (batch->highest_top > MAX_TOP) batch->highest_top = MAX_TOP;
  for (int s = 0; s < mover->shape.count && batch->highest_top >= 0; s++) {
    const LmBox *box = &mover->boxes[s];
    batch->ways[s] = s ? batch->ways[s - 1] + batch->way_count[s - 1] : batch->all_ways;
    for (int i = 0; i < box->ways_in; i++) add_ways(batch, &mover->turns[box->way_in[i]]);
  }
}

static inline Rows sideways(Rows reached, Rows fits) {
  return (reached | (reached + reached) | reached >> 1) & fits;
}

/* Finds where a state fits, and reaches what drops and short tucks do. Returns a bit for each row
 * that has positions left. */
static inline unsigned drop_in(Batch *batch, int s) {
  const LmBox *box = &batch->mover->boxes[s];
  Level *levels = levels_of(batch, s);
  Rows reached = (Rows){0} | (Lane)box->columns, columns = reached;
  int top = batch->top;
  for (int y = top; y < batch->last_top; y++) levels[y] = (Level){columns, columns};
  for (int i = 0; i < batch->mover->shape.states[s].count; i += 4) {
    const LmOffset *cells = box->cells + i;
    const Rows *a = batch->stacks + cells[0].y, *b = batch->stacks + cells[1].y;
    const Rows *c = batch->stacks + cells[2].y, *d = batch->stacks + cells[3].y;
    long ax = cells[0].x, bx = cells[1].x, cx = cells[2].x, dx = cells[3].x;
    for (int y = 0; y < top; y++) {
      Rows blocked = shifted_left(a[y], ax) | shifted_left(b[y], bx) | shifted_left(c[y], cx) |
                     shifted_left(d[y], dx);
      levels[y].fits = (i ? levels[y].fits : columns) & ~blocked;
    }
  }
  unsigned open_rows = 0;
  for (int y = top - 1; y >= 0; y--) {
    Rows fits = levels[y].fits;
    levels[y].reached = reached = sideways(sideways(reached & fits, fits), fits);
    open_rows = 2 * open_rows + any(fits ^ reached);
  }
  return open_rows;
}

/* Those of the `open` positions of a level in row y that a turn leads to. */
static inline Rows turned_into(const Batch *batch, int s, const Level *level, long y, Rows open) {
  Rows arrived = {0};
  for (const Way *way = batch->ways[s], *end = way + batch->way_count[s]; way < end; way++) {
    Rows tries = way->source[y].reached & (open << way->left >> way->right);
    if (!any(tries)) continue;
    for (const Way *earlier = way - way->earlier; earlier < way; earlier++) {
      tries &= ~(level[earlier->up - way->up].fits << earlier->left >> earlier->right);
    }
    arrived |= tries >> way->left << way->right;
  }
  return arrived;
}

/* Reaches what one more turn or drop leads to in a row. Returns whether there was anything. */
static inline bool extend_row(Batch *batch, int s, int y) {
  Level *level = levels_of(batch, s) + y;
  Rows fits = level->fits, reached = sideways(level->reached | (level[1].reached & fits), fits);
  reached |= turned_into(batch, s, level, y, fits ^ reached);
  if (!any(reached ^ level->reached)) return false;
  do {
    level->reached = reached;
    reached = sideways(reached, fits);
  } while (any(reached ^ level->reached));
  return true;
}

static inline void fill_batch(Batch *batch) {
  int states = batch->mover->shape.count;
  unsigned open[LM_MAX_STATES], pending[LM_MAX_STATES]; /* a bit for each row */
  for (int s = 0; s < states; s++) pending[s] = open[s] = drop_in(batch, s);
  for (int s = 0, idle = 0; idle < states; s = s + 1 < states ? s + 1 : 0) {
    idle = pending[s] ? 1 : idle + 1;
    while (pending[s]) {
      int y = 31 - __builtin_clz(pending[s]);
      pending[s] ^= 1U << y;
      if (!extend_row(batch, s, y)) continue;
      const Level *level = levels_of(batch, s) + y;
      open[s] ^= (unsigned)!any(level->fits ^ level->reached) << y;
      pending[s] |= open[s] & 1U << y >> 1;
      for (int to = 0; to < states; to++) {
        pending[to] |= open[to] & batch->rises[s][to] << y >> MAX_MARGIN;
      }
    }
  }
}

/* Counts the placements on the fields of the batch, and empties it. */
static uint64_t batch_flush(Batch *batch) {
  fill_batch(batch);
  Rows in_use = below(batch->count);
  uint64_t count = 0;
  for (int s = 0; s < batch->mover->shape.count; s++) {
    const LmBox *box = &batch->mover->boxes[s];
    Rows under = {0};
    for (int y = 0; box->twin == s && y <= batch->top; y++) {
      Rows reached = levels_of(batch, s)[y].reached;
      for (unsigned twins = box->later_twins; twins; twins &= twins - 1) {
        reached |= levels_of(batch, __builtin_ctz(twins))[y].reached;
      }
      count += population(reached & ~under & in_use);
      under = reached;
    }
  }
  memset(batch->stacks, 0, batch->top * sizeof(Rows));
  batch->last_top = batch->top;
  batch->count = batch->top = 0;
  return count;
}

/* Makes a field the base of those that are added from now on, until the next flush. */
static inline void batch_begin(Batch *batch, const LmField *field) {
  if (field->top > batch->top) batch->top = field->top;
  Rows taken = below(batch->count);
  for (int y = 0; y < batch->top; y++) {
    batch->stacks[y] = (batch->stacks[y] & taken) | (~taken & (Lane)field->rows[y]);
  }
}

/* Adds the base with a piece whose box is at (x, y). The batch must not be full. */
static inline void batch_add(Batch *batch, const LmState *state, int x, int y) {
  int field = batch->count++;
  IN_FOURS(i, state->height) batch->stacks[y + i][field] |= (Lane)state->rows[i] << x;
  batch->top = y + state->height > batch->top ? y + state->height : batch->top;
}

#endif
