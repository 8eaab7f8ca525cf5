/* Finds fonts among those that come with the program, and then through DirectWrite. */
#define COBJMACROS
#include "platform/graphics/font_finder.h"

#include <stdlib.h>
#include <string.h>

#include "platform/graphics/font_pattern.h"
#include "platform/os/windows/calls.h"

#include <initguid.h> /* after windows.h, and before the headers whose ids it defines */

#include <dwrite.h>

/* Windows' own fonts. Those for East Asia share characters, which each draws in its own way. */
static const struct {
  const char *family, *language;
} fallbacks[] = {
    {"Segoe UI", ""},        {"Yu Gothic UI", "ja"},       {"MS UI Gothic", "ja"},
    {"Malgun Gothic", "ko"}, {"Microsoft YaHei UI", "zh"}, {"SimSun", "zh"},
    {"Segoe UI Symbol", ""},
};
static const struct {
  const char *name, *family;
} generics[] = {{"serif", "Georgia"}, {"sans-serif", "Segoe UI"}, {"monospace", "Consolas"}};

enum { FALLBACKS = sizeof fallbacks / sizeof *fallbacks };

struct LmFontFinder {
  LmFontPattern pattern;
  IDWriteFontCollection *installed;              /* NULL until it is needed */
  UINT32 preferred[LM_MAX_FAMILIES + FALLBACKS]; /* families of `installed`, best first */
  int preferred_count;
};

LmFontFinder *lm_font_finder_open(const char *pattern) {
  LmFontFinder *finder = calloc(1, sizeof *finder);
  if (finder) lm_font_pattern_parse(pattern, &finder->pattern);
  return finder;
}

void lm_font_finder_close(LmFontFinder *finder) {
  if (finder->installed) IDWriteFontCollection_Release(finder->installed);
  free(finder);
}

static bool find_family(const LmFontFinder *finder, const char *name, UINT32 *family) {
  for (size_t i = 0; i < sizeof generics / sizeof *generics; i++) {
    if (strcmp(name, generics[i].name) == 0) name = generics[i].family;
  }
  wchar_t wide[LM_MAX_FAMILY_NAME];
  BOOL exists = FALSE;
  return lm_windows_widen(name, wide, LM_MAX_FAMILY_NAME) &&
         SUCCEEDED(
             IDWriteFontCollection_FindFamilyName(finder->installed, wide, family, &exists)) &&
         exists;
}

static void prefer(LmFontFinder *finder, const char *name) {
  if (find_family(finder, name, &finder->preferred[finder->preferred_count])) {
    finder->preferred_count++;
  }
}

static bool list_installed(LmFontFinder *finder) {
  if (finder->installed) return true;
  static IDWriteFactory *factory;
  if (!factory) {
    DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory, (IUnknown **)&factory);
  }
  if (factory) IDWriteFactory_GetSystemFontCollection(factory, &finder->installed, FALSE);
  if (!finder->installed) return false;
  for (int i = 0; i < finder->pattern.family_count; i++)
    prefer(finder, finder->pattern.families[i]);
  for (int is_own = 1; is_own >= 0; is_own--) {
    for (int i = 0; i < FALLBACKS; i++) {
      bool suits = strcmp(fallbacks[i].language, finder->pattern.language) == 0;
      if (suits == is_own) prefer(finder, fallbacks[i].family);
    }
  }
  return true;
}

static bool find_path(IDWriteFontFile *source, char path[LM_MAX_PATH]) {
  const void *key;
  UINT32 size;
  IDWriteFontFileLoader *loader;
  if (FAILED(IDWriteFontFile_GetReferenceKey(source, &key, &size))) return false;
  if (FAILED(IDWriteFontFile_GetLoader(source, &loader))) return false;
  IDWriteLocalFontFileLoader *local;
  HRESULT result = IDWriteFontFileLoader_QueryInterface(loader, &IID_IDWriteLocalFontFileLoader,
                                                        (void **)&local);
  IDWriteFontFileLoader_Release(loader);
  if (FAILED(result)) return false;
  wchar_t wide[LM_MAX_PATH];
  result = IDWriteLocalFontFileLoader_GetFilePathFromKey(local, key, size, wide, LM_MAX_PATH);
  IDWriteLocalFontFileLoader_Release(local);
  return SUCCEEDED(result) && lm_windows_narrow_path(wide, path);
}

static bool locate(IDWriteFont *font, LmFontFile *file) {
  IDWriteFontFace *face;
  if (FAILED(IDWriteFont_CreateFontFace(font, &face))) return false;
  IDWriteFontFile *source = NULL;
  HRESULT result = IDWriteFontFace_GetFiles(face, &(UINT32){1}, &source);
  file->index = (int)IDWriteFontFace_GetIndex(face);
  IDWriteFontFace_Release(face);
  if (FAILED(result)) return false;
  bool found = find_path(source, file->path);
  IDWriteFontFile_Release(source);
  return found;
}

/* The font of an installed family that is nearest in weight, if it has the character. */
static bool from_family(const LmFontFinder *finder, UINT32 index, uint32_t character,
                        LmFontFile *file) {
  IDWriteFontFamily *family;
  if (FAILED(IDWriteFontCollection_GetFontFamily(finder->installed, index, &family))) return false;
  IDWriteFont *font;
  HRESULT result = IDWriteFontFamily_GetFirstMatchingFont(
      family, (DWRITE_FONT_WEIGHT)finder->pattern.weight, DWRITE_FONT_STRETCH_NORMAL,
      DWRITE_FONT_STYLE_NORMAL, &font);
  IDWriteFontFamily_Release(family);
  if (FAILED(result)) return false;
  BOOL covers = FALSE;
  IDWriteFont_HasCharacter(font, character, &covers);
  bool found = covers && locate(font, file);
  IDWriteFont_Release(font);
  return found;
}

bool lm_font_finder_best(LmFontFinder *finder, LmFontFile *file) {
  for (int i = 0; i < finder->pattern.family_count; i++) {
    const char *name = finder->pattern.families[i];
    UINT32 family;
    if (lm_font_bundled(name, finder->pattern.weight, file)) return true;
    if (!list_installed(finder) || !find_family(finder, name, &family)) continue;
    if (from_family(finder, family, ' ', file)) return true;
  }
  return lm_font_bundled("Inter", finder->pattern.weight, file) ||
         lm_font_finder_next(finder, 'A', &(int){0}, file);
}

bool lm_font_finder_next(LmFontFinder *finder, uint32_t character, int *cursor, LmFontFile *file) {
  if (!list_installed(finder)) return false;
  int preferred = finder->preferred_count;
  int count = preferred + (int)IDWriteFontCollection_GetFontFamilyCount(finder->installed);
  while (*cursor < count) {
    int at = (*cursor)++;
    UINT32 family = at < preferred ? finder->preferred[at] : (UINT32)(at - preferred);
    if (from_family(finder, family, character, file)) return true;
  }
  return false;
}
