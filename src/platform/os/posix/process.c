#include "platform/os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_END, WRITE_END, CANNOT_RUN = 127 };

struct LmProcess {
  pid_t id; /* also of its process group */
  int input, output;
  int input_reader; /* kept open, so that writing never raises SIGPIPE */
};

/* Other threads may hold locks, so only async-signal-safe calls are made here. */
static _Noreturn void become(const char *const *arguments, int input, int output, bool quiet) {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  /* Its group is not the terminal's foreground, where writing a message could stop it. */
  signal(SIGTTOU, SIG_IGN);
  union {
    const char *const *given;
    char *const *passed; /* execv changes nothing, whatever its prototype says */
  } list = {arguments};
  if (quiet) dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
  if (dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0) {
    execv(arguments[0], list.passed);
  }
  _exit(CANNOT_RUN);
}

static void close_pipe(const int ends[2]) {
  int cause = errno;
  close(ends[READ_END]);
  close(ends[WRITE_END]);
  errno = cause;
}

static bool start(LmProcess *process, const char *const *arguments, bool quiet) {
  int input[2], output[2];
  if (pipe2(input, O_CLOEXEC) != 0) return false;
  if (pipe2(output, O_CLOEXEC) != 0) {
    close_pipe(input);
    return false;
  }
  pid_t id = fork();
  if (id == 0) become(arguments, input[READ_END], output[WRITE_END], quiet);
  if (id < 0) {
    close_pipe(input);
    close_pipe(output);
    return false;
  }
  setpgid(id, id); /* either side may get here first */
  close(output[WRITE_END]);
  fcntl(input[WRITE_END], F_SETFL, O_NONBLOCK);
  *process = (LmProcess){id, input[WRITE_END], output[READ_END], input[READ_END]};
  return true;
}

LmProcess *lm_process_start(const char *const *arguments, bool quiet) {
  LmProcess *process = malloc(sizeof *process);
  if (process && start(process, arguments, quiet)) return process;
  free(process);
  return NULL;
}

LmProcess *lm_process_shell(const char *command) {
  return lm_process_start((const char *[]){"/bin/sh", "-c", command, NULL}, false);
}

ptrdiff_t lm_process_read(LmProcess *process, char *bytes, size_t size, int milliseconds) {
  if (poll(&(struct pollfd){process->output, POLLIN, 0}, 1, milliseconds) <= 0) return 0;
  ssize_t count = read(process->output, bytes, size);
  if (count < 0 && errno == EINTR) return 0;
  return count > 0 ? count : LM_PROCESS_GONE;
}

ptrdiff_t lm_process_write(LmProcess *process, const char *bytes, size_t size, int milliseconds) {
  struct pollfd ends[] = {{process->input, POLLOUT, 0}, {process->output, 0, 0}};
  if (poll(ends, 2, milliseconds) <= 0) return 0;
  if (ends[1].revents & POLLHUP) return LM_PROCESS_GONE;
  ssize_t count = write(process->input, bytes, size);
  return count > 0 ? count : 0;
}

/* Leaves the child unreaped, so that its id is not reused before its group is killed. */
static bool has_exited(pid_t id) {
  siginfo_t info = {0};
  return waitid(P_PID, (id_t)id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == id;
}

int lm_process_close(LmProcess *process, int milliseconds) {
  close(process->input);
  close(process->input_reader);
  for (int waited = 0; waited < milliseconds && !has_exited(process->id); waited++) {
    poll(NULL, 0, 1);
  }
  kill(-process->id, SIGKILL);
  kill(process->id, SIGKILL); /* it may have left the group */
  close(process->output);
  int status = 0;
  while (waitpid(process->id, &status, 0) < 0 && errno == EINTR) {
  }
  free(process);
  return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}
