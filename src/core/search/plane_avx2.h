/* The operations of plane.h for a plane of 16 columns, whose every 16 rows are one AVX2 register.
 */
#ifndef LM_SEARCH_PLANE_AVX2_H
#define LM_SEARCH_PLANE_AVX2_H

enum { PARTS = ROWS / 16 };

typedef union {
  Plane plane;
  __m256i parts[PARTS];
} Split;

/* NOLINTNEXTLINE(bugprone-macro-parentheses): `i` is a name to declare */
#define EACH_PART(i) _Pragma("GCC unroll 2") for (long i = 0; i < PARTS; i++)

static inline __m256i load(const void *from) {
  return _mm256_loadu_si256(from);
}

static inline Plane plane_from_rows(const LmRow *rows) {
  Split split;
  EACH_PART(i) {
    const LmRow *first = rows + 16 * i;
    __m256i low = _mm256_packus_epi32(load(first), load(first + 4));
    __m256i high = _mm256_packus_epi32(load(first + 8), load(first + 12));
    __m256i order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
    split.parts[i] = _mm256_permutevar8x32_epi32(_mm256_packus_epi32(low, high), order);
  }
  return split.plane;
}

/* A byte shuffle cannot cross the middle of a register, so each half is sent to its place by a
 * shuffle of its own. Both patterns are windows on one table, in which -1 selects zero. */
static inline __m256i part_lifted(__m256i part, long dy) {
#define ZEROS -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1
#define PADDING ZEROS, ZEROS, ZEROS, ZEROS, ZEROS, ZEROS, ZEROS
  static const int8_t table[] = {PADDING, 0, 1,  2,  3,  4,  5,  6,  7,
                                 8,       9, 10, 11, 12, 13, 14, 15, PADDING};
#undef PADDING
#undef ZEROS
  const int8_t *window = table + 112 - 2 * dy;
  return _mm256_shuffle_epi8(_mm256_permute2x128_si256(part, part, 0x00), load(window)) |
         _mm256_shuffle_epi8(_mm256_permute2x128_si256(part, part, 0x11), load(window - 16));
}

static inline Plane lifted(Plane plane, long dy) {
  Split from = {plane}, to = {0};
  EACH_PART(i) EACH_PART(j) to.parts[i] |= part_lifted(from.parts[j], dy + 16 * (j - i));
  return to.plane;
}

/* The upper half of part i, and then the lower half of the next. There is none outside the plane.
 */
static inline __m256i between(Split split, long i) {
  __m256i none = _mm256_setzero_si256();
  return _mm256_permute2x128_si256(i < 0 ? none : split.parts[i],
                                   i + 1 < PARTS ? split.parts[i + 1] : none, 0x21);
}

static inline Plane lowered(Plane plane) {
  Split from = {plane}, to;
  EACH_PART(i) to.parts[i] = _mm256_alignr_epi8(between(from, i), from.parts[i], 2);
  return to.plane;
}

static inline Plane raised(Plane plane) {
  Split from = {plane}, to;
  EACH_PART(i) to.parts[i] = _mm256_alignr_epi8(from.parts[i], between(from, i - 1), 14);
  return to.plane;
}

static inline Plane shifted_left(Plane plane, long dx) {
  Split split = {plane};
  EACH_PART(i) split.parts[i] = _mm256_srl_epi16(split.parts[i], shift_count(dx));
  return split.plane;
}

static inline Plane shifted(Plane plane, long dx) {
  Split split = {shifted_left(plane, -dx)};
  EACH_PART(i) split.parts[i] = _mm256_sll_epi16(split.parts[i], shift_count(dx));
  return split.plane;
}

static inline Plane shadow(Plane plane) {
  Split split = {plane};
  __m256i above = _mm256_setzero_si256(), lowest_rows = _mm256_set1_epi16(0x0100);
  EACH_PART(i) {
    __m256i part = split.parts[PARTS - 1 - i];
    part |= _mm256_srli_si256(part, 2);
    part |= _mm256_srli_si256(part, 4);
    part |= _mm256_srli_si256(part, 8);
    part |= above | _mm256_shuffle_epi8(_mm256_permute2x128_si256(part, part, 0x81), lowest_rows);
    split.parts[PARTS - 1 - i] = part;
    above = _mm256_broadcastw_epi16(_mm256_castsi256_si128(part));
  }
  return split.plane;
}

static inline bool any(Plane plane) {
  Split split = {plane};
  __m256i all = split.parts[0] | split.parts[PARTS - 1];
  return !_mm256_testz_si256(all, all);
}

/* A loop over the bits would end at a time that the processor cannot predict. So this goes through
 * the bytes that have any, eight at a time, which nearly always is all of them. */
static inline int list_bits(Plane plane, int32_t origin, int32_t *list) {
  /* For each value of a byte, the numbers of its bits, in a byte each. */
#define BITS_0(above) above, (above) << 8
#define BITS_1(above) BITS_0(above), BITS_0((above) << 8 | 1)
#define BITS_2(above) BITS_1(above), BITS_1((above) << 8 | 2)
#define BITS_3(above) BITS_2(above), BITS_2((above) << 8 | 3)
#define BITS_4(above) BITS_3(above), BITS_3((above) << 8 | 4)
#define BITS_5(above) BITS_4(above), BITS_4((above) << 8 | 5)
#define BITS_6(above) BITS_5(above), BITS_5((above) << 8 | 6)
  static const uint64_t bits_of[256] = {BITS_6(0ULL), BITS_6(7ULL)};
  /* What each byte of a plane adds to the origin. */
#define ROW(y) (y) << 16, (y) << 16 | 8 << 8
#define FOUR_ROWS(y) ROW(y), ROW((y) + 1), ROW((y) + 2), ROW((y) + 3)
#define PART(y) FOUR_ROWS(y), FOUR_ROWS((y) + 4), FOUR_ROWS((y) + 8), FOUR_ROWS((y) + 12)
  static const int32_t offsets[65] = {PART(0), PART(16)};
  typedef int32_t Items __attribute__((vector_size(32)));

  Split split = {plane};
  uint8_t bytes[65];
  memcpy(bytes, &plane, sizeof plane);
  bytes[64] = 0; /* which is read when no others are left */
  uint64_t filled = 0;
  EACH_PART(i) {
    __m256i is_zero = _mm256_cmpeq_epi8(split.parts[i], _mm256_setzero_si256());
    filled |= (uint64_t)(uint32_t)~_mm256_movemask_epi8(is_zero) << 32 * i;
  }
  long count = 0;
  do {
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++, filled &= filled - 1) {
      uint64_t at = _tzcnt_u64(filled), byte = bytes[at];
      __m256i bits = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)&bits_of[byte]));
      Items items = ((Items)bits << 8) + origin + offsets[at];
      memcpy(list + count, &items, sizeof items);
      count += __builtin_popcount(byte);
    }
  } while (filled);
  return (int)count;
}

#endif
