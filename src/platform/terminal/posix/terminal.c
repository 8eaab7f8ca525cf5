#include "platform/terminal/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

static const int CAUGHT[] = {SIGWINCH, SIGCONT, SIGTSTP, SIGINT,  SIGTERM, SIGHUP,
                             SIGQUIT,  SIGPIPE, SIGABRT, SIGBUS,  SIGFPE,  SIGILL,
                             SIGSEGV,  SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

/* Signal handlers read this, so it is static. */
static struct {
  bool open;
  volatile sig_atomic_t entered, ending;
  char enter[LM_TERMINAL_MAX_SEQUENCE], leave[LM_TERMINAL_MAX_SEQUENCE];
  struct termios modes;
  struct sigaction actions[NSIG];
  int notices[2]; /* a pipe, since a signal may go to a thread other than the one that waits */
} terminal;

void lm_terminal_write(const char *bytes, size_t size) {
  while (size > 0) {
    ssize_t written = write(STDOUT_FILENO, bytes, size);
    if (written >= 0) {
      bytes += written;
      size -= (size_t)written;
    } else if (errno == EAGAIN) {
      poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
    } else if (errno != EINTR) {
      return;
    }
  }
}

/* Ctrl+C stays a signal, so that it works whatever the program is doing. Ctrl+Z is read as a key:
 * as a signal it would stop a script that runs us, and wake the shell, before we had left. */
static void enter(void) {
  struct termios raw = terminal.modes;
  raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR | ISTRIP);
  raw.c_lflag &= ~(tcflag_t)(ECHO | ICANON | IEXTEN);
  raw.c_cc[VSUSP] = _POSIX_VDISABLE;
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &raw);
  if (terminal.entered) return;
  terminal.entered = true;
  lm_terminal_write(terminal.enter, strlen(terminal.enter));
}

/* Safe in a signal handler. Unread keys are dropped, or the shell would get them. */
static void leave(void) {
  if (!terminal.entered) return;
  terminal.entered = false;
  lm_terminal_write(terminal.leave, strlen(terminal.leave));
  tcsetattr(STDIN_FILENO, TCSAFLUSH, &terminal.modes);
}

static void notify(LmTerminalNotice notice) {
  char byte = (char)notice;
  if (write(terminal.notices[1], &byte, 1) < 0) return; /* a full pipe wakes the wait anyway */
}

/* The first request to end lets the game be saved. A second one, or a crash, ends at once. */
static void on_signal(int number) {
  int cause = errno;
  if (number == SIGWINCH || number == SIGCONT) {
    notify(LM_TERMINAL_REDRAW);
  } else if (number == SIGTSTP) {
    notify(LM_TERMINAL_SUSPEND);
  } else if (number == SIGHUP || (!terminal.ending && (number == SIGINT || number == SIGTERM))) {
    terminal.ending = number;
    notify(LM_TERMINAL_QUIT);
  } else {
    leave();
    sigaction(number, &terminal.actions[number], NULL);
    raise(number);
  }
  errno = cause;
}

static void catch_signal(int number) {
  struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART | SA_ONSTACK};
  sigfillset(&action.sa_mask);
  sigaction(number, NULL, &terminal.actions[number]);
  if (terminal.actions[number].sa_handler != SIG_IGN) sigaction(number, &action, NULL);
}

bool lm_terminal_open(const char *enter_sequence, const char *leave_sequence) {
  if (terminal.open) return true;
  if (tcgetattr(STDIN_FILENO, &terminal.modes) != 0) return false;
  if (pipe2(terminal.notices, O_CLOEXEC | O_NONBLOCK) != 0) return false;
  snprintf(terminal.enter, sizeof terminal.enter, "%s", enter_sequence);
  snprintf(terminal.leave, sizeof terminal.leave, "%s", leave_sequence);
  terminal.open = true;
  terminal.ending = 0;
  atexit(leave);
  for (size_t i = 0; i < sizeof CAUGHT / sizeof *CAUGHT; i++) catch_signal(CAUGHT[i]);
  enter();
  return true;
}

int lm_terminal_close(void) {
  if (!terminal.open) return 0;
  leave();
  for (size_t i = 0; i < sizeof CAUGHT / sizeof *CAUGHT; i++) {
    sigaction(CAUGHT[i], &terminal.actions[CAUGHT[i]], NULL);
  }
  close(terminal.notices[0]);
  close(terminal.notices[1]);
  terminal.open = false;
  return terminal.ending;
}

void lm_terminal_suspend(void) {
  if (!terminal.open) return;
  leave();
  sigaction(SIGTSTP, &terminal.actions[SIGTSTP], NULL);
  kill(0, SIGTSTP); /* to the whole job, as the terminal would have */
  catch_signal(SIGTSTP);
  enter();
}

LmTerminalNotice lm_terminal_wait(int64_t timeout, char *bytes, size_t *size) {
  size_t room = *size;
  *size = 0;
  if (!terminal.open) return LM_TERMINAL_QUIT;
  struct pollfd sources[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                             {.fd = terminal.notices[0], .events = POLLIN}};
  struct timespec limit = {timeout / 1000000000, timeout % 1000000000};
  ppoll(sources, 2, timeout < 0 ? NULL : &limit, NULL);
  char notice;
  if (read(terminal.notices[0], &notice, 1) == 1) {
    /* While we were stopped, the shell may have set modes of its own. */
    if (notice == LM_TERMINAL_REDRAW) enter();
    return (LmTerminalNotice)notice;
  }
  if (!sources[0].revents) return LM_TERMINAL_QUIET;
  ssize_t got = read(STDIN_FILENO, bytes, room);
  if (got > 0) *size = (size_t)got;
  bool gone = got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN);
  return gone ? LM_TERMINAL_QUIT : LM_TERMINAL_QUIET;
}

void lm_terminal_size(int *columns, int *rows) {
  struct winsize size = {0};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  *columns = size.ws_col ? size.ws_col : 80;
  *rows = size.ws_row ? size.ws_row : 24;
}
