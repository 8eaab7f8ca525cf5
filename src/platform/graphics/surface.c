#include "platform/graphics/surface.h"

#include <glad.h>
#include <stddef.h>

#include "platform/graphics/pen.h"

static bool is_current(unsigned context) {
  return context != 0 && context == lm_renderer_context();
}

const char *lm_shader_compile(LmShader *shader, const char *vertex, const char *fragment) {
  const char *log = NULL;
  shader->context = lm_renderer_context();
  if (shader->context) shader->program = lm_renderer_compile(vertex, fragment, &log);
  return log;
}

void lm_shader_free(LmShader *shader) {
  if (is_current(shader->context)) glDeleteProgram(shader->program);
  *shader = (LmShader){0};
}

void lm_shader_set(const LmShader *shader, const char *name, const float *values, int count) {
  if (!is_current(shader->context)) return;
  glUseProgram(shader->program);
  GLint place = glGetUniformLocation(shader->program, name);
  if (count == 1) glUniform1fv(place, 1, values);
  if (count == 2) glUniform2fv(place, 1, values);
  if (count == 3) glUniform3fv(place, 1, values);
  if (count == 4) glUniform4fv(place, 1, values);
}

static void create(LmSurface *surface) {
  *surface = (LmSurface){.context = lm_renderer_context()};
  glGenFramebuffers(1, &surface->framebuffer);
  glGenTextures(1, &surface->texture);
  glBindTexture(GL_TEXTURE_2D, surface->texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

/* Queued quads are not flushed: none of them can be showing a surface that is yet to be painted. */
void lm_surface_paint(LmSurface *surface, const LmShader *shader, int width, int height) {
  if (!is_current(shader->context)) return;
  if (!is_current(surface->context)) create(surface);
  if (width > lm_renderer_max_side()) width = lm_renderer_max_side();
  if (height > lm_renderer_max_side()) height = lm_renderer_max_side();
  glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
  if (surface->width != width || surface->height != height) {
    glBindTexture(GL_TEXTURE_2D, surface->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, surface->texture,
                           0);
    surface->width = width;
    surface->height = height;
  }
  glBindTexture(GL_TEXTURE_2D, 0);
  static uint64_t paintings;
  surface->painting = ++paintings;
  glViewport(0, 0, width, height);
  glDisable(GL_BLEND);
  glUseProgram(shader->program);
  /* The quads' attributes stay enabled, and WebGL wants something behind them. */
  glBufferData(GL_ARRAY_BUFFER, sizeof(LmQuad), NULL, GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void lm_surface_draw(const LmSurface *surface, LmRect box, bool is_opaque) {
  lm_frame_spoil_cache();
  lm_pen_add((LmQuad){
      .box = box,
      .source = {0, 0, 1, 1},
      .top = UINT32_MAX,
      .bottom = UINT32_MAX,
      .texture = surface->texture,
      .content = surface->painting,
      .program = LM_PROGRAM_SURFACE,
      .blend = is_opaque ? LM_BLEND_OPAQUE : LM_BLEND_NORMAL,
  });
}

void lm_surface_free(LmSurface *surface) {
  if (is_current(surface->context)) {
    glDeleteFramebuffers(1, &surface->framebuffer);
    glDeleteTextures(1, &surface->texture);
  }
  *surface = (LmSurface){0};
}
