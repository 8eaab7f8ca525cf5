/* Fonts: found by font_finder.h, shaped by HarfBuzz, with a fallback for each character. */
#ifndef LM_PLATFORM_GRAPHICS_FONT_H
#define LM_PLATFORM_GRAPHICS_FONT_H

#include <ft2build.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include FT_FREETYPE_H

/* Longer text is cut. */
enum { LM_MAX_TEXT_BYTES = 2048 };

typedef struct LmFont LmFont;

/* Lengths are in ems. */
typedef struct {
  FT_Face face;
  uint64_t face_id; /* the face as an owner in the atlas */
  unsigned index;
  float x, y;
} LmGlyph;

/* A shaped line. */
typedef struct {
  LmGlyph *glyphs;
  unsigned count;
  float width;
  bool complete; /* whether every character has a glyph */
} LmLine;

/* `pattern` is fontconfig's, as in "Inter,sans-serif:bold:lang=ja". NULL if there is no font. */
LmFont *lm_font_open(const char *pattern);
void lm_font_close(LmFont *font);

/* The height of a capital letter, in ems. */
float lm_font_cap_height(const LmFont *font);

/* Shapes UTF-8. In text without letters, digits are of equal width, so that a timer stands still.
 * The result is valid until the font's next call. */
const LmLine *lm_font_shape(LmFont *font, const char *text, size_t length);

#endif
