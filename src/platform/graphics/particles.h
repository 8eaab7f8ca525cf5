/* Draws bursts of particles. Where each one is follows from its number and the burst's age, so
 * nothing is kept between frames. scripts/types/canvas.lua describes the fields. */
#ifndef LM_PLATFORM_GRAPHICS_PARTICLES_H
#define LM_PLATFORM_GRAPHICS_PARTICLES_H

#include "platform/graphics/cells.h"

typedef enum {
  LM_PARTICLE_SQUARE,
  LM_PARTICLE_CIRCLE,
  LM_PARTICLE_GLOW,
  LM_PARTICLE_SPARK,
  LM_PARTICLE_BLOCK,
} LmParticleShape;

/* Lengths are in the pen's units. */
typedef struct {
  int count;
  double life, size, end_size, speed, direction, spread, gravity, drag, spin, width, height;
  uint32_t color, end_color;
  LmParticleShape shape;
  int symbol;           /* in place of the shape, if it is not 0 */
  const LmImage *image; /* in place of both, if it is not NULL */
  bool loops;
} LmBurst;

void lm_particles_draw(const LmBurst *burst, double x, double y, double age, uint32_t seed);

#endif
