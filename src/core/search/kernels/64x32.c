#define KERNEL lm_kernel_64x32
#define COLUMNS 64
#define ROWS 32
#define PERFT
#include "../instance.h"
