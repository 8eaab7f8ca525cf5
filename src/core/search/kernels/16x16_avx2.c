#include "../kernel.h"

#ifdef LM_HAVE_AVX2
#define KERNEL lm_kernel_16x16_avx2
#define COLUMNS 16
#define ROWS 16
#define AVX2
#define PERFT
#include "../instance.h"
#endif
