#include "platform/graphics/frame.h"

#include <stddef.h>

#include "platform/graphics/atlas.h"

typedef struct {
  LmQuadCache cache;
  int width, height;
  uint32_t background;
} Frame;

static Frame drawing, shown;
static LmQuadCache *filling;
static const Frame *copied; /* during an interruption, what a frame starts as */

/* Text and images are left out if the atlas has lost their sprites. */
static void draw_again(const LmQuadCache *cache) {
  bool has_sprites = cache->generation == lm_atlas_generation();
  for (int i = 0; i < cache->count; i++) {
    const LmQuad *quad = &cache->quads[i];
    if (has_sprites || quad->source.width == 0) lm_renderer_add(quad);
  }
}

void lm_frame_begin(int width, int height, uint32_t background) {
  lm_renderer_begin(width, height, background);
  if (copied) {
    draw_again(&copied->cache);
    return;
  }
  drawing = (Frame){drawing.cache, width, height, background};
  lm_quad_cache_reset(&drawing.cache);
}

void lm_frame_add(const LmQuad *quad) {
  lm_renderer_add(quad);
  if (copied) return;
  lm_quad_cache_append(&drawing.cache, quad);
  if (filling) lm_quad_cache_append(filling, quad);
}

void lm_frame_keep(void) {
  if (copied) return;
  Frame spare = shown;
  shown = drawing;
  drawing.cache = spare.cache;
  drawing.cache.count = 0;
}

bool lm_frame_start_caching(LmQuadCache *cache) {
  if (filling) return false;
  filling = cache;
  lm_quad_cache_reset(cache);
  return true;
}

void lm_frame_stop_caching(void) {
  filling = NULL;
}

bool lm_frame_add_cached(const LmQuadCache *cache) {
  if (filling || cache->generation != lm_atlas_generation()) return false;
  for (int i = 0; i < cache->count; i++) lm_frame_add(&cache->quads[i]);
  return true;
}

void lm_frame_interrupt(void) {
  copied = &shown;
}

void lm_frame_resume(void) {
  copied = &drawing;
  lm_frame_begin(drawing.width, drawing.height, drawing.background);
  copied = NULL;
}
