#include "../kernel.h"

#ifdef LM_HAVE_AVX2
#define KERNEL lm_kernel_64x16_avx2
#define COLUMNS 64
#define ROWS 16
#define AVX2
#define PERFT
#include "../instance.h"
#endif
