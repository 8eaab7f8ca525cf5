/* Finds the files of the fonts that a pattern asks for. */
#ifndef LM_PLATFORM_GRAPHICS_FONT_FINDER_H
#define LM_PLATFORM_GRAPHICS_FONT_FINDER_H

#include <stdbool.h>
#include <stdint.h>

#include "platform/os/path.h"

typedef struct LmFontFinder LmFontFinder;

typedef struct {
  char path[LM_MAX_PATH];
  int index; /* of the face, in a file that holds several */
} LmFontFile;

/* `pattern` is as for lm_font_open. NULL on failure. */
LmFontFinder *lm_font_finder_open(const char *pattern);
void lm_font_finder_close(LmFontFinder *finder);

/* The font that suits the pattern best. False if there is no font at all. */
bool lm_font_finder_best(LmFontFinder *finder, LmFontFile *file);

/* The next of the fonts that have a character, best first. `*cursor` starts at 0. */
bool lm_font_finder_next(LmFontFinder *finder, uint32_t character, int *cursor, LmFontFile *file);

#endif
