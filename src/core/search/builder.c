/* Finds the queues that can build a layout. Queues that begin alike are tried as one, and what is
 * placed so far is a set of tiles, a bit for each. */
#include <string.h>

#include "luamino/layouts.h"

enum { NO_PIECE = LM_MAX_KINDS };

/* Keeps the keys of different kinds of facts apart. */
enum { NEXT_TILES, VISITED };

/* Queues `from` up to `to`, which begin with the same `depth` pieces. */
typedef struct {
  int from, to, depth;
} Run;

void lm_builder_begin(LmBuilder *builder) {
  size_t length = builder->length;
  for (int i = builder->count - 1; i >= 0; i--) {
    const uint8_t *queue = builder->queues + i * length;
    bool is_alike = i + 1 < builder->count;
    for (size_t depth = 0; depth < length; depth++) {
      is_alike = is_alike && queue[depth] == queue[length + depth];
      builder->runs[i * length + depth] =
          is_alike ? builder->runs[(i + 1) * length + depth] : i + 1;
    }
  }
}

static bool is_complete(const LmBuilder *builder, uint32_t placed) {
  return placed == ((uint64_t)1 << builder->layout->count) - 1;
}

/* Makes the bitboard as it is with some tiles placed, and tells how far down each row has come. */
static void stack_up(const LmBuilder *builder, uint32_t placed, LmBitboard *bitboard, int *ys) {
  const LmPuzzle *puzzle = builder->puzzle;
  LmRow rows[LM_MAX_HEIGHT];
  memcpy(rows, puzzle->bitboard.rows, puzzle->lines * sizeof *rows);
  for (; placed; placed &= placed - 1) {
    const LmTile *tile = &builder->layout->tiles[__builtin_ctz(placed)];
    for (int i = 0; i < tile->count; i++) rows[tile->rows[i].y] |= tile->rows[i].cells;
  }
  lm_bitboard_init(bitboard, puzzle->bitboard.width, puzzle->bitboard.height);
  for (int y = 0, kept = 0; y < puzzle->lines; y++) {
    ys[y] = kept;
    if (rows[y] != bitboard->full_row) lm_bitboard_set_row(bitboard, kept++, rows[y]);
  }
}

/* Whether the piece has the tile's shape, now that some rows have gone, and can lock there. */
static bool can_place(const LmPuzzle *puzzle, const LmBitboard *bitboard, const int *ys,
                      const LmTile *tile) {
  LmRow columns = 0;
  int cells = 0;
  for (int i = 0; i < tile->count; i++) {
    columns |= tile->rows[i].cells;
    cells += __builtin_popcountll(tile->rows[i].cells);
  }
  int x = __builtin_ctzll(columns), y = ys[tile->rows[0].y];
  int height = ys[tile->rows[tile->count - 1].y] - y + 1;
  const LmShape *shape = &puzzle->movers[tile->kind]->shape;
  for (int s = 0; s < shape->count; s++) {
    const LmState *state = &shape->states[s];
    bool is_same = state->height == height && state->count == cells;
    for (int i = 0; i < tile->count && is_same; i++) {
      is_same = state->rows[ys[tile->rows[i].y] - y] == tile->rows[i].cells >> x;
    }
    if (is_same) {
      LmPose pose = {s, x - state->left, y - state->bottom};
      return lm_puzzle_allows(puzzle, bitboard, tile->kind, pose);
    }
  }
  return false;
}

static uint64_t key_of(const LmBuilder *builder, int fact, uint32_t placed) {
  return lm_hash_step(lm_hash_step(builder->layouts, fact), placed);
}

/* The tiles that can come next, in some order that completes the layout. */
static uint32_t next_tiles(LmBuilder *builder, uint32_t placed) {
  uint64_t key = key_of(builder, NEXT_TILES, placed);
  size_t slot = key % (LM_BUILDER_FACTS / 2);
  if (builder->facts[slot].key == key) return builder->facts[slot].value;
  LmBitboard bitboard;
  int ys[LM_MAX_HEIGHT];
  stack_up(builder, placed, &bitboard, ys);
  uint32_t next = 0;
  for (int i = 0; i < builder->layout->count; i++) {
    uint32_t after = placed | 1U << i;
    if (after != placed && can_place(builder->puzzle, &bitboard, ys, &builder->layout->tiles[i]) &&
        (is_complete(builder, after) || next_tiles(builder, after))) {
      next |= 1U << i;
    }
  }
  builder->facts[slot].key = key;
  return builder->facts[slot].value = next;
}

static bool is_first_visit(LmBuilder *builder, Run run, int held, uint32_t placed) {
  uint64_t where = (uint64_t)run.from << 16 | (uint64_t)run.depth << 8 | (uint64_t)held;
  uint64_t key = lm_hash_step(key_of(builder, VISITED, placed), where);
  size_t slot = LM_BUILDER_FACTS / 2 + key % (LM_BUILDER_FACTS / 2);
  bool is_first = builder->facts[slot].key != key;
  builder->facts[slot].key = key;
  return is_first;
}

static void succeed(LmBuilder *builder, Run run) {
  if (!builder->successes) memcpy(builder->order, builder->path, sizeof builder->order);
  for (int i = run.from; i < run.to; i++) {
    builder->successes += !(builder->covered[i / 8] >> i % 8 & 1);
    builder->covered[i / 8] |= 1U << i % 8;
  }
}

static void deal(LmBuilder *builder, Run run, int held, uint32_t placed);

/* Puts a piece on each of the `next` tiles that is of its kind. */
static void play(LmBuilder *builder, Run run, int kind, int held, uint32_t placed, uint32_t next) {
  for (; next; next &= next - 1) {
    int tile = __builtin_ctz(next);
    if (builder->layout->tiles[tile].kind != kind) continue;
    builder->path[__builtin_popcount(placed)] = tile;
    deal(builder, run, held, placed | 1U << tile);
  }
}

static void deal(LmBuilder *builder, Run run, int held, uint32_t placed) {
  if (is_complete(builder, placed)) {
    succeed(builder, run);
    return;
  }
  if (!is_first_visit(builder, run, held, placed)) return;
  uint32_t next = next_tiles(builder, placed);
  if (run.depth == builder->length) {
    play(builder, run, held, NO_PIECE, placed, next);
    return;
  }
  for (int from = run.from; from < run.to;) {
    size_t at = (size_t)from * builder->length + run.depth;
    Run part = {from, builder->runs[at], run.depth + 1};
    int kind = builder->queues[at];
    if (builder->puzzle->hold && held == NO_PIECE) {
      deal(builder, part, kind, placed);
    } else {
      if (held != kind) play(builder, part, held, kind, placed, next);
      play(builder, part, kind, held, placed, next);
    }
    from = part.to;
  }
}

int lm_builder_try(LmBuilder *builder, const LmLayout *layout) {
  builder->layout = layout;
  builder->layouts = lm_hash_step(builder->layouts, 0);
  builder->successes = 0;
  memset(builder->covered, 0, (builder->count + 7) / 8);
  if (is_complete(builder, 0) || next_tiles(builder, 0)) {
    deal(builder, (Run){0, builder->count, 0}, NO_PIECE, 0);
  }
  return builder->successes;
}
