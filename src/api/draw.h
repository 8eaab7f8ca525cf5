/* What the files of luamino.draw share. */
#ifndef LM_API_DRAW_H
#define LM_API_DRAW_H

#include "api/object.h"
#include "platform/graphics/image.h"
#include "platform/graphics/quad.h"

extern const LmClass lm_image_class;
extern const luaL_Reg lm_draw_cell_functions[], lm_draw_shader_functions[],
    lm_draw_text_functions[];

static inline uint32_t lm_check_color(lua_State *L, int arg) {
  return (uint32_t)lm_check_range(L, arg, 0, UINT32_MAX);
}

/* A quad of one colour. */
static inline LmQuad lm_check_style(lua_State *L, int color_arg) {
  uint32_t color = lm_check_color(L, color_arg);
  return (LmQuad){.top = color, .bottom = color};
}

/* Four arguments as a rectangle in pixels. */
LmRect lm_check_box(lua_State *L, int arg);

/* A list of four numbers, which may lie outside the image; or if it is left out, the whole. */
LmPart lm_opt_part(lua_State *L, int arg, const LmImage *image);

#endif
