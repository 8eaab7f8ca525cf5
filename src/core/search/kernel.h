/* A kernel is the search of flood.h, compiled for one size of bitboard and one instruction set. */
#ifndef LM_SEARCH_KERNEL_H
#define LM_SEARCH_KERNEL_H

#include "luamino/placements.h"

#ifdef __x86_64__
#define LM_HAVE_AVX2
#endif

/* On Windows a script's heartbeat keeps only the registers of AVX2 (src/sandbox/windows). */
#if defined(LM_HAVE_AVX2) && !defined(_WIN32)
#define LM_HAVE_AVX512
#endif

enum { LM_TOO_LARGE = -1 };

typedef struct LmKernel LmKernel;

/* The kernels to try on a bitboard, quickest first, and then NULL. The last takes any search. */
typedef const LmKernel *const *LmKernels;

struct LmKernel {
  /* These return LM_TOO_LARGE, having given nothing, if the search needs more rows than it has. */
  int (*placements)(const LmSearch *search, LmVisit *visit, void *context);
  int (*list)(const LmSearch *search, int32_t *list);
  /* NULL in a kernel that is never the first for its width. */
  uint64_t (*perft)(LmKernels kernels, const LmMover *const *queue, int depth,
                    const LmBitboard *bitboard);
};

/* Named by columns and rows. */
extern const LmKernel lm_kernel_16x32_avx512;
extern const LmKernel lm_kernel_16x16_avx2, lm_kernel_16x32_avx2, lm_kernel_64x16_avx2;
extern const LmKernel lm_kernel_16x16, lm_kernel_16x32, lm_kernel_64x32, lm_kernel_64x128;

/* A processor that has one of these has those before it. */
typedef enum { LM_PORTABLE, LM_AVX2, LM_AVX512 } LmInstructions;

/* The best that this processor has. */
LmInstructions lm_instructions(void);

LmKernels lm_kernels(int width, LmInstructions instructions);

/* lm_placements, by the first of the kernels that takes the search. */
int lm_placements_by(LmKernels kernels, const LmSearch *search, LmVisit *visit, void *context);

/* The same for lm_list_placements. */
int lm_list_placements_by(LmKernels kernels, const LmSearch *search, int32_t *list);

#endif
