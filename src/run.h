/* The host state: the trusted Lua state that runs the commands and the interface. */
#ifndef LM_RUN_H
#define LM_RUN_H

/* Starts a host state and runs `script`, a path in the data folder. Calls the function that it
 * returns with a list of the arguments after argv[0], and returns that result, an exit status. */
int lm_host_run(const char *script, int argc, char **argv);

#endif
