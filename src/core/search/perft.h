/* lm_perft. Nearly all of its work is in the last ply, which goes to a batch. */
#ifndef LM_SEARCH_PERFT_H
#define LM_SEARCH_PERFT_H

#include "batch.h"

typedef struct {
  uint64_t nodes;
  bool portable;
  Batch batch; /* for the last piece */
} Perft;

typedef struct {
  Perft *perft;
  const LmMover *const *queue;
  int depth;
  const LmField *field;
  LmField after;
} Ply;

static void count_from(Perft *perft, const LmMover *const *queue, int depth, const LmField *field);

static bool descend(void *context, LmPlacement placement) {
  Ply *ply = context;
  LmPose pose = placement.pose;
  lm_field_copy(&ply->after, ply->field);
  lm_field_place(&ply->after, &ply->queue[0]->shape.states[pose.state], pose.x, pose.y);
  count_from(ply->perft, ply->queue + 1, ply->depth - 1, &ply->after);
  return true;
}

/* The columns in which a box at row y would fill a row. */
static inline LmRow clearing(const LmField *field, const LmState *state, int y) {
  LmRow columns = 0;
  for (int i = 0; i < state->height; i++) {
    LmRow gap = field->full_row & ~field->rows[y + i], cells = state->rows[i];
    if (!cells) continue;
    int x = (__builtin_ctzll(gap) - __builtin_ctzll(cells)) & 63;
    columns |= (LmRow)(cells << x == gap) << x;
  }
  return columns;
}

/* Counts what follows the placements of a state in row y. */
static inline void add_row(Ply *ply, int s, int y, LmRow places) {
  Batch *batch = &ply->perft->batch;
  const LmState *state = &ply->queue[0]->shape.states[s];
  LmRow odd = y + state->height > batch->highest_top ? places : clearing(ply->field, state, y);
  for (LmRow row = places & odd; row; row &= row - 1) {
    descend(ply, (LmPlacement){.pose = {s, __builtin_ctzll(row) - state->left, y - state->bottom}});
  }
  for (LmRow row = places & ~odd; row; row &= row - 1) {
    batch_add(batch, state, __builtin_ctzll(row), y);
    if (batch->count < FIELDS) continue;
    ply->perft->nodes += batch_flush(batch);
    batch_begin(batch, ply->field);
  }
}

/* Counts the last two plies, unless the field is of no use to a batch. */
static bool count_in_batch(Ply *ply, const LmSearch *search) {
  Flood flood;
  Batch *batch = &ply->perft->batch;
  if (ply->field->top > batch->highest_top || !run(&flood, search)) return false;
  if (any((Plane)(flood.stack == (Lane)ply->field->full_row))) return false;
  batch_begin(batch, ply->field);
  for (int s = 0; s < search->mover->shape.count; s++) {
    if (search->mover->boxes[s].twin != s) continue;
    Plane places = placements_in(&flood, s);
    for (uint64_t rows = rows_of(places); rows; rows &= rows - 1) {
      add_row(ply, s, __builtin_ctzll(rows), places[__builtin_ctzll(rows)]);
    }
  }
  return true;
}

static void count_from(Perft *perft, const LmMover *const *queue, int depth, const LmField *field) {
  LmSearch search = {.mover = queue[0], .field = field, .portable = perft->portable};
  if (depth == 1) {
    perft->nodes += lm_placements(&search, NULL, NULL);
    return;
  }
  Ply ply = {.perft = perft, .queue = queue, .depth = depth, .field = field};
  if (depth > 2 || !count_in_batch(&ply, &search)) lm_placements(&search, descend, &ply);
}

static uint64_t perft(const LmMover *const *queue, int depth, const LmField *field, bool portable) {
  Perft perft;
  perft.nodes = 0;
  perft.portable = portable;
  batch_init(&perft.batch, queue[depth - 1]);
  count_from(&perft, queue, depth, field);
  return perft.nodes + batch_flush(&perft.batch);
}

#endif
