/* luamino.unicode, through utf8proc and iconv; see scripts/types/unicode.lua. */
#include <string.h>
#include <utf8proc.h>

#include "api/object.h"
#include "platform/os/encoding.h"

/* As utf8proc_map, but in Lua's memory, so that an error leaks nothing. */
static int map(lua_State *L, utf8proc_option_t options) {
  size_t size;
  const utf8proc_uint8_t *text = (const utf8proc_uint8_t *)luaL_checklstring(L, 1, &size);
  lua_settop(L, 1);
  utf8proc_ssize_t count = utf8proc_decompose(text, (utf8proc_ssize_t)size, NULL, 0, options);
  if (count < 0) return 1;
  utf8proc_int32_t *points = lua_newuserdatauv(L, ((size_t)count + 1) * sizeof *points, 0);
  utf8proc_decompose(text, (utf8proc_ssize_t)size, points, count, options);
  lua_pushlstring(L, (const char *)points, (size_t)utf8proc_reencode(points, count, options));
  return 1;
}

static int l_compose(lua_State *L) {
  return map(L, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

static int l_fold(lua_State *L) {
  return map(L, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

/* Reads the character at the start of `text` and returns its length. A byte that is not UTF-8 is
 * read alone, as -1. */
static size_t next_character(const char *text, size_t size, utf8proc_int32_t *character) {
  utf8proc_ssize_t length =
      utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)size, character);
  return length > 0 ? (size_t)length : 1;
}

static int change_case(lua_State *L, utf8proc_int32_t (*change)(utf8proc_int32_t)) {
  size_t size;
  const char *text = luaL_checklstring(L, 1, &size);
  luaL_Buffer result;
  luaL_buffinit(L, &result);
  for (size_t at = 0, length; at < size; at += length) {
    utf8proc_int32_t character;
    length = next_character(text + at, size - at, &character);
    if (character < 0) {
      luaL_addchar(&result, text[at]);
    } else {
      utf8proc_uint8_t *room = (utf8proc_uint8_t *)luaL_prepbuffsize(&result, 4);
      luaL_addsize(&result, (size_t)utf8proc_encode_char(change(character), room));
    }
  }
  luaL_pushresult(&result);
  return 1;
}

static int l_lower(lua_State *L) {
  return change_case(L, utf8proc_tolower);
}

static int l_upper(lua_State *L) {
  return change_case(L, utf8proc_toupper);
}

static int l_graphemes(lua_State *L) {
  size_t size;
  const char *text = luaL_checklstring(L, 1, &size);
  lua_newtable(L);
  utf8proc_int32_t last = -1, next = -1, state = 0;
  lua_Integer count = 0;
  for (size_t start = 0, at = 0, length; start < size; at += length, last = next) {
    length = next_character(text + at, size - at, &next);
    if (last < 0 || next < 0) {
      state = 0;
    } else if (at < size && !utf8proc_grapheme_break_stateful(last, next, &state)) {
      continue;
    }
    if (at == 0) continue;
    lua_pushlstring(L, text + start, at - start);
    lua_rawseti(L, -2, ++count);
    start = at;
  }
  return 1;
}

static utf8proc_int32_t check_character(lua_State *L) {
  return lm_check_int(L, 1, 0, 0x10ffff);
}

static int l_category(lua_State *L) {
  lua_pushstring(L, utf8proc_category_string(check_character(L)));
  return 1;
}

/* Terminals differ from utf8proc in two ways: a spacing mark takes a column, and the vowels and
 * final consonants that join into a Hangul syllable take none. */
static int width_of(const utf8proc_property_t *character) {
  switch (character->category) {
  case UTF8PROC_CATEGORY_CC:
  case UTF8PROC_CATEGORY_CN:
  case UTF8PROC_CATEGORY_CS:
  case UTF8PROC_CATEGORY_ZL:
  case UTF8PROC_CATEGORY_ZP: return -1;
  case UTF8PROC_CATEGORY_MC: return 1;
  default: break;
  }
  bool joins = character->boundclass == UTF8PROC_BOUNDCLASS_V ||
               character->boundclass == UTF8PROC_BOUNDCLASS_T;
  return joins ? 0 : character->charwidth;
}

static int l_width(lua_State *L) {
  lua_pushinteger(L, width_of(utf8proc_get_property(check_character(L))));
  return 1;
}

static int l_from_utf16(lua_State *L) {
  size_t size;
  const char *bytes = luaL_checklstring(L, 1, &size);
  luaL_argcheck(L, size >= 2, 1, "it has no byte-order mark");
  char *copy = memcpy(lua_newuserdatauv(L, 3 * size, 0), bytes, size), *utf8 = copy + size;
  ptrdiff_t length = lm_utf16_to_utf8(copy, size, utf8);
  if (length < 0) return 0;
  lua_pushlstring(L, utf8, (size_t)length);
  return 1;
}

int lm_open_unicode(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"compose", l_compose},
      {"fold", l_fold},
      {"lower", l_lower},
      {"upper", l_upper},
      {"graphemes", l_graphemes},
      {"category", l_category},
      {"width", l_width},
      {"from_utf16", l_from_utf16},
      {NULL, NULL},
  };
  luaL_newlib(L, functions);
  return 1;
}
