/* The part of luamino.draw that runs scripts' shaders. */
#include "api/draw.h"
#include "platform/graphics/surface.h"

static const LmClass program_class, surface_class;

static int l_program_free(lua_State *L) {
  lm_shader_free(lm_check_object(L, 1, &program_class));
  return 0;
}

static const LmClass program_class = {
    "luamino.Program",
    (const luaL_Reg[]){{"__gc", l_program_free}, {NULL, NULL}},
};

static int l_compile(lua_State *L) {
  const char *vertex = luaL_checkstring(L, 1), *fragment = luaL_checkstring(L, 2);
  LmShader *shader = lm_new_object(L, &program_class, sizeof *shader);
  const char *log = lm_shader_compile(shader, vertex, fragment);
  return log ? lm_push_failure(L, log) : 1;
}

static void set_uniforms(lua_State *L, int arg, const LmShader *shader) {
  luaL_checktype(L, arg, LUA_TTABLE);
  for (lua_pushnil(L); lua_next(L, arg); lua_pop(L, 1)) {
    luaL_argcheck(L, lua_type(L, -2) == LUA_TSTRING && lua_istable(L, -1), arg, "a bad uniform");
    float values[4];
    int count = 0;
    for (; count < 4 && count < (int)lua_rawlen(L, -1); count++) {
      lua_rawgeti(L, -1, count + 1);
      values[count] = (float)lua_tonumber(L, -1);
      lua_pop(L, 1);
    }
    lm_shader_set(shader, lua_tostring(L, -2), values, count);
  }
}

static int l_surface_paint(lua_State *L) {
  LmSurface *surface = lm_check_object(L, 1, &surface_class);
  const LmShader *shader = lm_check_object(L, 2, &program_class);
  int width = lm_check_int(L, 3, 1, LM_MAX_IMAGE_SIDE);
  int height = lm_check_int(L, 4, 1, LM_MAX_IMAGE_SIDE);
  set_uniforms(L, 5, shader);
  lm_renderer_charge(luaL_checknumber(L, 6));
  lm_surface_paint(surface, shader, width, height);
  return 0;
}

static int l_surface_draw(lua_State *L) {
  lm_surface_draw(lm_check_object(L, 1, &surface_class), lm_check_box(L, 2), lua_toboolean(L, 6));
  return 0;
}

static int l_surface_close(lua_State *L) {
  lm_surface_free(lm_check_object(L, 1, &surface_class));
  return 0;
}

static const LmClass surface_class = {
    "luamino.Surface",
    (const luaL_Reg[]){{"paint", l_surface_paint},
                       {"draw", l_surface_draw},
                       {"__gc", l_surface_close},
                       {NULL, NULL}},
};

static int l_surface(lua_State *L) {
  lm_new_object(L, &surface_class, sizeof(LmSurface));
  return 1;
}

const luaL_Reg lm_draw_shader_functions[] = {
    {"compile", l_compile},
    {"surface", l_surface},
    {NULL, NULL},
};
