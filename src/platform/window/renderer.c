#include "platform/window/renderer.h"

#include <glad.h>
#include <stddef.h>
#include <stdlib.h>

#include "platform/window/atlas.h"

enum { BATCH = 16384 };

static struct {
  bool open;
  GLuint program, array, buffer, texture;
  int width, height;
  int queued, calls, quads;
  LmQuad batch[BATCH];
} renderer;

static void describe_attribute(GLuint index, GLenum type, size_t offset) {
  glEnableVertexAttribArray(index);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
  glVertexAttribPointer(index, 4, type, type != GL_FLOAT, sizeof(LmQuad), (const void *)offset);
  glVertexAttribDivisor(index, 1);
}

void lm_renderer_open(void) {
  renderer.open = true;
  renderer.queued = 0;
  glGenVertexArrays(1, &renderer.array);
  glBindVertexArray(renderer.array);
  glGenBuffers(1, &renderer.buffer);
  glBindBuffer(GL_ARRAY_BUFFER, renderer.buffer);
  describe_attribute(0, GL_FLOAT, offsetof(LmQuad, box));
  describe_attribute(1, GL_FLOAT, offsetof(LmQuad, clip));
  describe_attribute(2, GL_FLOAT, offsetof(LmQuad, source));
  describe_attribute(3, GL_FLOAT, offsetof(LmQuad, radius));
  describe_attribute(4, GL_UNSIGNED_BYTE, offsetof(LmQuad, top));
  describe_attribute(5, GL_UNSIGNED_BYTE, offsetof(LmQuad, bottom));
  glGenTextures(1, &renderer.texture);
  glBindTexture(GL_TEXTURE_2D, renderer.texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  lm_atlas_reset();
}

void lm_renderer_close(void) {
  glDeleteProgram(renderer.program);
  glDeleteTextures(1, &renderer.texture);
  glDeleteBuffers(1, &renderer.buffer);
  glDeleteVertexArrays(1, &renderer.array);
  renderer.program = 0;
  renderer.open = false;
}

static char shader_log[1024];

static bool attach(GLuint program, GLenum stage, const char *source) {
  GLuint shader = glCreateShader(stage);
  GLint compiled;
  glShaderSource(shader, 1, &source, NULL);
  glCompileShader(shader);
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  glGetShaderInfoLog(shader, sizeof shader_log, NULL, shader_log);
  glAttachShader(program, shader);
  glDeleteShader(shader);
  return compiled;
}

const char *lm_renderer_set_shader(const char *vertex, const char *fragment) {
  if (!renderer.open) return NULL;
  GLuint program = glCreateProgram();
  GLint linked = GL_FALSE;
  if (attach(program, GL_VERTEX_SHADER, vertex) && attach(program, GL_FRAGMENT_SHADER, fragment)) {
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof shader_log, NULL, shader_log);
  }
  glDeleteProgram(linked ? renderer.program : program);
  if (!linked) return shader_log;
  renderer.program = program;
  glUseProgram(program);
  return NULL;
}

static float channel(uint32_t color, int shift) {
  return (float)(color >> shift & 255) / 255;
}

void lm_renderer_begin(int width, int height, uint32_t background) {
  renderer.width = width;
  renderer.height = height;
  renderer.queued = renderer.calls = renderer.quads = 0;
  if (!renderer.open) return;
  glViewport(0, 0, width, height);
  glClearColor(channel(background, 24), channel(background, 16), channel(background, 8), 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

void lm_renderer_add(const LmQuad *quad) {
  if (renderer.queued == BATCH) lm_renderer_flush();
  renderer.batch[renderer.queued++] = *quad;
  renderer.quads++;
}

void lm_renderer_flush(void) {
  int count = renderer.queued;
  renderer.queued = 0;
  renderer.calls += count > 0;
  if (count == 0 || !renderer.program) return;
  glUniform2f(glGetUniformLocation(renderer.program, "screen"), (float)renderer.width,
              (float)renderer.height);
  glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof(LmQuad), renderer.batch, GL_STREAM_DRAW);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}

void lm_renderer_counts(int *calls, int *quads) {
  *calls = renderer.calls;
  *quads = renderer.quads;
}

void lm_renderer_reset_texture(int side) {
  lm_renderer_flush();
  if (!renderer.open) return;
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
}

void lm_renderer_upload(int x, int y, int width, int height, const uint8_t *pixels) {
  if (!renderer.open) return;
  glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

uint8_t *lm_renderer_read(int *width, int *height) {
  if (!renderer.open || renderer.width == 0 || renderer.height == 0) return NULL;
  lm_renderer_flush();
  *width = renderer.width;
  *height = renderer.height;
  uint8_t *pixels = malloc((size_t)renderer.width * renderer.height * 3);
  if (pixels) glReadPixels(0, 0, *width, *height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
  return pixels;
}
