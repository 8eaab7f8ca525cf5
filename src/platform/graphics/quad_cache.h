/* Quads kept from one frame, to be drawn again in the next without laying them out anew. */
#ifndef LM_PLATFORM_GRAPHICS_QUAD_CACHE_H
#define LM_PLATFORM_GRAPHICS_QUAD_CACHE_H

#include "platform/graphics/renderer.h"

/* A zeroed one is empty, and out of date. */
typedef struct {
  LmQuad *quads;
  int count, room;
  unsigned generation; /* of the atlas; 0 unless every quad was kept */
} LmQuadCache;

/* Empties it, ready for quads whose sprites are in the atlas as it is now. */
void lm_quad_cache_reset(LmQuadCache *cache);

void lm_quad_cache_append(LmQuadCache *cache, const LmQuad *quad);
void lm_quad_cache_free(LmQuadCache *cache);

#endif
