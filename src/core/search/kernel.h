/* A kernel is the search of flood.h, compiled for one size of bitboard and one instruction set. */
#ifndef LM_SEARCH_KERNEL_H
#define LM_SEARCH_KERNEL_H

#include "luamino/placements.h"

#if defined(__x86_64__) || defined(__i386__)
#define LM_HAVE_AVX2
#endif

enum { LM_TOO_LARGE = -1 };

/* Both functions return LM_TOO_LARGE, having done nothing, if the search outgrows the bitboard. */
typedef struct {
  int (*placements)(const LmSearch *search, LmVisit *visit, void *context);
  /* The perft of the search's piece and then `next`. */
  int64_t (*pairs)(const LmSearch *search, const LmMover *next);
} LmKernel;

/* Named by columns and rows. */
extern const LmKernel lm_kernel_16x16_avx2, lm_kernel_16x32_avx2, lm_kernel_64x16_avx2;
extern const LmKernel lm_kernel_16x32, lm_kernel_64x32, lm_kernel_64x128;

#endif
