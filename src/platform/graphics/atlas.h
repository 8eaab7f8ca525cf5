/* Keeps glyphs and images in the renderer's one texture, each at the size at which it is drawn.
 * When the texture is full it is emptied, and grows if all that it held may still be in use; its
 * users then add theirs again. */
#ifndef LM_PLATFORM_GRAPHICS_ATLAS_H
#define LM_PLATFORM_GRAPHICS_ATLAS_H

#include <stdint.h>

#include "platform/graphics/renderer.h"

/* Whose it is, and which of theirs. `owner` is never 0. */
typedef struct {
  uint64_t owner, item;
} LmSpriteKey;

typedef struct {
  LmRect source;
  int left, top; /* a glyph's offset from the pen */
} LmSprite;

void lm_atlas_reset(void);

/* The largest sprite. It leaves room for the others of a frame. */
int lm_atlas_max_width(void);
int lm_atlas_max_height(void);

/* Changes whenever the atlas is emptied. Never 0. */
unsigned lm_atlas_generation(void);

/* A number for LmSpriteKey.owner that nothing else has. */
uint64_t lm_atlas_new_owner(void);

/* Tells it that an owner is gone, whose sprites are then no reason to grow. */
void lm_atlas_drop_owner(void);

/* Results are valid until the next lm_atlas_add. NULL if it is not there. */
LmSprite *lm_atlas_find(LmSpriteKey key);

/* Pixels are RGBA with alpha multiplied in; a side may be 0. */
LmSprite *lm_atlas_add(LmSpriteKey key, int width, int height, const uint8_t *pixels);

#endif
