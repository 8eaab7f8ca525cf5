#include "support/naive.h"

#include <stdlib.h>
#include <string.h>

#include "luamino/collision.h"

int cases(int count) {
  const char *rounds = getenv("LUAMINO_ROUNDS");
  return rounds ? count * (int)strtol(rounds, NULL, 10) : count;
}

int between(LmRandom *random, int low, int high) {
  return (int)lm_random_between(random, low, high);
}

static LmOffset random_offset(LmRandom *random, int low, int high) {
  int x = between(random, low, high);
  return (LmOffset){(int8_t)x, (int8_t)between(random, low, high)};
}

static void random_cells(LmRandom *random, LmOffset *cells, int count, int box) {
  LmState state;
  for (int i = 0; i < count;) {
    cells[i] = random_offset(random, 0, box - 1);
    i += lm_state_init(&state, cells, i + 1);
  }
}

static void random_shape(LmRandom *random, LmShape *shape, int count, int box) {
  LmOffset cells[LM_MAX_STATES * LM_MAX_CELLS];
  int states = between(random, 1, LM_MAX_STATES);
  for (int i = 0; i < states; i++) random_cells(random, cells + i * count, count, box);
  if (between(random, 0, 2)) {
    lm_shape_from_matrix(shape, cells, count, box);
  } else {
    lm_shape_from_table(shape, cells, count, states);
  }
}

static void random_turns(LmRandom *random, Piece *piece) {
  int states = piece->shape.count, steps[] = {1, states - 1, states / 2};
  int reach = between(random, 0, 9) ? between(random, 1, 3) : between(random, 4, LM_MAX_OFFSET);
  bool tries_in_place = between(random, 0, 3);
  for (LmTurn turn = 0; turn < LM_TURN_COUNT; turn++) {
    if (between(random, 0, 3) == 0) continue;
    for (int from = 0; from < states; from++) {
      LmKicks *kicks = &piece->kicks[from][turn];
      kicks->count = between(random, 0, 20) ? between(random, 1, 6) : 0;
      for (int i = tries_in_place; i < kicks->count; i++) {
        kicks->offsets[i] = random_offset(random, -reach, reach);
      }
      piece->rules.turns[from][turn].to = (from + steps[turn]) % states;
      piece->rules.turns[from][turn].kicks = kicks;
    }
  }
}

void random_piece(LmRandom *random, Piece *piece, const LmBoard *board, int cells, int box,
                  int entry_row) {
  *piece = (Piece){.rules.shape = &piece->shape};
  random_shape(random, &piece->shape, cells, box);
  random_turns(random, piece);
  LmSpinRule *spins = &piece->rules.spins;
  spins->has_corners = between(random, 0, 1);
  spins->full_spin_kick = between(random, 0, 3);
  for (int i = 0; i < LM_TURN_COUNT * LM_MAX_STATES; i++) {
    bool has_own = between(random, 0, 3) == 0;
    spins->full_spin_kicks[i % LM_TURN_COUNT][i / LM_TURN_COUNT] =
        has_own ? between(random, 1, 3) : 0;
  }
  spins->immobile = between(random, LM_SPIN_NONE, LM_SPIN_FULL);
  for (int i = 0; i < 4 * LM_MAX_STATES; i++) {
    spins->corners[i / 4][i % 4] = random_offset(random, -1, box);
  }
  piece->rules.entry = (LmPose){between(random, 0, piece->shape.count - 1),
                                (board->width - box) / 2, entry_row - box};
  lm_mover_init(&piece->mover, &piece->rules, board->width, board->height);
}

void random_stack(LmRandom *random, LmBoard *board, int top) {
  int density = between(random, 1, 7);
  for (int y = 0; y < top && y < board->height; y++) {
    for (int x = 0; x < board->width; x++) {
      lm_board_set(board, x, y, between(random, 0, 9) < density);
    }
  }
}

static LmSpin naive_spin(const LmPieceRules *rules, const LmBoard *board, LmPose pose,
                         bool upgraded) {
  const LmState *state = &rules->shape->states[pose.state];
  if (lm_drop_distance(board, state, pose.x, pose.y)) return LM_SPIN_NONE;
  bool at[4];
  for (int i = 0; i < 4; i++) {
    LmOffset corner = rules->spins.corners[pose.state][i];
    at[i] = lm_board_blocked(board, pose.x + corner.x, pose.y + corner.y);
  }
  if (rules->spins.has_corners && at[0] + at[1] + at[2] + at[3] >= 3) {
    return (at[0] && at[1]) || upgraded ? LM_SPIN_FULL : LM_SPIN_MINI;
  }
  for (LmDirection direction = LM_LEFT; direction <= LM_UP; direction++) {
    if (lm_distance(board, state, pose.x, pose.y, direction, 1)) return LM_SPIN_NONE;
  }
  return rules->spins.immobile;
}

bool naive_turn(const LmPieceRules *rules, const LmBoard *board, LmPlacement *piece, LmTurn turn) {
  LmPose pose = piece->pose;
  const LmKicks *kicks = rules->turns[pose.state][turn].kicks;
  int to = rules->turns[pose.state][turn].to;
  int held = kicks ? lm_try_kicks(board, &rules->shape->states[to], pose.x, pose.y, kicks) : -1;
  if (held < 0) return false;
  piece->pose = (LmPose){to, pose.x + kicks->offsets[held].x, pose.y + kicks->offsets[held].y};
  int own = rules->spins.full_spin_kicks[turn][to];
  bool upgraded =
      own ? held + 1 == own : turn != LM_TURN_FLIP && held + 1 == rules->spins.full_spin_kick;
  piece->spin = naive_spin(rules, board, piece->pose, upgraded);
  return true;
}

static bool look_alike(const LmState *a, const LmState *b) {
  for (int i = 0; i < a->count; i++) {
    if (!lm_state_has(b, a->cells[i].x - a->left + b->left,
                      a->cells[i].y - a->bottom + b->bottom)) {
      return false;
    }
  }
  return true;
}

/* Indexed by state and the bottom left of the box. */
static struct {
  bool seen, rests;
  LmSpin spin;
  int steps;
} positions[LM_MAX_STATES][LM_MAX_HEIGHT][LM_MAX_WIDTH];

static struct {
  LmPose pose;
  int steps;
} queue[LM_MAX_STATES * LM_MAX_HEIGHT * LM_MAX_WIDTH];
static int queued;

static void arrive(const LmShape *shape, const LmBoard *board, LmPlacement piece, int steps) {
  LmPose pose = piece.pose;
  const LmState *state = &shape->states[pose.state];
  if (!lm_fits(board, state, pose.x, pose.y)) return;
  int x = pose.x + state->left, y = pose.y + state->bottom, twin = 0;
  if (!positions[pose.state][y][x].seen) {
    positions[pose.state][y][x].seen = true;
    queue[queued].pose = pose;
    queue[queued++].steps = steps;
  } else if (!piece.spin) {
    return;
  }
  while (!look_alike(state, &shape->states[twin])) twin++;
  y -= lm_drop_distance(board, state, pose.x, pose.y);
  if (positions[twin][y][x].rests && positions[twin][y][x].spin >= piece.spin) return;
  positions[twin][y][x].rests = true;
  positions[twin][y][x].spin = piece.spin;
  positions[twin][y][x].steps = steps;
}

void naive_placements(const LmPieceRules *rules, const LmBoard *board, LmPose start,
                      Placements *found, int *steps) {
  const LmShape *shape = rules->shape;
  for (int s = 0; s < shape->count; s++) {
    memset(positions[s], 0, board->height * sizeof positions[0][0]);
  }
  queued = found->count = 0;
  arrive(shape, board, (LmPlacement){.pose = start}, 0);
  for (int i = 0; i < queued; i++) {
    LmPose pose = queue[i].pose;
    int next = queue[i].steps + 1;
    arrive(shape, board, (LmPlacement){.pose = {pose.state, pose.x - 1, pose.y}}, next);
    arrive(shape, board, (LmPlacement){.pose = {pose.state, pose.x + 1, pose.y}}, next);
    arrive(shape, board, (LmPlacement){.pose = {pose.state, pose.x, pose.y - 1}}, next);
    for (LmTurn turn = 0; turn < LM_TURN_COUNT; turn++) {
      LmPlacement piece = {.pose = pose};
      if (naive_turn(rules, board, &piece, turn)) arrive(shape, board, piece, next);
    }
  }
  for (int s = 0; s < shape->count; s++) {
    for (int i = 0; i < board->width * board->height; i++) {
      int x = i % board->width, y = i / board->width;
      if (!positions[s][y][x].rests) continue;
      if (steps) steps[found->count] = positions[s][y][x].steps;
      LmPose pose = {s, x - shape->states[s].left, y - shape->states[s].bottom};
      found->items[found->count++] = (LmPlacement){pose, positions[s][y][x].spin};
    }
  }
}

int naive_place(const LmPieceRules *rules, LmBoard *board, LmPose pose) {
  const LmState *state = &rules->shape->states[pose.state];
  for (int i = 0; i < state->count; i++) {
    lm_board_set(board, pose.x + state->cells[i].x, pose.y + state->cells[i].y, 1);
  }
  return lm_board_clear_rows(board);
}
