/* A kernel is the search of flood.h, compiled for one size of bitboard and one instruction set. */
#ifndef LM_SEARCH_KERNEL_H
#define LM_SEARCH_KERNEL_H

#include "luamino/placements.h"

#if defined(__x86_64__) || defined(__i386__)
#define LM_HAVE_AVX2
#endif

enum { LM_TOO_LARGE = -1 };

typedef struct {
  /* Returns LM_TOO_LARGE, having visited nothing, if the search needs more rows than it has. */
  int (*placements)(const LmSearch *search, LmVisit *visit, void *context);
  /* NULL in a kernel that is never the first for its width. */
  uint64_t (*perft)(const LmMover *const *queue, int depth, const LmBitboard *bitboard,
                    bool portable);
} LmKernel;

/* Named by columns and rows. */
extern const LmKernel lm_kernel_16x16_avx2, lm_kernel_16x32_avx2, lm_kernel_64x16_avx2;
extern const LmKernel lm_kernel_16x32, lm_kernel_64x32, lm_kernel_64x128;

#endif
