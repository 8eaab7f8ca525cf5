/* A search of one position at a time. It is slower than placements.h, but it finds the inputs, and
 * it can follow instant gravity and turns that no table describes. It takes 0.5 MB of stack. */
#ifndef LUAMINO_ROUTE_H
#define LUAMINO_ROUTE_H

#include "luamino/placements.h"

enum { LM_MAX_ROUTE = LM_MAX_STATES * LM_MAX_WIDTH * LM_MAX_HEIGHT };

/* The first three are the turns, as in LmTurn. Of equally short routes, the one wins whose moves
 * come first here. */
typedef enum {
  LM_MOVE_CW,
  LM_MOVE_CCW,
  LM_MOVE_FLIP,
  LM_MOVE_FAR_LEFT, /* as far as the piece goes; only where that is more than one step */
  LM_MOVE_FAR_RIGHT,
  LM_MOVE_LEFT,
  LM_MOVE_RIGHT,
  LM_MOVE_SONIC, /* down as far as the piece goes */
  LM_MOVE_SOFT,  /* down one row */
  LM_MOVE_COUNT,
} LmMove;

/* Stands in for lm_mover_turn. A turn that ends where the piece does not fit counts as failed. */
typedef int LmTurner(void *context, LmPose *pose, LmTurn turn);

typedef struct {
  unsigned moves;   /* bit m allows move m */
  int stride;       /* the columns of one shift, if more than 1 */
  bool instant;     /* the piece falls all the way at the start and after each move */
  LmTurner *turner; /* NULL for the mover's tables */
  void *context;
} LmControls;

typedef struct {
  LmPlacement end; /* in the state that the piece really has, with the spin that this way earns */
  int count;
  uint8_t moves[LM_MAX_ROUTE];
} LmRoute;

/* As lm_placements, for the placements that the controls and a final hard drop reach. */
int lm_walk_placements(const LmSearch *search, const LmControls *controls, LmVisit *visit,
                       void *context);

/* Finds the fewest moves after which a hard drop fills the cells of `target` and earns at least its
 * spin. Returns false if there are none. */
bool lm_route(const LmSearch *search, const LmControls *controls, LmPlacement target,
              LmRoute *route);

#endif
