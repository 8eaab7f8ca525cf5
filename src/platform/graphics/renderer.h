/* Draws quads, as a rule in two instanced draw calls a frame: first the backdrops, large areas that
 * need only a trivial shader, and then all the rest. Each change of program, blend or texture costs
 * one more. A software renderer pays for every line of a shader in every pixel, so each effect has
 * a short program of its own. Where the screen keeps its pixels from one frame to the next, only
 * the parts that have changed are drawn; see damage.h.
 *
 * Without an OpenGL context quads are accepted and dropped, so the interface can be laid out and
 * tested with no display. */
#ifndef LM_PLATFORM_GRAPHICS_RENDERER_H
#define LM_PLATFORM_GRAPHICS_RENDERER_H

#include "platform/graphics/quad.h"

/* These need the context to be current. The texture has no size until lm_renderer_reset_texture.
 * With `patches`, a frame is drawn over the one before, if the back buffer still has that. */
void lm_renderer_open(bool patches);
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

void lm_renderer_add(const LmQuad *quad);
void lm_renderer_flush(void);

/* Call this before a swap, after which OpenGL promises nothing of the back buffer. It numbers the
 * frame in the alpha of one pixel, so that the next can tell whether it has the same buffer. */
void lm_renderer_stamp(void);

/* Since the frame began. `work` is a rough measure of all the effort, in pixels painted. */
typedef struct {
  int calls, quads;
  double work;
} LmCounts;

LmCounts lm_renderer_counts(void);

/* Adds to the frame's work, as for preparing a sprite. */
void lm_renderer_charge(double work);

/* The longest side that a texture may have: a power of two from 1024 to 4096, by the driver. */
int lm_renderer_max_side(void);

/* Replaces the texture by a square one of undefined contents. Flushes first. */
void lm_renderer_reset_texture(int side);

/* Writes RGBA pixels, with alpha multiplied in, to a part of the texture. */
void lm_renderer_upload(int x, int y, int width, int height, const uint8_t *pixels);

/* The frame so far as RGB, bottom row first, for the caller to free. NULL if there is none. */
uint8_t *lm_renderer_read(int *width, int *height);

#endif
