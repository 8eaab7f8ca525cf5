/* A shape: the cells of a piece in each of its states. */
#ifndef LM_API_CORE_SHAPE_H
#define LM_API_CORE_SHAPE_H

#include "api/object.h"
#include "luamino/shape.h"

extern const LmClass lm_shape_class;

/* The state named by a shape at `arg` and a number after it. */
static inline const LmState *lm_check_state(lua_State *L, int arg) {
  const LmShape *shape = lm_check_object(L, arg, &lm_shape_class);
  return &shape->states[lm_check_int(L, arg + 1, 0, shape->count - 1)];
}

#endif
