#include "luamino/route.h"

#include <string.h>

/* A position, by the bottom left of its box, and the move that first led to it. */
typedef struct {
  uint8_t state, x, y, move;
  uint16_t parent;
} Node;

/* A breadth-first search, which stops at the first arrival that `wanted` accepts. */
typedef struct Walk {
  const LmMover *mover;
  const LmBitboard *bitboard;
  const LmControls *controls;
  bool (*wanted)(struct Walk *walk, LmPlacement arrival);
  void *goal;
  int count;
  Node last; /* the arrival that was accepted */
  LmRow seen[LM_MAX_STATES][LM_MAX_HEIGHT];
  Node nodes[LM_MAX_ROUTE];
} Walk;

static Node node_at(const LmMover *mover, LmPose pose) {
  const LmState *state = &mover->shape.states[pose.state];
  return (Node){.state = pose.state, .x = pose.x + state->left, .y = pose.y + state->bottom};
}

static LmPose pose_at(const LmMover *mover, int state, int x, int y) {
  const LmState *cells = &mover->shape.states[state];
  return (LmPose){state, x - cells->left, y - cells->bottom};
}

/* Moves a piece up to `limit` steps. Returns how many it took. */
static int slide(const Walk *walk, LmPose *pose, int dx, int dy, int limit) {
  const LmState *state = &walk->mover->shape.states[pose->state];
  int steps = 0;
  for (; steps < limit && lm_bitboard_fits(walk->bitboard, state, pose->x + dx, pose->y + dy);
       steps++) {
    pose->x += dx;
    pose->y += dy;
  }
  return steps;
}

static int drop(const Walk *walk, LmPose *pose) {
  int above_stack = pose->y + walk->mover->shape.states[pose->state].bottom - walk->bitboard->top;
  if (above_stack < 0) above_stack = 0;
  pose->y -= above_stack;
  return above_stack + slide(walk, pose, 0, -1, LM_MAX_HEIGHT);
}

static bool turn_piece(const Walk *walk, LmPlacement *piece, LmTurn turn) {
  const LmControls *controls = walk->controls;
  const LmMover *mover = walk->mover;
  int kick = controls->turner ? controls->turner(controls->context, &piece->pose, turn)
                              : lm_mover_turn(mover, walk->bitboard, &piece->pose, turn);
  if (!kick || piece->pose.state < 0 || piece->pose.state >= mover->shape.count) return false;
  if (!lm_mover_fits(mover, walk->bitboard, piece->pose)) return false;
  LmPose below = piece->pose;
  if (!slide(walk, &below, 0, -1, 1)) {
    piece->spin = lm_mover_spin(mover, walk->bitboard, piece->pose, turn, kick);
  }
  return true;
}

static bool move_piece(const Walk *walk, LmPlacement *piece, LmMove move) {
  int stride = walk->controls->stride > 1 ? walk->controls->stride : 1;
  switch (move) {
  case LM_MOVE_FAR_LEFT: return slide(walk, &piece->pose, -stride, 0, LM_MAX_WIDTH) > 1;
  case LM_MOVE_FAR_RIGHT: return slide(walk, &piece->pose, stride, 0, LM_MAX_WIDTH) > 1;
  case LM_MOVE_LEFT: return slide(walk, &piece->pose, -stride, 0, 1);
  case LM_MOVE_RIGHT: return slide(walk, &piece->pose, stride, 0, 1);
  case LM_MOVE_SONIC: return drop(walk, &piece->pose);
  case LM_MOVE_SOFT: return slide(walk, &piece->pose, 0, -1, 1);
  default: return turn_piece(walk, piece, (LmTurn)move);
  }
}

/* Notes that a move led to a position. Returns whether that ends the search. */
static bool arrive(Walk *walk, LmPlacement piece, int parent, LmMove move) {
  if (walk->controls->instant) drop(walk, &piece.pose);
  Node node = walk->last = node_at(walk->mover, piece.pose);
  walk->last.parent = parent;
  walk->last.move = move;
  LmRow *seen = &walk->seen[node.state][node.y];
  bool is_new = !(*seen >> node.x & 1);
  *seen |= (LmRow)1 << node.x;
  if (is_new) walk->nodes[walk->count++] = walk->last;
  return (is_new || piece.spin) && walk->wanted(walk, piece);
}

static bool explore(Walk *walk, const LmSearch *search, const LmControls *controls) {
  walk->mover = search->mover;
  walk->bitboard = search->bitboard;
  walk->controls = controls;
  walk->count = 0;
  memset(walk->seen, 0, walk->mover->shape.count * sizeof walk->seen[0]);
  LmPose start = search->start ? *search->start : search->mover->entry;
  if (!lm_mover_fits(walk->mover, walk->bitboard, start)) return false;
  if (arrive(walk, (LmPlacement){.pose = start}, 0, LM_MOVE_COUNT)) return true;
  for (int i = 0; i < walk->count; i++) {
    Node node = walk->nodes[i];
    for (LmMove move = 0; move < LM_MOVE_COUNT; move++) {
      if (!(controls->moves >> move & 1)) continue;
      LmPlacement piece = {.pose = pose_at(walk->mover, node.state, node.x, node.y)};
      if (move_piece(walk, &piece, move) && arrive(walk, piece, i, move)) return true;
    }
  }
  return false;
}

/* For each spin, the boxes where a piece comes to rest with at least that spin. */
typedef LmRow Rests[LM_SPIN_FULL + 1][LM_MAX_STATES][LM_MAX_HEIGHT];

static bool note_rest(Walk *walk, LmPlacement arrival) {
  Rests *rests = walk->goal;
  drop(walk, &arrival.pose);
  Node node = node_at(walk->mover, arrival.pose);
  for (LmSpin spin = LM_SPIN_NONE; spin <= arrival.spin; spin++) {
    (*rests)[spin][walk->mover->boxes[node.state].twin][node.y] |= (LmRow)1 << node.x;
  }
  return false;
}

int lm_walk_placements(const LmSearch *search, const LmControls *controls, LmVisit *visit,
                       void *context) {
  Rests rests = {0};
  Walk walk;
  walk.wanted = note_rest;
  walk.goal = &rests;
  explore(&walk, search, controls);
  const LmMover *mover = search->mover;
  int count = 0;
  int ceiling =
      search->ceiling && search->ceiling < mover->height ? search->ceiling : mover->height;
  for (int state = 0; state < mover->shape.count; state++) {
    for (int y = 0; y + mover->shape.states[state].height <= ceiling; y++) {
      for (LmRow row = rests[LM_SPIN_NONE][state][y]; row; row &= row - 1, count++) {
        int x = __builtin_ctzll(row);
        LmSpin spin =
            (rests[LM_SPIN_MINI][state][y] >> x & 1) + (rests[LM_SPIN_FULL][state][y] >> x & 1);
        if (visit && !visit(context, (LmPlacement){pose_at(mover, state, x, y), spin}))
          visit = NULL;
      }
    }
  }
  return count;
}

typedef struct {
  Node box;
  LmSpin spin;
  LmPlacement *end;
} Target;

static bool hits_target(Walk *walk, LmPlacement arrival) {
  const Target *target = walk->goal;
  const LmBox *boxes = walk->mover->boxes;
  if (walk->last.x != target->box.x || arrival.spin < target->spin) return false;
  if (boxes[walk->last.state].twin != boxes[target->box.state].twin) return false;
  if (walk->last.y - drop(walk, &arrival.pose) != target->box.y) return false;
  *target->end = arrival;
  return true;
}

bool lm_route(const LmSearch *search, const LmControls *controls, LmPlacement target,
              LmRoute *route) {
  if (!lm_mover_fits(search->mover, search->bitboard, target.pose)) return false;
  Target goal = {node_at(search->mover, target.pose), target.spin, &route->end};
  Walk walk;
  walk.wanted = hits_target;
  walk.goal = &goal;
  if (!explore(&walk, search, controls)) return false;
  int count = 0;
  for (Node node = walk.last; node.move != LM_MOVE_COUNT; node = walk.nodes[node.parent]) count++;
  route->count = count;
  for (Node node = walk.last; count; node = walk.nodes[node.parent]) {
    route->moves[--count] = node.move;
  }
  return true;
}
