#include "run.h"

int main(int argc, char **argv) {
  return lm_host_run("scripts/cli/init.lua", argc, argv);
}
