/* Reads fontconfig's patterns where there is no fontconfig, and finds the fonts that come with the
 * program, which are in the data folder as fonts/FAMILY-WEIGHT.otf. */
#ifndef LM_PLATFORM_GRAPHICS_FONT_PATTERN_H
#define LM_PLATFORM_GRAPHICS_FONT_PATTERN_H

#include "platform/graphics/font_finder.h"

enum { LM_MAX_FAMILIES = 8, LM_MAX_FAMILY_NAME = 128 };

typedef struct {
  char families[LM_MAX_FAMILIES][LM_MAX_FAMILY_NAME]; /* best first */
  int family_count;
  int weight;       /* 400, 600 or 700, as in CSS */
  char language[3]; /* such as "ja"; may be empty */
} LmFontPattern;

/* What is beyond the limits is left out. */
void lm_font_pattern_parse(const char *text, LmFontPattern *pattern);

/* False if the program has no such font of its own. */
bool lm_font_bundled(const char *family, int weight, LmFontFile *file);

#endif
