/* A plane is a bitboard of COLUMNS by ROWS, held as a vector with a lane for each row, so that C's
 * operators work on all of it at once. */
#ifndef LM_SEARCH_PLANE_H
#define LM_SEARCH_PLANE_H

#include <string.h>

#include "luamino/bitboard.h"

#if COLUMNS == 16
typedef uint16_t Lane;
#else
typedef uint64_t Lane;
#endif

typedef Lane Plane __attribute__((vector_size(ROWS * sizeof(Lane)), aligned(32)));

#if defined(AVX2) && COLUMNS * ROWS == 256
#include "plane_avx2.h"
#else

static inline Plane plane_from_rows(const LmRow *rows) {
  Plane plane = {0};
  for (int y = 0; y < ROWS; y++) plane[y] = (Lane)rows[y];
  return plane;
}

/* Moves every bit up by dy, which is from -ROWS to ROWS. */
static inline Plane lifted(Plane plane, long dy) {
  Plane padded[3] = {{0}, plane, {0}};
  memcpy(&plane, (Lane *)padded + ROWS - dy, sizeof plane);
  return plane;
}

static inline Plane lowered(Plane plane) {
  return lifted(plane, -1);
}

static inline Plane raised(Plane plane) {
  return lifted(plane, 1);
}

static inline Plane shifted_left(Plane plane, long dx) {
  return plane >> (Lane)dx;
}

/* Moves every bit right by dx, which is less than COLUMNS either way. */
static inline Plane shifted(Plane plane, long dx) {
  return dx < 0 ? plane >> (Lane)-dx : plane << (Lane)dx;
}

/* The bits that are set, and all below them. */
static inline Plane shadow(Plane plane) {
  for (int y = ROWS - 1; y > 0; y--) plane[y - 1] |= plane[y];
  return plane;
}

/* A bit for each row that is not empty, of the first 64. */
static inline uint64_t rows_of(Plane plane) {
  uint64_t rows = 0;
  for (int y = 0; y < ROWS && y < 64; y++) rows |= (uint64_t)(plane[y] != 0) << y;
  return rows;
}

static inline bool any(Plane plane) {
  uint64_t words[sizeof plane / 8], all = 0;
  memcpy(words, &plane, sizeof plane);
  for (size_t i = 0; i < sizeof plane / 8; i++) all |= words[i];
  return all;
}

#endif

/* `size` is a multiple of 8. */
static inline int count_bits(const void *bytes, size_t size) {
  int count = 0;
#pragma GCC unroll 16
  for (size_t i = 0; i < size; i += 8) {
    uint64_t word;
    memcpy(&word, (const char *)bytes + i, 8);
    count += __builtin_popcountll(word);
  }
  return count;
}

static inline int population(Plane plane) {
  return count_bits(&plane, sizeof plane);
}

static inline Plane moved(Plane plane, long dx, long dy) {
  return shifted(lifted(plane, dy), dx);
}

/* The columns left of x, which may be anywhere. */
static inline Lane left_of(int x) {
  return x <= 0 ? 0 : x >= COLUMNS ? (Lane)-1 : (Lane)(((Lane)1 << x) - 1);
}

/* The rows below y, which may be anywhere. */
static inline Plane below(int y) {
  return lifted(~(Plane){0}, y <= 0 ? -ROWS : y >= ROWS ? 0 : y - ROWS);
}

#endif
