#include "luamino/placements.h"

#include <stddef.h>

#include "kernel.h"

LmInstructions lm_instructions(void) {
#ifdef LM_HAVE_AVX512
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi") &&
      __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vpopcntdq")) {
    return LM_AVX512;
  }
#endif
#ifdef LM_HAVE_AVX2
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return LM_AVX2;
#endif
  return LM_PORTABLE;
}

LmKernels lm_kernels(int width, LmInstructions instructions) {
  static const LmKernel *const narrow[][4] = {
      [LM_PORTABLE] = {&lm_kernel_16x16, &lm_kernel_16x32, &lm_kernel_64x128},
#ifdef LM_HAVE_AVX2
      [LM_AVX2] = {&lm_kernel_16x16_avx2, &lm_kernel_16x32_avx2, &lm_kernel_64x128},
#endif
#ifdef LM_HAVE_AVX512
      [LM_AVX512] = {&lm_kernel_16x32_avx512, &lm_kernel_64x128},
#endif
  };
  static const LmKernel *const wide[][4] = {
      [LM_PORTABLE] = {&lm_kernel_64x32, &lm_kernel_64x128},
#ifdef LM_HAVE_AVX2
      [LM_AVX2] = {&lm_kernel_64x16_avx2, &lm_kernel_64x32, &lm_kernel_64x128},
      [LM_AVX512] = {&lm_kernel_64x16_avx2, &lm_kernel_64x32, &lm_kernel_64x128},
#endif
  };
  return width <= 16 ? narrow[instructions] : wide[instructions];
}

int lm_placements_by(LmKernels kernels, const LmSearch *search, LmVisit *visit, void *context) {
  int count = LM_TOO_LARGE;
  for (; *kernels && count == LM_TOO_LARGE; kernels++) {
    count = (*kernels)->placements(search, visit, context);
  }
  return count;
}

int lm_list_placements_by(LmKernels kernels, const LmSearch *search, int32_t *list) {
  int count = LM_TOO_LARGE;
  for (; *kernels && count == LM_TOO_LARGE; kernels++) count = (*kernels)->list(search, list);
  return count;
}

static LmKernels quickest(const LmBitboard *bitboard, bool portable) {
  return lm_kernels(bitboard->width, portable ? LM_PORTABLE : lm_instructions());
}

int lm_placements(const LmSearch *search, LmVisit *visit, void *context) {
  return lm_placements_by(quickest(search->bitboard, search->portable), search, visit, context);
}

int lm_list_placements(const LmSearch *search, int32_t *list) {
  return lm_list_placements_by(quickest(search->bitboard, search->portable), search, list);
}

uint64_t lm_perft(const LmMover *const *queue, int depth, const LmBitboard *bitboard,
                  bool portable) {
  LmKernels kernels = quickest(bitboard, portable);
  return depth == 0 ? 1 : kernels[0]->perft(kernels, queue, depth, bitboard);
}
