#include "sandbox/arena.h"

#include <stdbool.h>
#include <string.h>

#include "sandbox/pages.h"

/* Under ASan, all but the bytes that were asked for is poisoned, as it would be with malloc. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define WITH_ASAN
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(WITH_ASAN)
#include <sanitizer/asan_interface.h>
enum { POISONS = true };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
enum { POISONS = false };
#endif
#define READS_POISON __attribute__((no_sanitize_address))

/* Blocks lie end to end. Their lengths come in classes: steps of 16 bytes up to 512, then four to
 * each doubling. A freed block waits in its class's list, and is never merged. */
typedef struct Block {
  uint64_t size : 28, is_free : 1, serial : 35;
  struct Block *next_free; /* the caller's bytes begin here */
} Block;

enum {
  HEADER = offsetof(Block, next_free),
  SMALL = 512,
  SMALL_CLASSES = SMALL / 16,
  SPLIT_CLASSES = SMALL_CLASSES + 4 * 6, /* up to 32 KB */
  CLASSES = SMALL_CLASSES + 4 * 20,
};

/* Memory is asked for in steps of this many bytes. */
enum { STEP = 256 << 10 };

struct LmArena {
  size_t size, used;
  uint64_t serial;
  Block *free[CLASSES];
};

typedef struct {
  int index;
  size_t length;
} Class;

static Class class_of(size_t size) {
  size_t last = size + HEADER - 1;
  if (last < SMALL) return (Class){(int)(last / 16), (last | 15) + 1};
  int shift = 61 - __builtin_clzll(last);
  return (Class){4 * shift + (int)(last >> shift), ((last >> shift) + 1) << shift};
}

READS_POISON static void mark(Block *block) {
  ASAN_POISON_MEMORY_REGION(block, class_of(block->size).length);
  if (!block->is_free) ASAN_UNPOISON_MEMORY_REGION(&block->next_free, block->size);
}

READS_POISON static void mark_all(LmArena *arena) {
  for (size_t at = sizeof *arena; POISONS && at < arena->used;) {
    Block *block = (Block *)((char *)arena + at);
    mark(block);
    at += class_of(block->size).length;
  }
}

LmArena *lm_arena_new(size_t size) {
  LmArena *arena = lm_pages_reserve(size);
  if (!arena) return NULL;
  if (!lm_pages_commit(arena, STEP)) {
    lm_pages_release(arena, size);
    return NULL;
  }
  arena->size = size;
  arena->used = sizeof *arena;
  return arena;
}

void lm_arena_free(LmArena *arena) {
  ASAN_UNPOISON_MEMORY_REGION(arena, arena->used);
  lm_pages_release(arena, arena->size);
}

static bool make_room(LmArena *arena, size_t length) {
  if (length > arena->size - arena->used) return false;
  size_t step = (arena->used + length - 1) / STEP;
  return step == (arena->used - 1) / STEP || lm_pages_commit(arena, (step + 1) * STEP);
}

READS_POISON static void release(LmArena *arena, Block *block) {
  Block **list = &arena->free[class_of(block->size).index];
  block->is_free = true;
  block->next_free = *list;
  *list = block;
  mark(block);
}

/* Cuts a free block of middling length into small ones of a class. Loading a script leaves many
 * such, which would otherwise be copied with every snapshot. */
READS_POISON static void split_for(LmArena *arena, Class class) {
  int index = SMALL_CLASSES;
  while (index < SPLIT_CLASSES && !arena->free[index]) index++;
  if (index == SPLIT_CLASSES) return;
  Block *whole = arena->free[index];
  arena->free[index] = whole->next_free;
  for (size_t left = class_of(whole->size).length; left > 0;) {
    size_t length = left < class.length ? left : class.length;
    left -= length;
    Block *part = (Block *)((char *)whole + left);
    *part = (Block){.size = length - HEADER};
    release(arena, part);
  }
}

READS_POISON static void *allocate(LmArena *arena, size_t size) {
  Class class = class_of(size);
  if (class.index < SMALL_CLASSES && !arena->free[class.index]) split_for(arena, class);
  Block *block = arena->free[class.index];
  if (block) {
    arena->free[class.index] = block->next_free;
  } else {
    if (!make_room(arena, class.length)) return NULL;
    block = (Block *)((char *)arena + arena->used);
    arena->used += class.length;
  }
  *block = (Block){.size = size, .serial = ++arena->serial};
  mark(block);
  return &block->next_free;
}

READS_POISON void *lm_arena_resize(LmArena *arena, void *bytes, size_t size) {
  if (size >= arena->size) return NULL;
  if (!bytes) return size ? allocate(arena, size) : NULL;
  Block *block = (Block *)((char *)bytes - HEADER);
  void *moved = NULL;
  if (size > 0) {
    if (class_of(size).index == class_of(block->size).index) {
      block->size = size;
      mark(block);
      return bytes;
    }
    moved = allocate(arena, size);
    if (!moved) return NULL;
    memcpy(moved, bytes, size < block->size ? size : block->size);
  }
  release(arena, block);
  return moved;
}

READS_POISON uint64_t lm_arena_serial(const void *bytes) {
  return ((const Block *)((const char *)bytes - HEADER))->serial;
}

size_t lm_arena_used(const LmArena *arena) {
  return arena->used;
}

void lm_arena_save(LmArena *arena, void *snapshot) {
  ASAN_UNPOISON_MEMORY_REGION(arena, arena->used);
  memcpy(snapshot, arena, arena->used);
  mark_all(arena);
}

void lm_arena_restore(LmArena *arena, const void *snapshot, size_t size) {
  ASAN_UNPOISON_MEMORY_REGION(arena, arena->used);
  /* Left as it is, the tail would show through in later blocks and bloat snapshots' differences. */
  if (arena->used > size) memset((char *)arena + size, 0, arena->used - size);
  memcpy(arena, snapshot, size);
  mark_all(arena);
}
