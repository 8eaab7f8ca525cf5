#include "platform/solver/job.h"

#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "platform/solver/puzzle_copy.h"

enum { STACK_BYTES = 8 << 20, IDLE = INT_MAX, QUEUES_A_TASK = 8 };

typedef struct Found {
  struct Found *next;
  int task;
  LmSolution solution;
} Found;

typedef struct {
  LmJob *job;
  pthread_t thread;
  int task;  /* the first move or first queue that it works on, or IDLE */
  int found; /* solutions of that task */
} Worker;

struct LmJob {
  LmPuzzle puzzle;
  LmMover *movers;

  /* The work, which stays as it is while there are workers. */
  uint8_t *queues; /* NULL when gathering the solutions of `queue` */
  LmQueue queue;
  int limit;

  pthread_mutex_t lock; /* of all that follows */
  pthread_cond_t changed;
  Worker workers[LM_MAX_THREADS];
  int started, running;
  int next_task, end_task, successes;
  Found *found; /* by task, then in the order found */
  bool is_out_of_memory;
  enum { NO_QUESTION, ASKED, ANSWERED } dialogue;
  LmQuestion question;
  bool answer;
};

static bool ask(void *context, const LmBitboard *bitboard, int kind, LmPose pose) {
  LmJob *job = context;
  pthread_mutex_lock(&job->lock);
  while (job->dialogue != NO_QUESTION && !job->puzzle.stop) {
    pthread_cond_wait(&job->changed, &job->lock);
  }
  job->question = (LmQuestion){*bitboard, kind, pose};
  job->dialogue = ASKED;
  pthread_cond_broadcast(&job->changed);
  while (job->dialogue != ANSWERED && !job->puzzle.stop) {
    pthread_cond_wait(&job->changed, &job->lock);
  }
  bool answer = job->answer;
  job->dialogue = NO_QUESTION;
  pthread_cond_broadcast(&job->changed);
  pthread_mutex_unlock(&job->lock);
  return answer;
}

void lm_job_answer(LmJob *job, bool answer) {
  pthread_mutex_lock(&job->lock);
  if (job->dialogue == ASKED) {
    job->answer = answer;
    job->dialogue = ANSWERED;
    pthread_cond_broadcast(&job->changed);
  }
  pthread_mutex_unlock(&job->lock);
}

static bool keep_solution(void *context, const LmSolution *solution) {
  Worker *worker = context;
  LmJob *job = worker->job;
  Found *found = malloc(sizeof *found), **place = &job->found;
  pthread_mutex_lock(&job->lock);
  if (found) {
    while (*place && (*place)->task <= worker->task) place = &(*place)->next;
    *found = (Found){*place, worker->task, *solution};
    *place = found;
  } else {
    job->is_out_of_memory = true;
  }
  pthread_mutex_unlock(&job->lock);
  return found && ++worker->found < job->limit;
}

static int count_successes(LmJob *job, int first, int end) {
  LmQueue queue = job->queue;
  int successes = 0;
  for (int i = first; i < end; i++) {
    memcpy(queue.kinds, job->queues + (size_t)i * queue.count, queue.count);
    successes += lm_solvable(&job->puzzle, &queue);
  }
  return successes;
}

static void *work(void *context) {
  Worker *worker = context;
  LmJob *job = worker->job;
  pthread_mutex_lock(&job->lock);
  while (job->next_task < job->end_task && !job->puzzle.stop) {
    int task = worker->task = job->next_task, end = task + (job->queues ? QUEUES_A_TASK : 1);
    job->next_task = end = end < job->end_task ? end : job->end_task;
    worker->found = 0;
    pthread_mutex_unlock(&job->lock);
    int successes = job->queues ? count_successes(job, task, end) : 0;
    bool exists =
        job->queues || lm_solutions(&job->puzzle, &job->queue, task, keep_solution, worker);
    pthread_mutex_lock(&job->lock);
    job->successes += successes;
    if (!exists) job->end_task = 0;
  }
  worker->task = IDLE;
  job->running--;
  pthread_cond_broadcast(&job->changed);
  pthread_mutex_unlock(&job->lock);
  return NULL;
}

LmJob *lm_job_new(const LmPuzzle *puzzle, int memo_bits, bool asks) {
  LmJob *job = calloc(1, sizeof *job);
  if (!job) return NULL;
  pthread_mutex_init(&job->lock, NULL);
  pthread_cond_init(&job->changed, NULL);
  job->movers = lm_puzzle_copy(&job->puzzle, puzzle, memo_bits);
  job->puzzle.confirm = asks ? ask : NULL;
  job->puzzle.context = job;
  if (job->movers) return job;
  lm_job_free(job);
  return NULL;
}

/* Waits for the workers, and forgets their work. */
static void reset(LmJob *job) {
  while (job->started) pthread_join(job->workers[--job->started].thread, NULL);
  for (Found *next; job->found; job->found = next) {
    next = job->found->next;
    free(job->found);
  }
  free(job->queues);
  job->queues = NULL;
  job->next_task = job->successes = 0;
}

void lm_job_free(LmJob *job) {
  pthread_mutex_lock(&job->lock);
  job->puzzle.stop = true;
  pthread_cond_broadcast(&job->changed);
  pthread_mutex_unlock(&job->lock);
  reset(job);
  pthread_cond_destroy(&job->changed);
  pthread_mutex_destroy(&job->lock);
  free((void *)job->puzzle.memo);
  free(job->movers);
  free(job);
}

static bool start(LmJob *job, int threads, int tasks) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_BYTES);
  pthread_mutex_lock(&job->lock);
  job->end_task = tasks;
  for (; job->started < threads; job->started++) {
    Worker *worker = &job->workers[job->started];
    *worker = (Worker){.job = job, .task = IDLE};
    if (pthread_create(&worker->thread, &attributes, work, worker) != 0) break;
  }
  job->running = job->started;
  pthread_mutex_unlock(&job->lock);
  pthread_attr_destroy(&attributes);
  return job->started > 0;
}

bool lm_job_count(LmJob *job, int threads, const uint8_t *queues, int count, int length) {
  if (!lm_job_wait(job, 0).is_done) return false;
  reset(job);
  job->queues = malloc((size_t)count * length + 1);
  if (!job->queues) return false;
  memcpy(job->queues, queues, (size_t)count * length);
  job->queue.count = length;
  return start(job, threads, count);
}

bool lm_job_solve(LmJob *job, int threads, const LmQueue *queue, int limit) {
  if (!lm_job_wait(job, 0).is_done) return false;
  reset(job);
  job->queue = *queue;
  job->limit = limit;
  return start(job, threads, IDLE);
}

static int first_unsettled(const LmJob *job) {
  int first = job->next_task;
  for (int i = 0; i < job->started; i++) {
    if (job->workers[i].task < first) first = job->workers[i].task;
  }
  return first;
}

LmProgress lm_job_wait(LmJob *job, int64_t nanoseconds) {
  struct timespec until;
  clock_gettime(CLOCK_REALTIME, &until);
  int64_t end = until.tv_nsec + nanoseconds;
  until = (struct timespec){until.tv_sec + end / 1000000000, end % 1000000000};
  pthread_mutex_lock(&job->lock);
  for (bool is_late = nanoseconds == 0; job->running && job->dialogue != ASKED && !is_late;) {
    is_late = pthread_cond_timedwait(&job->changed, &job->lock, &until) != 0;
  }
  LmProgress progress = {.is_done = !job->running,
                         .is_out_of_memory = job->is_out_of_memory,
                         .has_question = job->dialogue == ASKED,
                         .question = job->question,
                         .settled = first_unsettled(job),
                         .successes = job->successes};
  pthread_mutex_unlock(&job->lock);
  return progress;
}

bool lm_job_take(LmJob *job, LmSolution *solution) {
  pthread_mutex_lock(&job->lock);
  Found *found = job->found;
  bool is_next = found && found->task <= first_unsettled(job);
  if (is_next) {
    *solution = found->solution;
    job->found = found->next;
    free(found);
  }
  pthread_mutex_unlock(&job->lock);
  return is_next;
}
