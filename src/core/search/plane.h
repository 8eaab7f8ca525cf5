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

typedef Lane Plane __attribute__((vector_size(ROWS * sizeof(Lane)), aligned(REGISTER)));

#if REGISTER > 16 && COLUMNS == 16
/* A shift can take its count straight from memory. Here a negative one is 0. */
static inline __m128i shift_count(long count) {
  static const int64_t counts[34] = {[17] = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return _mm_loadu_si128((const void *)(counts + 16 + count));
}
#endif

#if defined(AVX512)
#include "plane_avx512.h"
#elif defined(AVX2) && COLUMNS == 16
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

static inline bool any(Plane plane) {
  uint64_t words[sizeof plane / 8], all = 0;
  memcpy(words, &plane, sizeof plane);
  for (size_t i = 0; i < sizeof plane / 8; i++) all |= words[i];
  return all;
}

/* Lists `origin + (y << 16 | x << 8)` for each bit, row by row, and returns their number. It may
 * spoil the 16 items after them. */
static inline int list_bits(Plane plane, int32_t origin, int32_t *list) {
  uint64_t words[sizeof plane / 8];
  memcpy(words, &plane, sizeof plane);
  int count = 0;
  for (unsigned first = 0; first < COLUMNS * ROWS; first += 64) {
    for (uint64_t word = words[first / 64]; word; word &= word - 1) {
      unsigned bit = first + __builtin_ctzll(word);
      list[count++] = origin + (int32_t)(bit / COLUMNS << 16 | bit % COLUMNS << 8);
    }
  }
  return count;
}

#endif

#ifndef AVX512

static inline Plane inverse(Plane plane) {
  return ~plane;
}

/* `size` is a multiple of REGISTER. */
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

#endif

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
