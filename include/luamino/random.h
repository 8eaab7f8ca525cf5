/* Seeded random numbers and a hash, the same on every machine. */
#ifndef LUAMINO_RANDOM_H
#define LUAMINO_RANDOM_H

#include <stddef.h>
#include <stdint.h>

/* SplitMix64. Its one word is all of its state. */
typedef struct {
  uint64_t state;
} LmRandom;

/* Starts one of a seed's streams. Drawing from one stream never changes another. */
void lm_random_init(LmRandom *random, uint64_t seed, uint64_t stream);

uint64_t lm_random_next(LmRandom *random);

/* A number from `low` to `high`, both included, each as likely. Needs low <= high. */
int64_t lm_random_between(LmRandom *random, int64_t low, int64_t high);

/* 64-bit FNV-1a. It names streams and tells states apart; it resists no attacker. */
uint64_t lm_hash(const void *bytes, size_t size);

#endif
