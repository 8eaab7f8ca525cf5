/* The frame that is being drawn. Its quads are kept while it is on show, so that something can be
 * drawn over it at any time, even while the next frame is half drawn. */
#ifndef LM_PLATFORM_GRAPHICS_FRAME_H
#define LM_PLATFORM_GRAPHICS_FRAME_H

#include <stdbool.h>

#include "platform/graphics/renderer.h"

/* Quads kept from one frame, to be drawn again in the next without laying them out anew. A zeroed
 * one is empty, and out of date. */
typedef struct {
  LmQuad *quads;
  int count, room;
  unsigned generation; /* of the atlas; 0 unless every quad was kept */
} LmQuadCache;

void lm_quad_cache_free(LmQuadCache *cache);

void lm_frame_begin(int width, int height, uint32_t background);
void lm_frame_add(const LmQuad *quad);

/* Call this as the frame is shown. */
void lm_frame_keep(void);

/* Copies each quad that is added to `cache`, until lm_frame_stop_caching. Fails while another cache
 * is being filled. */
bool lm_frame_start_caching(LmQuadCache *cache);
void lm_frame_stop_caching(void);

/* Says that what is being drawn holds only for this frame, so that no cache repeats it. */
void lm_frame_spoil_cache(void);

/* Whether the quads can be added again: the atlas must still have their sprites. */
bool lm_frame_can_add_cached(const LmQuadCache *cache);

/* Puts the frame that is being drawn aside. Each that is begun from now on starts as a copy of the
 * one on show, and is not kept. */
void lm_frame_interrupt(void);

/* Goes on with the frame that was put aside. */
void lm_frame_resume(void);

#endif
