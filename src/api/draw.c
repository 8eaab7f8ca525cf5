/* luamino.draw; see scripts/types/draw.lua. */
#include "api/draw.h"

#include <math.h>
#include <stdlib.h>

#include "platform/graphics/cells.h"
#include "platform/graphics/pen.h"

enum { MAX_PUSHES = 128 };

static const LmClass layer_class;

/* What `push` has remembered, over the pen as the frame began. */
typedef struct {
  LmPen pens[MAX_PUSHES + 1];
  int depth;
} Stack;

static Stack stack;

static float check_length(lua_State *L, int arg) {
  return lm_pen_length(luaL_checknumber(L, arg));
}

static float opt_length(lua_State *L, int arg) {
  return lm_pen_length(luaL_optnumber(L, arg, 0));
}

LmRect lm_check_box(lua_State *L, int arg) {
  return lm_pen_box(luaL_checknumber(L, arg), luaL_checknumber(L, arg + 1),
                    luaL_checknumber(L, arg + 2), luaL_checknumber(L, arg + 3));
}

static int add(LmQuad *quad, LmRect box) {
  quad->box = box;
  lm_pen_add(*quad);
  return 0;
}

static int l_begin(lua_State *L) {
  int width = lm_check_int(L, 1, 0, 32768), height = lm_check_int(L, 2, 0, 32768);
  double scale = luaL_checknumber(L, 3);
  luaL_argcheck(L, scale > 0 && scale < 1000, 3, "out of range");
  lm_pen_reset(width, height, scale);
  stack.depth = 0;
  stack.pens[0] = lm_pen;
  lm_cells_begin_frame();
  lm_frame_begin(width, height, lm_check_color(L, 4));
  return 0;
}

/* The pen */

static int l_push(lua_State *L) {
  if (stack.depth == MAX_PUSHES) return luaL_error(L, "too many pushes");
  lua_pushinteger(L, stack.depth);
  stack.pens[++stack.depth] = lm_pen;
  return 1;
}

static int l_pop(lua_State *L) {
  int depth = lm_opt_int(L, 1, 0, MAX_PUSHES, stack.depth - 1);
  if (depth < 0 || depth >= stack.depth) return luaL_error(L, "there is no push to undo");
  lm_pen = stack.pens[depth + 1];
  stack.depth = depth;
  return 0;
}

static int l_move(lua_State *L) {
  lm_pen_move(luaL_checknumber(L, 1), luaL_checknumber(L, 2));
  return 0;
}

static int l_scale(lua_State *L) {
  lm_pen_scale(luaL_checknumber(L, 1));
  lua_pushnumber(L, lm_pen.scale);
  return 1;
}

static int l_rotate(lua_State *L) {
  lm_pen_rotate(luaL_checknumber(L, 1));
  return 0;
}

static int l_blend(lua_State *L) {
  lm_pen.blend = luaL_checkoption(L, 1, NULL, (const char *[]){"normal", "add", "multiply", NULL});
  return 0;
}

static int l_clip(lua_State *L) {
  LmRect within = lua_toboolean(L, 5) ? lm_pen.clip : stack.pens[stack.depth].clip;
  if (lua_isnoneornil(L, 1)) {
    lm_pen.clip = within;
  } else {
    lm_pen_clip(lm_check_box(L, 1), within);
  }
  return 0;
}

static int l_opacity(lua_State *L) {
  double opacity = luaL_checknumber(L, 1);
  lua_pushnumber(L, lm_pen.opacity);
  lm_pen.opacity = fmin(fmax(opacity, 0), 1);
  return 1;
}

/* Shapes */

static int l_rect(lua_State *L) {
  LmQuad quad = lm_check_style(L, 5);
  quad.radius = opt_length(L, 6);
  if (!lua_isnoneornil(L, 7)) quad.bottom = lm_check_color(L, 7);
  return add(&quad, lm_check_box(L, 1));
}

static int l_outline(lua_State *L) {
  LmQuad quad = lm_check_style(L, 5);
  quad.radius = opt_length(L, 6);
  quad.border = fmaxf(1, rintf(opt_length(L, 7)));
  return add(&quad, lm_check_box(L, 1));
}

static int l_shape(lua_State *L) {
  LmQuad quad = lm_check_style(L, 5);
  LmRect box = lm_check_box(L, 1);
  quad.radius = opt_length(L, 6);
  if (!lua_isnoneornil(L, 7)) quad.border = fmaxf(1, rintf(check_length(L, 7)));
  if (!lua_isnoneornil(L, 9)) quad.bottom = lm_check_color(L, 9);
  if (lua_toboolean(L, 10)) quad.block = -1;
  float glow = rintf(opt_length(L, 8)), side = check_length(L, 3);
  if (lua_toboolean(L, 11)) {
    /* A circle stays round as it moves. The slight turn gives its edge room to be soft. */
    box = (LmRect){lm_pen_x(lua_tonumber(L, 1)), lm_pen_y(lua_tonumber(L, 2)), side, side};
    quad.angle = 1e-4F;
  }
  if (glow > 0) {
    box = (LmRect){box.x - glow, box.y - glow, box.width + 2 * glow, box.height + 2 * glow};
    quad.source.x = glow;
    quad.program = LM_PROGRAM_GLOW;
  }
  return add(&quad, box);
}

static int l_line(lua_State *L) {
  float x = lm_pen_x(luaL_checknumber(L, 1)), y = lm_pen_y(luaL_checknumber(L, 2));
  float dx = lm_pen_x(luaL_checknumber(L, 3)) - x, dy = lm_pen_y(luaL_checknumber(L, 4)) - y;
  LmQuad quad = lm_check_style(L, 5);
  float width = fmaxf(1, opt_length(L, 6)), length = hypotf(dx, dy) + width;
  quad.radius = width / 2;
  quad.angle = atan2f(dy, dx);
  return add(&quad, (LmRect){x + (dx - length) / 2, y + (dy - width) / 2, length, width});
}

static int l_polygon(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTABLE);
  lua_Unsigned count = lua_rawlen(L, 1) / 2;
  luaL_argcheck(L, count >= 3 && count <= LM_MAX_CORNERS, 1, "too few corners, or too many");
  uint32_t color = lm_check_color(L, 2);
  double way = luaL_optnumber(L, 3, 1);
  float corners[LM_MAX_CORNERS][2];
  for (int i = 0; i < (int)count; i++) {
    lua_rawgeti(L, 1, 2 * i + 1);
    lua_rawgeti(L, 1, 2 * i + 2);
    corners[i][0] = lm_pen_x(lua_tonumber(L, -2));
    corners[i][1] = lm_pen_y(lua_tonumber(L, -1) * way);
    lua_pop(L, 2);
  }
  lm_pen_polygon(corners, (int)count, color);
  return 0;
}

static int l_block(lua_State *L) {
  LmQuad quad = lm_check_style(L, 4);
  float size = rintf(check_length(L, 3));
  float x = lm_pen_x(luaL_checknumber(L, 1)), y = lm_pen_y(luaL_checknumber(L, 2));
  quad.block = 1;
  return add(&quad, (LmRect){rintf(x), rintf(y), size, size});
}

/* Images */

static int l_image_size(lua_State *L) {
  const LmImage *image = lm_check_object(L, 1, &lm_image_class);
  lua_pushinteger(L, image->whole.width);
  lua_pushinteger(L, image->whole.height);
  return 2;
}

static int l_image_free(lua_State *L) {
  lm_image_free(lm_check_object(L, 1, &lm_image_class));
  return 0;
}

const LmClass lm_image_class = {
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
  LmImage *image = lm_new_object(L, &lm_image_class, sizeof(LmImage));
  const char *cause = lm_image_decode(image, bytes, size, (LmPause){pause_loading, L});
  return cause ? lm_push_failure(L, cause) : 1;
}

LmPart lm_opt_part(lua_State *L, int arg, const LmImage *image) {
  if (lua_isnoneornil(L, arg)) return (LmPart){0, 0, image->whole.width, image->whole.height};
  luaL_checktype(L, arg, LUA_TTABLE);
  int numbers[4];
  for (int i = 0; i < 4; i++) {
    lua_rawgeti(L, arg, i + 1);
    numbers[i] = lm_check_int(L, -1, 0, LM_MAX_IMAGE_SIDE);
    lua_pop(L, 1);
  }
  return (LmPart){numbers[0], numbers[1], numbers[2], numbers[3]};
}

static int l_image(lua_State *L) {
  const LmImage *image = lm_check_object(L, 1, &lm_image_class);
  LmRect box = lm_check_box(L, 2);
  LmQuad quad = lm_check_style(L, 6);
  LmPart part = lm_opt_part(L, 7, image);
  luaL_argcheck(L, lm_image_has_part(image, part), 7, "the image has no such part");
  const LmSprite *sprite = lm_image_sprite(image, part, (int)box.width, (int)box.height);
  if (!sprite) return 0;
  quad.source = sprite->source;
  return add(&quad, box);
}

/* Layers */

static int l_layer_draw(lua_State *L) {
  LmLayer *layer = lm_check_object(L, 1, &layer_class);
  luaL_checktype(L, 3, LUA_TFUNCTION);
  if (lua_toboolean(L, 2) && lm_layer_repeat(layer)) return 0;
  bool is_caching = lm_layer_start(layer);
  int status = lua_pcall(L, lua_gettop(L) - 3, 0, 0);
  if (is_caching) lm_layer_stop(layer, status == LUA_OK);
  return status == LUA_OK ? 0 : lua_error(L);
}

static int l_layer_free(lua_State *L) {
  lm_quad_cache_free(&((LmLayer *)lm_check_object(L, 1, &layer_class))->cache);
  return 0;
}

static const LmClass layer_class = {
    "luamino.Layer",
    (const luaL_Reg[]){{"draw", l_layer_draw}, {"__gc", l_layer_free}, {NULL, NULL}},
};

static int l_layer(lua_State *L) {
  lm_new_object(L, &layer_class, sizeof(LmLayer));
  return 1;
}

/* The frame */

static int l_set_program(lua_State *L) {
  static const char *const names[] = {"quad",   "flat",    "gradient", "glow",
                                      "smooth", "surface", "triangle", NULL};
  const char *log = lm_renderer_set_program(luaL_checkoption(L, 1, NULL, names),
                                            luaL_checkstring(L, 2), luaL_checkstring(L, 3));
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
  Stack interrupted = stack;
  LmPen pen = lm_pen;
  lm_frame_interrupt();
  int status = lua_pcall(L, 5, 0, 0);
  lm_frame_resume();
  stack = interrupted;
  lm_pen = pen;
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

static int l_charge(lua_State *L) {
  lm_renderer_charge(luaL_checknumber(L, 1));
  return 0;
}

int lm_open_draw(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"begin", l_begin},
      {"push", l_push},
      {"pop", l_pop},
      {"move", l_move},
      {"scale", l_scale},
      {"rotate", l_rotate},
      {"blend", l_blend},
      {"clip", l_clip},
      {"opacity", l_opacity},
      {"rect", l_rect},
      {"outline", l_outline},
      {"shape", l_shape},
      {"line", l_line},
      {"polygon", l_polygon},
      {"block", l_block},
      {"image", l_image},
      {"layer", l_layer},
      {"load_image", l_load_image},
      {"set_program", l_set_program},
      {"over_last_frame", l_over_last_frame},
      {"capture", l_capture},
      {"counts", l_counts},
      {"charge", l_charge},
      {NULL, NULL},
  };
  luaL_newlib(L, functions);
  luaL_setfuncs(L, lm_draw_cell_functions, 0);
  luaL_setfuncs(L, lm_draw_shader_functions, 0);
  luaL_setfuncs(L, lm_draw_text_functions, 0);
  return 1;
}
