/* The operations of plane.h for a plane of 16 by 16, which is one AVX2 register. */
#ifndef LM_SEARCH_PLANE_AVX2_H
#define LM_SEARCH_PLANE_AVX2_H

static inline __m256i load(const void *from) {
  return _mm256_loadu_si256(from);
}

static inline Plane plane_from_rows(const LmRow *rows) {
  __m256i low = _mm256_packus_epi32(load(rows), load(rows + 4));
  __m256i high = _mm256_packus_epi32(load(rows + 8), load(rows + 12));
  __m256i order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
  return (Plane)_mm256_permutevar8x32_epi32(_mm256_packus_epi32(low, high), order);
}

/* A byte shuffle cannot cross the middle of a register, so each half is sent to its place by a
 * shuffle of its own. Both patterns are windows on one table, in which -1 selects zero. */
static inline Plane lifted(Plane plane, long dy) {
#define ZEROS -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1
  static const int8_t table[] = {ZEROS, ZEROS, ZEROS, 0,  1,  2,  3,  4,  5,     6,     7,
                                 8,     9,     10,    11, 12, 13, 14, 15, ZEROS, ZEROS, ZEROS};
#undef ZEROS
  const int8_t *window = table + 48 - 2 * dy;
  __m256i low = _mm256_permute2x128_si256((__m256i)plane, (__m256i)plane, 0x00);
  __m256i high = _mm256_permute2x128_si256((__m256i)plane, (__m256i)plane, 0x11);
  return (Plane)(_mm256_shuffle_epi8(low, load(window)) |
                 _mm256_shuffle_epi8(high, load(window - 16)));
}

static inline __m256i upper_half(Plane plane) {
  return _mm256_permute2x128_si256((__m256i)plane, (__m256i)plane, 0x81);
}

static inline Plane lowered(Plane plane) {
  return (Plane)_mm256_alignr_epi8(upper_half(plane), (__m256i)plane, 2);
}

static inline Plane raised(Plane plane) {
  __m256i lower_half = _mm256_permute2x128_si256((__m256i)plane, (__m256i)plane, 0x08);
  return (Plane)_mm256_alignr_epi8((__m256i)plane, lower_half, 14);
}

/* A shift can take its count straight from memory. Here a negative one is 0. */
static inline __m128i shift_count(long count) {
  static const int64_t counts[34] = {[17] = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return _mm_loadu_si128((const void *)(counts + 16 + count));
}

static inline Plane shifted_left(Plane plane, long dx) {
  return (Plane)_mm256_srl_epi16((__m256i)plane, shift_count(dx));
}

static inline Plane shifted(Plane plane, long dx) {
  return (Plane)_mm256_sll_epi16((__m256i)shifted_left(plane, -dx), shift_count(dx));
}

static inline Plane shadow(Plane plane) {
  plane |= (Plane)_mm256_srli_si256((__m256i)plane, 2);
  plane |= (Plane)_mm256_srli_si256((__m256i)plane, 4);
  plane |= (Plane)_mm256_srli_si256((__m256i)plane, 8);
  return plane | (Plane)_mm256_shuffle_epi8(upper_half(plane), _mm256_set1_epi16(0x0100));
}

static inline uint64_t rows_of(Plane plane) {
  __m256i filled = (__m256i)(plane != 0);
  __m128i high = _mm256_extracti128_si256(filled, 1);
  return _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(filled), high));
}

static inline bool any(Plane plane) {
  return !_mm256_testz_si256((__m256i)plane, (__m256i)plane);
}

#endif
