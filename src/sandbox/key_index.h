/* Keeps the keys of a table in order while it changes, so that `next` need not scan it. The table
 * is at stack index 1. Only the pinned Lua logs a table's changes; with another there is no index.
 */
#ifndef LM_SANDBOX_KEY_INDEX_H
#define LM_SANDBOX_KEY_INDEX_H

#include <lua.h>
#include <stdbool.h>

/* Whether the value at stack index `a` comes before that at `b`. */
typedef bool LmBefore(lua_State *L, int a, int b);

/* Prepares a state's registry. */
void lm_key_index_open(lua_State *L);

/* Notes that the table has been read whole, and had `count` keys. Once that has happened about as
 * often as would pay for an index, it gets one. */
void lm_key_index_note_scan(lua_State *L, int count, LmBefore *before);

/* If the table has an index, pushes the least key after that at stack index 2, or nil. Nil comes
 * before all keys. Otherwise returns false. */
bool lm_key_index_next(lua_State *L, LmBefore *before);

/* Pushes a mark of the table's present keys. It must directly follow a successful `next`. */
void lm_key_index_push_mark(lua_State *L);

/* If the table's keys may have changed since a mark, pushes the set of those that it had then. */
bool lm_key_index_push_former(lua_State *L, int mark);

#endif
