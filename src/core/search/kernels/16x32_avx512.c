#include "../kernel.h"

#ifdef LM_HAVE_AVX512
#define KERNEL lm_kernel_16x32_avx512
#define COLUMNS 16
#define ROWS 32
#define AVX512
#define PERFT
#include "../instance.h"
#endif
