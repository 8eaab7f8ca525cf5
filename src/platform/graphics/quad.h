/* The quad, of which everything that is drawn is made. Positions are pixels from the top left.
 * Colours are 0xRRGGBBAA. */
#ifndef LM_PLATFORM_GRAPHICS_QUAD_H
#define LM_PLATFORM_GRAPHICS_QUAD_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  float x, y, width, height;
} LmRect;

/* Its sides are below 0 if they do not meet. */
LmRect lm_rect_intersect(LmRect a, LmRect b);
bool lm_rect_equal(LmRect a, LmRect b);

/* Each is a file of shaders/, by the name in lower case. */
typedef enum {
  LM_PROGRAM_QUAD,
  LM_PROGRAM_FLAT,
  LM_PROGRAM_GRADIENT,
  LM_PROGRAM_GLOW,
  LM_PROGRAM_SMOOTH,
  LM_PROGRAM_SURFACE,
  LM_PROGRAM_TRIANGLE,
  LM_PROGRAM_COUNT,
} LmProgram;

typedef enum { LM_BLEND_NORMAL, LM_BLEND_ADD, LM_BLEND_MULTIPLY, LM_BLEND_OPAQUE } LmBlend;

/* What shaders/quad.vert reads. shaders/triangle.vert gives the fields other meanings. */
typedef struct {
  LmRect box;
  LmRect clip;
  LmRect source; /* in the atlas; empty for a plain shape */
  float radius;  /* of the corners */
  float border;  /* the width of an outline; 0 fills */
  float angle;   /* clockwise about the centre, in radians */
  float block;   /* 1 if the block shader is to paint it; -1 if the colours run left to right */
  uint32_t top, bottom;
  uint32_t texture; /* a surface's, or 0 for the atlas */
  uint16_t program; /* an LmProgram */
  uint16_t blend;   /* an LmBlend */
  uint64_t content; /* for a source that is painted over in place: differs whenever it does */
} LmQuad;

/* The upright box round a quad. */
LmRect lm_quad_bounds(const LmQuad *quad);

/* Whether it is a box that is not turned. The vertex shader clips only those. */
bool lm_quad_is_upright(const LmQuad *quad);

#endif
