/* The fonts and text of luamino.draw. */
#include "api/draw.h"
#include "platform/graphics/pen.h"
#include "platform/graphics/text.h"

static const LmClass font_class;

typedef struct {
  LmFont *font;
  float cap_height;
} Font;

/* Shapes the second argument in the font that is the first. */
static const LmLine *check_line(lua_State *L) {
  const Font *object = lm_check_object(L, 1, &font_class);
  luaL_argcheck(L, object->font, 1, "the font is closed");
  size_t length;
  const char *text = luaL_checklstring(L, 2, &length);
  return lm_font_shape(object->font, text, length);
}

static int l_font_width(lua_State *L) {
  lua_pushnumber(L, check_line(L)->width * luaL_checknumber(L, 3));
  return 1;
}

static int l_font_covers(lua_State *L) {
  lua_pushboolean(L, check_line(L)->complete);
  return 1;
}

static int l_font_close(lua_State *L) {
  Font *object = lm_check_object(L, 1, &font_class);
  if (object->font) lm_font_close(object->font);
  object->font = NULL;
  return 0;
}

static const LmClass font_class = {
    "luamino.Font",
    (const luaL_Reg[]){
        {"width", l_font_width}, {"covers", l_font_covers}, {"__gc", l_font_close}, {NULL, NULL}},
};

static int l_load_font(lua_State *L) {
  const char *pattern = luaL_checkstring(L, 1);
  Font *object = lm_new_object(L, &font_class, sizeof *object);
  object->font = lm_font_open(pattern);
  if (!object->font) return lm_push_failure(L, "no font is installed");
  object->cap_height = lm_font_cap_height(object->font);
  return 1;
}

static int l_text(lua_State *L) {
  const LmLine *line = check_line(L);
  const Font *object = lm_check_object(L, 1, &font_class);
  float size = lm_pen_length(luaL_checknumber(L, 5));
  float x = lm_pen_x(luaL_checknumber(L, 3)) - line->width * size * (float)luaL_optnumber(L, 7, 0);
  float baseline = lm_pen_y(luaL_checknumber(L, 4)) + object->cap_height * size / 2;
  lm_text_draw(line, x, baseline, size, lm_check_style(L, 6));
  lua_pushnumber(L, line->width * luaL_checknumber(L, 5));
  return 1;
}

const luaL_Reg lm_draw_text_functions[] = {
    {"load_font", l_load_font},
    {"text", l_text},
    {NULL, NULL},
};
