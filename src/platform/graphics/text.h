/* Turns shaped text into quads, painting each glyph at the size at which it is shown. */
#ifndef LM_PLATFORM_GRAPHICS_TEXT_H
#define LM_PLATFORM_GRAPHICS_TEXT_H

#include "platform/graphics/font.h"
#include "platform/graphics/renderer.h"

enum { LM_MAX_TEXT_SIZE = 1024 };

/* `x` and `baseline` are where the line starts, and `size` is an em, all in pixels. Each quad takes
 * its colours from `style`. */
void lm_text_draw(const LmLine *line, float x, float baseline, float size, LmQuad style);

#endif
