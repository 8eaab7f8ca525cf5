#include "sandbox/delta.h"

#include <stdint.h>
#include <string.h>
#include <zstd.h>

/* Twice undoes it. An arena's size is a whole number of words. */
static void xor_with(LmBytes target, LmBytes base) {
  size_t size = target.size < base.size ? target.size : base.size;
  for (size_t at = 0; at + sizeof(uint64_t) <= size; at += sizeof(uint64_t)) {
    uint64_t word, other;
    memcpy(&word, target.bytes + at, sizeof word);
    memcpy(&other, base.bytes + at, sizeof other);
    word ^= other;
    memcpy(target.bytes + at, &word, sizeof word);
  }
}

size_t lm_delta_bound(size_t size) {
  return ZSTD_compressBound(size);
}

size_t lm_delta_pack(LmBytes base, LmBytes snapshot, char *room) {
  xor_with(snapshot, base);
  size_t size =
      ZSTD_compress(room, lm_delta_bound(snapshot.size), snapshot.bytes, snapshot.size, 1);
  xor_with(snapshot, base);
  return ZSTD_isError(size) ? 0 : size;
}

bool lm_delta_unpack(LmBytes base, LmBytes delta, LmBytes snapshot) {
  if (ZSTD_decompress(snapshot.bytes, snapshot.size, delta.bytes, delta.size) != snapshot.size) {
    return false;
  }
  xor_with(snapshot, base);
  return true;
}
