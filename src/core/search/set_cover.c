/* Branch and bound. Each step drops the members and sets that others make needless, and then tries
 * in turn the sets of the member that has the fewest.
 *
 * The bound is Lagrangian. Give each member any weight, and call the weight of a set's members its
 * load. A cover then needs at least the sum of the weights, less whatever the loads are above 1.
 *
 * If that takes too long, a local search spends the rest of the effort on finding a smaller cover.
 */
#include "luamino/set_cover.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "luamino/bitboard.h"

enum { FIRST_ROUNDS = 400, ROUNDS = 40 }; /* of improving the weights */

static const double ROUNDING = 1e-6;

typedef struct {
  int index, sets; /* how many allowed sets have it */
  double weight;
  int shortfall; /* 1, less the sets with a load above 1 that have it */
} Member;

typedef struct {
  int count, words;
  uint64_t *owners;  /* for each member, `words` with a bit for each set that has it */
  uint64_t *scratch; /* `words` */
  double *loads;     /* for each set */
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

/* Sets the loads, marks in `scratch` the sets whose load is above 1, and returns the bound. */
static double weigh(Cover *cover, const Problem *problem) {
  double bound = 0;
  memset(cover->loads, 0, cover->count * sizeof(double));
  for (int i = 0; i < problem->count; i++) {
    Member member = problem->members[i];
    if (member.weight == 0) continue;
    bound += member.weight;
    for (int w = 0; w < cover->words; w++) {
      uint64_t bits = owners_of(cover, member)[w] & problem->allowed[w];
      for (; bits; bits &= bits - 1) cover->loads[64 * w + __builtin_ctzll(bits)] += member.weight;
    }
    cover->effort -= 2 * (int64_t)member.sets + cover->words;
  }
  memset(cover->scratch, 0, cover->words * sizeof(uint64_t));
  for (int set = 0; set < cover->count; set++) {
    if (cover->loads[set] <= 1) continue;
    bound -= cover->loads[set] - 1;
    cover->scratch[set / 64] |= (uint64_t)1 << set % 64;
  }
  cover->effort -= cover->count;
  return bound;
}

/* Moves weight to the members that the sets in `scratch` lack, from those that several have. */
static void shift_weights(Cover *cover, Problem *problem, double gain) {
  double squares = 0;
  for (int i = 0; i < problem->count; i++) {
    Member *member = &problem->members[i];
    member->shortfall = 1;
    for (int w = 0; w < cover->words; w++) {
      uint64_t bits = owners_of(cover, *member)[w] & cover->scratch[w];
      for (; bits; bits &= bits - 1) member->shortfall--;
    }
    if (member->weight == 0 && member->shortfall < 0) member->shortfall = 0;
    squares += (double)member->shortfall * member->shortfall;
  }
  for (int i = 0; i < problem->count && squares > 0; i++) {
    double weight = problem->members[i].weight + gain * problem->members[i].shortfall / squares;
    problem->members[i].weight = weight > 0 ? weight : 0;
  }
  cover->effort -= (int64_t)problem->count * (3 * cover->words + 10);
}

/* Whether it may be possible to do with `most` sets. Drops those that could be no part of that. */
static bool may_suffice(Cover *cover, Problem *problem, int most, int rounds) {
  double bound = weigh(cover, problem);
  for (int left = rounds; left > 0 && bound <= most + ROUNDING && cover->effort > 0; left--) {
    double gap = most + 1 - bound;
    shift_weights(cover, problem, (gap < 2 ? gap : 2) * 2 * left / rounds);
    bound = weigh(cover, problem);
  }
  for (int set = 0; set < cover->count; set++) {
    if (bound + 1 - cover->loads[set] > most + ROUNDING) drop(problem->allowed, set);
  }
  return most > 0 && bound <= most + ROUNDING;
}

/* Of a member's allowed sets, the one with the greatest load, or -1. The first of equals.
 */
static int likeliest_set(const Cover *cover, const Problem *problem, int member) {
  const uint64_t *owners = owners_of(cover, problem->members[member]);
  int best = -1;
  for (int set = 0; set < cover->count; set++) {
    if (!has(problem->allowed, set) || !has(owners, set)) continue;
    if (best < 0 || cover->loads[set] > cover->loads[best]) best = set;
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
  for (int rounds = depth ? ROUNDS : FIRST_ROUNDS; !cover->has_no_memory; rounds = ROUNDS) {
    simplify(cover, problem);
    if (problem->members[0].sets == 0) return;
    if (!may_suffice(cover, problem, cover->best_count - depth - 1, rounds)) return;
    int set = likeliest_set(cover, problem, 0);
    if (set < 0) return;
    if (cover->effort <= 0 && cover->best_count != INT_MAX) {
      cover->is_cut_short = true;
      return;
    }
    drop(problem->allowed, set);
    take_set(cover, problem, depth, set);
  }
}

/* Sets the load of each set in `scratch` to the weight that only it covers, and of each other set
 * to the weight that it would add. Members that are not covered grow heavier. Returns one of those
 * members, which `dice` chooses, or -1. */
static int weigh_swaps(Cover *cover, Problem *problem, uint64_t dice) {
  int uncovered = 0, chosen = -1;
  memset(cover->loads, 0, cover->count * sizeof(double));
  for (int i = 0; i < problem->count; i++) {
    Member *member = &problem->members[i];
    const uint64_t *owners = owners_of(cover, *member);
    int sets = 0, only = 0;
    for (int w = 0; w < cover->words; w++) {
      uint64_t bits = owners[w] & cover->scratch[w];
      sets += (bits != 0) + ((bits & (bits - 1)) != 0);
      only = bits ? 64 * w + __builtin_ctzll(bits) : only;
    }
    if (sets == 1) cover->loads[only] += member->weight;
    if (sets > 0) continue;
    member->weight++;
    if (lm_hash_step(dice, i) % ++uncovered == 0) chosen = i;
    for (int w = 0; w < cover->words; w++) {
      uint64_t bits = owners[w] & problem->allowed[w];
      for (; bits; bits &= bits - 1) cover->loads[64 * w + __builtin_ctzll(bits)] += member->weight;
    }
  }
  cover->effort -= (int64_t)problem->count * (2 * cover->words + 2) + cover->count;
  return chosen;
}

/* Takes from the first `count` of the path the set that is missed least, but not its latest. */
static void remove_lightest(Cover *cover, int count) {
  int lightest = 0;
  for (int i = 1; i < count - 1; i++) {
    if (cover->loads[cover->path[i]] < cover->loads[cover->path[lightest]]) lightest = i;
  }
  drop(cover->scratch, cover->path[lightest]);
  memmove(cover->path + lightest, cover->path + lightest + 1, (count - lightest - 1) * sizeof(int));
}

/* Swaps one set for another again and again, keeping one fewer than the best cover has. */
static void search_locally(Cover *cover, Problem *problem) {
  simplify(cover, problem);
  for (int i = 0; i < problem->count; i++) problem->members[i].weight = 1;
  memset(cover->scratch, 0, cover->words * sizeof(uint64_t));
  for (int count = 0; cover->effort > 0;) {
    int missed = weigh_swaps(cover, problem, cover->effort);
    if (missed < 0 && count < cover->best_count) {
      cover->best_count = count;
      memcpy(cover->best, cover->path, count * sizeof(int));
    }
    if (missed < 0 || (count > 0 && count >= cover->best_count - 1)) {
      remove_lightest(cover, count--);
    } else {
      int set = cover->path[count++] = likeliest_set(cover, problem, missed);
      if (set < 0) return;
      cover->scratch[set / 64] |= (uint64_t)1 << set % 64;
    }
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
  problem->count = 0;
  for (int index = 0; index < members; index++) {
    uint64_t *owners = cover->owners + (size_t)index * cover->words, any = 0;
    for (int set = 0; set < cover->count; set++) {
      any |= owners[set / 64] |= (uint64_t)(sets[set][index / 8] >> index % 8 & 1) << set % 64;
    }
    if (any) problem->members[problem->count++] = (Member){.index = index};
  }
  memset(problem->allowed, 0xFF, cover->words * sizeof(uint64_t));
  for (int set = cover->count; set < 64 * cover->words; set++) drop(problem->allowed, set);
}

LmCoverResult lm_set_cover(const uint8_t *const *sets, int count, int members, int64_t effort,
                           bool *chosen) {
  Cover cover = {
      .count = count, .words = count / 64 + 1, .effort = effort / 2, .best_count = INT_MAX};
  uint64_t *words = calloc((size_t)members + 2, cover.words * sizeof *words);
  int *paths = calloc((size_t)count + 1, 2 * sizeof *paths);
  Problem problem = {.members = calloc((size_t)members + 1, sizeof(Member)), .allowed = words};
  cover.loads = calloc((size_t)count + 1, sizeof *cover.loads);
  cover.has_no_memory = !cover.loads || !words || !paths || !problem.members;
  if (!cover.has_no_memory) {
    cover.scratch = words + cover.words;
    cover.owners = cover.scratch + cover.words;
    cover.path = paths;
    cover.best = paths + count;
    describe(&cover, &problem, sets, members);
    search(&cover, &problem, 0);
  }
  if (!cover.has_no_memory && cover.is_cut_short) {
    cover.effort = effort / 2;
    describe(&cover, &problem, sets, members);
    search_locally(&cover, &problem);
  }
  if (!cover.has_no_memory) {
    memset(chosen, 0, count * sizeof *chosen);
    for (int i = 0; i < cover.best_count; i++) chosen[cover.best[i]] = true;
    for (int i = 0; i < cover.best_count; i++) {
      chosen[cover.best[i]] = is_needed(&cover, members, chosen, cover.best[i]);
    }
  }
  free(cover.loads);
  free(words);
  free(paths);
  free(problem.members);
  if (cover.has_no_memory) return LM_COVER_NO_MEMORY;
  return cover.is_cut_short ? LM_COVER_UNPROVEN : LM_COVER_SMALLEST;
}
