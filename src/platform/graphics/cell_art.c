/* A shape here is a function from a point to its distance from the edge, below 0 inside. A cell is
 * 1 wide, with (0, 0) at its centre and y running down. */
#include "platform/graphics/cell_art.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_SIDE = 256, PIXEL_WORK = 32 };

const char *const lm_cell_shape_names[] = {"block", "flat", "ball", "blob", "capsule", "gem", NULL};

// clang-format off
enum {
  NONE, DOT, RING, BOX, TRIANGLE, DIAMOND, STAR, HEART, PLUS, CROSS, MOON, DROP, BOLT,
  EYES, SMILE, ANGRY, ASLEEP,
};
const char *const lm_symbol_names[] = {
    "none", "dot", "ring", "box", "triangle", "diamond", "star", "heart", "plus", "cross", "moon",
    "drop", "bolt", "eyes", "smile", "angry", "asleep", NULL,
};
// clang-format on

/* With alpha multiplied in. */
typedef struct {
  float red, green, blue, alpha;
} Color;

static const Color WHITE = {1, 1, 1, 1}, BLACK = {0, 0, 0, 1}, INK = {0.09F, 0.07F, 0.16F, 1};

typedef struct {
  int kind, joins;
  Color color;
  float pixel; /* how wide one is */
} Subject;

static float unit(float value) {
  return value < 0 ? 0 : value > 1 ? 1 : value;
}

static Color mix(Color from, Color to, float part) {
  part = unit(part);
  return (Color){from.red + (to.red - from.red) * part, from.green + (to.green - from.green) * part,
                 from.blue + (to.blue - from.blue) * part,
                 from.alpha + (to.alpha - from.alpha) * part};
}

/* Lays a colour over another, where `distance` is inside a shape. */
static Color fill(const Subject *subject, Color under, Color over, float distance) {
  return mix(under, over, 0.5F - distance / subject->pixel);
}

/* Towards white above 0, and towards black below. */
static Color shade(Color color, float amount) {
  return amount > 0 ? mix(color, WHITE, amount) : mix(color, BLACK, -amount);
}

static float length(float x, float y) {
  return sqrtf(x * x + y * y);
}

static float box(float x, float y, float half_width, float half_height, float radius) {
  x = fabsf(x) - half_width + radius;
  y = fabsf(y) - half_height + radius;
  return length(fmaxf(x, 0), fmaxf(y, 0)) + fminf(fmaxf(x, y), 0) - radius;
}

static float segment(float x, float y, float x1, float y1, float x2, float y2) {
  float dx = x2 - x1, dy = y2 - y1;
  float along = unit(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy));
  return length(x - x1 - dx * along, y - y1 - dy * along);
}

static float polygon(float x, float y, const float (*corners)[2], int count) {
  float nearest = 9;
  bool is_inside = false;
  for (int i = 0; i < count; i++) {
    const float *a = corners[i], *b = corners[(i + 1) % count];
    nearest = fminf(nearest, segment(x, y, a[0], a[1], b[0], b[1]));
    if ((a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])) {
      is_inside = !is_inside;
    }
  }
  return is_inside ? -nearest : nearest;
}

/* Two shapes together, with the corner between them filled in. */
static float melt(float a, float b, float reach) {
  float nearness = fmaxf(reach - fabsf(a - b), 0) / reach;
  return fminf(a, b) - nearness * nearness * reach / 4;
}

/* Cells */

/* A rounded box that runs on into the neighbours that it is joined to. */
static float joined_box(int joins, float x, float y, float half, float radius) {
  int corner = x > 0 ? (y > 0 ? LM_JOIN_DOWN_RIGHT : LM_JOIN_UP_RIGHT)
                     : (y > 0 ? LM_JOIN_DOWN_LEFT : LM_JOIN_UP_LEFT);
  bool across = joins & (x > 0 ? LM_JOIN_RIGHT : LM_JOIN_LEFT);
  bool along = joins & (y > 0 ? LM_JOIN_DOWN : LM_JOIN_UP);
  if (!across || !along) return box(across ? 0 : x, along ? 0 : y, half, half, radius);
  if (joins & corner) return -half;
  return -box(fabsf(x) - 1, fabsf(y) - 1, 1 - half, 1 - half, 0);
}

/* It is melted with its neighbours' bodies too, so that the necks meet smoothly. */
static float blob(int joins, float x, float y) {
  static const float TOWARDS[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
  float body = box(x, y, 0.46F, 0.45F, 0.42F), distance = body;
  for (int side = 0; side < 4; side++) {
    if (!(joins >> side & 1)) continue;
    float other = box(x - TOWARDS[side][0], y - TOWARDS[side][1], 0.46F, 0.45F, 0.42F);
    distance = fminf(distance, melt(body, other, 0.42F));
  }
  return distance;
}

static float body(const Subject *subject, float x, float y) {
  switch (subject->kind) {
  case LM_CELL_BLOB: return blob(subject->joins, x, y);
  case LM_CELL_CAPSULE: return joined_box(subject->joins, x, y, 0.44F, 0.42F);
  case LM_CELL_BALL: return length(x, y) - 0.46F;
  default: return joined_box(subject->joins, x, y, 0.475F, 0.14F);
  }
}

/* A cut stone: a flat table, and eight facets that each catch the light differently. */
static Color paint_gem(const Subject *subject, float x, float y) {
  float across = fabsf(x), along = fabsf(y), slant = (across + along) * 0.66F;
  float reach = fmaxf(slant, fmaxf(across, along));
  float facing_x = reach == along ? 0 : copysignf(reach == slant ? 0.71F : 1, x);
  float facing_y = reach == across ? 0 : copysignf(reach == slant ? 0.71F : 1, y);
  Color facet = shade(subject->color, -0.22F * facing_x - 0.42F * facing_y - 0.04F);
  Color table = shade(subject->color, 0.1F - 0.3F * (x + y));
  table = fill(subject, table, shade(table, 0.3F), fabsf(x + y + 0.15F) - 0.06F);
  Color color = fill(subject, facet, table, reach - 0.28F);
  color = fill(subject, shade(subject->color, -0.55F), color, reach - 0.445F);
  return fill(subject, (Color){0}, color, reach - 0.48F);
}

/* Lit from the top left, by the way that the nearest edge faces. */
static Color paint_shape(const Subject *subject, float x, float y) {
  if (subject->kind == LM_CELL_GEM) return paint_gem(subject, x, y);
  float distance = body(subject, x, y), step = 0.02F;
  float facing = (body(subject, x + 0.5F * step, y + 0.87F * step) - distance) / step;
  Color color = subject->color;
  if (subject->kind == LM_CELL_BLOCK) {
    color =
        fill(subject, shade(color, 0.06F - 0.3F * facing), shade(color, -0.07F), distance + 0.09F);
    return fill(subject, (Color){0}, color, distance);
  }
  float slope = unit(1 + distance / 0.34F);
  color = shade(color, slope * slope * (facing > 0 ? -0.36F : -0.3F) * facing);
  float gleam = length((x + 0.17F + 0.35F * (y + 0.25F)) / 1.6F, y + 0.25F + 0.35F * (x + 0.17F));
  color = mix(color, WHITE, 0.8F * unit((0.075F - gleam) / 0.03F));
  color = fill(subject, shade(subject->color, -0.5F), color, distance + 0.035F);
  if (subject->kind == LM_CELL_CAPSULE) {
    color = fill(subject, shade(color, -0.35F), color, fmaxf(fabsf(x), fabsf(y)) - 0.475F);
  }
  return fill(subject, (Color){0}, color, distance);
}

/* Symbols */

static float symbol_distance(int symbol, float x, float y) {
  static const float TRIANGLE_CORNERS[][2] = {{0, -0.4F}, {0.42F, 0.34F}, {-0.42F, 0.34F}};
  static const float HALF_STAR[][2] = {{0, -0.45F},    {0.13F, -0.14F}, {0.46F, -0.12F},
                                       {0.2F, 0.1F},   {0.29F, 0.42F},  {0, 0.24F},
                                       {-0.2F, 0.05F}, {-0.13F, -0.14F}};
  static const float HEART_POINT[][2] = {{0, 0.42F}, {-0.385F, 0.02F}, {0, -0.2F}, {0.385F, 0.02F}};
  static const float DROP_POINT[][2] = {{0, -0.47F}, {0.265F, 0}, {-0.265F, 0}};
  static const float BOLT_CORNERS[][2] = {{0.16F, -0.46F}, {0.07F, -0.09F}, {0.32F, -0.09F},
                                          {-0.16F, 0.46F}, {-0.07F, 0.09F}, {-0.32F, 0.09F}};
  float side = fabsf(x), rise = fabsf(y);
  switch (symbol) {
  case DOT: return length(x, y) - 0.34F;
  case RING: return fabsf(length(x, y) - 0.33F) - 0.09F;
  case BOX: return box(x, y, 0.34F, 0.34F, 0.05F);
  case TRIANGLE: return polygon(x, y, TRIANGLE_CORNERS, 3) - 0.02F;
  case DIAMOND: return (side * 1.25F + rise - 0.48F) * 0.62F;
  case STAR: return polygon(side, y, HALF_STAR, 8) - 0.015F;
  case HEART: return fminf(length(side - 0.21F, y + 0.15F) - 0.245F, polygon(x, y, HEART_POINT, 4));
  case PLUS: return box(fmaxf(side, rise), fminf(side, rise), 0.42F, 0.12F, 0.04F);
  case CROSS: return segment(side, rise, 0, 0, 0.3F, 0.3F) - 0.11F;
  case MOON: return fmaxf(length(x, y) - 0.42F, 0.34F - length(x - 0.22F, y + 0.12F));
  case DROP: return fminf(length(x, y - 0.15F) - 0.305F, polygon(x, y, DROP_POINT, 3));
  default: return polygon(x, y, BOLT_CORNERS, 6) - 0.02F;
  }
}

static Color paint_face(const Subject *subject, float x, float y) {
  Color color = {0};
  float side = fabsf(x) - 0.16F, eye_y = y + (subject->kind == EYES ? 0 : 0.06F);
  if (subject->kind == ASLEEP) {
    float lid = fmaxf(fabsf(length(side - 0.02F, y + 0.08F) - 0.1F) - 0.028F, -0.06F - y);
    return fill(subject, color, INK, fminf(lid, length(x, y - 0.2F) - 0.045F));
  }
  float eye = length(side, eye_y * 0.82F) - 0.135F, brow = -0.09F - 0.55F * side - eye_y;
  float pupil = length(side + 0.025F, (eye_y - 0.015F) * 0.82F) - 0.068F;
  if (subject->kind == ANGRY) eye = fmaxf(eye, brow);
  color = fill(subject, color, INK, eye - 0.025F);
  color = fill(subject, color, WHITE, eye);
  color = fill(subject, color, INK, fmaxf(pupil, eye));
  if (subject->kind == SMILE) {
    color = fill(subject, color, INK, fmaxf(length(x, y - 0.15F) - 0.14F, 0.17F - y));
  } else if (subject->kind == ANGRY) {
    color = fill(subject, color, INK, segment(side, eye_y, -0.1F, -0.05F, 0.15F, -0.19F) - 0.03F);
    color = fill(subject, color, INK, box(x, y - 0.25F, 0.17F, 0.065F, 0.05F));
    color = fill(subject, color, WHITE, box(fabsf(x) - 0.07F, y - 0.235F, 0.04F, 0.035F, 0.01F));
  }
  return color;
}

bool lm_symbol_is_face(int symbol) {
  return symbol >= EYES;
}

static Color paint_symbol(const Subject *subject, float x, float y) {
  if (lm_symbol_is_face(subject->kind)) return paint_face(subject, x, y);
  return fill(subject, (Color){0}, WHITE, symbol_distance(subject->kind, x, y));
}

/* Sprites */

static const LmSprite *sprite_of(Color (*paint)(const Subject *, float, float), int kind, int joins,
                                 uint32_t rgb, int side) {
  static uint64_t owner;
  if (!owner) owner = lm_atlas_new_owner();
  side = side < 1 ? 1 : side > MAX_SIDE ? MAX_SIDE : side;
  uint64_t which = (uint64_t)((paint == paint_symbol) << 28 | kind << 20 | joins << 12 | side);
  LmSpriteKey key = {owner, which << 32 | rgb};
  const LmSprite *sprite = lm_atlas_find(key);
  if (sprite) return sprite;
  uint8_t *pixels = malloc((size_t)side * side * 4), *out = pixels;
  if (!pixels) return NULL;
  Color own = {(float)(rgb >> 16) / 255, (float)(rgb >> 8 & 255) / 255, (float)(rgb & 255) / 255,
               1};
  Subject subject = {kind, joins, own, 1 / (float)side};
  for (int y = 0; y < side; y++) {
    for (int x = 0; x < side; x++) {
      Color color = paint(&subject, ((float)x + 0.5F) * subject.pixel - 0.5F,
                          ((float)y + 0.5F) * subject.pixel - 0.5F);
      float parts[4] = {color.red, color.green, color.blue, color.alpha};
      for (int i = 0; i < 4; i++) *out++ = (uint8_t)lrintf(parts[i] * 255);
    }
  }
  lm_renderer_charge(PIXEL_WORK * side * side);
  sprite = lm_atlas_add(key, side, side, pixels);
  free(pixels);
  return sprite;
}

const LmSprite *lm_cell_shape_sprite(LmCellShape shape, int joins, uint32_t color, int size) {
  if (shape == LM_CELL_BLOB) joins &= LM_JOIN_SIDES;
  if (shape == LM_CELL_BALL || shape == LM_CELL_GEM) joins = 0;
  /* A corner shows only between two joined sides. */
  int sides = joins & LM_JOIN_SIDES, between = sides & (sides >> 1 | sides << 3);
  return sprite_of(paint_shape, shape, joins & (sides | between << 4), color >> 8, size);
}

const LmSprite *lm_symbol_sprite(int symbol, int size) {
  return sprite_of(paint_symbol, symbol, 0, 0, size);
}
