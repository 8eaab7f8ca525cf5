#define KERNEL lm_kernel_64x128
#define COLUMNS 64
#define ROWS 128
#include "../instance.h"
