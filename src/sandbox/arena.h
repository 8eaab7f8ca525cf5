/* One block of memory that holds a whole Lua state and its allocator's own books, so that a copy of
 * the used bytes is a snapshot of the state. */
#ifndef LM_SANDBOX_ARENA_H
#define LM_SANDBOX_ARENA_H

#include <stddef.h>
#include <stdint.h>

typedef struct LmArena LmArena;

/* Reserves addresses, a whole number of megabytes up to 128; only what is used takes memory. NULL
 * if that fails. */
LmArena *lm_arena_new(size_t size);
void lm_arena_free(LmArena *arena);

/* Like realloc, where a size of 0 frees. Returns NULL if the arena is full. */
void *lm_arena_resize(LmArena *arena, void *block, size_t size);

/* A number that is greater for each block allocated later. Unlike its address, the order of these
 * does not depend on when the collector ran. */
uint64_t lm_arena_serial(const void *block);

/* The size of a snapshot taken now. */
size_t lm_arena_used(const LmArena *arena);

void lm_arena_save(LmArena *arena, void *snapshot);

/* The snapshot must be of this same arena, since it holds addresses. */
void lm_arena_restore(LmArena *arena, const void *snapshot, size_t size);

#endif
