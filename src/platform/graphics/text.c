#include "platform/graphics/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "platform/graphics/atlas.h"
#include "platform/graphics/pen.h"

/* Small glyphs are painted at several offsets within a pixel, which keeps their spacing even. */
enum { PHASES = 4, SMALL_SIZE = 28 };
/* What painting any glyph costs, as lm_renderer_charge counts. */
enum { GLYPH_WORK = 4096 };

/* Sizes and offsets are in 64ths of a pixel. */
static const FT_Bitmap *paint(const LmGlyph *glyph, long size, long offset) {
  static const FT_Bitmap nothing;
  FT_Set_Transform(glyph->face, NULL, &(FT_Vector){offset, 0});
  int flags = FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT;
  if (FT_Set_Char_Size(glyph->face, 0, size, 0, 0) != 0) return &nothing;
  if (FT_Load_Glyph(glyph->face, glyph->index, flags) != 0) return &nothing;
  const FT_Bitmap *bitmap = &glyph->face->glyph->bitmap;
  bool fits =
      (int)bitmap->width <= lm_atlas_max_width() && (int)bitmap->rows <= lm_atlas_max_height();
  return fits ? bitmap : &nothing;
}

static const LmSprite *sprite_of(const LmGlyph *glyph, long size, int phase) {
  LmSpriteKey key = {glyph->face_id, (uint64_t)size << 40 | (uint64_t)phase << 32 | glyph->index};
  LmSprite *sprite = lm_atlas_find(key);
  if (sprite) return sprite;
  const FT_Bitmap *bitmap = paint(glyph, size, phase * 64 / PHASES);
  int width = (int)bitmap->width, height = (int)bitmap->rows;
  lm_renderer_charge(GLYPH_WORK + width * height);
  uint8_t *pixels = malloc((size_t)width * height * 4 + 1);
  if (!pixels) return NULL;
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      memset(&pixels[(y * width + x) * 4], bitmap->buffer[y * bitmap->pitch + x], 4);
    }
  }
  sprite = lm_atlas_add(key, width, height, pixels);
  sprite->left = glyph->face->glyph->bitmap_left;
  sprite->top = glyph->face->glyph->bitmap_top;
  free(pixels);
  return sprite;
}

void lm_text_draw(const LmLine *line, float x, float baseline, float size, LmQuad style) {
  if (!(size >= 1 && size <= LM_MAX_TEXT_SIZE)) return;
  long painted_size = lroundf(size * 2) * 32;
  float steps = size <= SMALL_SIZE ? PHASES : 1;
  for (unsigned i = 0; i < line->count; i++) {
    const LmGlyph *glyph = &line->glyphs[i];
    float pen = roundf((roundf(x) + glyph->x * size) * steps) / steps;
    if (lm_pen_hides_column(pen - size, pen + 2 * size)) continue;
    const LmSprite *sprite = sprite_of(glyph, painted_size, (int)((pen - floorf(pen)) * PHASES));
    if (!sprite || sprite->source.width == 0) continue;
    style.source = style.box = sprite->source;
    style.box.x = floorf(pen) + (float)sprite->left;
    style.box.y = roundf(baseline - glyph->y * size) - (float)sprite->top;
    lm_pen_add(style);
  }
}
