/* lm_perft. Nearly all of its work is in the last ply, which goes to a batch. */
#ifndef LM_SEARCH_PERFT_H
#define LM_SEARCH_PERFT_H

#include "batch.h"
#include "listing.h"

typedef struct {
  uint64_t nodes;
  LmKernels kernels;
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

/* Counts the batch if it is full, and then begins another with the ply's bitboard. */
static inline void make_room(const Ply *ply) {
  Batch *batch = &ply->perft->batch;
  if (batch->count < FIELDS) return;
  ply->perft->nodes += batch_flush(batch);
  batch_begin(batch, ply->bitboard);
}

/* The positions in which a box would fill a row, and perhaps some in which it does not fit. */
static inline Plane clearing(Plane gaps, const LmState *state) {
  Plane positions = {0}, first_gaps = gaps & -gaps;
  for (int y = 0; y < state->height; y++) {
    if (!state->rows[y]) continue;
    int x = __builtin_ctz(state->rows[y]);
    Plane is_filled = (Plane)(gaps == first_gaps * (Lane)(state->rows[y] >> x));
    positions |= moved(first_gaps & is_filled, -x, -y);
  }
  return positions;
}

/* Counts what follows the placements of state s. Most go straight to the batch. */
static inline void add_state(Ply *ply, const Flood *flood, int s) {
  Batch *batch = &ply->perft->batch;
  const LmState *state = &ply->queue[0]->shape.states[s];
  Plane places = placements_in(flood, s), gaps = flood->stack ^ (Lane)ply->bitboard->full_row;
  Plane plain = places & below(batch->highest_top - state->height + 1) & ~clearing(gaps, state);
  int32_t list[STATE_ROOM];
  for (int done = 0, count = list_bits(plain, 0, list); done < count;) {
    int taken = count - done < FIELDS - batch->count ? count - done : FIELDS - batch->count;
    batch_stamp(batch, state, list + done, taken);
    make_room(ply);
    done += taken;
  }
  if (!any(places ^ plain)) return;
  int count = list_bits(places ^ plain, origin_of(flood, s), list);
  for (int i = 0; i < count; i++) descend(ply, lm_unpack_placement(list[i]));
  batch_begin(batch, ply->bitboard);
}

/* Counts two plies without making the bitboards between them. Returns false if it cannot. */
static bool count_pairs(Ply *ply, const LmSearch *search) {
  Flood flood;
  if (!run(&flood, search) || flood.base) return false;
  if (any((Plane)(flood.stack == (Lane)ply->bitboard->full_row))) return false;
  batch_begin(&ply->perft->batch, ply->bitboard);
  EACH_STATE(s, search->mover->first_twins) add_state(ply, &flood, s);
  return true;
}

static void count_from(Ply *ply) {
  Perft *perft = ply->perft;
  LmSearch search = {.mover = ply->queue[0], .bitboard = ply->bitboard};
  bool is_low = ply->bitboard->top <= perft->batch.highest_top;
  if (ply->depth == 1 && is_low) {
    batch_begin(&perft->batch, ply->bitboard);
    perft->batch.count++;
    make_room(ply);
  } else if (ply->depth == 1) {
    perft->nodes += lm_placements_by(perft->kernels, &search, NULL, NULL);
  } else if (!(ply->depth == 2 && is_low && count_pairs(ply, &search))) {
    lm_placements_by(perft->kernels, &search, descend, ply);
  }
}

static uint64_t perft(LmKernels kernels, const LmMover *const *queue, int depth,
                      const LmBitboard *bitboard) {
  Perft perft;
  perft.nodes = 0;
  perft.kernels = kernels;
  batch_init(&perft.batch, queue[depth - 1]);
  count_from(&(Ply){&perft, bitboard, queue, depth});
  return perft.nodes + batch_flush(&perft.batch);
}

#endif
