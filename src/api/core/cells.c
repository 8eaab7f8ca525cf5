/* The methods of a board that find, clear and settle single cells. */
#include "luamino/cells.h"

#include <limits.h>
#include <string.h>

#include "api/core/board.h"
#include "api/core/geometry_args.h"

enum { MAX_CELLS = LM_MAX_WIDTH * LM_MAX_HEIGHT, MAX_SIDE = 16 };

static LmBoard *check_board(lua_State *L) {
  return lm_check_object(L, 1, &lm_board_class);
}

/* Raises unless the options at `arg` are left out, or are a table with no key outside `names`,
 * which has a space on both sides of each. */
static void check_options(lua_State *L, int arg, const char *names) {
  lua_settop(L, arg);
  if (lua_isnil(L, arg)) return;
  luaL_checktype(L, arg, LUA_TTABLE);
  /* Keys come in no fixed order, so the one that is named is the first in the alphabet. */
  const char *unknown = NULL;
  for (lua_pushnil(L); lua_next(L, arg); lua_pop(L, 1)) {
    const char *key = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "";
    size_t length = strlen(key);
    const char *at = length > 0 ? strstr(names + 1, key) : NULL;
    while (at && !(at[-1] == ' ' && at[length] == ' ')) at = strstr(at + 1, key);
    if (!at && (!unknown || strcmp(key, unknown) < 0)) unknown = key;
  }
  if (!unknown) return;
  luaL_argerror(L, arg,
                lua_pushfstring(L, "there is no option '%s'; the options are:%s", unknown, names));
}

/* Pushes an option, and returns whether it was given. */
static bool push_option(lua_State *L, int arg, const char *name) {
  if (!lua_istable(L, arg)) {
    lua_pushnil(L);
    return false;
  }
  lua_pushstring(L, name);
  return lua_rawget(L, arg) != LUA_TNIL;
}

static bool flag_option(lua_State *L, int arg, const char *name) {
  if (push_option(L, arg, name) && !lua_isboolean(L, -1)) {
    luaL_error(L, "`%s` must be true or false", name);
  }
  bool flag = lua_toboolean(L, -1);
  lua_pop(L, 1);
  return flag;
}

/* Pops a value, and returns whether it is a whole number from `low` to `high`. */
static bool pop_whole(lua_State *L, lua_Integer low, lua_Integer high, lua_Integer *value) {
  int is_whole = 0;
  *value = lua_type(L, -1) == LUA_TNUMBER ? lua_tointegerx(L, -1, &is_whole) : 0;
  lua_pop(L, 1);
  return is_whole && *value >= low && *value <= high;
}

static int int_option(lua_State *L, int arg, const char *name, int low, int high, int otherwise) {
  lua_Integer value;
  bool given = push_option(L, arg, name);
  if (pop_whole(L, low, high, &value)) return (int)value;
  if (given) luaL_error(L, "`%s` must be a whole number from %d to %d", name, low, high);
  return otherwise;
}

static void pop_look(lua_State *L, const char *name, LmLooks *looks, int number) {
  lua_Integer value;
  if (!pop_whole(L, 1, UINT32_MAX, &value) || looks->count == LM_MAX_LOOKS) {
    luaL_error(L, "`%s` must list at most %d values of cells, as from luamino.cell", name,
               LM_MAX_LOOKS);
  }
  looks->looks[looks->count] = (uint16_t)(value & LM_LOOK);
  looks->numbers[looks->count++] = (uint16_t)number;
}

/* Reads an option that is a value, or a list of values and of lists of alike values. Returns
 * `looks`, or NULL if the option was left out. */
static const LmLooks *looks_option(lua_State *L, int arg, const char *name, LmLooks *looks) {
  looks->count = 0;
  if (!push_option(L, arg, name)) {
    lua_pop(L, 1);
    return NULL;
  }
  if (!lua_istable(L, -1)) {
    pop_look(L, name, looks, 1);
    return looks;
  }
  for (int i = 1; (lua_Unsigned)i <= lua_rawlen(L, -1); i++) {
    if (lua_rawgeti(L, -1, i) != LUA_TTABLE || lua_rawlen(L, -1) == 0) {
      pop_look(L, name, looks, i);
      continue;
    }
    for (int k = 1; (lua_Unsigned)k <= lua_rawlen(L, -1); k++) {
      lua_rawgeti(L, -1, k);
      pop_look(L, name, looks, i);
    }
    lua_pop(L, 1);
  }
  lua_pop(L, 1);
  return looks;
}

static void classify(lua_State *L, int arg, const LmBoard *board, LmGroups *classes) {
  LmLooks room;
  const LmLooks *looks = looks_option(L, arg, "of", &room);
  lm_cells_classify(board, looks, int_option(L, arg, "except", 0, LM_MAX_DATA, 0), classes);
}

/* Adds the cell on top of the stack to `cells`, if it is on the board, and pops it. */
static void pop_cell(lua_State *L, const LmBoard *board, LmRow *cells) {
  lua_Integer at[2] = {0, 0};
  for (int i = 0; i < 2; i++) {
    bool is_table = lua_istable(L, -1);
    if (is_table) lua_rawgeti(L, -1, i + 1);
    if (!is_table || !pop_whole(L, -LM_MAX_POSITION, LM_MAX_POSITION, &at[i])) {
      luaL_error(L, "a cell must be { x, y }, in whole numbers");
    }
  }
  if (lm_board_contains(board, (int)at[0], (int)at[1])) cells[at[1]] |= (LmRow)1 << at[0];
  lua_pop(L, 1);
}

/* Whether the value on top of the stack is a list of cells, and not a cell. */
static bool is_list(lua_State *L) {
  if (!lua_istable(L, -1)) return false;
  int first = lua_rawgeti(L, -1, 1);
  lua_pop(L, 1);
  return first == LUA_TTABLE || first == LUA_TNIL;
}

/* Reads a list of cells, or of lists of cells, into a word for each row. */
static void check_cells(lua_State *L, int arg, const LmBoard *board, LmRow *cells) {
  luaL_checktype(L, arg, LUA_TTABLE);
  memset(cells, 0, LM_MAX_HEIGHT * sizeof *cells);
  for (lua_Integer i = 1, count = (lua_Integer)lua_rawlen(L, arg); i <= count; i++) {
    lua_rawgeti(L, arg, i);
    if (!is_list(L)) {
      pop_cell(L, board, cells);
      continue;
    }
    for (lua_Integer k = 1, inner = (lua_Integer)lua_rawlen(L, -1); k <= inner; k++) {
      lua_rawgeti(L, -1, k);
      pop_cell(L, board, cells);
    }
    lua_pop(L, 1);
  }
}

/* Pops a value onto the end of the list beneath it. */
static void append(lua_State *L) {
  lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

/* Pushes a list of { x, y, value } for the filled ones among `cells`, from the bottom left. */
static void push_cells(lua_State *L, const LmBoard *board, const LmRow *cells) {
  lua_newtable(L);
  for (int y = 0; y < board->height; y++) {
    for (LmRow left = cells[y] & board->rows[y]; left; left &= left - 1) {
      int x = __builtin_ctzll(left);
      lm_push_list(L, (int[]){x, y, 0}, 3, 0);
      lua_pushinteger(L, board->values[y][x]);
      lua_rawseti(L, -2, 3);
      append(L);
    }
  }
}

static LmRow classed_cells(const LmBoard *board, const LmGroups *classes, int y) {
  LmRow cells = 0;
  for (LmRow left = board->rows[y]; left; left &= left - 1) {
    if (classes->at[y][__builtin_ctzll(left)]) cells |= left & -left;
  }
  return cells;
}

/* Pushes the groups that have at least `least` cells, and with `spanning` touch both walls. */
static void push_groups(lua_State *L, const LmBoard *board, const LmGroups *groups, int count,
                        int least, bool spanning) {
  enum { LEFT = 1 << 14, RIGHT = 1 << 15, WALLS = LEFT | RIGHT };
  uint16_t notes[MAX_CELLS + 1]; /* a group's size and walls, and then its place in the result */
  int top = lm_board_height(board, board->full_row), kept = 0;
  memset(notes, 0, (count + 1) * sizeof notes[0]);
  for (int y = 0; y < top; y++) {
    for (int x = 0; x < board->width; x++) notes[groups->at[y][x]]++;
    notes[groups->at[y][0]] |= LEFT;
    notes[groups->at[y][board->width - 1]] |= RIGHT;
  }
  lua_newtable(L);
  notes[0] = 0;
  for (int i = 1; i <= count; i++) {
    int size = notes[i] & ~WALLS;
    bool wanted = size >= least && (!spanning || (notes[i] & WALLS) == WALLS);
    notes[i] = (uint16_t)(wanted ? ++kept : 0);
    if (!wanted) continue;
    lua_createtable(L, size, 0);
    append(L);
  }
  for (int y = 0; y < top && kept > 0; y++) {
    for (int x = 0; x < board->width; x++) {
      if (!notes[groups->at[y][x]]) continue;
      lua_rawgeti(L, -1, notes[groups->at[y][x]]);
      lm_push_point(L, x, y);
      append(L);
      lua_pop(L, 1);
    }
  }
}

int lm_bound_groups(lua_State *L) {
  const LmBoard *board = check_board(L);
  LmGroups classes, groups;
  if (!lua_istable(L, 2)) {
    int count = lm_board_groups(board, lua_toboolean(L, 2) ? UINT32_MAX : 0, &groups);
    push_groups(L, board, &groups, count, 1, false);
    return 1;
  }
  check_options(L, 2, " min of except diagonal spanning ");
  classify(L, 2, board, &classes);
  int count = lm_cells_groups(board, &classes, flag_option(L, 2, "diagonal"), &groups);
  push_groups(L, board, &groups, count, int_option(L, 2, "min", 1, MAX_CELLS, 1),
              flag_option(L, 2, "spanning"));
  return 1;
}

int lm_bound_runs(lua_State *L) {
  static const LmOffset steps[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
  const LmBoard *board = check_board(L);
  LmGroups classes;
  check_options(L, 2, " min of except diagonal ");
  classify(L, 2, board, &classes);
  int least = int_option(L, 2, "min", 2, LM_MAX_HEIGHT, 3);
  int ways = flag_option(L, 2, "diagonal") ? 4 : 2;
  lua_newtable(L);
  for (int y = 0; y < board->height; y++) {
    for (LmRow left = board->rows[y]; left; left &= left - 1) {
      for (int way = 0, x = __builtin_ctzll(left); way < ways; way++) {
        int length = lm_cells_run(board, &classes, x, y, steps[way]);
        if (length < least) continue;
        lua_createtable(L, length, 0);
        for (int i = 0; i < length; i++) {
          lm_push_point(L, x + i * steps[way].x, y + i * steps[way].y);
          append(L);
        }
        append(L);
      }
    }
  }
  return 1;
}

int lm_bound_rectangles(lua_State *L) {
  const LmBoard *board = check_board(L);
  LmGroups classes;
  check_options(L, 2, " width height of except ");
  classify(L, 2, board, &classes);
  int width = int_option(L, 2, "width", 1, MAX_SIDE, 2);
  int height = int_option(L, 2, "height", 1, MAX_SIDE, 2);
  lua_newtable(L);
  for (int y = 0; y < board->height; y++) {
    for (LmRow left = board->rows[y]; left; left &= left - 1) {
      int x = __builtin_ctzll(left);
      if (!lm_cells_box(board, &classes, x, y, width, height)) continue;
      lua_createtable(L, width * height, 0);
      for (int i = 0; i < width * height; i++) {
        lm_push_point(L, x + i % width, y + i / width);
        append(L);
      }
      append(L);
    }
  }
  return 1;
}

int lm_bound_find(lua_State *L) {
  const LmBoard *board = check_board(L);
  LmGroups classes;
  LmRow cells[LM_MAX_HEIGHT];
  check_options(L, 2, " of except having ");
  classify(L, 2, board, &classes);
  LmValue having = (LmValue)int_option(L, 2, "having", 1, LM_MAX_DATA, 0) << LM_DATA_SHIFT;
  for (int y = 0; y < board->height; y++) {
    cells[y] = classed_cells(board, &classes, y);
    for (int x = 0; x < board->width && having; x++) {
      if (!(board->values[y][x] & having)) cells[y] &= ~((LmRow)1 << x);
    }
  }
  push_cells(L, board, cells);
  return 1;
}

int lm_bound_around(lua_State *L) {
  const LmBoard *board = check_board(L);
  LmGroups classes;
  LmRow given[LM_MAX_HEIGHT], cells[LM_MAX_HEIGHT];
  check_cells(L, 2, board, given);
  check_options(L, 3, " of except diagonal ");
  classify(L, 3, board, &classes);
  bool diagonal = flag_option(L, 3, "diagonal");
  for (int y = 0; y < board->height; y++) {
    LmRow ends = (y > 0 ? given[y - 1] : 0) | (y + 1 < board->height ? given[y + 1] : 0);
    LmRow sides = given[y] | (diagonal ? ends : 0);
    cells[y] = (ends | sides << 1 | sides >> 1) & ~given[y] & classed_cells(board, &classes, y);
  }
  push_cells(L, board, cells);
  return 1;
}

int lm_bound_clear(lua_State *L) {
  LmBoard *board = check_board(L);
  LmRow cells[LM_MAX_HEIGHT];
  check_cells(L, 2, board, cells);
  push_cells(L, board, cells);
  for (int y = 0; y < board->height; y++) {
    for (LmRow left = cells[y] & board->rows[y]; left; left &= left - 1) {
      lm_cells_clear(board, __builtin_ctzll(left), y);
    }
  }
  return 1;
}

int lm_bound_link(lua_State *L) {
  LmBoard *board = check_board(L);
  LmRow cells[LM_MAX_HEIGHT];
  check_cells(L, 2, board, cells);
  lm_cells_link(board, cells);
  return 0;
}

static LmSettling settling_option(lua_State *L, int arg) {
  static const char *const names[] = {
      [LM_SETTLE_SINGLY] = "singly", [LM_SETTLE_LINKED] = "linked", [LM_SETTLE_SAND] = "sand"};
  bool given = push_option(L, arg, "fall");
  for (int i = LM_SETTLE_SINGLY; i <= LM_SETTLE_SAND; i++) {
    if (!given || (lua_type(L, -1) == LUA_TSTRING && strcmp(lua_tostring(L, -1), names[i]) == 0)) {
      lua_pop(L, 1);
      return (LmSettling)i;
    }
  }
  return (LmSettling)luaL_error(L, "`fall` must be \"singly\", \"linked\" or \"sand\"");
}

int lm_bound_settle(lua_State *L) {
  LmBoard *board = check_board(L);
  LmLooks looks;
  LmGroups from;
  LmRow fixed[LM_MAX_HEIGHT];
  check_options(L, 2, " fall steps fixed except report ");
  LmSettling how = settling_option(L, 2);
  int steps = int_option(L, 2, "steps", 1, INT_MAX, INT_MAX);
  bool reports = flag_option(L, 2, "report");
  LmValue except = (LmValue)int_option(L, 2, "except", 0, LM_MAX_DATA, 0) << LM_DATA_SHIFT;
  looks_option(L, 2, "fixed", &looks);
  memset(fixed, 0, sizeof fixed);
  for (int y = 0; y < board->height && (except || looks.count > 0); y++) {
    for (LmRow left = board->rows[y]; left; left &= left - 1) {
      LmValue value = board->values[y][__builtin_ctzll(left)];
      bool stays = value & except;
      for (int i = 0; i < looks.count; i++) stays |= looks.looks[i] == (value & LM_LOOK);
      if (stays) fixed[y] |= left & -left;
    }
  }
  int count = lm_cells_settle(board, how, fixed, steps, &from);
  lua_pushinteger(L, count);
  if (!reports) return 1;
  lua_createtable(L, count, 0);
  for (int y = 0; y < board->height; y++) {
    for (int x = 0; x < board->width; x++) {
      int start = from.at[y][x] - 1;
      if (start < 0) continue;
      lm_push_list(L, (int[]){x, y, start % LM_MAX_WIDTH, start / LM_MAX_WIDTH}, 4, 0);
      append(L);
    }
  }
  return 2;
}

int lm_bound_data(lua_State *L) {
  const LmBoard *board = check_board(L);
  int x = lm_check_position(L, 2), y = lm_check_position(L, 3);
  LmValue value = lm_board_contains(board, x, y) ? board->values[y][x] : 0;
  lua_pushinteger(L, value >> LM_DATA_SHIFT & LM_MAX_DATA);
  return 1;
}

int lm_bound_set_data(lua_State *L) {
  LmBoard *board = check_board(L);
  int x = lm_check_int(L, 2, 0, board->width - 1), y = lm_check_int(L, 3, 0, board->height - 1);
  LmValue data = (LmValue)lm_check_int(L, 4, 0, LM_MAX_DATA) << LM_DATA_SHIFT;
  LmValue value = board->values[y][x];
  if (!value) return luaL_error(L, "the cell at %d, %d is empty, so it can have no data", x, y);
  lm_board_set(board, x, y, (value & ~((LmValue)LM_MAX_DATA << LM_DATA_SHIFT)) | data);
  return 0;
}
