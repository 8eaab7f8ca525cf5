#define KERNEL lm_kernel_16x32
#define COLUMNS 16
#define ROWS 32
#include "../instance.h"
