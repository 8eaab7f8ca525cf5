#include "luamino/mover.h"

#include <stdlib.h>
#include <string.h>

#include "luamino/placements.h"

static int max(int a, int b) {
  return a > b ? a : b;
}

static void add_box(LmMover *mover, int index) {
  const LmState *states = mover->shape.states, *state = &states[index];
  LmBox *box = &mover->boxes[index];
  while (memcmp(states[box->twin].rows, state->rows, sizeof state->rows) != 0) box->twin++;
  mover->first_twins |= 1U << box->twin;
  if (box->twin != index) mover->boxes[box->twin].later_twins |= 1U << index;
  mover->tallest = max(mover->tallest, state->height);
  if (state->width <= mover->width) box->columns = UINT64_MAX >> (63 - mover->width + state->width);
  box->origin = lm_pack_placement((LmPlacement){.pose = {index, -state->left, -state->bottom}});
  for (int i = 0; i < LM_MAX_CELLS; i++) {
    LmOffset cell = state->cells[i % state->count];
    box->cells[i] = (LmOffset){(int8_t)(cell.x - state->left), (int8_t)(cell.y - state->bottom)};
  }
}

static void add_corners(LmMover *mover, int index) {
  const LmState *state = &mover->shape.states[index];
  LmBox *box = &mover->boxes[index];
  for (int i = 0; i < 4; i++) {
    box->corners[i].x = mover->spins.corners[index][i].x - state->left;
    box->corners[i].y = mover->spins.corners[index][i].y - state->bottom;
    mover->margin = max(mover->margin, abs(box->corners[i].y));
  }
}

static int full_spin_kick(const LmSpinRule *rule, LmTurn turn, int to) {
  int own = rule->full_spin_kicks[turn][to];
  return own || turn == LM_TURN_FLIP ? own : rule->full_spin_kick;
}

static void add_turn(LmMover *mover, int from, LmTurn turn, int to, const LmKicks *kicks) {
  const LmState *before = &mover->shape.states[from], *after = &mover->shape.states[to];
  int index = from * LM_TURN_COUNT + (int)turn;
  mover->boxes[from].targets |= 1U << to;
  mover->boxes[to].way_in[mover->boxes[to].ways_in++] = index;
  LmBoxTurn *added = &mover->turns[index];
  *added = (LmBoxTurn){
      .from = from, .to = to, .full_spin_kick = full_spin_kick(&mover->spins, turn, to)};
  int highest = 0;
  for (int i = 0; i < kicks->count; i++) {
    int x = kicks->offsets[i].x + after->left - before->left;
    int y = kicks->offsets[i].y + after->bottom - before->bottom;
    if (abs(x) >= mover->width || abs(y) >= mover->height) continue;
    added->kicks[added->count++] = (LmBoxKick){(int8_t)x, (int8_t)y, (uint8_t)(i + 1)};
    highest = max(highest, y);
    mover->margin = max(mover->margin, max(highest, highest - y));
  }
}

/* Tries each turn out of a state, in each column of an empty bitboard, with the box at row
 * levels[from]. Raises the levels of the states that they lead to, but never above that row. */
static void raise_levels(const LmMover *mover, const LmBitboard *empty, int from, int *levels) {
  const LmState *state = &mover->shape.states[from];
  for (int x = 0; x + state->width <= mover->width; x++) {
    for (LmTurn turn = 0; turn < LM_TURN_COUNT; turn++) {
      LmPose pose = {from, x - state->left, levels[from] - state->bottom};
      if (!lm_mover_turn(mover, empty, &pose, turn)) continue;
      int level = pose.y + mover->shape.states[pose.state].bottom;
      levels[pose.state] = max(levels[pose.state], level < levels[from] ? level : levels[from]);
    }
  }
}

/* A row that the box reaches in every state without ever going lower, or -1. Those moves are the
 * same on any stack below that row: a kick that fails on an empty bitboard fails on all. */
static int open_level(const LmMover *mover, const LmBitboard *empty) {
  if (!lm_mover_fits(mover, empty, mover->entry)) return -1;
  int levels[LM_MAX_STATES], count = mover->shape.count;
  for (int state = 0; state < LM_MAX_STATES; state++) levels[state] = -1;
  levels[mover->entry.state] = mover->entry.y + mover->shape.states[mover->entry.state].bottom;
  for (int round = 1; round < count; round++) {
    for (int from = 0; from < count; from++) {
      if (levels[from] >= 0) raise_levels(mover, empty, from, levels);
    }
  }
  int lowest = mover->height;
  for (int state = 0; state < count; state++) {
    if (levels[state] < lowest) lowest = levels[state];
  }
  return lowest;
}

bool lm_mover_init(LmMover *mover, const LmPieceRules *rules, int width, int height) {
  LmBitboard empty;
  int count = rules->shape->count;
  if (!lm_bitboard_init(&empty, width, height)) return false;
  if (rules->entry.state < 0 || rules->entry.state >= count) return false;
  *mover = (LmMover){.width = width,
                     .height = height,
                     .shape = *rules->shape,
                     .spins = rules->spins,
                     .entry = rules->entry,
                     .margin = 1};
  for (int from = 0; from < count; from++) {
    add_box(mover, from);
    if (mover->spins.has_corners) add_corners(mover, from);
    for (LmTurn turn = 0; turn < LM_TURN_COUNT; turn++) {
      int to = rules->turns[from][turn].to;
      if (!rules->turns[from][turn].kicks) continue;
      if (to < 0 || to >= count) return false;
      add_turn(mover, from, turn, to, rules->turns[from][turn].kicks);
    }
  }
  mover->open_top = open_level(mover, &empty) - mover->margin;
  return true;
}

int lm_mover_turn(const LmMover *mover, const LmBitboard *bitboard, LmPose *pose, LmTurn turn) {
  const LmBoxTurn *tries = &mover->turns[pose->state * LM_TURN_COUNT + turn];
  const LmState *before = &mover->shape.states[pose->state];
  const LmState *after = &mover->shape.states[tries->to];
  int x = pose->x + before->left - after->left, y = pose->y + before->bottom - after->bottom;
  for (const LmBoxKick *kick = tries->kicks; kick < tries->kicks + tries->count; kick++) {
    if (!lm_bitboard_fits(bitboard, after, x + kick->x, y + kick->y)) continue;
    *pose = (LmPose){tries->to, x + kick->x, y + kick->y};
    return kick->number;
  }
  return 0;
}

static bool is_immobile(const LmBitboard *bitboard, const LmState *state, int x, int y) {
  return !lm_bitboard_fits(bitboard, state, x, y + 1) &&
         !lm_bitboard_fits(bitboard, state, x, y - 1) &&
         !lm_bitboard_fits(bitboard, state, x + 1, y) &&
         !lm_bitboard_fits(bitboard, state, x - 1, y);
}

LmSpin lm_mover_spin(const LmMover *mover, const LmBitboard *bitboard, LmPose pose, LmTurn turn,
                     int kick) {
  const LmSpinRule *rule = &mover->spins;
  if (rule->has_corners) {
    int front = 0, back = 0;
    for (int i = 0; i < 4; i++) {
      LmOffset corner = rule->corners[pose.state][i];
      *(i < 2 ? &front : &back) +=
          lm_bitboard_blocked(bitboard, pose.x + corner.x, pose.y + corner.y);
    }
    bool upgraded = kick > 0 && kick == full_spin_kick(rule, turn, pose.state);
    if (front + back >= 3) return front == 2 || upgraded ? LM_SPIN_FULL : LM_SPIN_MINI;
  }
  if (rule->immobile && is_immobile(bitboard, &mover->shape.states[pose.state], pose.x, pose.y)) {
    return rule->immobile;
  }
  return LM_SPIN_NONE;
}
