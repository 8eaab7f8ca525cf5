/* Defines the kernel named KERNEL. The including file sets COLUMNS and ROWS, and PERFT and one of
 * AVX2 and AVX512 if it wants them. */
#include <stdlib.h>
#include <string.h>

#include "kernel.h"

#define PRAGMA(text) _Pragma(#text)
#ifdef __clang__
#define TARGET(names)                                                                              \
  PRAGMA(clang attribute push(__attribute__((target(names))), apply_to = function))
#else
#define TARGET(names) PRAGMA(GCC target(names))
#endif

/* REGISTER is the size of a vector register, in bytes. */
#if defined(AVX512)
#include <immintrin.h>
TARGET("avx512bw,avx512vbmi,avx512vbmi2,avx512vpopcntdq,bmi,bmi2,popcnt")
#define REGISTER 64
#elif defined(AVX2)
#include <immintrin.h>
TARGET("avx2,bmi,bmi2,popcnt")
#define REGISTER 32
#else
#define REGISTER 16
#endif

/* No plane is passed to another file, so their calling convention does not matter. */
#pragma GCC diagnostic ignored "-Wpsabi"

#include "listing.h"

#ifdef PERFT
#include "perft.h"
const LmKernel KERNEL = {placements, list_placements, perft};
#else
const LmKernel KERNEL = {placements, list_placements, NULL};
#endif

#if REGISTER > 16 && defined(__clang__)
#pragma clang attribute pop
#endif
