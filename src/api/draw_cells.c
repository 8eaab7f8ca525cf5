/* The part of luamino.draw that draws many small things in one call: cells and particles. */
#include <math.h>
#include <string.h>

#include "api/draw.h"
#include "platform/graphics/particles.h"
#include "platform/graphics/pen.h"

enum { MAX_ARTS = 4096, MAX_PARTICLES = 2000 };

static const LmClass art_class = {"luamino.NativeArt", (const luaL_Reg[]){{NULL, NULL}}};

/* These read a field of the first argument. A number is kept between two bounds, even NaN. */

static double number_field(lua_State *L, const char *name, double low, double high,
                           double otherwise) {
  double value = lua_getfield(L, 1, name) == LUA_TNUMBER ? lua_tonumber(L, -1) : otherwise;
  lua_pop(L, 1);
  return fmin(fmax(value, low), high);
}

static bool boolean_field(lua_State *L, const char *name) {
  lua_getfield(L, 1, name);
  bool value = lua_toboolean(L, -1);
  lua_pop(L, 1);
  return value;
}

/* Its place in `names`, or 0 if it is not there. */
static int choice_field(lua_State *L, const char *name, const char *const *names) {
  int choice = 0;
  if (lua_getfield(L, 1, name) == LUA_TSTRING) {
    for (int i = 0; names[i]; i++) {
      if (strcmp(names[i], lua_tostring(L, -1)) == 0) choice = i;
    }
  }
  lua_pop(L, 1);
  return choice;
}

static int l_cell_art(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTABLE);
  lua_settop(L, 1);
  lua_getfield(L, 1, "image");
  lua_getfield(L, 1, "part");
  LmCellArt *art = lm_new_object(L, &art_class, sizeof *art);
  *art = (LmCellArt){
      .color = (uint32_t)number_field(L, "color", 0, UINT32_MAX, 0),
      .shape = choice_field(L, "shape", lm_cell_shape_names),
      .symbol = choice_field(L, "symbol", lm_symbol_names),
      .ink = (uint32_t)number_field(L, "ink", 0, UINT32_MAX, 0),
      .frames = (int)number_field(L, "frames", 1, 1024, 1),
      .rate = (float)number_field(L, "rate", 0, 1000, 0),
      .is_smooth = boolean_field(L, "is_smooth"),
      .can_join = boolean_field(L, "can_join"),
      .joins_same = boolean_field(L, "joins_same"),
      .joins = (int)number_field(L, "joins", 0, LM_JOIN_SIDES, 0),
  };
  if (!lua_isnil(L, 2)) {
    art->image = lm_check_object(L, 2, &lm_image_class);
    art->tile = lm_opt_part(L, 3, art->image);
    lua_pushvalue(L, 2);
    lua_setiuservalue(L, -2, 1);
  }
  return 1;
}

static LmCellTone check_tone(lua_State *L, int arg) {
  return (LmCellTone){(float)fmin(fmax(luaL_checknumber(L, arg), 0), 1),
                      (float)fmin(fmax(luaL_checknumber(L, arg + 1), 0), 1),
                      fmin(luaL_checknumber(L, arg + 2), 1e12)};
}

static int l_cell(lua_State *L) {
  lm_cell_draw(lm_check_object(L, 1, &art_class), lm_pen_x(luaL_checknumber(L, 2)),
               lm_pen_y(luaL_checknumber(L, 3)), lm_pen_length(luaL_checknumber(L, 4)),
               lm_check_int(L, 5, 0, 255), check_tone(L, 6));
  return 0;
}

/* How many cells the row on top of the stack has. */
static int row_length(lua_State *L) {
  lua_Unsigned length = lua_rawlen(L, -1) / (lua_type(L, -1) == LUA_TSTRING ? 2 : 1);
  luaL_argcheck(L, length <= LM_MAX_GRID_SIDE, 1, "a row is too long");
  return lua_istable(L, -1) || lua_type(L, -1) == LUA_TSTRING ? (int)length : 0;
}

/* Reads the row on top of the stack. Its missing cells are empty. */
static void read_row(lua_State *L, uint16_t *cells, int width) {
  int length = row_length(L);
  const uint8_t *bytes = lua_istable(L, -1) ? NULL : (const uint8_t *)lua_tostring(L, -1);
  for (int x = 0; x < width; x++) {
    lua_Integer index = 0;
    if (x < length && bytes) {
      index = bytes[2 * x] | bytes[2 * x + 1] << 8;
    } else if (x < length) {
      lua_rawgeti(L, -1, x + 1);
      index = lua_tointeger(L, -1);
      lua_pop(L, 1);
    }
    cells[x] = index >= 0 && index <= MAX_ARTS ? (uint16_t)index : 1;
  }
}

static int l_cells(lua_State *L) {
  static uint16_t cells[LM_MAX_GRID_SIDE * LM_MAX_GRID_SIDE];
  const LmCellArt *arts[MAX_ARTS + 1];
  bool is_known[MAX_ARTS + 1] = {true};
  luaL_checktype(L, 1, LUA_TTABLE);
  LmCellGrid grid = {cells, 0, lm_check_int(L, 2, 0, LM_MAX_GRID_SIDE), arts};
  luaL_checktype(L, 3, LUA_TTABLE);
  for (int y = 0; y < grid.height; y++) {
    lua_rawgeti(L, 1, y + 1);
    if (y == 0) grid.width = row_length(L);
    read_row(L, &cells[y * grid.width], grid.width);
    lua_pop(L, 1);
  }
  for (int i = 0; i < grid.width * grid.height; i++) {
    if (is_known[cells[i]]) continue;
    /* The table keeps the object alive. */
    lua_geti(L, 3, cells[i]);
    arts[cells[i]] = lm_check_object(L, -1, &art_class);
    is_known[cells[i]] = true;
    lua_pop(L, 1);
  }
  float left = lm_pen_x(luaL_checknumber(L, 4)), bottom = lm_pen_y(luaL_checknumber(L, 5));
  float size = lm_pen_length(luaL_checknumber(L, 6));
  lm_cells_draw(grid, left, bottom, size, check_tone(L, 7));
  return 0;
}

static int l_particles(lua_State *L) {
  static const char *const shapes[] = {"square", "circle", "glow", "spark", "block", NULL};
  const double far = 1e6;
  luaL_checktype(L, 1, LUA_TTABLE);
  double size = number_field(L, "size", 0, far, 0);
  LmBurst burst = {
      .count = (int)number_field(L, "count", 0, MAX_PARTICLES, 0),
      .life = number_field(L, "life", 0, far, 0),
      .size = size,
      .end_size = number_field(L, "end_size", 0, far, size),
      .speed = number_field(L, "speed", -far, far, 0),
      .direction = number_field(L, "direction", -far, far, 0),
      .spread = number_field(L, "spread", 0, far, 6.283185307179586),
      .gravity = number_field(L, "gravity", -far, far, 0),
      .drag = number_field(L, "drag", 0, far, 0),
      .spin = number_field(L, "spin", -far, far, 0),
      .width = number_field(L, "width", 0, far, 0),
      .height = number_field(L, "height", 0, far, 0),
      .color = lm_check_color(L, 6),
      .end_color = lm_check_color(L, 7),
      .shape = choice_field(L, "shape", shapes),
      .symbol = choice_field(L, "shape", lm_symbol_names),
      .image = lua_isnoneornil(L, 8) ? NULL : lm_check_object(L, 8, &lm_image_class),
      .loops = boolean_field(L, "loop"),
  };
  lm_particles_draw(&burst, luaL_checknumber(L, 2), luaL_checknumber(L, 3), luaL_checknumber(L, 4),
                    (uint32_t)luaL_checkinteger(L, 5));
  return 0;
}

const luaL_Reg lm_draw_cell_functions[] = {
    {"cell_art", l_cell_art},   {"cell", l_cell}, {"cells", l_cells},
    {"particles", l_particles}, {NULL, NULL},
};
