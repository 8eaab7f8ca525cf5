/* Finds the parts of a frame that differ from what the screen already has. The screen is divided
 * into square tiles, and each keeps a hash of the quads that were drawn on it. */
#ifndef LM_PLATFORM_GRAPHICS_DAMAGE_H
#define LM_PLATFORM_GRAPHICS_DAMAGE_H

#include "platform/graphics/quad.h"

/* Adds a value to a hash. */
uint64_t lm_damage_mix(uint64_t hash, uint64_t value);

/* Says that what the screen has is no longer known. */
void lm_damage_forget(void);

/* Starts a frame; add its quads in the order in which they are drawn. Returns whether what the
 * screen has is known. If not, draw them all. */
bool lm_damage_begin(int width, int height);
void lm_damage_add(const LmQuad *quads, int count);

/* Marks the tiles on which the quads so far differ from those of the frame before. */
void lm_damage_find(void);

/* A quad that cannot be cut is drawn whole or not at all, so this marks all that is under one if
 * any of it is marked. Returns whether it marked more; call it until it does not. */
bool lm_damage_spread(const LmQuad *quads, int count);

/* Calls `draw` with each part of a quad that is on marked tiles. */
void lm_damage_cut(const LmQuad *quad, void (*draw)(const LmQuad *part));

#endif
