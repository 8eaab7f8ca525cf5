/* Threads that work on one puzzle, while the thread that made them looks in now and then. */
#ifndef LM_PLATFORM_SOLVER_JOB_H
#define LM_PLATFORM_SOLVER_JOB_H

#include "luamino/solver.h"

enum { LM_MAX_THREADS = 256 };

typedef struct LmJob LmJob;

/* What a puzzle's `confirm` would be asked. */
typedef struct {
  LmBitboard bitboard;
  int kind;
  LmPose pose;
} LmQuestion;

typedef struct {
  bool is_done, is_out_of_memory;
  bool has_question; /* a thread waits for lm_job_answer */
  LmQuestion question;
  int settled;   /* every queue, or first move, before this one has been searched */
  int successes; /* among the queues searched so far */
} LmProgress;

/* Copies the puzzle's bitboard, rules and movers, and adds a memo of 2^memo_bits entries. With
 * `asks`, moves are confirmed by questions. Returns NULL if memory is short. */
LmJob *lm_job_new(const LmPuzzle *puzzle, int memo_bits, bool asks);

/* Stops the threads and waits for them. */
void lm_job_free(LmJob *job);

/* Each starts the threads, and returns false if they cannot be started or are still at work. The
 * first counts the successes of `count` queues of `length` pieces. The second gathers up to `limit`
 * solutions for each first move. */
bool lm_job_count(LmJob *job, int threads, const uint8_t *queues, int count, int length);
bool lm_job_solve(LmJob *job, int threads, const LmQueue *queue, int limit);

/* Waits until the work is done, there is a question, or the time has passed. */
LmProgress lm_job_wait(LmJob *job, int64_t nanoseconds);

void lm_job_answer(LmJob *job, bool answer);

/* Takes the next solution, in an order that does not depend on the threads. Returns false if there
 * is none yet. */
bool lm_job_take(LmJob *job, LmSolution *solution);

#endif
