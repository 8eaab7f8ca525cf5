/* A depth-first search, which four things keep small:
 * - it drops a bitboard that walls divide into parts of sizes that no pieces add up to;
 * - it remembers the outcome for each bitboard and rest of a queue;
 * - with many queues, it first asks whether the pieces left could finish in any order at all, which
 *   is an answer that all their orders share;
 * - and it remembers orders of pieces that worked, as hold lets many queues play each of them. */
#include "luamino/solver.h"

#include <string.h>

enum {
  NO_PIECE = LM_MAX_KINDS,
  MAX_MOVES = 2 * LM_MAX_STATES * LM_MAX_GAPS,
  ANY_ORDER_PIECES = 4, /* with more pieces left, a search of all their orders does not pay */
};

/* Keeps the keys of different kinds of facts apart. */
enum { IN_ORDER = 1, ANY_ORDER, REACHABLE, ORDER_BEGUN, ORDER_SOLVES, VISITED };

typedef struct {
  LmBitboard bitboard;
  int lines;    /* left to clear */
  uint64_t key; /* of both */
} Position;

typedef struct {
  int16_t x, y;
  uint8_t state, kind, cost;
} Move;

/* What is left of the queue: one piece, and all from an index on. */
typedef struct {
  int first, next;
} Hand;

typedef struct {
  LmPuzzle *puzzle;
  const LmQueue *queue;
  int unit; /* divides the empty cells on either side of a wall */
  bool is_one_of_many;
  uint64_t rest_keys[LM_MAX_QUEUE + 2]; /* of the queue from each index on */
  LmSolution path;
  LmSolutionVisit *visit; /* NULL to stop at the first solution */
  void *context;
  bool has_enough;
  Position positions[LM_MAX_QUEUE + 1]; /* after each number of pieces */
} Solver;

static bool is_stopped(const Solver *solver) {
  return solver->has_enough || atomic_load_explicit(&solver->puzzle->stop, memory_order_relaxed);
}

static _Atomic uint64_t *memo_slot(const Solver *solver, uint64_t key) {
  return &solver->puzzle->memo[key >> 1 & (solver->puzzle->memo_size - 1)];
}

static bool recall(const Solver *solver, uint64_t key, bool *fact) {
  uint64_t entry = atomic_load_explicit(memo_slot(solver, key), memory_order_relaxed);
  *fact = entry & 1;
  return entry >> 1 == key >> 1;
}

static bool is_known(const Solver *solver, uint64_t key) {
  bool fact;
  return recall(solver, key, &fact);
}

static bool remember(const Solver *solver, uint64_t key, bool fact) {
  if (!is_stopped(solver)) {
    atomic_store_explicit(memo_slot(solver, key), key >> 1 << 1 | fact, memory_order_relaxed);
  }
  return fact;
}

/* Whether each two neighbouring columns of a state are joined in some row. */
static bool is_joined(const LmState *state) {
  unsigned joined = 0;
  for (int y = 0; y < state->height; y++) joined |= state->rows[y] & state->rows[y] >> 1;
  return joined == (1U << (state->width - 1)) - 1;
}

static int gcd(int a, int b) {
  return b ? gcd(b, a % b) : a;
}

static int find_unit(const LmPuzzle *puzzle, const LmQueue *queue) {
  int unit = 0;
  for (int i = 0; i < queue->count; i++) {
    const LmShape *shape = &puzzle->movers[queue->kinds[i]]->shape;
    for (int s = 0; s < shape->count; s++) {
      unit = gcd(unit, is_joined(&shape->states[s]) ? shape->states[s].count : 1);
    }
  }
  return unit ? unit : 1;
}

/* Two columns form a wall if no row has both empty. No piece can lie across it, whatever clears. */
static bool walls_divide_evenly(const Solver *solver, const Position *position) {
  const LmBitboard *bitboard = &position->bitboard;
  if (position->lines > bitboard->top) return true;
  LmRow walls = bitboard->full_row >> 1;
  for (int y = 0; y < bitboard->top; y++) walls &= bitboard->rows[y] | bitboard->rows[y] >> 1;
  for (; walls; walls &= walls - 1) {
    LmRow left = walls ^ (walls - 1);
    int gaps = 0;
    for (int y = 0; y < bitboard->top; y++) {
      for (LmRow empty = ~bitboard->rows[y] & left; empty; empty &= empty - 1) gaps++;
    }
    if (gaps % solver->unit) return false;
  }
  return true;
}

typedef struct {
  const Solver *solver;
  const Position *position;
  int kind, count;
  Move items[MAX_MOVES];
} Moves;

static const LmState *state_of(const Solver *solver, int kind, int state) {
  return &solver->puzzle->movers[kind]->shape.states[state];
}

/* Solutions are likeliest after a piece that is low and leaves no gap under it. */
static int cost_of(const LmBitboard *bitboard, const LmState *state, int x, int bottom) {
  int cost = bottom;
  for (int i = 0; i < state->height; i++) {
    if (bottom + i == 0) continue;
    LmRow unsupported = state->rows[i] & ~(i > 0 ? state->rows[i - 1] : 0U);
    if (unsupported << x & ~bitboard->rows[bottom + i - 1]) cost += 4;
  }
  return cost;
}

static bool is_open_above(const LmBitboard *bitboard, const LmState *state, LmPose pose) {
  for (int i = 0; i < state->height; i++) {
    LmRow cells = (LmRow)state->rows[i] << (pose.x + state->left);
    for (int y = pose.y + state->bottom + i + 1; y < bitboard->top; y++) {
      if (bitboard->rows[y] & cells) return false;
    }
  }
  return true;
}

typedef struct {
  LmPose pose;
  bool is_found;
} Wanted;

static bool look_for(void *context, LmPlacement placement) {
  Wanted *wanted = context;
  LmPose pose = placement.pose;
  wanted->is_found |=
      pose.state == wanted->pose.state && pose.x == wanted->pose.x && pose.y == wanted->pose.y;
  return !wanted->is_found;
}

bool lm_puzzle_allows(const LmPuzzle *puzzle, const LmBitboard *bitboard, int kind, LmPose pose) {
  const LmState *state = &puzzle->movers[kind]->shape.states[pose.state];
  if (lm_bitboard_fits(bitboard, state, pose.x, pose.y - 1)) return false;
  if (puzzle->hard_drop_only[kind] && !is_open_above(bitboard, state, pose)) return false;
  if (puzzle->confirm) return puzzle->confirm(puzzle->context, bitboard, kind, pose);
  Wanted wanted = {pose, false};
  int ceiling = pose.y + state->bottom + state->height;
  lm_placements(&(LmSearch){puzzle->movers[kind], bitboard, .ceiling = ceiling}, look_for, &wanted);
  return wanted.is_found;
}

static bool add_move(void *context, LmPlacement placement) {
  Moves *moves = context;
  LmPose pose = placement.pose;
  const LmState *state = state_of(moves->solver, moves->kind, pose.state);
  if (moves->solver->puzzle->hard_drop_only[moves->kind] &&
      !is_open_above(&moves->position->bitboard, state, pose)) {
    return true;
  }
  int cost =
      cost_of(&moves->position->bitboard, state, pose.x + state->left, pose.y + state->bottom);
  int i = moves->count++;
  for (; i > 0 && moves->items[i - 1].cost > cost; i--) moves->items[i] = moves->items[i - 1];
  moves->items[i] = (Move){(int16_t)pose.x, (int16_t)pose.y, pose.state, moves->kind, cost};
  return true;
}

static void add_all_rests(Moves *moves, const LmMover *mover) {
  const LmBitboard *bitboard = &moves->position->bitboard;
  for (int s = 0; s < mover->shape.count; s++) {
    const LmState *state = &mover->shape.states[s];
    int rows = mover->boxes[s].twin == s ? moves->position->lines - state->height + 1 : 0;
    for (int i = 0; i < rows * bitboard->width; i++) {
      int x = i % bitboard->width - state->left, y = i / bitboard->width - state->bottom;
      if (lm_bitboard_fits(bitboard, state, x, y) && !lm_bitboard_fits(bitboard, state, x, y - 1)) {
        add_move(moves, (LmPlacement){.pose = {s, x, y}});
      }
    }
  }
}

static void begin_moves(Moves *moves, const Solver *solver, int depth) {
  moves->solver = solver;
  moves->position = &solver->positions[depth];
  moves->count = 0;
}

static void add_moves(Moves *moves, int kind) {
  const LmPuzzle *puzzle = moves->solver->puzzle;
  const Position *position = moves->position;
  LmSearch search = {puzzle->movers[kind], &position->bitboard, .ceiling = position->lines};
  moves->kind = kind;
  if (puzzle->confirm) {
    add_all_rests(moves, search.mover);
  } else {
    lm_placements(&search, add_move, moves);
  }
}

static void set_key(Position *position) {
  position->key = lm_hash_step(lm_bitboard_hash(&position->bitboard), position->lines);
}

/* Sets the position after `depth`. Returns false if that is plainly hopeless. */
static bool play(Solver *solver, int depth, Move move) {
  const Position *before = &solver->positions[depth];
  Position *after = &solver->positions[depth + 1];
  lm_bitboard_copy(&after->bitboard, &before->bitboard);
  const LmState *state = state_of(solver, move.kind, move.state);
  after->lines = before->lines - lm_bitboard_place(&after->bitboard, state, move.x, move.y);
  if (!walls_divide_evenly(solver, after)) return false;
  set_key(after);
  return true;
}

static uint64_t key_of(const Solver *solver, int depth, int fact, uint64_t detail) {
  return lm_hash_step(lm_hash_step(solver->positions[depth].key, fact), detail);
}

/* Whether some of `count` pieces can finish, if they may come in any order. */
static bool finishes_in_any_order(Solver *solver, int depth, uint8_t *kinds, int count) {
  if (solver->positions[depth].lines == 0) return true;
  uint64_t set = 0;
  for (int i = 0; i < count; i++) set += lm_hash_step(ANY_ORDER, kinds[i]);
  uint64_t key = key_of(solver, depth, ANY_ORDER, set);
  bool finishes;
  if (recall(solver, key, &finishes)) return finishes;
  finishes = false;
  for (int i = 0; i < count && !finishes && !is_stopped(solver); i++) {
    uint8_t kind = kinds[i], others[LM_MAX_QUEUE];
    if (memchr(kinds, kind, i)) continue;
    memcpy(others, kinds, count);
    others[i] = others[count - 1];
    Moves moves;
    begin_moves(&moves, solver, depth);
    add_moves(&moves, kind);
    for (int m = 0; m < moves.count && !finishes; m++) {
      finishes = play(solver, depth, moves.items[m]) &&
                 finishes_in_any_order(solver, depth + 1, others, count - 1);
    }
  }
  return remember(solver, key, finishes);
}

static bool is_hopeless(Solver *solver, int depth, Hand hand) {
  if (hand.first == NO_PIECE) return true;
  int count = solver->queue->count - hand.next + 1;
  if (!solver->is_one_of_many || count > ANY_ORDER_PIECES) return false;
  uint8_t kinds[ANY_ORDER_PIECES] = {hand.first};
  memcpy(kinds + 1, solver->queue->kinds + hand.next, count - 1);
  return !finishes_in_any_order(solver, depth, kinds, count);
}

static int kind_at(const Solver *solver, int index) {
  return index < solver->queue->count ? solver->queue->kinds[index] : NO_PIECE;
}

/* The piece that may be played instead of the hand's first, or NO_PIECE. */
static int alternative(const Solver *solver, Hand hand) {
  bool is_locked = hand.next == 1 && solver->puzzle->hold_locked;
  int second = kind_at(solver, hand.next);
  return solver->puzzle->hold && !is_locked && second != hand.first ? second : NO_PIECE;
}

static Hand hand_without(const Solver *solver, Hand hand, int kind) {
  return (Hand){kind == hand.first ? kind_at(solver, hand.next) : hand.first, hand.next + 1};
}

static void list_moves(Moves *moves, const Solver *solver, int depth, Hand hand) {
  begin_moves(moves, solver, depth);
  add_moves(moves, hand.first);
  if (alternative(solver, hand) != NO_PIECE) add_moves(moves, alternative(solver, hand));
}

static bool is_reachable(Solver *solver, int depth, Move move) {
  LmPuzzle *puzzle = solver->puzzle;
  if (!puzzle->confirm) return true;
  uint64_t which = (uint64_t)(uint16_t)move.x << 32 | (uint64_t)(uint16_t)move.y << 16 |
                   (uint64_t)move.state << 8 | move.kind;
  uint64_t key = key_of(solver, depth, REACHABLE, which);
  bool reachable;
  if (recall(solver, key, &reachable)) return reachable;
  LmPose pose = {move.state, move.x, move.y};
  reachable = puzzle->confirm(puzzle->context, &solver->positions[depth].bitboard, move.kind, pose);
  return remember(solver, key, reachable);
}

static bool finishes(Solver *solver, int depth, Hand hand);

/* Whether a move begins a solution. It leaves the position after the move. */
static bool move_finishes(Solver *solver, int depth, Hand hand, Move move) {
  solver->path.steps[depth].kind = move.kind;
  solver->path.steps[depth].pose = (LmPose){move.state, move.x, move.y};
  return play(solver, depth, move) &&
         finishes(solver, depth + 1, hand_without(solver, hand, move.kind)) &&
         is_reachable(solver, depth, move);
}

static bool finishes(Solver *solver, int depth, Hand hand) {
  if (solver->positions[depth].lines == 0) {
    solver->path.count = depth;
    return true;
  }
  if (is_stopped(solver) || is_hopeless(solver, depth, hand)) return false;
  uint64_t key = key_of(solver, depth, IN_ORDER, solver->rest_keys[hand.next] + hand.first);
  bool found;
  /* A success is found again, quickly, for the sake of its path. */
  if (recall(solver, key, &found) && !found) return false;
  Moves moves;
  list_moves(&moves, solver, depth, hand);
  LmBookmark unkept = {key, 0};
  LmBookmark *mark = solver->puzzle->bookmarks ? &solver->puzzle->bookmarks[depth] : &unkept;
  if (mark->position != key) *mark = unkept;
  for (; mark->move < moves.count; mark->move++) {
    if (move_finishes(solver, depth, hand, moves.items[mark->move])) return true;
    if (is_stopped(solver)) return false;
  }
  return remember(solver, key, false);
}

static void begin(Solver *solver, LmPuzzle *puzzle, const LmQueue *queue) {
  solver->puzzle = puzzle;
  solver->queue = queue;
  solver->unit = find_unit(puzzle, queue);
  solver->has_enough = solver->is_one_of_many = false;
  solver->rest_keys[queue->count + 1] = solver->rest_keys[queue->count] = 0;
  for (int i = queue->count - 1; i >= 0; i--) {
    solver->rest_keys[i] = lm_hash_step(solver->rest_keys[i + 1], queue->kinds[i]);
  }
  solver->positions[0] = (Position){.bitboard = puzzle->bitboard, .lines = puzzle->lines};
  set_key(&solver->positions[0]);
  memset(solver->positions + 1, 0, queue->count * sizeof(Position));
}

/* Whether hold lets the hand play, after the order that has the given key, an order that worked. */
static bool plays_known_order(const Solver *solver, Hand hand, uint64_t order) {
  if (is_known(solver, lm_hash_step(order, ORDER_SOLVES + NO_PIECE))) return true;
  int choices[] = {hand.first, alternative(solver, hand)};
  for (int i = 0; i < 2 && choices[i] != NO_PIECE; i++) {
    uint64_t longer = lm_hash_step(order, choices[i]);
    if (is_known(solver, longer) &&
        plays_known_order(solver, hand_without(solver, hand, choices[i]), longer)) {
      return true;
    }
  }
  return false;
}

static void remember_order(const Solver *solver, uint64_t order) {
  for (int i = 0; i < solver->path.count; i++) {
    order = lm_hash_step(order, solver->path.steps[i].kind);
    remember(solver, order, true);
  }
  remember(solver, lm_hash_step(order, ORDER_SOLVES + NO_PIECE), true);
}

bool lm_solvable(LmPuzzle *puzzle, const LmQueue *queue) {
  Solver solver;
  begin(&solver, puzzle, queue);
  solver.is_one_of_many = true;
  Hand hand = {kind_at(&solver, 0), 1};
  uint64_t no_order = key_of(&solver, 0, ORDER_BEGUN, 0);
  if (plays_known_order(&solver, hand, no_order)) return true;
  if (!finishes(&solver, 0, hand)) return false;
  remember_order(&solver, no_order);
  return true;
}

/* A hash of a piece and its cells on the first bitboard, whose rows that have not been cleared yet
 * are listed in `rows`. Removes from that list the rows that the piece clears. */
static uint64_t mark_piece(const Solver *solver, int depth, Move move, uint8_t *rows) {
  const Position *position = &solver->positions[depth];
  const LmState *state = state_of(solver, move.kind, move.state);
  uint64_t mark = lm_hash_step(VISITED, move.kind);
  for (int i = state->height - 1; i >= 0; i--) {
    int y = move.y + state->bottom + i;
    LmRow cells = (LmRow)state->rows[i] << (move.x + state->left);
    mark = lm_hash_step(lm_hash_step(mark, rows[y]), cells);
    if ((position->bitboard.rows[y] | cells) == position->bitboard.full_row) {
      memmove(rows + y, rows + y + 1, position->lines - y - 1);
    }
  }
  return mark;
}

/* Visits the solutions that go on with a move. `picture` stands for the pieces before it. */
static void visit_from(Solver *solver, int depth, Hand hand, Move move, uint64_t picture,
                       const uint8_t *rows_before) {
  uint8_t rows[LM_MAX_HEIGHT];
  memcpy(rows, rows_before, sizeof rows);
  picture += mark_piece(solver, depth, move, rows);
  Hand left = hand_without(solver, hand, move.kind);
  uint64_t key = lm_hash_step(picture, left.first);
  if (is_known(solver, key) || !move_finishes(solver, depth, hand, move)) return;
  remember(solver, key, true);
  if (solver->positions[depth + 1].lines == 0) {
    solver->has_enough = !solver->visit(solver->context, &solver->path);
    return;
  }
  Moves moves;
  list_moves(&moves, solver, depth + 1, left);
  for (int m = 0; m < moves.count && !is_stopped(solver); m++) {
    visit_from(solver, depth + 1, left, moves.items[m], picture, rows);
  }
}

bool lm_solutions(LmPuzzle *puzzle, const LmQueue *queue, int first_move, LmSolutionVisit *visit,
                  void *context) {
  if (queue->count == 0) return false;
  Solver solver;
  begin(&solver, puzzle, queue);
  solver.visit = visit;
  solver.context = context;
  Hand hand = {queue->kinds[0], 1};
  Moves moves;
  list_moves(&moves, &solver, 0, hand);
  if (first_move >= moves.count) return false;
  uint8_t rows[LM_MAX_HEIGHT];
  for (int y = 0; y < LM_MAX_HEIGHT; y++) rows[y] = y;
  /* No two calls share what they visited, so that their order does not matter. */
  uint64_t call = atomic_fetch_add(&puzzle->calls, 1);
  visit_from(&solver, 0, hand, moves.items[first_move], lm_hash_step(call, VISITED), rows);
  return true;
}
