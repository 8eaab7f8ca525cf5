/* `next`, `pairs` and `table.sort` for rules states, with results that never vary between runs.
 *
 * Keys come in this order: numbers, rising; strings, by their bytes; false, true; then tables and
 * Lua functions, oldest first. Any other key is an error. The state must live in an arena. */
#ifndef LM_SANDBOX_ORDERED_KEYS_H
#define LM_SANDBOX_ORDERED_KEYS_H

#include <lua.h>

/* The state must have been given to lm_key_index_open. */
int lm_ordered_next(lua_State *L);
int lm_ordered_pairs(lua_State *L);

/* Keeps equal items in the order that they had. */
int lm_stable_sort(lua_State *L);

#endif
