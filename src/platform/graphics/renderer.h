/* Draws quads from one texture, in two instanced draw calls a frame: first the backdrops, large
 * opaque areas that need only a trivial shader, and then all the rest.
 *
 * Positions are pixels from the top left. Colours are 0xRRGGBBAA. Without an OpenGL context quads
 * are accepted and dropped, so the interface can be laid out and tested with no display. */
#ifndef LM_PLATFORM_GRAPHICS_RENDERER_H
#define LM_PLATFORM_GRAPHICS_RENDERER_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  float x, y, width, height;
} LmRect;

/* What shaders/quad.vert reads. */
typedef struct {
  LmRect box;
  LmRect clip;
  LmRect source; /* in the atlas; empty for a plain shape */
  float radius;  /* of the corners */
  float border;  /* the width of an outline; 0 fills */
  float angle;   /* clockwise about the centre, in radians */
  float block;   /* 1 if the block shader is to paint it */
  uint32_t top, bottom;
} LmQuad;

/* These need the context to be current. The texture has no size until lm_renderer_reset_texture. */
void lm_renderer_open(void);
void lm_renderer_close(void);

/* Returns NULL, or the compiler's log; the faulty shader is then not used. */
const char *lm_renderer_set_shaders(const char *vertex, const char *fragment, const char *flat);

/* Starts a frame. Drawing goes through frame.h, which keeps what is drawn. */
void lm_renderer_begin(int width, int height, uint32_t background);

void lm_renderer_add(const LmQuad *quad);
void lm_renderer_flush(void);

/* Since the frame began. `work` is a rough measure of all the effort, in pixels painted. */
typedef struct {
  int calls, quads;
  double work;
} LmCounts;

LmCounts lm_renderer_counts(void);

/* Adds to the frame's work, as for preparing a sprite. */
void lm_renderer_charge(double work);

/* Replaces the texture by a square one of undefined contents. Flushes first. */
void lm_renderer_reset_texture(int side);

/* Writes RGBA pixels, with alpha multiplied in, to a part of the texture. */
void lm_renderer_upload(int x, int y, int width, int height, const uint8_t *pixels);

/* The frame so far as RGB, bottom row first, for the caller to free. NULL if there is none. */
uint8_t *lm_renderer_read(int *width, int *height);

#endif
