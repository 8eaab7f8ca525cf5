#include "luamino/placements.h"

#include <stddef.h>

#include "kernel.h"

/* The kernels to try on a field, quickest first. The last takes any search. */
static const LmKernel *const *kernels_for(const LmField *field, bool portable) {
  static const LmKernel *const anywhere[] = {&lm_kernel_16x32, &lm_kernel_64x32, &lm_kernel_64x128};
  const LmKernel *const *kernels = anywhere;
#ifdef LM_HAVE_AVX2
  static const LmKernel *const avx2[] = {&lm_kernel_16x16_avx2, &lm_kernel_16x32_avx2,
                                         &lm_kernel_64x16_avx2, &lm_kernel_64x32,
                                         &lm_kernel_64x128};
  if (!portable && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) kernels = avx2;
#else
  (void)portable;
#endif
  while ((*kernels)->columns < field->width) kernels++;
  return kernels;
}

int lm_placements(const LmSearch *search, LmVisit *visit, void *context) {
  for (const LmKernel *const *kernel = kernels_for(search->field, search->portable);; kernel++) {
    int count = (*kernel)->placements(search, visit, context);
    if (count != LM_TOO_LARGE) return count;
  }
}

uint64_t lm_perft(const LmMover *const *queue, int depth, const LmField *field, bool portable) {
  return depth == 0 ? 1 : kernels_for(field, portable)[0]->perft(queue, depth, field, portable);
}
