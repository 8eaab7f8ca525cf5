/* luamino.draw; see scripts/types/draw.lua. */
#include <math.h>
#include <stdlib.h>

#include "api/object.h"
#include "platform/graphics/frame.h"
#include "platform/graphics/image.h"
#include "platform/graphics/text.h"

/* Far beyond any screen, and still exact as a float or an int. */
static const double FAR = 1e6;

typedef struct {
  double scale, opacity;
  LmRect screen, clip;
} Canvas;

static const LmClass image_class, font_class, layer_class;
static Canvas canvas = {.scale = 1, .opacity = 1};

/* A length in pixels. Lengths can come from mods, so even NaN must be harmless. */
static float to_pixels(double units) {
  double pixels = units * canvas.scale;
  return (float)(pixels > FAR ? FAR : pixels > -FAR ? pixels : -FAR);
}

static float check_length(lua_State *L, int arg) {
  return to_pixels(luaL_checknumber(L, arg));
}

static float opt_length(lua_State *L, int arg) {
  return to_pixels(luaL_optnumber(L, arg, 0));
}

/* Four arguments as a rectangle whose edges lie between pixels, so that they are sharp. */
static LmRect check_box(lua_State *L, int arg) {
  float x = check_length(L, arg), y = check_length(L, arg + 1);
  float width = check_length(L, arg + 2), height = check_length(L, arg + 3);
  LmRect box = {rintf(x), rintf(y), rintf(x + width) - rintf(x), rintf(y + height) - rintf(y)};
  if (width > 0 && box.width == 0) box.width = 1;
  if (height > 0 && box.height == 0) box.height = 1;
  return box;
}

static uint32_t check_color(lua_State *L, int arg) {
  uint32_t color = (uint32_t)lm_check_range(L, arg, 0, UINT32_MAX);
  return (color & ~255U) | (uint32_t)((color & 255) * canvas.opacity);
}

static LmQuad check_style(lua_State *L, int color_arg) {
  uint32_t color = check_color(L, color_arg);
  return (LmQuad){.clip = canvas.clip, .top = color, .bottom = color};
}

static int add(LmQuad *quad, LmRect box) {
  quad->box = box;
  if (box.width > 0 && box.height > 0 && (quad->top | quad->bottom) & 255) lm_frame_add(quad);
  return 0;
}

static int l_begin(lua_State *L) {
  int width = lm_check_int(L, 1, 0, 32768), height = lm_check_int(L, 2, 0, 32768);
  double scale = luaL_checknumber(L, 3);
  luaL_argcheck(L, scale > 0 && scale < 1000, 3, "out of range");
  canvas.scale = scale;
  canvas.opacity = 1;
  canvas.screen = canvas.clip = (LmRect){0, 0, (float)width, (float)height};
  lm_frame_begin(width, height, check_color(L, 4));
  return 0;
}

static int l_clip(lua_State *L) {
  canvas.clip = lua_isnoneornil(L, 1) ? canvas.screen : check_box(L, 1);
  return 0;
}

static int l_opacity(lua_State *L) {
  double opacity = luaL_checknumber(L, 1);
  lua_pushnumber(L, canvas.opacity);
  canvas.opacity = fmin(fmax(opacity, 0), 1);
  return 1;
}

static int l_rect(lua_State *L) {
  LmQuad quad = check_style(L, 5);
  quad.radius = opt_length(L, 6);
  if (!lua_isnoneornil(L, 7)) quad.bottom = check_color(L, 7);
  return add(&quad, check_box(L, 1));
}

static int l_outline(lua_State *L) {
  LmQuad quad = check_style(L, 5);
  quad.radius = opt_length(L, 6);
  quad.border = fmaxf(1, rintf(opt_length(L, 7)));
  return add(&quad, check_box(L, 1));
}

static int l_line(lua_State *L) {
  float x = check_length(L, 1), y = check_length(L, 2);
  float dx = check_length(L, 3) - x, dy = check_length(L, 4) - y;
  LmQuad quad = check_style(L, 5);
  float width = fmaxf(1, opt_length(L, 6)), length = hypotf(dx, dy) + width;
  quad.radius = width / 2;
  quad.angle = atan2f(dy, dx);
  return add(&quad, (LmRect){x + (dx - length) / 2, y + (dy - width) / 2, length, width});
}

static int l_block(lua_State *L) {
  LmQuad quad = check_style(L, 4);
  float size = rintf(check_length(L, 3));
  LmRect box = {rintf(check_length(L, 1)), rintf(check_length(L, 2)), size, size};
  quad.block = 1;
  return add(&quad, box);
}

/* Images */

static int l_image_size(lua_State *L) {
  const LmImage *image = lm_check_object(L, 1, &image_class);
  lua_pushinteger(L, image->whole.width);
  lua_pushinteger(L, image->whole.height);
  return 2;
}

static int l_image_free(lua_State *L) {
  lm_image_free(lm_check_object(L, 1, &image_class));
  return 0;
}

static const LmClass image_class = {
    "luamino.Image",
    (const luaL_Reg[]){{"size", l_image_size}, {"__gc", l_image_free}, {NULL, NULL}},
};

/* An error must not unwind through libpng, so it is dropped. */
static void pause_loading(void *state) {
  lua_State *L = state;
  lua_pushvalue(L, 2);
  if (lua_isnil(L, -1) || lua_pcall(L, 0, 0, 0) != LUA_OK) lua_pop(L, 1);
}

static int l_load_image(lua_State *L) {
  size_t size;
  const char *bytes = luaL_checklstring(L, 1, &size);
  lua_settop(L, 2);
  LmImage *image = lm_new_object(L, &image_class, sizeof(LmImage));
  const char *cause = lm_image_decode(image, bytes, size, (LmPause){pause_loading, L});
  return cause ? lm_push_failure(L, cause) : 1;
}

static int l_image(lua_State *L) {
  const LmImage *image = lm_check_object(L, 1, &image_class);
  luaL_argcheck(L, image->whole.bytes, 1, "the image is freed");
  LmRect box = check_box(L, 2);
  LmQuad quad = check_style(L, 6);
  const LmSprite *sprite = lm_image_sprite(image, (int)box.width, (int)box.height);
  if (!sprite) return 0;
  quad.source = sprite->source;
  return add(&quad, box);
}

/* Fonts */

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
  float size = check_length(L, 5);
  float x = check_length(L, 3) - line->width * size * (float)luaL_optnumber(L, 7, 0);
  float baseline = check_length(L, 4) + object->cap_height * size / 2;
  lm_text_draw(line, x, baseline, size, check_style(L, 6));
  lua_pushnumber(L, line->width * luaL_checknumber(L, 5));
  return 1;
}

/* Layers */

typedef struct {
  LmQuadCache cache;
  Canvas canvas;
} Layer;

static bool is_same_rect(LmRect a, LmRect b) {
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static int l_layer_draw(lua_State *L) {
  Layer *layer = lm_check_object(L, 1, &layer_class);
  luaL_checktype(L, 3, LUA_TFUNCTION);
  const Canvas *then = &layer->canvas;
  bool is_unchanged = lua_toboolean(L, 2) && then->scale == canvas.scale &&
                      then->opacity == canvas.opacity && is_same_rect(then->clip, canvas.clip);
  if (is_unchanged && lm_frame_add_cached(&layer->cache)) return 0;
  layer->canvas = canvas;
  bool is_caching = lm_frame_start_caching(&layer->cache);
  int status = lua_pcall(L, lua_gettop(L) - 3, 0, 0);
  if (is_caching) lm_frame_stop_caching();
  if (!is_caching || status != LUA_OK) layer->cache.generation = 0;
  return status == LUA_OK ? 0 : lua_error(L);
}

static int l_layer_free(lua_State *L) {
  lm_quad_cache_free(&((Layer *)lm_check_object(L, 1, &layer_class))->cache);
  return 0;
}

static const LmClass layer_class = {
    "luamino.Layer",
    (const luaL_Reg[]){{"draw", l_layer_draw}, {"__gc", l_layer_free}, {NULL, NULL}},
};

static int l_layer(lua_State *L) {
  lm_new_object(L, &layer_class, sizeof(Layer));
  return 1;
}

/* The frame */

static int l_set_shaders(lua_State *L) {
  const char *log = lm_renderer_set_shaders(luaL_checkstring(L, 1), luaL_checkstring(L, 2),
                                            luaL_checkstring(L, 3));
  if (log) return lm_push_failure(L, log);
  lua_pushboolean(L, true);
  return 1;
}

static int begin_and_paint(lua_State *L) {
  l_begin(L);
  lua_call(L, 0, 0);
  return 0;
}

static int l_over_last_frame(lua_State *L) {
  luaL_checktype(L, 5, LUA_TFUNCTION);
  lua_settop(L, 5);
  lua_pushcfunction(L, begin_and_paint);
  lua_insert(L, 1);
  Canvas interrupted = canvas;
  lm_frame_interrupt();
  int status = lua_pcall(L, 5, 0, 0);
  lm_frame_resume();
  canvas = interrupted;
  return status == LUA_OK ? 0 : lua_error(L);
}

static int l_capture(lua_State *L) {
  int width, height;
  size_t size;
  uint8_t *pixels = lm_renderer_read(&width, &height);
  void *png = pixels ? lm_image_encode(pixels, width, height, &size) : NULL;
  free(pixels);
  if (!png) return lm_push_failure(L, "there is no frame to read");
  lua_pushlstring(L, png, size);
  free(png);
  return 1;
}

static int l_counts(lua_State *L) {
  LmCounts counts = lm_renderer_counts();
  lua_pushinteger(L, counts.calls);
  lua_pushinteger(L, counts.quads);
  lua_pushnumber(L, counts.work);
  return 3;
}

int lm_open_draw(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"begin", l_begin},
      {"clip", l_clip},
      {"opacity", l_opacity},
      {"rect", l_rect},
      {"outline", l_outline},
      {"line", l_line},
      {"block", l_block},
      {"image", l_image},
      {"text", l_text},
      {"layer", l_layer},
      {"load_font", l_load_font},
      {"load_image", l_load_image},
      {"set_shaders", l_set_shaders},
      {"over_last_frame", l_over_last_frame},
      {"capture", l_capture},
      {"counts", l_counts},
      {NULL, NULL},
  };
  luaL_newlib(L, functions);
  return 1;
}
