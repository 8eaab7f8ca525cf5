#include "platform/graphics/renderer.h"

#include <glad.h>
#include <math.h>
#include <stddef.h>
#include <stdlib.h>

enum {
  MAX_QUADS = 16384,
  MAX_BACKDROPS = 256,
  LEAST_BACKDROP_LENGTH = 96, /* its width and height together */
  MOST_DETAILS_SEARCHED = 1024,
  QUAD_WORK = 256,
};

typedef struct {
  GLuint program;
  int count;
  LmQuad *quads;
} Batch;

static LmQuad detail_quads[MAX_QUADS], backdrop_quads[MAX_BACKDROPS];
static Batch details = {.quads = detail_quads}, backdrops = {.quads = backdrop_quads};

static struct {
  bool open, needs_clear;
  uint32_t background;
  GLuint array, buffer, texture;
  int width, height;
  LmCounts counts;
} renderer;

static void describe_attribute(GLuint index, GLenum type, size_t offset) {
  glEnableVertexAttribArray(index);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
  glVertexAttribPointer(index, 4, type, type != GL_FLOAT, sizeof(LmQuad), (const void *)offset);
  glVertexAttribDivisor(index, 1);
}

void lm_renderer_open(void) {
  renderer.open = true;
  details.count = backdrops.count = 0;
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
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
}

void lm_renderer_close(void) {
  glDeleteProgram(details.program);
  glDeleteProgram(backdrops.program);
  glDeleteTextures(1, &renderer.texture);
  glDeleteBuffers(1, &renderer.buffer);
  glDeleteVertexArrays(1, &renderer.array);
  details.program = backdrops.program = 0;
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

static const char *set_program(Batch *batch, const char *vertex, const char *fragment) {
  GLuint program = glCreateProgram();
  GLint linked = GL_FALSE;
  if (attach(program, GL_VERTEX_SHADER, vertex) && attach(program, GL_FRAGMENT_SHADER, fragment)) {
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof shader_log, NULL, shader_log);
  }
  glDeleteProgram(linked ? batch->program : program);
  if (!linked) return shader_log;
  batch->program = program;
  return NULL;
}

const char *lm_renderer_set_shaders(const char *vertex, const char *fragment, const char *flat) {
  if (!renderer.open) return NULL;
  const char *log = set_program(&backdrops, vertex, flat);
  return log ? log : set_program(&details, vertex, fragment);
}

static float channel(uint32_t color, int shift) {
  return (float)(color >> shift & 255) / 255;
}

void lm_renderer_begin(int width, int height, uint32_t background) {
  renderer.width = width;
  renderer.height = height;
  renderer.counts = (LmCounts){0};
  details.count = backdrops.count = 0;
  renderer.background = background;
  renderer.needs_clear = true;
}

/* The first call of a frame can wait for the display, so it comes after the frame is laid out. */
static void clear(void) {
  uint32_t color = renderer.background;
  renderer.needs_clear = false;
  glViewport(0, 0, renderer.width, renderer.height);
  glClearColor(channel(color, 24), channel(color, 16), channel(color, 8), 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

/* Its sides are below 0 if they do not meet. */
static LmRect intersect(LmRect a, LmRect b) {
  float x = fmaxf(a.x, b.x), y = fmaxf(a.y, b.y);
  return (LmRect){x, y, fminf(a.x + a.width, b.x + b.width) - x,
                  fminf(a.y + a.height, b.y + b.height) - y};
}

static void add_detail(const LmQuad *quad) {
  if (details.count == MAX_QUADS) lm_renderer_flush();
  details.quads[details.count++] = *quad;
}

static bool hides_details(LmRect area) {
  for (int i = 0; i < details.count; i++) {
    const LmQuad *quad = &details.quads[i];
    LmRect shared =
        intersect(area, quad->angle != 0 ? quad->clip : intersect(quad->box, quad->clip));
    if (shared.width > 0 && shared.height > 0) return true;
  }
  return false;
}

/* Makes the middle of a large plain box a backdrop, if drawing it early changes nothing. Only its
 * top and bottom, where the corners are, are left as details. */
static bool add_backdrop(const LmQuad *quad) {
  if (quad->box.width + quad->box.height < LEAST_BACKDROP_LENGTH) return false;
  if (backdrops.count == MAX_BACKDROPS || details.count > MOST_DETAILS_SEARCHED) return false;
  if (quad->source.width + quad->border + quad->block > 0 || quad->angle != 0) return false;
  if (quad->top != quad->bottom || (quad->top & 255) != 255) return false;
  LmRect box = quad->box;
  float cap = ceilf(fmaxf(quad->radius, 0));
  LmRect middle = {box.x, box.y + cap, box.width, box.height - 2 * cap};
  if (middle.height <= 2 * cap || hides_details(middle)) return false;
  LmQuad part = *quad;
  part.clip = intersect(quad->clip, middle);
  backdrops.quads[backdrops.count++] = part;
  for (int end = 0; end < 2 && cap > 0; end++) {
    float y = end ? middle.y + middle.height : box.y;
    part.clip = intersect(quad->clip, (LmRect){box.x, y, box.width, cap});
    add_detail(&part);
  }
  return true;
}

void lm_renderer_add(const LmQuad *quad) {
  if (!add_backdrop(quad)) add_detail(quad);
  LmRect shown = intersect(quad->box, quad->clip);
  renderer.counts.work += QUAD_WORK + fmaxf(shown.width, 0) * fmaxf(shown.height, 0);
  renderer.counts.quads++;
}

static void draw(Batch *batch, bool blends) {
  int count = batch->count;
  batch->count = 0;
  renderer.counts.calls += count > 0;
  if (count == 0 || !batch->program) return;
  (blends ? glEnable : glDisable)(GL_BLEND);
  glUseProgram(batch->program);
  glUniform2f(glGetUniformLocation(batch->program, "screen"), (float)renderer.width,
              (float)renderer.height);
  glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof(LmQuad), batch->quads, GL_STREAM_DRAW);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}

void lm_renderer_flush(void) {
  if (renderer.open && renderer.needs_clear) clear();
  draw(&backdrops, false);
  draw(&details, true);
}

LmCounts lm_renderer_counts(void) {
  return renderer.counts;
}

void lm_renderer_charge(double work) {
  renderer.counts.work += work;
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
