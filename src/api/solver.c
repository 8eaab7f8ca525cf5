/* luamino.solver: the searches that take long or use threads, and so are for the host state alone.
 * See scripts/types/solver.lua. */
#include "api/solver.h"

#include <limits.h>
#include <string.h>

#include "platform/solver/job.h"

enum { MAX_DEPTH = 64, MIN_MEMO_BITS = 8, MAX_MEMO_BITS = 28 };

/* Reads the list of movers at `list`, which keeps them alive. Returns their number. */
static int read_movers(lua_State *L, int list, const LmBitboard *bitboard, const LmMover **movers,
                       int most) {
  luaL_checktype(L, list, LUA_TTABLE);
  luaL_argcheck(L, lua_rawlen(L, list) <= (lua_Unsigned)most, list, "too many pieces");
  int count = (int)lua_rawlen(L, list);
  for (int i = 0; i < count; i++) {
    lua_rawgeti(L, list, i + 1);
    movers[i] = lm_check_mover(L, lua_gettop(L), bitboard);
    lua_pop(L, 1);
  }
  return count;
}

static int l_perft(lua_State *L) {
  const LmBitboard *bitboard = lm_check_object(L, 1, &lm_bitboard_class);
  const LmMover *queue[MAX_DEPTH];
  int depth = read_movers(L, 2, bitboard, queue, MAX_DEPTH);
  lua_pushinteger(L, (lua_Integer)lm_perft(queue, depth, bitboard, lua_toboolean(L, 3)));
  return 1;
}

static int l_list_placements(lua_State *L) {
  enum { MAX_BITBOARDS = 100000, MAX_ROUNDS = 1000 };
  luaL_checktype(L, 1, LUA_TTABLE);
  luaL_argcheck(L, lua_rawlen(L, 1) <= MAX_BITBOARDS, 1, "too many bitboards");
  int rounds = lm_check_int(L, 3, 1, MAX_ROUNDS), boards = (int)lua_rawlen(L, 1), pieces = 0;
  LmSearch search = {.portable = lua_toboolean(L, 4)};
  const LmMover *movers[MAX_DEPTH];
  const LmBitboard **bitboards = lua_newuserdatauv(L, boards * sizeof(void *), 0);
  for (int i = 0; i < boards; i++) {
    lua_rawgeti(L, 1, i + 1);
    bitboards[i] = lm_check_object(L, lua_gettop(L), &lm_bitboard_class);
    pieces = read_movers(L, 2, bitboards[i], movers, MAX_DEPTH);
    lua_pop(L, 1);
  }
  int32_t list[LM_MAX_PLACEMENTS];
  lua_Integer total = 0;
  for (lua_Integer i = 0; i < (lua_Integer)rounds * boards; i++) {
    search.bitboard = bitboards[i % boards];
    for (int piece = 0; piece < pieces; piece++) {
      search.mover = movers[piece];
      total += lm_list_placements(&search, list);
    }
  }
  lua_pushinteger(L, total);
  return 1;
}

typedef struct {
  LmJob *job; /* NULL once closed */
  int kinds, threads;
} Puzzle;

static const LmClass puzzle_class;

static Puzzle *check_puzzle(lua_State *L) {
  Puzzle *puzzle = lm_check_object(L, 1, &puzzle_class);
  luaL_argcheck(L, puzzle->job, 1, "the puzzle is closed");
  return puzzle;
}

static bool is_set(lua_State *L, int options, const char *name) {
  lua_getfield(L, options, name);
  return lua_toboolean(L, -1);
}

int lm_int_option(lua_State *L, const char *name, int low, int high) {
  lua_getfield(L, 3, name);
  return lm_check_int(L, lua_gettop(L), low, high);
}

/* Reads an optional list with a boolean for each kind. */
static void read_kinds_option(lua_State *L, int options, const char *name, bool *by_kind) {
  if (lua_getfield(L, options, name) != LUA_TTABLE) return;
  for (int kind = 0; kind < LM_MAX_KINDS; kind++) {
    lua_rawgeti(L, -1, kind + 1);
    by_kind[kind] = lua_toboolean(L, -1);
    lua_pop(L, 1);
  }
}

static void check_stack(lua_State *L, const LmBitboard *bitboard, int lines) {
  int gaps = 0;
  for (int y = 0; y < lines; y++) {
    luaL_argcheck(L, bitboard->rows[y] != bitboard->full_row, 1, "a row is full");
    gaps += bitboard->width - __builtin_popcountll(bitboard->rows[y]);
  }
  luaL_argcheck(L, gaps <= LM_MAX_GAPS, 1, "too many cells to fill");
}

void lm_check_puzzle(lua_State *L, LmPuzzle *puzzle) {
  puzzle->bitboard = *(const LmBitboard *)lm_check_object(L, 1, &lm_bitboard_class);
  puzzle->kinds = read_movers(L, 2, &puzzle->bitboard, puzzle->movers, LM_MAX_KINDS);
  luaL_argcheck(L, puzzle->kinds > 0, 2, "no pieces");
  luaL_checktype(L, 3, LUA_TTABLE);
  puzzle->lines = lm_int_option(L, "lines", 1, puzzle->bitboard.height);
  luaL_argcheck(L, puzzle->bitboard.top <= puzzle->lines, 1, "the stack is above the lines");
  puzzle->hold = is_set(L, 3, "hold");
  read_kinds_option(L, 3, "hard_drop_only", puzzle->hard_drop_only);
}

static int l_puzzle(lua_State *L) {
  LmPuzzle given = {0};
  lm_check_puzzle(L, &given);
  given.hold_locked = is_set(L, 3, "hold_locked");
  bool asks = is_set(L, 3, "asks");
  int memo_bits = lm_int_option(L, "memo_bits", MIN_MEMO_BITS, MAX_MEMO_BITS);
  int threads = lm_int_option(L, "threads", 1, LM_MAX_THREADS);
  check_stack(L, &given.bitboard, given.lines);
  Puzzle *puzzle = lm_new_object(L, &puzzle_class, sizeof *puzzle);
  *puzzle = (Puzzle){lm_job_new(&given, memo_bits, asks), given.kinds, threads};
  return puzzle->job ? 1 : luaL_error(L, "not enough memory for the solver");
}

static const uint8_t *check_kinds(lua_State *L, const Puzzle *puzzle, size_t *size) {
  const uint8_t *kinds = (const uint8_t *)luaL_checklstring(L, 2, size);
  for (size_t i = 0; i < *size; i++) luaL_argcheck(L, kinds[i] < puzzle->kinds, 2, "no such piece");
  return kinds;
}

static int check_started(lua_State *L, bool started) {
  return started ? 0 : luaL_error(L, "the solver is busy, or cannot start a thread");
}

static int l_count(lua_State *L) {
  Puzzle *puzzle = check_puzzle(L);
  size_t size;
  const uint8_t *queues = check_kinds(L, puzzle, &size);
  int length = lm_check_int(L, 3, 1, LM_MAX_QUEUE);
  luaL_argcheck(L, size % length == 0 && size <= INT_MAX / 2, 2, "not a batch of whole queues");
  int count = (int)size / length;
  return check_started(L, lm_job_count(puzzle->job, puzzle->threads, queues, count, length));
}

static int l_solve(lua_State *L) {
  Puzzle *puzzle = check_puzzle(L);
  size_t size;
  const uint8_t *kinds = check_kinds(L, puzzle, &size);
  luaL_argcheck(L, size <= LM_MAX_QUEUE, 2, "too many pieces");
  LmQueue queue = {.count = (int)size};
  memcpy(queue.kinds, kinds, size);
  int limit = lm_check_int(L, 3, 1, INT_MAX);
  return check_started(L, lm_job_solve(puzzle->job, puzzle->threads, &queue, limit));
}

static void push_move(lua_State *L, int kind, LmPose pose) {
  lua_createtable(L, 0, 3);
  lm_set_integer(L, "kind", kind);
  lm_set_integer(L, "placement", lm_pack_placement((LmPlacement){.pose = pose}));
}

static int l_wait(lua_State *L) {
  LmProgress progress = lm_job_wait(check_puzzle(L)->job, lm_check_range(L, 2, 0, 1LL << 60));
  if (progress.is_out_of_memory) luaL_error(L, "not enough memory for the solutions");
  lua_createtable(L, 0, 4);
  lm_set_boolean(L, "done", progress.is_done);
  lm_set_integer(L, "settled", progress.settled);
  lm_set_integer(L, "successes", progress.successes);
  if (progress.has_question) {
    push_move(L, progress.question.kind, progress.question.pose);
    *(LmBitboard *)lm_new_object(L, &lm_bitboard_class, sizeof(LmBitboard)) =
        progress.question.bitboard;
    lua_setfield(L, -2, "bitboard");
    lua_setfield(L, -2, "question");
  }
  return 1;
}

static int l_answer(lua_State *L) {
  lm_job_answer(check_puzzle(L)->job, lua_toboolean(L, 2));
  return 0;
}

static int l_take(lua_State *L) {
  LmSolution solution;
  if (!lm_job_take(check_puzzle(L)->job, &solution)) return 0;
  lua_createtable(L, solution.count, 0);
  for (int i = 0; i < solution.count; i++) {
    push_move(L, solution.steps[i].kind, solution.steps[i].pose);
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}

static int l_close(lua_State *L) {
  Puzzle *puzzle = lm_check_object(L, 1, &puzzle_class);
  if (puzzle->job) lm_job_free(puzzle->job);
  puzzle->job = NULL;
  return 0;
}

static const LmClass puzzle_class = {
    "Puzzle",
    (const luaL_Reg[]){
        {"count", l_count},
        {"solve", l_solve},
        {"wait", l_wait},
        {"answer", l_answer},
        {"take", l_take},
        {"close", l_close},
        {"__close", l_close},
        {"__gc", l_close},
        {NULL, NULL},
    },
};

int lm_open_solver(lua_State *L) {
  static const luaL_Reg functions[] = {{"perft", l_perft},
                                       {"list_placements", l_list_placements},
                                       {"puzzle", l_puzzle},
                                       {NULL, NULL}};
  luaL_newlib(L, functions);
  lm_set_integer(L, "MAX_DEPTH", MAX_DEPTH);
  lm_set_integer(L, "MAX_GAPS", LM_MAX_GAPS);
  lm_set_integer(L, "MAX_KINDS", LM_MAX_KINDS);
  lm_set_integer(L, "MAX_QUEUE", LM_MAX_QUEUE);
  lm_set_integer(L, "MAX_THREADS", LM_MAX_THREADS);
  return 1;
}
