/* Branch and bound. Each step drops the members and sets that others make needless, and then tries
 * in turn the sets of the member that has the fewest. */
#include "luamino/set_cover.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  int index, sets; /* how many allowed sets have it */
} Member;

typedef struct {
  int count, words;
  uint64_t *owners;  /* for each member, `words` with a bit for each set that has it */
  uint64_t *scratch; /* `words` */
  int64_t effort;
  int *path, *best, best_count;
  bool is_cut_short, has_no_memory;
} Cover;

/* The members that are still to be covered, and the sets that may be used for that. */
typedef struct {
  Member *members;
  int count;
  uint64_t *allowed;
} Problem;

static bool has(const uint64_t *bits, int i) {
  return bits[i / 64] >> i % 64 & 1;
}

static void drop(uint64_t *bits, int i) {
  bits[i / 64] &= ~((uint64_t)1 << i % 64);
}

static const uint64_t *owners_of(const Cover *cover, Member member) {
  return cover->owners + (size_t)member.index * cover->words;
}

static int by_sets(const void *a, const void *b) {
  const Member *first = a, *second = b;
  return first->sets != second->sets ? first->sets - second->sets : first->index - second->index;
}

static void sort_members(Cover *cover, Problem *problem) {
  for (int i = 0; i < problem->count; i++) {
    Member *member = &problem->members[i];
    const uint64_t *owners = owners_of(cover, *member);
    member->sets = 0;
    for (int w = 0; w < cover->words; w++) {
      member->sets += __builtin_popcountll(owners[w] & problem->allowed[w]);
    }
  }
  qsort(problem->members, problem->count, sizeof(Member), by_sets);
  cover->effort -= (int64_t)problem->count * (2 * cover->words + 60);
}

/* Whether every allowed set that has one member has the other. */
static bool implies(Cover *cover, const Problem *problem, Member one, Member other) {
  const uint64_t *ones = owners_of(cover, one), *others = owners_of(cover, other);
  int w = 0;
  while (w < cover->words && !(ones[w] & problem->allowed[w] & ~others[w])) w++;
  cover->effort -= w + 3;
  return w == cover->words;
}

static void drop_implied_members(Cover *cover, Problem *problem) {
  int kept = 0;
  for (int i = 0; i < problem->count; i++) {
    bool is_implied = false;
    for (int k = 0; k < kept && !is_implied && cover->effort > 0; k++) {
      is_implied = implies(cover, problem, problem->members[k], problem->members[i]);
    }
    if (!is_implied) problem->members[kept++] = problem->members[i];
  }
  problem->count = kept;
}

/* Whether another allowed set has all that a set has of the members. */
static bool is_outdone(Cover *cover, const Problem *problem, int set) {
  memcpy(cover->scratch, problem->allowed, cover->words * sizeof(uint64_t));
  drop(cover->scratch, set);
  for (int i = 0; i < problem->count; i++) {
    const uint64_t *owners = owners_of(cover, problem->members[i]);
    cover->effort -= 2;
    if (!has(owners, set)) continue;
    uint64_t left = 0;
    for (int w = 0; w < cover->words; w++) left |= cover->scratch[w] &= owners[w];
    cover->effort -= cover->words;
    if (!left) return false;
  }
  return true;
}

static void simplify(Cover *cover, Problem *problem) {
  for (bool has_changed = true; has_changed;) {
    sort_members(cover, problem);
    if (problem->members[0].sets == 0) return;
    drop_implied_members(cover, problem);
    has_changed = false;
    for (int set = cover->count - 1; set >= 0 && cover->effort > 0; set--) {
      if (has(problem->allowed, set) && is_outdone(cover, problem, set)) {
        drop(problem->allowed, set);
        has_changed = true;
      }
    }
  }
}

/* Members that share no set take one each. */
static int least_needed(Cover *cover, const Problem *problem) {
  int needed = 0;
  memset(cover->scratch, 0, cover->words * sizeof(uint64_t));
  for (int i = 0; i < problem->count; i++) {
    const uint64_t *owners = owners_of(cover, problem->members[i]);
    uint64_t shared = 0;
    for (int w = 0; w < cover->words; w++) shared |= owners[w] & cover->scratch[w];
    if (shared) continue;
    needed++;
    for (int w = 0; w < cover->words; w++) cover->scratch[w] |= owners[w] & problem->allowed[w];
  }
  return needed;
}

/* The allowed set of the first member that does most for the members with few sets, or -1. */
static int likeliest_set(Cover *cover, const Problem *problem) {
  int best = -1, best_gain = -1;
  for (int set = 0; set < cover->count; set++) {
    if (!has(problem->allowed, set) || !has(owners_of(cover, problem->members[0]), set)) continue;
    int64_t gain = 0;
    for (int i = 0; i < problem->count; i++) {
      Member member = problem->members[i];
      if (has(owners_of(cover, member), set)) gain += 1 + 1024 / member.sets;
    }
    cover->effort -= problem->count;
    if (gain > best_gain) {
      best = set;
      best_gain = gain < INT_MAX ? (int)gain : INT_MAX;
    }
  }
  return best;
}

static void search(Cover *cover, Problem *problem, int depth);

static void take_set(Cover *cover, const Problem *problem, int depth, int set) {
  size_t bytes = cover->words * sizeof(uint64_t);
  Problem rest = {malloc(problem->count * sizeof(Member)), 0, malloc(bytes)};
  if (rest.members && rest.allowed) {
    memcpy(rest.allowed, problem->allowed, bytes);
    for (int i = 0; i < problem->count; i++) {
      Member member = problem->members[i];
      if (!has(owners_of(cover, member), set)) rest.members[rest.count++] = member;
    }
    cover->path[depth] = set;
    search(cover, &rest, depth + 1);
  } else {
    cover->has_no_memory = true;
  }
  free(rest.members);
  free(rest.allowed);
}

static void search(Cover *cover, Problem *problem, int depth) {
  if (problem->count == 0) {
    cover->best_count = depth;
    memcpy(cover->best, cover->path, depth * sizeof(int));
    return;
  }
  simplify(cover, problem);
  if (problem->members[0].sets == 0) return;
  int least = depth + least_needed(cover, problem);
  while (least < cover->best_count && !cover->has_no_memory) {
    int set = likeliest_set(cover, problem);
    if (set < 0) return;
    if (cover->effort <= 0 && cover->best_count != INT_MAX) {
      cover->is_cut_short = true;
      return;
    }
    drop(problem->allowed, set);
    take_set(cover, problem, depth, set);
  }
}

/* Whether a chosen set is the only one to have some member. */
static bool is_needed(const Cover *cover, int members, const bool *chosen, int set) {
  for (int index = 0; index < members; index++) {
    const uint64_t *owners = owners_of(cover, (Member){.index = index});
    bool is_alone = has(owners, set);
    for (int i = 0; i < cover->best_count && is_alone; i++) {
      int other = cover->best[i];
      is_alone = other == set || !chosen[other] || !has(owners, other);
    }
    if (is_alone) return true;
  }
  return false;
}

static void describe(Cover *cover, Problem *problem, const uint8_t *const *sets, int members) {
  for (int index = 0; index < members; index++) {
    uint64_t *owners = cover->owners + (size_t)index * cover->words, any = 0;
    for (int set = 0; set < cover->count; set++) {
      any |= owners[set / 64] |= (uint64_t)(sets[set][index / 8] >> index % 8 & 1) << set % 64;
    }
    if (any) problem->members[problem->count++] = (Member){.index = index};
  }
  memset(problem->allowed, 0xFF, cover->words * sizeof(uint64_t));
}

LmCoverResult lm_set_cover(const uint8_t *const *sets, int count, int members, int64_t effort,
                           bool *chosen) {
  Cover cover = {.count = count, .words = count / 64 + 1, .effort = effort, .best_count = INT_MAX};
  uint64_t *words = calloc((size_t)members + 2, cover.words * sizeof *words);
  int *paths = calloc((size_t)count + 1, 2 * sizeof *paths);
  Problem problem = {.members = calloc((size_t)members + 1, sizeof(Member)), .allowed = words};
  cover.has_no_memory = !words || !paths || !problem.members;
  if (!cover.has_no_memory) {
    cover.scratch = words + cover.words;
    cover.owners = cover.scratch + cover.words;
    cover.path = paths;
    cover.best = paths + count;
    describe(&cover, &problem, sets, members);
    for (int set = count; set < 64 * cover.words; set++) drop(problem.allowed, set);
    search(&cover, &problem, 0);
  }
  if (!cover.has_no_memory) {
    memset(chosen, 0, count * sizeof *chosen);
    for (int i = 0; i < cover.best_count; i++) chosen[cover.best[i]] = true;
    for (int i = 0; i < cover.best_count; i++) {
      chosen[cover.best[i]] = is_needed(&cover, members, chosen, cover.best[i]);
    }
  }
  free(words);
  free(paths);
  free(problem.members);
  if (cover.has_no_memory) return LM_COVER_NO_MEMORY;
  return cover.is_cut_short ? LM_COVER_UNPROVEN : LM_COVER_SMALLEST;
}
