#include "platform/graphics/font_pattern.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "platform/os/system.h"

void lm_font_pattern_parse(const char *text, LmFontPattern *pattern) {
  *pattern = (LmFontPattern){0};
  int family = 0, length = 0;
  for (; *text && *text != ':'; text++) {
    if (*text == ',') {
      family++;
      length = 0;
      continue;
    }
    if (*text == '\\' && text[1]) text++;
    if (family >= LM_MAX_FAMILIES || length == LM_MAX_FAMILY_NAME - 1) continue;
    pattern->families[family][length++] = *text;
    pattern->family_count = family + 1;
  }
  pattern->weight = strstr(text, "semibold") ? 600 : strstr(text, "bold") ? 700 : 400;
  const char *language = strstr(text, ":lang=");
  if (language) snprintf(pattern->language, sizeof pattern->language, "%.2s", language + 6);
}

bool lm_font_bundled(const char *family, int weight, LmFontFile *file) {
  char name[LM_MAX_FAMILY_NAME] = "";
  for (size_t length = 0; *family && length < sizeof name - 1; family++) {
    if (isalnum((unsigned char)*family)) name[length++] = *family;
  }
  const char *style = weight == 700 ? "Bold" : weight == 600 ? "SemiBold" : "Regular";
  snprintf(file->path, sizeof file->path, "%s/fonts/%s-%s.otf", lm_system_data_folder(), name,
           style);
  file->index = 0;
  FILE *stream = fopen(file->path, "rb");
  if (!stream) return false;
  fclose(stream);
  return true;
}
