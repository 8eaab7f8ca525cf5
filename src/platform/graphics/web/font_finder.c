/* A page cannot read the system's fonts. Inter's Latin letters come with the program. Its others,
 * and parts of Noto Sans CJK, are fetched as they are needed: see packaging/web/fonts.js. When one
 * arrives, the interface opens its fonts again. */
#include "platform/graphics/font_finder.h"

#include <hb.h>
#include <stdio.h>
#include <stdlib.h>

#include "platform/graphics/font_pattern.h"
#include "platform/os/web/page.h"

enum { REGULAR = 400, SEMIBOLD = 600, BOLD = 700, BLOCK_BITS = 12, FIRST_SYMBOL = 0x2000 };

struct LmFontFinder {
  LmFontPattern pattern;
};

LmFontFinder *lm_font_finder_open(const char *pattern) {
  LmFontFinder *finder = malloc(sizeof *finder);
  if (finder) lm_font_pattern_parse(pattern, &finder->pattern);
  return finder;
}

void lm_font_finder_close(LmFontFinder *finder) {
  free(finder);
}

bool lm_font_finder_best(LmFontFinder *finder, LmFontFile *file) {
  const LmFontPattern *pattern = &finder->pattern;
  for (int i = 0; i < pattern->family_count; i++) {
    if (lm_font_bundled(pattern->families[i], pattern->weight, file)) return true;
  }
  return lm_font_bundled("Inter", pattern->weight == REGULAR ? REGULAR : SEMIBOLD, file);
}

static bool has_character(const LmFontFile *file, uint32_t character) {
  hb_blob_t *blob = hb_blob_create_from_file(file->path);
  hb_face_t *face = hb_face_create(blob, 0);
  hb_font_t *font = hb_font_create(face);
  hb_codepoint_t glyph;
  bool has = hb_font_get_nominal_glyph(font, character, &glyph);
  hb_font_destroy(font);
  hb_face_destroy(face);
  hb_blob_destroy(blob);
  return has;
}

/* Returns whether the site has such a font. */
static bool fetch(const char *family, int weight) {
  char name[LM_MAX_FAMILY_NAME];
  snprintf(name, sizeof name, "\"%s-%s\"", family, weight == BOLD ? "Bold" : "Regular");
  char *answer = lm_page_call("fetch_font", name);
  bool exists = answer != NULL;
  free(answer);
  return exists;
}

static bool find_or_fetch(const char *family, int weight, uint32_t character, LmFontFile *file) {
  if (lm_font_bundled(family, weight, file)) return has_character(file, character);
  fetch(family, weight);
  return false;
}

bool lm_font_finder_next(LmFontFinder *finder, uint32_t character, int *cursor, LmFontFile *file) {
  if ((*cursor)++ > 0) return false;
  int weight = finder->pattern.weight == REGULAR ? REGULAR : BOLD;
  if (character < FIRST_SYMBOL) return find_or_fetch("InterRest", weight, character, file);
  char family[16];
  snprintf(family, sizeof family, "Noto%s", finder->pattern.language);
  bool has_language = lm_font_bundled(family, weight, file);
  if (has_language && has_character(file, character)) return true;
  bool is_waiting = !has_language && fetch(family, weight);
  if (find_or_fetch("NotoNames", REGULAR, character, file)) return true;
  snprintf(family, sizeof family, "Noto%X", (unsigned)(character >> BLOCK_BITS));
  return !is_waiting && find_or_fetch(family, REGULAR, character, file);
}
