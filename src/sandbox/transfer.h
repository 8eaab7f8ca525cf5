/* Copies plain data from one Lua state to another. */
#ifndef LM_SANDBOX_TRANSFER_H
#define LM_SANDBOX_TRANSFER_H

#include <stdbool.h>

#include "sandbox/lua_api.h"

/* With this much room on the stack of `from`, copying allocates nothing there. The host needs it
 * under the watchdog, which must not jump out of malloc. */
enum { LM_TRANSFER_STACK = 128 };

/* Pushes on `to` copies of `count` values from the absolute index `first` of `from`. Metatables are
 * ignored, and whatever is not a boolean, number, string or table becomes nil.
 *
 * Returns false, with both stacks as they were, if the data is over 32 tables deep, as a cycle is,
 * or over about 32 MB. */
bool lm_transfer(LmLua from, int first, int count, LmLua to);

#endif
