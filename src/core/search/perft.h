/* lm_perft. Nearly all of its work is in the last ply, which goes to a batch. */
#ifndef LM_SEARCH_PERFT_H
#define LM_SEARCH_PERFT_H

#include "batch.h"

typedef struct {
  uint64_t nodes;
  bool portable;
  Batch batch; /* for the last piece */
} Perft;

/* A bitboard, and the pieces left to place on it. */
typedef struct {
  Perft *perft;
  const LmBitboard *bitboard;
  const LmMover *const *queue;
  int depth;
} Ply;

static void count_from(Ply *ply);

static bool descend(void *context, LmPlacement placement) {
  const Ply *ply = context;
  LmPose pose = placement.pose;
  LmBitboard after = *ply->bitboard;
  lm_bitboard_place(&after, &ply->queue[0]->shape.states[pose.state], pose.x, pose.y);
  count_from(&(Ply){ply->perft, &after, ply->queue + 1, ply->depth - 1});
  return true;
}

/* Adds the batch's base, which is the ply's bitboard, with a piece if `state` is not NULL. */
static inline void add_leaf(const Ply *ply, const LmState *state, int x, int y) {
  Batch *batch = &ply->perft->batch;
  if (state) batch_stamp(batch, state, x, y);
  if (++batch->count < FIELDS) return;
  ply->perft->nodes += batch_flush(batch);
  batch_begin(batch, ply->bitboard);
}

/* The columns in which a box at row y would fill a row. */
static inline LmRow clearing(const LmBitboard *bitboard, const LmState *state, int y) {
  LmRow columns = 0;
  IN_FOURS(i, state->height) {
    LmRow gap = bitboard->full_row & ~bitboard->rows[y + i], cells = state->rows[i];
    int x = (__builtin_ctzll(gap) - __builtin_ctzll(cells | 1U << LM_MAX_BOX)) & 63;
    columns |= (LmRow)(cells << x == gap) << x;
  }
  return columns;
}

/* Counts what follows the placements of state s in row y. */
static inline void add_row(Ply *ply, int s, int y, LmRow places) {
  Batch *batch = &ply->perft->batch;
  const LmState *state = &ply->queue[0]->shape.states[s];
  LmRow odd = y + state->height > batch->highest_top ? places : clearing(ply->bitboard, state, y);
  for (LmRow row = places & odd; row; row &= row - 1) {
    descend(ply, (LmPlacement){.pose = {s, __builtin_ctzll(row) - state->left, y - state->bottom}});
    batch_begin(batch, ply->bitboard);
  }
  for (LmRow row = places & ~odd; row; row &= row - 1)
    add_leaf(ply, state, __builtin_ctzll(row), y);
}

/* Counts two plies without making the bitboards between them. Returns false if it cannot. */
static bool count_pairs(Ply *ply, const LmSearch *search) {
  Flood flood;
  if (!run(&flood, search) || any((Plane)(flood.stack == (Lane)ply->bitboard->full_row)))
    return false;
  batch_begin(&ply->perft->batch, ply->bitboard);
  for (int s = 0; s < search->mover->shape.count; s++) {
    if (search->mover->boxes[s].twin != s) continue;
    Plane places = placements_in(&flood, s);
    for (uint64_t rows = rows_of(places); rows; rows &= rows - 1) {
      add_row(ply, s, __builtin_ctzll(rows), places[__builtin_ctzll(rows)]);
    }
  }
  return true;
}

static void count_from(Ply *ply) {
  Perft *perft = ply->perft;
  LmSearch search = {
      .mover = ply->queue[0], .bitboard = ply->bitboard, .portable = perft->portable};
  bool is_low = ply->bitboard->top <= perft->batch.highest_top;
  if (ply->depth == 1 && is_low) {
    batch_begin(&perft->batch, ply->bitboard);
    add_leaf(ply, NULL, 0, 0);
  } else if (ply->depth == 1) {
    perft->nodes += lm_placements(&search, NULL, NULL);
  } else if (!(ply->depth == 2 && is_low && count_pairs(ply, &search))) {
    lm_placements(&search, descend, ply);
  }
}

static uint64_t perft(const LmMover *const *queue, int depth, const LmBitboard *bitboard,
                      bool portable) {
  Perft perft;
  perft.nodes = 0;
  perft.portable = portable;
  batch_init(&perft.batch, queue[depth - 1]);
  count_from(&(Ply){&perft, bitboard, queue, depth});
  return perft.nodes + batch_flush(&perft.batch);
}

#endif
