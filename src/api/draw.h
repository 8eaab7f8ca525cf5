/* What the files of luamino.draw share. */
#ifndef LM_API_DRAW_H
#define LM_API_DRAW_H

#include "api/object.h"
#include "platform/graphics/image.h"

extern const LmClass lm_image_class;
extern const luaL_Reg lm_draw_cell_functions[], lm_draw_shader_functions[];

static inline uint32_t lm_check_color(lua_State *L, int arg) {
  return (uint32_t)lm_check_range(L, arg, 0, UINT32_MAX);
}

/* Four arguments as a rectangle in pixels. */
LmRect lm_check_box(lua_State *L, int arg);

/* A list of four numbers, which may lie outside the image; or if it is left out, the whole. */
LmPart lm_opt_part(lua_State *L, int arg, const LmImage *image);

#endif
