#include "script/bind_search.h"

static LmField *check_field(lua_State *L, int arg) {
  return lm_check_object(L, arg, &lm_field_class);
}

static LmField *new_field(lua_State *L) {
  return lm_new_object(L, &lm_field_class, sizeof(LmField));
}

int lm_l_field(lua_State *L) {
  if (lua_type(L, 1) == LUA_TNUMBER) {
    int width = lm_check_int(L, 1, LM_MIN_WIDTH, LM_MAX_WIDTH);
    int height = lm_check_int(L, 2, 1, LM_MAX_HEIGHT);
    lm_field_init(new_field(L), width, height);
  } else {
    const LmBoard *board = lm_check_object(L, 1, &lm_board_class);
    lm_field_from_board(new_field(L), board);
  }
  return 1;
}

static int l_copy(lua_State *L) {
  const LmField *field = check_field(L, 1);
  if (lua_isnoneornil(L, 2)) {
    lm_field_copy(new_field(L), field);
  } else {
    lm_field_copy(check_field(L, 2), field);
    lua_settop(L, 2);
  }
  return 1;
}

static int l_size(lua_State *L) {
  const LmField *field = check_field(L, 1);
  lua_pushinteger(L, field->width);
  lua_pushinteger(L, field->height);
  return 2;
}

static int l_top(lua_State *L) {
  lua_pushinteger(L, check_field(L, 1)->top);
  return 1;
}

static int l_row(lua_State *L) {
  const LmField *field = check_field(L, 1);
  lua_pushinteger(L, (lua_Integer)field->rows[lm_check_int(L, 2, 0, field->height - 1)]);
  return 1;
}

static int l_set_row(lua_State *L) {
  LmField *field = check_field(L, 1);
  int y = lm_check_int(L, 2, 0, field->height - 1);
  LmRow cells = (LmRow)luaL_checkinteger(L, 3);
  luaL_argcheck(L, !(cells & ~field->full_row), 3, "has cells outside the field");
  lm_field_set_row(field, y, cells);
  return 0;
}

static int l_rows(lua_State *L) {
  const LmField *field = check_field(L, 1);
  lm_push_reused_list(L, 2, field->top);
  for (int y = 0; y < field->top; y++) {
    lua_pushinteger(L, (lua_Integer)field->rows[y]);
    lua_rawseti(L, -2, y + 1);
  }
  return 1;
}

static int l_heights(lua_State *L) {
  const LmField *field = check_field(L, 1);
  int heights[LM_MAX_WIDTH];
  lm_field_heights(field, heights);
  lm_push_reused_list(L, 2, field->width);
  for (int x = 0; x < field->width; x++) {
    lua_pushinteger(L, heights[x]);
    lua_rawseti(L, -2, x + 1);
  }
  return 1;
}

static int l_measure(lua_State *L) {
  const LmField *field = check_field(L, 1);
  LmMeasures measures = lm_field_measure(field);
  lua_pushinteger(L, field->top);
  lua_pushinteger(L, measures.holes);
  lua_pushinteger(L, measures.covering);
  lua_pushinteger(L, measures.row_transitions);
  lua_pushinteger(L, measures.column_transitions);
  lua_pushinteger(L, measures.bumpiness);
  lua_pushinteger(L, measures.wells);
  lua_pushinteger(L, measures.deepest_well);
  return 8;
}

static int l_hash(lua_State *L) {
  lua_pushinteger(L, (lua_Integer)lm_field_hash(check_field(L, 1)));
  return 1;
}

static int l_place(lua_State *L) {
  LmField *field = check_field(L, 1);
  const LmMover *mover = lm_check_mover(L, 2, field);
  LmPlacement placement = lm_check_placement(L, 3, mover);
  LmPose pose = placement.pose;
  luaL_argcheck(L, lm_mover_fits(mover, field, pose), 3, "does not fit");
  LmField *into = lua_isnoneornil(L, 4) ? field : check_field(L, 4);
  const LmState *state = &mover->shape.states[pose.state];
  lm_field_copy(into, field);
  lua_pushinteger(L, lm_field_place(into, state, pose.x, pose.y));
  lua_pushstring(L, lm_spin_names[placement.spin]);
  lua_pushinteger(L, pose.y + state->bottom);
  return 3;
}

static int l_write(lua_State *L) {
  const LmField *field = check_field(L, 1);
  LmBoard *board = lm_check_object(L, 2, &lm_board_class);
  if (board->width != field->width || board->height != field->height) {
    lm_board_resize(board, field->width, field->height);
  }
  for (int y = 0; y < field->height; y++) {
    for (LmRow wrong = board->rows[y] ^ field->rows[y]; wrong; wrong &= wrong - 1) {
      int x = __builtin_ctzll(wrong);
      lm_board_set(board, x, y, field->rows[y] >> x & 1);
    }
  }
  return 0;
}

const LmClass lm_field_class = {
    "Field",
    (const luaL_Reg[]){
        {"copy", l_copy},
        {"size", l_size},
        {"top", l_top},
        {"row", l_row},
        {"set_row", l_set_row},
        {"rows", l_rows},
        {"heights", l_heights},
        {"measure", l_measure},
        {"hash", l_hash},
        {"place", l_place},
        {"write", l_write},
        {NULL, NULL},
    },
};
