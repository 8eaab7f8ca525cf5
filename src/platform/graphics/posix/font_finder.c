/* Finds fonts through fontconfig. */
#include "platform/graphics/font_finder.h"

#include <fontconfig/fontconfig.h>
#include <stdio.h>
#include <stdlib.h>

struct LmFontFinder {
  FcPattern *pattern;
  FcFontSet *candidates; /* all fonts, best first; sorted when the best one falls short */
};

static int open_finders;

LmFontFinder *lm_font_finder_open(const char *pattern) {
  LmFontFinder *finder = calloc(1, sizeof *finder);
  if (!finder) return NULL;
  open_finders++;
  finder->pattern = FcNameParse((const FcChar8 *)pattern);
  if (!finder->pattern) {
    lm_font_finder_close(finder);
    return NULL;
  }
  FcPatternAddBool(finder->pattern, FC_SCALABLE, FcTrue);
  FcConfigSubstitute(NULL, finder->pattern, FcMatchPattern);
  FcDefaultSubstitute(finder->pattern);
  return finder;
}

void lm_font_finder_close(LmFontFinder *finder) {
  if (finder->candidates) FcFontSetDestroy(finder->candidates);
  if (finder->pattern) FcPatternDestroy(finder->pattern);
  free(finder);
  if (--open_finders == 0) FcFini();
}

static bool locate(const FcPattern *font, LmFontFile *file) {
  FcChar8 *path;
  if (FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch) return false;
  snprintf(file->path, sizeof file->path, "%s", (const char *)path);
  file->index = 0;
  FcPatternGetInteger(font, FC_INDEX, 0, &file->index);
  return true;
}

bool lm_font_finder_best(LmFontFinder *finder, LmFontFile *file) {
  FcResult result;
  FcPattern *font = FcFontMatch(NULL, finder->pattern, &result);
  if (!font) return false;
  bool found = locate(font, file);
  FcPatternDestroy(font);
  return found;
}

static bool covers(const FcPattern *font, uint32_t character) {
  FcCharSet *characters;
  FcBool colored = FcFalse;
  FcPatternGetBool(font, FC_COLOR, 0, &colored);
  return !colored && FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
         FcCharSetHasChar(characters, character);
}

bool lm_font_finder_next(LmFontFinder *finder, uint32_t character, int *cursor, LmFontFile *file) {
  FcResult result;
  if (!finder->candidates) {
    finder->candidates = FcFontSort(NULL, finder->pattern, FcTrue, NULL, &result);
  }
  while (finder->candidates && *cursor < finder->candidates->nfont) {
    const FcPattern *font = finder->candidates->fonts[(*cursor)++];
    if (covers(font, character) && locate(font, file)) return true;
  }
  return false;
}
