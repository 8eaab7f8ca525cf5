/* Runs the Lua script argv[1] in a host state like the program's own. */
#include "run.h"

int main(int argc, char **argv) {
  return argc < 2 ? 2 : lm_host_run(argv[1], argc - 1, argv + 1);
}
