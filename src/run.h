/* The host state: the trusted Lua state that runs the commands and the interface. */
#ifndef LM_RUN_H
#define LM_RUN_H

/* Starts a host state and runs `script`, a path in the data folder. Calls the function that it
 * returns with a list of the arguments after argv[0], and returns that result, an exit status. */
int lm_host_run(const char *script, int argc, char **argv);

/* The same, but returns the state, with the function's result on top of its stack. On failure it
 * says why, sets the exit status and returns NULL. */
struct lua_State *lm_host_start(const char *script, int argc, char **argv, int *status);

#endif
