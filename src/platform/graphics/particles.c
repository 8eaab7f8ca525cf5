#include "platform/graphics/particles.h"

#include <math.h>

#include "platform/graphics/pen.h"

static const double SPARK_SECONDS = 0.04; /* how much of its path a spark's tail shows */

/* From 0 up to 1, by SplitMix64. */
static double next(uint64_t *state) {
  uint64_t bits = *state += 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return (double)(bits >> 11) * 0x1p-53;
}

static double half_to_all(uint64_t *state) {
  return 0.5 + 0.5 * next(state);
}

/* What all of a burst's quads have in common. One sprite serves for every size. */
static LmQuad first_quad(const LmBurst *burst) {
  LmQuad quad = {.block = burst->shape == LM_PARTICLE_BLOCK ? 1 : 0};
  if (burst->shape == LM_PARTICLE_GLOW) quad.program = LM_PROGRAM_GLOW;
  int size = (int)fminf(lm_pen_length(fmax(burst->size, burst->end_size)), 256) / 4 * 4 + 4;
  const LmSprite *sprite = NULL;
  if (burst->image) {
    LmPart all = {0, 0, burst->image->whole.width, burst->image->whole.height};
    sprite = lm_image_sprite(burst->image, all, size, size);
  } else if (burst->symbol) {
    sprite = lm_symbol_sprite(burst->symbol, size);
  }
  return sprite ? (LmQuad){.source = sprite->source, .program = LM_PROGRAM_SMOOTH} : quad;
}

static void draw_particle(const LmBurst *burst, LmQuad quad, double x, double y, double age,
                          uint64_t random) {
  double life = burst->life * half_to_all(&random);
  if (burst->loops) {
    double lives = age / life + next(&random);
    age = (lives - floor(lives)) * life;
    random += (uint64_t)fmin(lives, 1e15) * 0x2545f4914f6cdd1d;
  }
  if (!(age >= 0 && age < life)) return;
  double part = age / life, speed = burst->speed * half_to_all(&random);
  double heading = burst->direction + burst->spread * (next(&random) - 0.5);
  double speed_x = speed * sin(heading), speed_y = -speed * cos(heading);
  /* Drag takes a share of the speed in each moment, which gives these sums over time. */
  double drag = fmax(burst->drag, 1e-4), kept = exp(-drag * age), coasted = (1 - kept) / drag;
  x += burst->width * (next(&random) - 0.5) + speed_x * coasted;
  y += burst->height * (next(&random) - 0.5) + speed_y * coasted;
  y += burst->gravity * (age - coasted) / drag;
  double units = (burst->size + (burst->end_size - burst->size) * part) * half_to_all(&random);
  float size = lm_pen_length(units), length = size;
  quad.top = lm_color_mix(burst->color, burst->end_color, (float)(part * part));
  if (burst->loops && part < 0.1) {
    quad.top = lm_color_mix(quad.top & ~255U, quad.top, (float)part * 10);
  }
  quad.bottom = quad.top;
  /* A slight turn gives the edges of a square room to be soft. */
  quad.angle = (float)fmod(burst->spin * (2 * next(&random) - 1) * (age + 1), 1e3) + 1e-4F;
  if (quad.program == LM_PROGRAM_GLOW) {
    quad.source.x = size / 2;
  } else if (quad.program == LM_PROGRAM_QUAD && burst->shape == LM_PARTICLE_CIRCLE) {
    quad.radius = size;
  } else if (quad.program == LM_PROGRAM_QUAD && burst->shape == LM_PARTICLE_SPARK) {
    speed_x *= kept;
    speed_y = speed_y * kept + burst->gravity * coasted;
    length += lm_pen_length(hypot(speed_x, speed_y) * SPARK_SECONDS);
    quad.angle = (float)atan2(speed_y, speed_x) + 1e-4F;
    quad.radius = size;
  }
  quad.box = (LmRect){lm_pen_x(x) - length / 2, lm_pen_y(y) - size / 2, length, size};
  lm_pen_add(quad);
}

void lm_particles_draw(const LmBurst *burst, double x, double y, double age, uint32_t seed) {
  if (!(age >= 0 && burst->life > 0)) return;
  LmQuad quad = first_quad(burst);
  lm_renderer_charge(16 * burst->count);
  uint64_t seeds = seed;
  for (int i = 0; i < burst->count; i++) {
    draw_particle(burst, quad, x, y, age, (uint64_t)(next(&seeds) * 0x1p53));
  }
}
