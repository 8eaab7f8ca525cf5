#include "../kernel.h"

#ifdef LM_HAVE_AVX2
#define KERNEL lm_kernel_16x32_avx2
#define COLUMNS 16
#define ROWS 32
#define AVX2
#include "../instance.h"
#endif
