#include "luamino/placements.h"

#include <stddef.h>

#include "kernel.h"

/* The kernels to try on a bitboard, quickest first, and then NULL. The last takes any search. */
static const LmKernel *const *kernels_for(const LmBitboard *bitboard, bool portable) {
  static const LmKernel *const narrow[] = {&lm_kernel_16x32, &lm_kernel_64x128, NULL};
  static const LmKernel *const wide[] = {&lm_kernel_64x32, &lm_kernel_64x128, NULL};
#ifdef LM_HAVE_AVX2
  static const LmKernel *const narrow_avx2[] = {&lm_kernel_16x16_avx2, &lm_kernel_16x32_avx2,
                                                &lm_kernel_64x128, NULL};
  static const LmKernel *const wide_avx2[] = {&lm_kernel_64x16_avx2, &lm_kernel_64x32,
                                              &lm_kernel_64x128, NULL};
  if (!portable && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    return bitboard->width <= 16 ? narrow_avx2 : wide_avx2;
  }
#else
  (void)portable;
#endif
  return bitboard->width <= 16 ? narrow : wide;
}

int lm_placements(const LmSearch *search, LmVisit *visit, void *context) {
  const LmKernel *const *kernel = kernels_for(search->bitboard, search->portable);
  int count = LM_TOO_LARGE;
  for (; *kernel && count == LM_TOO_LARGE; kernel++) {
    count = (*kernel)->placements(search, visit, context);
  }
  return count;
}

uint64_t lm_perft(const LmMover *const *queue, int depth, const LmBitboard *bitboard,
                  bool portable) {
  return depth == 0 ? 1
                    : kernels_for(bitboard, portable)[0]->perft(queue, depth, bitboard, portable);
}
