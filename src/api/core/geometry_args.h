/* Positions, offsets and lists of numbers, as arguments and as results. */
#ifndef LM_API_CORE_GEOMETRY_ARGS_H
#define LM_API_CORE_GEOMETRY_ARGS_H

#include "api/object.h"
#include "luamino/collision.h"
#include "luamino/rotation.h"

static inline int lm_check_position(lua_State *L, int arg) {
  return lm_check_int(L, arg, -LM_MAX_POSITION, LM_MAX_POSITION);
}

/* Reads the list of { x, y } at `list`, and returns its length. An error calls it `name`. */
int lm_check_offsets(lua_State *L, int list, const char *name, LmOffset *offsets, int most);

/* Pushes { x, y }. */
void lm_push_point(lua_State *L, int x, int y);

/* Pushes a list of the numbers, with `add` added to each. */
void lm_push_list(lua_State *L, const int *numbers, int count, int add);

#endif
