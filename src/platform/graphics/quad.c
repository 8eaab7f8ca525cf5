#include "platform/graphics/quad.h"

#include <math.h>

static float least(float a, float b) {
  return a < b ? a : b;
}

static float most(float a, float b) {
  return a > b ? a : b;
}

LmRect lm_rect_intersect(LmRect a, LmRect b) {
  float x = most(a.x, b.x), y = most(a.y, b.y);
  return (LmRect){x, y, least(a.x + a.width, b.x + b.width) - x,
                  least(a.y + a.height, b.y + b.height) - y};
}

bool lm_rect_equal(LmRect a, LmRect b) {
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

LmRect lm_quad_bounds(const LmQuad *quad) {
  LmRect box = quad->box;
  if (quad->angle == 0) return box;
  float cosine = fabsf(cosf(quad->angle)), sine = fabsf(sinf(quad->angle));
  float width = (box.width + 2) * cosine + (box.height + 2) * sine;
  float height = (box.width + 2) * sine + (box.height + 2) * cosine;
  return (LmRect){box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width,
                  height};
}

bool lm_quad_is_upright(const LmQuad *quad) {
  return quad->angle == 0 && quad->program != LM_PROGRAM_TRIANGLE;
}
