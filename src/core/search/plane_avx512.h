/* The operations of plane.h for a plane of 16 by 32, which is one AVX-512 register. */
#ifndef LM_SEARCH_PLANE_AVX512_H
#define LM_SEARCH_PLANE_AVX512_H

#define EIGHT_FROM(n) (n), (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7
#define THIRTY_TWO_FROM(n)                                                                         \
  EIGHT_FROM(n), EIGHT_FROM((n) + 8), EIGHT_FROM((n) + 16), EIGHT_FROM((n) + 24)

static inline __m512i load(const void *from) {
  return _mm512_loadu_si512(from);
}

static inline Plane plane_from_rows(const LmRow *rows) {
  __m512i firsts = (__m512i)((Plane){THIRTY_TWO_FROM(0)} * 4);
  __m512i low = _mm512_permutex2var_epi16(load(rows), firsts, load(rows + 8));
  __m512i high = _mm512_permutex2var_epi16(load(rows + 16), firsts, load(rows + 24));
  return (Plane)_mm512_mask_blend_epi64(0xF0, low, high);
}

/* Each row is picked by its number, from a window on one table. From 32 up a number picks zero. */
static inline Plane lifted(Plane plane, long dy) {
  static const Lane table[] = {THIRTY_TWO_FROM(32), THIRTY_TWO_FROM(0), THIRTY_TWO_FROM(32)};
  __m512i picks = load(table + ROWS - dy);
  return (Plane)_mm512_permutex2var_epi16((__m512i)plane, picks, _mm512_setzero_si512());
}

static inline Plane lowered(Plane plane) {
  return lifted(plane, -1);
}

static inline Plane raised(Plane plane) {
  return lifted(plane, 1);
}

static inline Plane shifted_left(Plane plane, long dx) {
  return (Plane)_mm512_srl_epi16((__m512i)plane, shift_count(dx));
}

static inline Plane shifted(Plane plane, long dx) {
  return (Plane)_mm512_sll_epi16((__m512i)shifted_left(plane, -dx), shift_count(dx));
}

/* First within each quarter of the register, where moves are quickest, and then between them. */
static inline Plane shadow(Plane plane) {
  __m512i rows = (__m512i)plane, zero = _mm512_setzero_si512();
  rows |= _mm512_bsrli_epi128(rows, 2) | _mm512_bsrli_epi128(rows, 4);
  rows |= _mm512_bsrli_epi128(rows, 6) | _mm512_bsrli_epi128(rows, 12);
  __m512i lowest = _mm512_shuffle_epi8(rows, _mm512_set1_epi16(0x0100));
  return (Plane)(rows | _mm512_alignr_epi64(zero, lowest, 2) |
                 _mm512_alignr_epi64(zero, lowest, 4) | _mm512_alignr_epi64(zero, lowest, 6));
}

/* For `~`, GCC 12 picks an instruction that waits for whatever its register held before. */
static inline Plane inverse(Plane plane) {
  return (Plane)_mm512_ternarylogic_epi32((__m512i)plane, (__m512i)plane, (__m512i)plane, 0x55);
}

static inline bool any(Plane plane) {
  return _mm512_test_epi32_mask((__m512i)plane, (__m512i)plane);
}

static inline int count_bits(const void *bytes, size_t size) {
  __m512i counts = _mm512_setzero_si512();
#pragma GCC unroll 4
  for (size_t i = 0; i < size; i += 64)
    counts += _mm512_popcnt_epi64(load((const char *)bytes + i));
  return (int)_mm512_reduce_add_epi64(counts);
}

/* A loop over the bits would end at a time that the processor cannot predict. So the bytes that
 * have any are moved to the front, where eight of them nearly always hold all the bits. */
static inline int list_bits(Plane plane, int32_t origin, int32_t *list) {
  typedef int32_t Items __attribute__((vector_size(64)));
  static const uint8_t counting[] = {THIRTY_TWO_FROM(0), THIRTY_TWO_FROM(32)};
  __m512i zero = _mm512_setzero_si512(), numbers = load(counting);
  uint64_t filled = _mm512_test_epi8_mask((__m512i)plane, (__m512i)plane);
  __m512i bytes = _mm512_maskz_compress_epi8(filled, (__m512i)plane);
  __m512i byte_numbers = _mm512_maskz_compress_epi8(filled, numbers);
  int count = 0;
  for (uint64_t word; (word = _mm_cvtsi128_si64(_mm512_castsi512_si128(bytes)));) {
    __m512i bits = _mm512_maskz_compress_epi8(word, numbers);
    int end = count + __builtin_popcountll(word);
    Items byte = (Items)_mm512_cvtepu8_epi32(_mm512_castsi512_si128(byte_numbers));
    Items firsts = origin + (byte >> 1 << 16 | (byte & 1) << 11);
    do {
      Items bit = (Items)_mm512_cvtepu8_epi32(_mm512_castsi512_si128(bits));
      Items items = (Items)_mm512_permutexvar_epi32((__m512i)(bit >> 3), (__m512i)firsts);
      items += (bit & 7) << 8;
      memcpy(list + count, &items, sizeof items);
      bits = _mm512_alignr_epi64(zero, bits, 2);
    } while ((count += 16) < end);
    count = end;
    bytes = _mm512_alignr_epi64(zero, bytes, 1);
    byte_numbers = _mm512_alignr_epi64(zero, byte_numbers, 1);
  }
  return count;
}

#endif
