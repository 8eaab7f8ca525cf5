#include "luamino/random.h"

static uint64_t mix(uint64_t z) {
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9U;
  z = (z ^ z >> 27) * 0x94d049bb133111ebU;
  return z ^ z >> 31;
}

void lm_random_init(LmRandom *random, uint64_t seed, uint64_t stream) {
  random->state = mix(mix(seed) + stream);
}

uint64_t lm_random_next(LmRandom *random) {
  return mix(random->state += 0x9e3779b97f4a7c15U);
}

int64_t lm_random_between(LmRandom *random, int64_t low, int64_t high) {
  uint64_t span = (uint64_t)high - (uint64_t)low;
  uint64_t mask = span;
  for (int shift = 1; shift < 64; shift *= 2) mask |= mask >> shift;
  uint64_t draw;
  do {
    draw = lm_random_next(random) & mask;
  } while (draw > span);
  return (int64_t)((uint64_t)low + draw);
}

uint64_t lm_hash(const void *bytes, size_t size) {
  uint64_t hash = 0xcbf29ce484222325U;
  for (size_t i = 0; i < size; i++) hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3U;
  return hash;
}
