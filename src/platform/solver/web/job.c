/* A page has one thread, so a job works only within lm_job_wait. When the time is up, or there is a
 * question, the search is stopped. The next wait starts it again, and the puzzle's bookmarks and
 * memo take it straight back to where it was. */
#include "platform/solver/job.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "platform/os/system.h"
#include "platform/os/web/meter.h"
#include "platform/solver/puzzle_copy.h"

/* In nanoseconds. Even a wait of no time works for so long. */
enum { LEAST_SLICE = 6000000 };

struct LmJob {
  LmPuzzle puzzle;
  LmMover *movers;
  LmBookmark bookmarks[LM_MAX_QUEUE];

  uint8_t *queues; /* NULL when gathering the solutions of `queue` */
  LmQueue queue;
  int limit;

  int task, end_task, successes; /* a task is a queue, or a first move */
  int64_t slice;
  LmSolution *found;
  int room, found_count, settled_count, taken_count; /* settled: those of finished tasks */
  bool is_out_of_memory;
  enum { NO_QUESTION, ASKED, ANSWERED } dialogue;
  LmQuestion question;
  bool answer;
};

static bool ask(void *context, const LmBitboard *bitboard, int kind, LmPose pose) {
  LmJob *job = context;
  const LmQuestion *last = &job->question;
  if (job->dialogue == ANSWERED && last->kind == kind && last->pose.state == pose.state &&
      last->pose.x == pose.x && last->pose.y == pose.y &&
      lm_bitboard_hash(&last->bitboard) == lm_bitboard_hash(bitboard)) {
    return job->answer;
  }
  if (job->dialogue != ASKED) job->question = (LmQuestion){*bitboard, kind, pose};
  job->dialogue = ASKED;
  job->puzzle.stop = true;
  return false;
}

void lm_job_answer(LmJob *job, bool answer) {
  if (job->dialogue != ASKED) return;
  job->answer = answer;
  job->dialogue = ANSWERED;
}

static bool has_enough(const LmJob *job) {
  return job->found_count - job->settled_count >= job->limit;
}

static bool keep_solution(void *context, const LmSolution *solution) {
  LmJob *job = context;
  if (job->found_count == job->room) {
    LmSolution *more = realloc(job->found, (2 * (size_t)job->room + 1) * sizeof *more);
    job->is_out_of_memory = !more;
    if (!more) return false;
    job->found = more;
    job->room = 2 * job->room + 1;
  }
  job->found[job->found_count++] = *solution;
  return !has_enough(job);
}

static void try_queue(LmJob *job) {
  memcpy(job->queue.kinds, job->queues + (size_t)job->task * job->queue.count, job->queue.count);
  bool is_solvable = lm_solvable(&job->puzzle, &job->queue);
  job->successes += is_solvable;
  job->task += is_solvable || !job->puzzle.stop;
}

static void try_first_move(LmJob *job) {
  if (!lm_solutions(&job->puzzle, &job->queue, job->task, keep_solution, job)) {
    job->end_task = 0;
  } else if (!job->puzzle.stop || has_enough(job)) {
    job->settled_count = job->found_count;
    job->task++;
  } else if (job->found_count > job->settled_count) {
    /* These will be found again, so the next try needs more time if it is to get further. */
    job->found_count = job->settled_count;
    if (job->dialogue != ASKED) job->slice *= 2;
  }
}

LmJob *lm_job_new(const LmPuzzle *puzzle, int memo_bits, bool asks) {
  LmJob *job = calloc(1, sizeof *job);
  if (!job) return NULL;
  job->movers = lm_puzzle_copy(&job->puzzle, puzzle, memo_bits);
  job->puzzle.confirm = asks ? ask : NULL;
  job->puzzle.context = job;
  job->puzzle.bookmarks = job->bookmarks;
  if (job->movers) return job;
  lm_job_free(job);
  return NULL;
}

void lm_job_free(LmJob *job) {
  free((void *)job->puzzle.memo);
  free(job->movers);
  free(job->queues);
  free(job->found);
  free(job);
}

static bool is_done(const LmJob *job) {
  return job->task >= job->end_task;
}

/* Forgets the last work, unless it is still going on. */
static bool reset(LmJob *job) {
  if (!is_done(job)) return false;
  free(job->queues);
  job->queues = NULL;
  job->task = job->end_task = job->successes = 0;
  job->found_count = job->settled_count = job->taken_count = 0;
  job->slice = LEAST_SLICE;
  return true;
}

bool lm_job_count(LmJob *job, int threads, const uint8_t *queues, int count, int length) {
  (void)threads;
  if (!reset(job)) return false;
  job->queues = malloc((size_t)count * length + 1);
  if (!job->queues) return false;
  memcpy(job->queues, queues, (size_t)count * length);
  job->queue.count = length;
  job->end_task = count;
  return true;
}

bool lm_job_solve(LmJob *job, int threads, const LmQueue *queue, int limit) {
  (void)threads;
  if (!reset(job)) return false;
  job->queue = *queue;
  job->limit = limit;
  job->end_task = INT_MAX;
  return true;
}

LmProgress lm_job_wait(LmJob *job, int64_t nanoseconds) {
  job->puzzle.stop = job->dialogue == ASKED;
  lm_meter_set_alarm(&job->puzzle.stop,
                     lm_system_now() + (nanoseconds > job->slice ? nanoseconds : job->slice));
  while (!is_done(job) && !job->puzzle.stop && !job->is_out_of_memory) {
    (job->queues ? try_queue : try_first_move)(job);
  }
  lm_meter_set_alarm(NULL, 0);
  return (LmProgress){.is_done = is_done(job),
                      .is_out_of_memory = job->is_out_of_memory,
                      .has_question = job->dialogue == ASKED,
                      .question = job->question,
                      .settled = job->task,
                      .successes = job->successes};
}

bool lm_job_take(LmJob *job, LmSolution *solution) {
  if (job->taken_count == job->settled_count) return false;
  *solution = job->found[job->taken_count++];
  return true;
}
