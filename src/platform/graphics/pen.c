#include "platform/graphics/pen.h"

#include <math.h>

/* Far beyond any screen, and still exact as a float or an int. */
static const double FAR = 1e6;
static const double FULL_TURN = 6.283185307179586;

LmPen lm_pen = {.scale = 1, .cosine = 1, .opacity = 1};
static bool was_cut;

static double bounded(double value) {
  return value > FAR ? FAR : value > -FAR ? value : -FAR;
}

void lm_pen_reset(int width, int height, double scale) {
  LmRect screen = {0, 0, (float)width, (float)height};
  lm_pen = (LmPen){.scale = scale, .cosine = 1, .opacity = 1, .clip = screen};
}

float lm_pen_length(double units) {
  return (float)bounded(units * lm_pen.scale);
}

float lm_pen_x(double x) {
  return rintf((float)lm_pen.x) + lm_pen_length(x);
}

float lm_pen_y(double y) {
  return rintf((float)lm_pen.y) + lm_pen_length(y);
}

/* The origin is added last, so that a box has the same size wherever it is moved to. */
LmRect lm_pen_box(double x, double y, double width, double height) {
  float left = lm_pen_length(x), top = lm_pen_length(y);
  LmRect box = {lm_pen_x(0) + rintf(left), lm_pen_y(0) + rintf(top),
                rintf(left + lm_pen_length(width)) - rintf(left),
                rintf(top + lm_pen_length(height)) - rintf(top)};
  if (width > 0 && box.width == 0) box.width = 1;
  if (height > 0 && box.height == 0) box.height = 1;
  return box;
}

void lm_pen_move(double x, double y) {
  lm_pen.x = bounded(lm_pen.x + (x * lm_pen.cosine - y * lm_pen.sine) * lm_pen.scale);
  lm_pen.y = bounded(lm_pen.y + (x * lm_pen.sine + y * lm_pen.cosine) * lm_pen.scale);
}

void lm_pen_scale(double factor) {
  lm_pen.scale = fmax(0, bounded(lm_pen.scale * factor));
}

void lm_pen_rotate(double angle) {
  lm_pen.angle = (float)fmod(bounded(lm_pen.angle + angle), FULL_TURN);
  lm_pen.cosine = cosf(lm_pen.angle);
  lm_pen.sine = sinf(lm_pen.angle);
}

static void turn_point(float *x, float *y) {
  float origin_x = lm_pen_x(0), origin_y = lm_pen_y(0), dx = *x - origin_x, dy = *y - origin_y;
  *x = origin_x + dx * lm_pen.cosine - dy * lm_pen.sine;
  *y = origin_y + dx * lm_pen.sine + dy * lm_pen.cosine;
}

static void turn(LmQuad *quad) {
  LmRect *box = &quad->box;
  float x = box->x + box->width / 2, y = box->y + box->height / 2;
  turn_point(&x, &y);
  box->x = x - box->width / 2;
  box->y = y - box->height / 2;
  quad->angle += lm_pen.angle;
}

void lm_pen_clip(LmRect box, LmRect within) {
  if (lm_pen.angle != 0) {
    LmQuad quad = {.box = box};
    turn(&quad);
    box = lm_quad_bounds(&quad);
    box = (LmRect){rintf(box.x), rintf(box.y), rintf(box.width), rintf(box.height)};
  }
  lm_pen.clip = lm_rect_intersect(box, within);
  if (!lm_rect_equal(lm_pen.clip, box) || lm_rect_equal(box, within)) was_cut = true;
}

bool lm_pen_hides_column(float left, float right) {
  LmRect clip = lm_pen.clip;
  if (lm_pen.angle != 0 || (right > clip.x && left < clip.x + clip.width)) return false;
  was_cut = true;
  return true;
}

static uint32_t faded(uint32_t color) {
  return (color & ~255U) | (uint32_t)((color & 255) * lm_pen.opacity);
}

static void add_turned(LmQuad *quad) {
  if (lm_pen.opacity < 1) {
    quad->top = faded(quad->top);
    quad->bottom = faded(quad->bottom);
  }
  if (!(quad->box.width > 0 && quad->box.height > 0 && (quad->top | quad->bottom) & 255)) return;
  bool hides_all = lm_pen.opacity == 1 && lm_pen.blend == LM_BLEND_NORMAL;
  if (quad->blend == LM_BLEND_NORMAL || (quad->blend == LM_BLEND_OPAQUE && !hides_all)) {
    quad->blend = lm_pen.blend;
  }
  quad->clip = lm_pen.clip;
  lm_frame_add(quad);
}

void lm_pen_add(LmQuad quad) {
  if (lm_pen.angle != 0) turn(&quad);
  if (quad.angle != 0 && quad.source.width > 0 && quad.program == LM_PROGRAM_QUAD) {
    quad.program = LM_PROGRAM_SMOOTH;
  }
  add_turned(&quad);
}

/* Polygons */

/* Twice the area of a triangle; its sign says which way round the corners go. */
static float cross(const float *a, const float *b, const float *c) {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

/* `inner` has a bit for each corner whose opposite edge is inside the polygon. */
static void add_triangle(const float *a, const float *b, const float *c, int inner,
                         uint32_t color) {
  float x = fminf(a[0], fminf(b[0], c[0])), y = fminf(a[1], fminf(b[1], c[1]));
  LmQuad quad = {
      .box = {x, y, fmaxf(a[0], fmaxf(b[0], c[0])) - x, fmaxf(a[1], fmaxf(b[1], c[1])) - y},
      .source = {a[0] - x, a[1] - y, b[0] - x, b[1] - y},
      .radius = c[0] - x,
      .border = c[1] - y,
      .block = (float)inner,
      .top = color,
      .bottom = color,
      .program = LM_PROGRAM_TRIANGLE,
  };
  add_turned(&quad);
}

/* Whether the triangle at corner `b` can be cut off. `next` links the corners that are left. */
static bool is_ear(float (*at)[2], const int *next, int a, float way) {
  int b = next[a], c = next[b];
  if (cross(at[a], at[b], at[c]) * way < 0) return false;
  for (int other = next[c]; other != a; other = next[other]) {
    if (cross(at[a], at[b], at[other]) * way > 0 && cross(at[b], at[c], at[other]) * way > 0 &&
        cross(at[c], at[a], at[other]) * way >= 0) {
      return false;
    }
  }
  return true;
}

void lm_pen_polygon(float (*corners)[2], int count, uint32_t color) {
  int next[LM_MAX_CORNERS] = {0};
  float area = 0;
  for (int i = 0; i < count; i++) {
    if (lm_pen.angle != 0) turn_point(&corners[i][0], &corners[i][1]);
    next[i] = (i + 1) % count;
  }
  for (int i = 1; i + 1 < count; i++) area += cross(corners[0], corners[i], corners[i + 1]);
  lm_renderer_charge(count * count * 16);
  for (int a = 0, left = count, misses = 0; left >= 3 && misses < left; a = next[a]) {
    misses++;
    if (!is_ear(corners, next, a, area < 0 ? -1 : 1)) continue;
    int b = next[a], c = next[b];
    int inner = (c != (b + 1) % count) | (a != (c + 1) % count) << 1 | (b != (a + 1) % count) << 2;
    add_triangle(corners[a], corners[b], corners[c], inner, color);
    next[a] = c;
    left--;
    misses = 0;
  }
}

/* Layers */

bool lm_layer_repeat(const LmLayer *layer) {
  const LmPen *then = &layer->pen;
  float dx = lm_pen_x(0) - rintf((float)then->x), dy = lm_pen_y(0) - rintf((float)then->y);
  bool is_in_place = dx == 0 && dy == 0 && lm_rect_equal(then->clip, lm_pen.clip);
  if (then->scale != lm_pen.scale || then->angle != lm_pen.angle ||
      then->opacity != lm_pen.opacity || then->blend != lm_pen.blend ||
      (layer->was_cut && !is_in_place) || !lm_frame_can_add_cached(&layer->cache)) {
    return false;
  }
  for (int i = 0; i < layer->cache.count; i++) {
    LmQuad quad = layer->cache.quads[i];
    if (!is_in_place) {
      LmRect own = {quad.clip.x + dx, quad.clip.y + dy, quad.clip.width, quad.clip.height};
      bool has_own = !lm_rect_equal(quad.clip, then->clip);
      quad.clip = has_own ? lm_rect_intersect(own, lm_pen.clip) : lm_pen.clip;
      quad.box.x += dx;
      quad.box.y += dy;
    }
    lm_frame_add(&quad);
  }
  return true;
}

bool lm_layer_start(LmLayer *layer) {
  layer->cache.generation = 0;
  if (!lm_frame_start_caching(&layer->cache)) return false;
  layer->pen = lm_pen;
  was_cut = false;
  return true;
}

void lm_layer_stop(LmLayer *layer, bool is_whole) {
  lm_frame_stop_caching();
  layer->was_cut = was_cut;
  if (!is_whole) layer->cache.generation = 0;
}
