#include "platform/graphics/renderer.h"

#include <glad.h>
#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "platform/graphics/damage.h"

enum {
  MAX_QUADS = 16384,
  MAX_BACKDROPS = 256,
  MAX_PARTS = 1024,
  LEAST_BACKDROP_LENGTH = 96, /* its width and height together */
  MOST_DETAILS_SEARCHED = 1024,
  LEAST_PLAIN_AREA = 100 * 100, /* that is worth a draw call of its own */
  QUAD_WORK = 256,
  CALL_WORK = 16384,
  STAMPS = 8, /* more than a driver has buffers */
  FIRST_STAMP = 255 - STAMPS,
};

typedef struct {
  int count;
  LmQuad *quads;
} Batch;

static LmQuad detail_quads[MAX_QUADS], backdrop_quads[MAX_BACKDROPS], part_quads[MAX_PARTS];
static Batch details = {.quads = detail_quads}, backdrops = {.quads = backdrop_quads};
static Batch parts = {.quads = part_quads}; /* of those, what lies where the screen has changed */

static struct {
  GLuint name;
  GLint screen;
  char *vertex, *fragment; /* until it is compiled */
} programs[LM_PROGRAM_COUNT];

static struct {
  bool open, patches, needs_clear, was_swapped;
  uint8_t stamp;
  unsigned contexts, swaps;
  uint32_t background;
  GLuint array, buffer, texture;
  GLint driver_side;
  int width, height;
  LmCounts counts;
} renderer;

static void describe_attribute(GLuint index, GLenum type, size_t offset) {
  glEnableVertexAttribArray(index);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
  glVertexAttribPointer(index, 4, type, type != GL_FLOAT, sizeof(LmQuad), (const void *)offset);
  glVertexAttribDivisor(index, 1);
}

void lm_renderer_open(bool patches) {
  renderer.patches = patches;
  renderer.open = true;
  renderer.contexts++;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &renderer.driver_side);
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
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
}

static void forget_sources(LmProgram which) {
  free(programs[which].vertex);
  free(programs[which].fragment);
  programs[which].vertex = programs[which].fragment = NULL;
}

void lm_renderer_close(void) {
  for (int which = 0; which < LM_PROGRAM_COUNT; which++) {
    glDeleteProgram(programs[which].name);
    programs[which].name = 0;
    forget_sources(which);
  }
  glDeleteTextures(1, &renderer.texture);
  glDeleteBuffers(1, &renderer.buffer);
  glDeleteVertexArrays(1, &renderer.array);
  renderer.open = false;
}

unsigned lm_renderer_context(void) {
  return renderer.open ? renderer.contexts : 0;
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

unsigned lm_renderer_compile(const char *vertex, const char *fragment, const char **log) {
  GLuint program = glCreateProgram();
  GLint linked = GL_FALSE;
  if (attach(program, GL_VERTEX_SHADER, vertex) && attach(program, GL_FRAGMENT_SHADER, fragment)) {
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof shader_log, NULL, shader_log);
  }
  *log = linked ? NULL : shader_log;
  if (!linked) glDeleteProgram(program);
  return linked ? program : 0;
}

static const char *compile(LmProgram which, const char *vertex, const char *fragment) {
  const char *log;
  GLuint name = lm_renderer_compile(vertex, fragment, &log);
  if (log) return log;
  glDeleteProgram(programs[which].name);
  programs[which].name = name;
  programs[which].screen = glGetUniformLocation(name, "screen");
  return NULL;
}

const char *lm_renderer_set_program(LmProgram which, const char *vertex, const char *fragment) {
  if (!renderer.open) return NULL;
  lm_damage_forget();
  forget_sources(which);
  if (which <= LM_PROGRAM_FLAT || programs[which].name) return compile(which, vertex, fragment);
  programs[which].vertex = strdup(vertex);
  programs[which].fragment = strdup(fragment);
  return NULL;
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
  glClearColor(channel(color, 24), channel(color, 16), channel(color, 8), 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

static bool is_same_material(const LmQuad *a, const LmQuad *b) {
  return a->program == b->program && a->blend == b->blend && a->texture == b->texture;
}

static void add_detail(const LmQuad *quad) {
  if (details.count == MAX_QUADS) lm_renderer_flush();
  if (details.count > 0 && !is_same_material(quad, &details.quads[details.count - 1])) {
    renderer.counts.work += CALL_WORK;
  }
  details.quads[details.count++] = *quad;
}

/* Whether drawing in an area before all the details so far would change nothing. */
static bool may_be_backdrop(LmRect area) {
  if (backdrops.count == MAX_BACKDROPS || details.count > MOST_DETAILS_SEARCHED) return false;
  for (int i = 0; i < details.count; i++) {
    const LmQuad *quad = &details.quads[i];
    LmRect shared = lm_rect_intersect(area, lm_rect_intersect(lm_quad_bounds(quad), quad->clip));
    if (shared.width > 0 && shared.height > 0) return false;
  }
  return true;
}

/* Gives the middle of a large plain box to a trivial program. Only its top and bottom, where the
 * corners are, are left to the usual one. */
static bool add_plain(const LmQuad *quad) {
  LmRect box = quad->box;
  if (box.width + box.height < LEAST_BACKDROP_LENGTH || quad->program != LM_PROGRAM_QUAD) {
    return false;
  }
  if (quad->source.width + quad->border > 0 || quad->block > 0 || quad->angle != 0) return false;
  float cap = ceilf(fmaxf(quad->radius, 0));
  LmRect middle = {box.x, box.y + cap, box.width, box.height - 2 * cap};
  if (middle.height <= 2 * cap) return false;
  bool is_even = quad->top == quad->bottom;
  bool is_opaque = is_even && (quad->top & 255) == 255 && quad->blend == LM_BLEND_NORMAL;
  bool is_large = middle.width * middle.height >= LEAST_PLAIN_AREA;
  bool is_backdrop = (is_opaque || is_large || !is_even) && may_be_backdrop(middle);
  if (!is_backdrop && !is_large) return false;
  LmQuad part = *quad;
  part.program = is_even ? LM_PROGRAM_FLAT : LM_PROGRAM_GRADIENT;
  part.blend = is_opaque ? LM_BLEND_OPAQUE : quad->blend;
  part.clip = lm_rect_intersect(quad->clip, middle);
  if (is_backdrop) {
    backdrops.quads[backdrops.count++] = part;
  } else {
    add_detail(&part);
  }
  part = *quad;
  for (int end = 0; end < 2 && cap > 0; end++) {
    float y = end ? middle.y + middle.height : box.y;
    part.clip = lm_rect_intersect(quad->clip, (LmRect){box.x, y, box.width, cap});
    add_detail(&part);
  }
  return true;
}

void lm_renderer_add(const LmQuad *quad) {
  LmRect shown = lm_rect_intersect(lm_quad_bounds(quad), quad->clip);
  float area = fmaxf(shown.width, 0) * fmaxf(shown.height, 0);
  renderer.counts.work += QUAD_WORK + fminf(area, quad->box.width * quad->box.height);
  renderer.counts.quads++;
  if (!(area > 0)) return;
  if (quad->texture && may_be_backdrop(shown)) {
    backdrops.quads[backdrops.count++] = *quad;
  } else if (!add_plain(quad)) {
    add_detail(quad);
  }
}

static bool needs_scissor(const LmQuad *quad) {
  if (lm_quad_is_upright(quad)) return false;
  LmRect screen = {0, 0, (float)renderer.width, (float)renderer.height};
  LmRect shown = lm_rect_intersect(lm_quad_bounds(quad), screen), clip = quad->clip;
  return shown.x < clip.x || shown.x + shown.width > clip.x + clip.width || shown.y < clip.y ||
         shown.y + shown.height > clip.y + clip.height;
}

static void set_blend(LmBlend blend) {
  (blend == LM_BLEND_OPAQUE ? glDisable : glEnable)(GL_BLEND);
  glBlendFuncSeparate(blend == LM_BLEND_MULTIPLY ? GL_DST_COLOR : GL_ONE,
                      blend == LM_BLEND_ADD ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA, GL_ONE,
                      GL_ONE_MINUS_SRC_ALPHA);
}

static void draw_run(const LmQuad *quads, int count, bool scissors) {
  LmProgram which = quads->program;
  renderer.counts.calls++;
  if (programs[which].vertex && programs[which].fragment) {
    compile(which, programs[which].vertex, programs[which].fragment);
    forget_sources(which);
  }
  if (!programs[which].name) return;
  set_blend(quads->blend);
  glUseProgram(programs[which].name);
  glUniform2f(programs[which].screen, (float)renderer.width, (float)renderer.height);
  if (scissors) {
    LmRect clip = quads->clip;
    glEnable(GL_SCISSOR_TEST);
    glScissor((int)clip.x, renderer.height - (int)(clip.y + clip.height), (int)clip.width,
              (int)clip.height);
  }
  glBindTexture(GL_TEXTURE_2D, quads->texture ? quads->texture : renderer.texture);
  glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof(LmQuad), quads, GL_STREAM_DRAW);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
  if (scissors) glDisable(GL_SCISSOR_TEST);
}

/* Draws it in runs of quads that can share a call. */
static void draw(Batch *batch) {
  const LmQuad *first = batch->quads, *end = first + batch->count;
  batch->count = 0;
  while (first < end) {
    const LmQuad *next = first + 1;
    bool scissors = needs_scissor(first), is_one_clip = true;
    for (; next < end && is_same_material(first, next); next++) {
      bool would_scissor = scissors || needs_scissor(next);
      is_one_clip = is_one_clip && lm_rect_equal(first->clip, next->clip);
      if (would_scissor && !is_one_clip) break;
      scissors = would_scissor;
    }
    draw_run(first, (int)(next - first), scissors);
    first = next;
  }
}

static void add_part(const LmQuad *part) {
  if (parts.count == MAX_PARTS) draw(&parts);
  parts.quads[parts.count++] = *part;
}

void lm_renderer_stamp(void) {
  if (!renderer.open || !renderer.patches) return;
  renderer.stamp = (uint8_t)(FIRST_STAMP + ++renderer.swaps % STAMPS);
  renderer.was_swapped = true;
  glEnable(GL_SCISSOR_TEST);
  glScissor(0, 0, 1, 1);
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
  glClearColor(0, 0, 0, channel(renderer.stamp, 0));
  glClear(GL_COLOR_BUFFER_BIT);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glDisable(GL_SCISSOR_TEST);
}

static bool has_stamp(void) {
  uint8_t pixel[4] = {0};
  glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
  return pixel[3] == renderer.stamp;
}

/* Does what a clear and the drawing of both batches would, but only where the screen differs. If
 * what the screen has is not known, it draws nothing and returns false. */
static bool draw_changes(void) {
  LmRect screen = {0, 0, (float)renderer.width, (float)renderer.height};
  LmQuad background = {.box = screen, .clip = screen, .top = renderer.background | 255};
  background.program = LM_PROGRAM_FLAT;
  background.blend = LM_BLEND_OPAQUE;
  if (renderer.was_swapped && !has_stamp()) lm_damage_forget();
  renderer.was_swapped = false;
  bool is_known = lm_damage_begin(renderer.width, renderer.height);
  lm_damage_add(&background, 1);
  lm_damage_add(backdrops.quads, backdrops.count);
  lm_damage_add(details.quads, details.count);
  if (!is_known) return false;
  lm_damage_find();
  while (lm_damage_spread(backdrops.quads, backdrops.count) ||
         lm_damage_spread(details.quads, details.count)) {
  }
  lm_damage_cut(&background, add_part);
  for (int i = 0; i < backdrops.count; i++) lm_damage_cut(&backdrops.quads[i], add_part);
  for (int i = 0; i < details.count; i++) lm_damage_cut(&details.quads[i], add_part);
  details.count = backdrops.count = 0;
  draw(&parts);
  return true;
}

void lm_renderer_flush(void) {
  if (renderer.open) glViewport(0, 0, renderer.width, renderer.height);
  if (renderer.open && renderer.needs_clear) {
    renderer.needs_clear = false;
    if (!(renderer.patches && draw_changes())) clear();
  } else if (backdrops.count + details.count > 0) {
    lm_damage_forget(); /* these come after the frame's hashes were taken */
  }
  draw(&backdrops);
  draw(&details);
}

LmCounts lm_renderer_counts(void) {
  return renderer.counts;
}

void lm_renderer_charge(double work) {
  renderer.counts.work += work;
}

int lm_renderer_max_side(void) {
  enum { LEAST = 1024, MOST = 4096 };
  int side = MOST;
  while (renderer.open && side > renderer.driver_side && side > LEAST) side /= 2;
  return side;
}

void lm_renderer_reset_texture(int side) {
  lm_renderer_flush();
  lm_damage_forget();
  if (!renderer.open) return;
  glBindTexture(GL_TEXTURE_2D, renderer.texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
}

void lm_renderer_upload(int x, int y, int width, int height, const uint8_t *pixels) {
  if (!renderer.open) return;
  glBindTexture(GL_TEXTURE_2D, renderer.texture);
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
