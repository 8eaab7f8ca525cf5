#include "luamino/placements.h"

#include <stddef.h>

#include "kernel.h"

/* The kernels to try, quickest first. The last takes any search. */
static const LmKernel *const *kernels(const LmSearch *search) {
  static const LmKernel *const portable[] = {&lm_kernel_16x32, &lm_kernel_64x32, &lm_kernel_64x128};
#ifdef LM_HAVE_AVX2
  static const LmKernel *const avx2[] = {&lm_kernel_16x16_avx2, &lm_kernel_16x32_avx2,
                                         &lm_kernel_64x16_avx2, &lm_kernel_64x32,
                                         &lm_kernel_64x128};
  if (!search->portable && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    return avx2;
  }
#endif
  (void)search;
  return portable;
}

int lm_placements(const LmSearch *search, LmVisit *visit, void *context) {
  for (const LmKernel *const *kernel = kernels(search);; kernel++) {
    int count = (*kernel)->placements(search, visit, context);
    if (count != LM_TOO_LARGE) return count;
  }
}

static uint64_t count_pairs(const LmSearch *search, const LmMover *next) {
  for (const LmKernel *const *kernel = kernels(search);; kernel++) {
    int64_t count = (*kernel)->pairs(search, next);
    if (count != LM_TOO_LARGE) return count;
  }
}

typedef struct {
  const LmSearch *search;
  const LmMover *const *rest;
  int depth; /* of the rest */
  uint64_t nodes;
  LmField after;
} Ply;

static bool descend(void *context, LmPlacement placement) {
  Ply *ply = context;
  LmPose pose = placement.pose;
  lm_field_copy(&ply->after, ply->search->field);
  lm_field_place(&ply->after, &ply->search->mover->shape.states[pose.state], pose.x, pose.y);
  ply->nodes += lm_perft(ply->rest, ply->depth, &ply->after, ply->search->portable);
  return true;
}

uint64_t lm_perft(const LmMover *const *queue, int depth, const LmField *field, bool portable) {
  if (depth == 0) return 1;
  LmSearch search = {.mover = queue[0], .field = field, .portable = portable};
  if (depth == 1) return lm_placements(&search, NULL, NULL);
  if (depth == 2) return count_pairs(&search, queue[1]);
  Ply ply = {.search = &search, .rest = queue + 1, .depth = depth - 1};
  lm_placements(&search, descend, &ply);
  return ply.nodes;
}
