/* Defines the kernel named KERNEL. The including file sets COLUMNS and ROWS, and AVX2 and PERFT
 * if it wants them. */
#include <stdlib.h>
#include <string.h>

#include "kernel.h"

#ifdef AVX2
#include <immintrin.h>
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif
#endif

/* No plane is passed to another file, so their calling convention does not matter. */
#pragma GCC diagnostic ignored "-Wpsabi"

#include "flood.h"

#ifdef PERFT
#include "perft.h"
const LmKernel KERNEL = {placements, perft};
#else
const LmKernel KERNEL = {placements, NULL};
#endif

#if defined(AVX2) && defined(__clang__)
#pragma clang attribute pop
#endif
