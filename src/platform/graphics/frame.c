#include "platform/graphics/frame.h"

#include <stdlib.h>

#include "platform/graphics/atlas.h"

typedef struct {
  LmQuadCache cache;
  int width, height;
  uint32_t background;
} Frame;

static Frame drawing, shown;
static LmQuadCache *filling;
static const Frame *copied; /* during an interruption, what a frame starts as */

/* Empties it, ready for quads whose sprites are in the atlas as it is now. */
static void reset(LmQuadCache *cache) {
  cache->count = 0;
  cache->generation = lm_atlas_generation();
}

static void append(LmQuadCache *cache, const LmQuad *quad) {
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

/* Text and images are left out if the atlas has lost their sprites. */
static void draw_again(const LmQuadCache *cache) {
  bool has_sprites = cache->generation == lm_atlas_generation();
  for (int i = 0; i < cache->count; i++) {
    const LmQuad *quad = &cache->quads[i];
    if (has_sprites || quad->texture || quad->source.width == 0) lm_renderer_add(quad);
  }
}

void lm_frame_begin(int width, int height, uint32_t background) {
  lm_renderer_begin(width, height, background);
  if (copied) {
    draw_again(&copied->cache);
    return;
  }
  drawing = (Frame){drawing.cache, width, height, background};
  reset(&drawing.cache);
}

void lm_frame_add(const LmQuad *quad) {
  lm_renderer_add(quad);
  if (copied) return;
  append(&drawing.cache, quad);
  if (filling) append(filling, quad);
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
  reset(cache);
  return true;
}

void lm_frame_stop_caching(void) {
  filling = NULL;
}

void lm_frame_spoil_cache(void) {
  if (filling) filling->generation = 0;
}

bool lm_frame_can_add_cached(const LmQuadCache *cache) {
  return !filling && cache->generation == lm_atlas_generation();
}

void lm_frame_interrupt(void) {
  copied = &shown;
}

void lm_frame_resume(void) {
  copied = &drawing;
  lm_frame_begin(drawing.width, drawing.height, drawing.background);
  copied = NULL;
}
