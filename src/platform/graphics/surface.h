/* Scripts' shaders, and the textures that they paint, which can be shown for many frames. With no
 * OpenGL context it all succeeds and does nothing. Zeroed ones are empty. */
#ifndef LM_PLATFORM_GRAPHICS_SURFACE_H
#define LM_PLATFORM_GRAPHICS_SURFACE_H

#include "platform/graphics/renderer.h"

typedef struct {
  unsigned program, context;
} LmShader;

typedef struct {
  unsigned texture, framebuffer, context;
  int width, height;
  uint64_t painting; /* a number that no other painting of any surface has had */
} LmSurface;

/* Returns NULL, or the compiler's log. The vertex shader is to cover the viewport by 3 vertices. */
const char *lm_shader_compile(LmShader *shader, const char *vertex, const char *fragment);
void lm_shader_free(LmShader *shader);

/* Sets a float or a vector of 2 to 4, if the shader has it. */
void lm_shader_set(const LmShader *shader, const char *name, const float *values, int count);

void lm_surface_paint(LmSurface *surface, const LmShader *shader, int width, int height);

/* Stretches it over a box. */
void lm_surface_draw(const LmSurface *surface, LmRect box, bool is_opaque);
void lm_surface_free(LmSurface *surface);

#endif
