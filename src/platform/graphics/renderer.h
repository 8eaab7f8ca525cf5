/* Draws quads, as a rule in two instanced draw calls a frame: first the backdrops, large areas that
 * need only a trivial shader, and then all the rest. Each change of program, blend or texture costs
 * one more. A software renderer pays for every line of a shader in every pixel, so each effect has
 * a short program of its own. Where the screen keeps its pixels from one frame to the next, only
 * the parts that have changed are drawn; see damage.h.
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

/* These need the context to be current. The texture has no size until lm_renderer_reset_texture.
 * `keeps_pixels` says that each frame starts with the pixels of the one before. */
void lm_renderer_open(bool keeps_pixels);
void lm_renderer_close(void);

/* Numbers the contexts that have been open; 0 while there is none. */
unsigned lm_renderer_context(void);

/* Returns NULL, or the compiler's log; the faulty shader is then not used. The programs of effects
 * are compiled only once they are needed. */
const char *lm_renderer_set_program(LmProgram which, const char *vertex, const char *fragment);

/* Returns a linked program, or 0 and the compiler's log. */
unsigned lm_renderer_compile(const char *vertex, const char *fragment, const char **log);

/* Starts a frame. Drawing goes through frame.h, which keeps what is drawn. */
void lm_renderer_begin(int width, int height, uint32_t background);

/* The upright box round a quad. */
LmRect lm_quad_bounds(const LmQuad *quad);

/* Whether it is a box that is not turned. The vertex shader clips only those. */
bool lm_quad_is_upright(const LmQuad *quad);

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
