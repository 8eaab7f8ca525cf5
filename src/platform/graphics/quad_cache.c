#include "platform/graphics/quad_cache.h"

#include <stdlib.h>

#include "platform/graphics/atlas.h"

void lm_quad_cache_reset(LmQuadCache *cache) {
  cache->count = 0;
  cache->generation = lm_atlas_generation();
}

void lm_quad_cache_append(LmQuadCache *cache, const LmQuad *quad) {
  if (cache->count == cache->room) {
    int room = 2 * cache->room + 64;
    LmQuad *quads = realloc(cache->quads, (size_t)room * sizeof *quads);
    if (!quads) {
      cache->generation = 0;
      return;
    }
    cache->quads = quads;
    cache->room = room;
  }
  cache->quads[cache->count++] = *quad;
}

void lm_quad_cache_free(LmQuadCache *cache) {
  free(cache->quads);
  *cache = (LmQuadCache){0};
}
