#include "platform/graphics/font.h"

#include <hb.h>
#include <stdlib.h>
#include <string.h>

#include "platform/graphics/atlas.h"
#include "platform/graphics/font_finder.h"

enum { MAX_FACES = 16, CACHED_LINES = 512 };

/* FreeType paints a face's glyphs, and HarfBuzz places them. */
typedef struct {
  FT_Face painter;
  hb_font_t *shaper;
  uint64_t id;
} Face;

typedef struct {
  char *text;
  size_t length;
  LmLine line;
} Cached;

struct LmFont {
  LmFontFinder *finder;
  Face faces[MAX_FACES];
  int face_count;
  Cached cache[CACHED_LINES];
};

static FT_Library freetype;
static int open_fonts;

static Face *add_face(LmFont *font, const LmFontFile *file) {
  if (font->face_count == MAX_FACES) return NULL;
  Face *face = &font->faces[font->face_count];
  if (FT_New_Face(freetype, file->path, file->index, &face->painter) != 0) return NULL;
  if (!FT_IS_SCALABLE(face->painter)) {
    FT_Done_Face(face->painter);
    return NULL;
  }
  hb_blob_t *blob = hb_blob_create_from_file(file->path);
  hb_face_t *tables = hb_face_create(blob, (unsigned)file->index);
  face->shaper = hb_font_create(tables);
  hb_face_destroy(tables);
  hb_blob_destroy(blob);
  face->id = lm_atlas_new_owner();
  font->face_count++;
  return face;
}

LmFont *lm_font_open(const char *pattern) {
  if (open_fonts == 0 && FT_Init_FreeType(&freetype) != 0) return NULL;
  LmFont *font = calloc(1, sizeof *font);
  if (!font) return NULL;
  open_fonts++;
  LmFontFile file;
  font->finder = lm_font_finder_open(pattern);
  if (font->finder && lm_font_finder_best(font->finder, &file)) add_face(font, &file);
  if (font->face_count > 0) return font;
  lm_font_close(font);
  return NULL;
}

void lm_font_close(LmFont *font) {
  lm_atlas_drop_owner();
  for (int i = 0; i < CACHED_LINES; i++) {
    free(font->cache[i].text);
    free(font->cache[i].line.glyphs);
  }
  for (int i = 0; i < font->face_count; i++) {
    FT_Done_Face(font->faces[i].painter);
    hb_font_destroy(font->faces[i].shaper);
  }
  if (font->finder) lm_font_finder_close(font->finder);
  free(font);
  if (--open_fonts == 0) FT_Done_FreeType(freetype);
}

float lm_font_cap_height(const LmFont *font) {
  const Face *face = &font->faces[0];
  hb_glyph_extents_t extents;
  unsigned glyph = FT_Get_Char_Index(face->painter, 'H');
  if (!glyph || !hb_font_get_glyph_extents(face->shaper, glyph, &extents)) return 0.7F;
  return (float)extents.y_bearing / (float)face->painter->units_per_EM;
}

/* The best face that has a character, or else the first. */
static Face *face_for(LmFont *font, uint32_t character) {
  for (int i = 0; i < font->face_count; i++) {
    if (FT_Get_Char_Index(font->faces[i].painter, character)) return &font->faces[i];
  }
  LmFontFile file;
  for (int cursor = 0; lm_font_finder_next(font->finder, character, &cursor, &file);) {
    Face *face = add_face(font, &file);
    if (face) return face;
  }
  return &font->faces[0];
}

static void append_glyphs(LmLine *line, const Face *face, hb_buffer_t *run, bool is_figure) {
  static const hb_feature_t tabular = {HB_TAG('t', 'n', 'u', 'm'), 1, 0, HB_FEATURE_GLOBAL_END};
  unsigned count;
  hb_buffer_guess_segment_properties(run);
  hb_shape(face->shaper, run, &tabular, is_figure);
  const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(run, &count);
  const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(run, NULL);
  LmGlyph *glyphs = realloc(line->glyphs, (line->count + count + 1) * sizeof *glyphs);
  if (!glyphs) return;
  line->glyphs = glyphs;
  float em = face->painter->units_per_EM;
  for (unsigned i = 0; i < count; i++) {
    glyphs[line->count++] =
        (LmGlyph){face->painter, face->id, infos[i].codepoint,
                  line->width + (float)places[i].x_offset / em, (float)places[i].y_offset / em};
    line->width += (float)places[i].x_advance / em;
    if (infos[i].codepoint == 0) line->complete = false;
  }
}

/* Shapes each run of characters that share a face. */
static void shape(LmFont *font, LmLine *line, const char *text, size_t length) {
  hb_buffer_t *whole = hb_buffer_create(), *run = hb_buffer_create();
  hb_buffer_add_utf8(whole, text, (int)length, 0, -1);
  unsigned count;
  hb_glyph_info_t *characters = hb_buffer_get_glyph_infos(whole, &count);
  bool is_figure = true;
  for (unsigned i = 0; i < count; i++) {
    if (characters[i].codepoint < ' ') characters[i].codepoint = ' ';
    if (characters[i].codepoint >= 'A') is_figure = false;
  }
  *line = (LmLine){.glyphs = line->glyphs, .complete = true};
  for (unsigned from = 0, to = 1; from < count; from = to++) {
    const Face *face = face_for(font, characters[from].codepoint);
    while (to < count && face_for(font, characters[to].codepoint) == face) to++;
    hb_buffer_clear_contents(run);
    hb_buffer_append(run, whole, from, to);
    append_glyphs(line, face, run, is_figure);
  }
  hb_buffer_destroy(run);
  hb_buffer_destroy(whole);
}

const LmLine *lm_font_shape(LmFont *font, const char *text, size_t length) {
  if (length > LM_MAX_TEXT_BYTES) length = LM_MAX_TEXT_BYTES;
  uint32_t hash = 2166136261; /* FNV-1a */
  for (size_t i = 0; i < length; i++) hash = (hash ^ (uint8_t)text[i]) * 16777619;
  Cached *cached = &font->cache[hash % CACHED_LINES];
  if (cached->text && cached->length == length && memcmp(cached->text, text, length) == 0) {
    return &cached->line;
  }
  free(cached->text);
  cached->text = malloc(length + 1);
  if (cached->text) memcpy(cached->text, text, length);
  cached->length = length;
  shape(font, &cached->line, text, length);
  return &cached->line;
}
