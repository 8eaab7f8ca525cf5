/* The entry points of the browser's build. A page must return to the browser between frames, so
 * `main` only starts the program, and the page then calls lm_step until it has ended. */
#include <lua.h>

#include "run.h"

double lm_step(void);

/* On top of its stack is the function that scripts/web/init.lua gave. */
static lua_State *host;

int main(int argc, char **argv) {
  int status;
  host = lm_host_start("scripts/web/init.lua", argc, argv, &status);
  return host ? 0 : status;
}

/* Returns how many milliseconds may pass before the next step. Once the program has ended, it
 * returns -1 less the exit status. */
double lm_step(void) {
  lua_pushvalue(host, -1);
  double wait = lua_pcall(host, 0, 1, 0) == LUA_OK ? lua_tonumber(host, -1) : -2;
  lua_pop(host, 1);
  return wait;
}
