/* Lists layouts by covering the leftmost open cell with each piece that can lie on it. */
#include "luamino/layouts.h"

#include <string.h>

enum { PROGRESS_EVERY = 1 << 12, MEASURED_DEPTH = 2 };

typedef struct {
  const LmArea *area;
  int lines;
  LmRow fill[LM_MAX_HEIGHT], open[LM_MAX_HEIGHT]; /* what is left to cover, and what may be */
  bool may_clear[LM_MAX_HEIGHT];
  uint8_t supply[LM_MAX_KINDS];
  bool has_margin, is_stopped;
  LmLayout layout;
  uint64_t nodes;
  /* To tell the progress, the first pieces are tried once just to count the branches. */
  bool is_counting;
  int branches, branches_begun;
} Tiler;

/* A piece whose rows are being given rows of the bitboard, outwards from the `anchor`. */
typedef struct {
  const LmState *state;
  int kind, x, anchor;
  int ys[LM_MAX_BOX];
} Stretch;

static void extend(Tiler *tiler);

static void toggle(Tiler *tiler, const LmTile *tile) {
  for (int i = 0; i < tile->count; i++) {
    int y = tile->rows[i].y;
    tiler->open[y] ^= tile->rows[i].cells;
    tiler->fill[y] ^= tile->rows[i].cells & tiler->area->fill->rows[y];
  }
}

static void add_tile(Tiler *tiler, const Stretch *stretch) {
  LmTile *tile = &tiler->layout.tiles[tiler->layout.count++];
  tile->kind = stretch->kind;
  tile->count = 0;
  for (int i = 0; i < stretch->state->height; i++) {
    if (!stretch->state->rows[i]) continue;
    tile->rows[tile->count].y = stretch->ys[i];
    tile->rows[tile->count++].cells = (LmRow)stretch->state->rows[i] << stretch->x;
  }
  bool is_branch = tiler->layout.count == MEASURED_DEPTH;
  if (is_branch && tiler->is_counting) {
    tiler->branches++;
  } else {
    tiler->branches_begun += is_branch;
    toggle(tiler, tile);
    tiler->supply[tile->kind]--;
    extend(tiler);
    tiler->supply[tile->kind]++;
    toggle(tiler, tile);
  }
  tiler->layout.count--;
}

/* Places row `i` of the piece, and the rest: downwards first, and then upwards. */
static void place_row(Tiler *tiler, Stretch *stretch, int i) {
  if (i < 0) i = stretch->anchor + 1;
  if (i == stretch->state->height) {
    add_tile(tiler, stretch);
    return;
  }
  int step = i < stretch->anchor ? -1 : 1;
  LmRow cells = (LmRow)stretch->state->rows[i] << stretch->x;
  for (int y = stretch->ys[i - step] + step; y >= 0 && y < tiler->lines; y += step) {
    stretch->ys[i] = y;
    if (!(cells & ~tiler->open[y])) place_row(tiler, stretch, i + step);
    if (!tiler->may_clear[y]) break;
  }
}

static void cover_with(Tiler *tiler, int kind, const LmState *state, int x, int y) {
  Stretch stretch;
  stretch.state = state;
  stretch.kind = kind;
  for (int i = 0; i < state->height; i++) {
    /* With no margin, nothing is open to the left of the cell. */
    unsigned anchors = state->rows[i] & (tiler->has_margin ? ~0U : 1U);
    for (; anchors; anchors &= anchors - 1) {
      stretch.x = x - __builtin_ctz(anchors);
      if (stretch.x < 0 || stretch.x + state->width > tiler->area->fill->width) continue;
      if ((LmRow)state->rows[i] << stretch.x & ~tiler->open[y]) continue;
      stretch.anchor = i;
      stretch.ys[i] = y;
      place_row(tiler, &stretch, i - 1);
    }
  }
}

static void cover(Tiler *tiler, int x, int y) {
  const LmPuzzle *puzzle = tiler->area->puzzle;
  for (int kind = 0; kind < puzzle->kinds; kind++) {
    const LmMover *mover = puzzle->movers[kind];
    for (int s = 0; s < mover->shape.count && tiler->supply[kind]; s++) {
      if (mover->boxes[s].twin == s) cover_with(tiler, kind, &mover->shape.states[s], x, y);
    }
  }
}

/* Finds the lowest cell of the leftmost column. */
static bool find_first(const LmRow *rows, int lines, int *x, int *y) {
  LmRow columns = 0;
  for (int i = 0; i < lines; i++) columns |= rows[i];
  if (!columns) return false;
  *x = __builtin_ctzll(columns);
  for (*y = 0; !(rows[*y] >> *x & 1);) ++*y;
  return true;
}

static void cover_margin(Tiler *tiler) {
  LmRow open[LM_MAX_HEIGHT];
  memcpy(open, tiler->open, sizeof open);
  for (int x, y; find_first(tiler->open, tiler->lines, &x, &y);) {
    cover(tiler, x, y);
    tiler->open[y] ^= (LmRow)1 << x;
  }
  memcpy(tiler->open, open, sizeof open);
}

static void extend(Tiler *tiler) {
  const LmArea *area = tiler->area;
  if (!tiler->is_stopped && ++tiler->nodes % PROGRESS_EVERY == 0 && area->progress) {
    tiler->is_stopped =
        !area->progress(area->context, tiler->branches_begun / (tiler->branches + 1.0));
  }
  if (tiler->is_stopped) return;
  int x, y;
  if (find_first(tiler->fill, tiler->lines, &x, &y)) {
    if (tiler->layout.count < area->most) cover(tiler, x, y);
  } else if (tiler->layout.count < area->least) {
    cover_margin(tiler);
  } else if (!tiler->is_counting) {
    tiler->is_stopped = !area->visit(area->context, &tiler->layout);
  }
}

void lm_layouts(const LmArea *area) {
  if (area->least > area->most) return;
  const LmBitboard *bitboard = &area->puzzle->bitboard;
  Tiler tiler = {.area = area, .lines = area->puzzle->lines, .is_counting = true};
  memcpy(tiler.supply, area->supply, sizeof tiler.supply);
  for (int y = 0; y < tiler.lines; y++) {
    tiler.fill[y] = area->fill->rows[y];
    tiler.open[y] = area->fill->rows[y] | area->margin->rows[y];
    tiler.may_clear[y] = (bitboard->rows[y] | tiler.open[y]) == bitboard->full_row;
    tiler.has_margin |= tiler.open[y] != tiler.fill[y];
  }
  extend(&tiler);
  tiler.is_counting = false;
  extend(&tiler);
}
