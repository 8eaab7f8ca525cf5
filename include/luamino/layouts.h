/* Layouts. A layout says which cells each of some pieces is to cover, and not in what order they
 * come. These searches list the layouts of an area, and the queues that can build a layout.
 *
 * Of a puzzle they use the rules and the bitboard, which may have full rows, but not the memo.
 * Rows clear during the building, so a piece may cover rows that were apart at first. */
#ifndef LUAMINO_LAYOUTS_H
#define LUAMINO_LAYOUTS_H

#include "luamino/solver.h"

enum { LM_BUILDER_FACTS = 1 << 15 };

/* One piece of a layout, on the puzzle's bitboard. */
typedef struct {
  int kind, count;
  struct {
    int y;
    LmRow cells;
  } rows[LM_MAX_BOX]; /* those in which it has cells, lowest first */
} LmTile;

/* Its tiles cover different empty cells, below the puzzle's `lines`. */
typedef struct {
  int count;
  LmTile tiles[LM_MAX_QUEUE];
} LmLayout;

/* Tries layouts with a list of queues. Zero it, set the first fields, and call lm_builder_begin. */
typedef struct {
  const LmPuzzle *puzzle;
  const uint8_t *queues; /* `count` times `length` kinds. It is quickest if they are sorted */
  int count, length;
  int *runs;        /* room for `count` times `length` */
  uint8_t *covered; /* room for a bit for each queue: bit i % 8 of byte i / 8 */

  uint8_t order[LM_MAX_QUEUE]; /* of the latest layout's tiles, as one of its queues plays them */

  /* Internal, from here on. */
  const LmLayout *layout;
  uint64_t layouts;
  int successes;
  uint8_t path[LM_MAX_QUEUE];
  struct {
    uint64_t key;
    uint32_t value;
  } facts[LM_BUILDER_FACTS];
} LmBuilder;

void lm_builder_begin(LmBuilder *builder);

/* Returns how many of the queues can build a layout, and marks them in `covered`. */
int lm_builder_try(LmBuilder *builder, const LmLayout *layout);

/* Each returns false to stop the search. `done` is a rough share of the work, from 0 to 1. */
typedef bool LmLayoutVisit(void *context, const LmLayout *layout);
typedef bool LmLayoutProgress(void *context, double done);

typedef struct {
  const LmPuzzle *puzzle;
  /* Empty cells below the puzzle's `lines`, up to LM_MAX_GAPS in all: those that must be covered,
   * and others that may be. */
  const LmBitboard *fill, *margin;
  /* Pieces lie wholly in the margin only to make up `least`. `most` is up to LM_MAX_QUEUE. */
  int least, most;
  uint8_t supply[LM_MAX_KINDS]; /* the most pieces of each kind */
  LmLayoutVisit *visit;
  LmLayoutProgress *progress; /* called now and then, unless it is NULL */
  void *context;
} LmArea;

/* Visits the layouts of an area, whether or not they can be built. Each comes once, unless a piece
 * has an empty row between its cells. */
void lm_layouts(const LmArea *area);

#endif
