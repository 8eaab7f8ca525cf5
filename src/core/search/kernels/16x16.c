#define KERNEL lm_kernel_16x16
#define COLUMNS 16
#define ROWS 16
#define PERFT
#include "../instance.h"
