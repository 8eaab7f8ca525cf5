/* Our ends of the pipes are overlapped, which is how a read or a write gets a time limit. */
#include "platform/os/process.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/os/windows/calls.h"

enum { PIPE_BYTES = 65536, MAX_LINE = 32767, KILLED = 137 };

struct LmProcess {
  HANDLE child;
  HANDLE job; /* holds the child and all that it starts, and kills them when it is closed */
  HANDLE input, output;
  /* A write cannot be cut short with a known count, so it goes on from here after the call. */
  bool is_writing;
  OVERLAPPED writing;
  char unwritten[PIPE_BYTES];
};

/* Makes a pipe whose other end a child can inherit. `direction` is as seen from our end. */
static bool make_pipe(DWORD direction, HANDLE *ours, HANDLE *theirs) {
  static LONG count;
  char name[64];
  snprintf(name, sizeof name, "\\\\.\\pipe\\luamino-%lu-%ld", GetCurrentProcessId(),
           InterlockedIncrement(&count));
  HANDLE end =
      CreateNamedPipeA(name, direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                       PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_BYTES, PIPE_BYTES, 0, NULL);
  if (end == INVALID_HANDLE_VALUE) return false;
  *ours = end;
  SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
  DWORD access = direction == PIPE_ACCESS_INBOUND ? GENERIC_WRITE | FILE_READ_ATTRIBUTES
                                                  : GENERIC_READ | FILE_WRITE_ATTRIBUTES;
  end = CreateFileA(name, access, 0, &inherited, OPEN_EXISTING, 0, NULL);
  if (end == INVALID_HANDLE_VALUE) return false;
  *theirs = end;
  return true;
}

static bool make_job(HANDLE *job) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                     JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
  *job = CreateJobObjectW(NULL, NULL);
  return *job &&
         SetInformationJobObject(*job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

static void close_any(HANDLE handle) {
  if (handle) CloseHandle(handle);
}

/* It starts suspended, so that it is in the job before it can start others. */
static bool launch(LmProcess *process, wchar_t *line, STARTUPINFOW *streams) {
  PROCESS_INFORMATION started;
  DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP;
  /* If we have no console, a console program would open a window, and take the game's focus. */
  if (GetConsoleCP() == 0) flags |= CREATE_NO_WINDOW;
  if (!CreateProcessW(NULL, line, NULL, NULL, TRUE, flags, NULL, NULL, streams, &started)) {
    return lm_windows_fail();
  }
  process->child = started.hProcess;
  bool running =
      lm_windows_close(started.hThread, AssignProcessToJobObject(process->job, process->child) &&
                                            ResumeThread(started.hThread) != (DWORD)-1);
  if (!running) TerminateProcess(process->child, KILLED);
  return running;
}

static void release(LmProcess *process) {
  close_any(process->job);
  close_any(process->child);
  close_any(process->input);
  close_any(process->output);
  free(process);
}

static LmProcess *start(const char *command_line, bool quiet) {
  wchar_t line[MAX_LINE];
  if (!lm_windows_widen(command_line, line, MAX_LINE)) return NULL;
  LmProcess *process = calloc(1, sizeof *process);
  if (!process) return NULL;
  SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
  HANDLE errors = quiet ? CreateFileA("NUL", GENERIC_WRITE, FILE_SHARE_WRITE, &inherited,
                                      OPEN_EXISTING, 0, NULL)
                        : GetStdHandle(STD_ERROR_HANDLE);
  STARTUPINFOW streams = {
      .cb = sizeof streams, .dwFlags = STARTF_USESTDHANDLES, .hStdError = errors};
  bool ready = make_job(&process->job) &&
               make_pipe(PIPE_ACCESS_OUTBOUND, &process->input, &streams.hStdInput) &&
               make_pipe(PIPE_ACCESS_INBOUND, &process->output, &streams.hStdOutput);
  bool running = ready ? launch(process, line, &streams) : lm_windows_fail();
  close_any(streams.hStdInput);
  close_any(streams.hStdOutput);
  if (quiet) CloseHandle(errors);
  if (running) return process;
  release(process);
  return NULL;
}

/* Writes a word in quotes as a C program reads it back: the backslashes before a quote are doubled.
 * Needs twice the word's length and two bytes. Returns the end of what it wrote. */
static char *quote(const char *word, char *at) {
  *at++ = '"';
  for (; *word; word++) {
    char next = word[strspn(word, "\\")];
    if (next == '"' || next == '\0') *at++ = '\\';
    *at++ = *word;
  }
  *at++ = '"';
  return at;
}

LmProcess *lm_process_start(const char *const *arguments, bool quiet) {
  char line[MAX_LINE], *at = line;
  for (; *arguments; arguments++) {
    if (2 * strlen(*arguments) + 4 > (size_t)(line + sizeof line - at)) {
      errno = E2BIG;
      return NULL;
    }
    if (at > line) *at++ = ' ';
    at = quote(*arguments, at);
  }
  *at = '\0';
  return start(line, quiet);
}

/* With /s, cmd.exe takes off the outer quotes and leaves the rest as it is. */
LmProcess *lm_process_shell(const char *command) {
  char folder[MAX_PATH], line[MAX_LINE];
  GetSystemDirectoryA(folder, sizeof folder);
  if (snprintf(line, sizeof line, "\"%s\\cmd.exe\" /d /s /c \"%s\"", folder, command) < MAX_LINE) {
    return start(line, false);
  }
  errno = E2BIG;
  return NULL;
}

/* Whether the transfer that is under way on a pipe ends in time. */
static bool ends_within(HANDLE pipe, const OVERLAPPED *transfer, int milliseconds) {
  return HasOverlappedIoCompleted(transfer) ||
         WaitForSingleObject(pipe, milliseconds < 0 ? INFINITE : (DWORD)milliseconds) ==
             WAIT_OBJECT_0;
}

static bool has_begun(BOOL is_done) {
  return is_done || GetLastError() == ERROR_IO_PENDING;
}

ptrdiff_t lm_process_read(LmProcess *process, char *bytes, size_t size, int milliseconds) {
  OVERLAPPED reading = {0};
  if (!has_begun(ReadFile(process->output, bytes, (DWORD)size, NULL, &reading))) {
    return LM_PROCESS_GONE;
  }
  if (!ends_within(process->output, &reading, milliseconds)) CancelIo(process->output);
  DWORD count;
  if (GetOverlappedResult(process->output, &reading, &count, TRUE)) return count;
  return GetLastError() == ERROR_OPERATION_ABORTED ? 0 : LM_PROCESS_GONE;
}

ptrdiff_t lm_process_write(LmProcess *process, const char *bytes, size_t size, int milliseconds) {
  if (process->is_writing && !ends_within(process->input, &process->writing, milliseconds))
    return 0;
  if (size == 0) return 0; /* the child would take an empty write for the end of its input */
  DWORD count = (DWORD)min(size, sizeof process->unwritten);
  memcpy(process->unwritten, bytes, count);
  process->writing = (OVERLAPPED){0};
  process->is_writing =
      has_begun(WriteFile(process->input, process->unwritten, count, NULL, &process->writing));
  return process->is_writing ? (ptrdiff_t)count : LM_PROCESS_GONE;
}

int lm_process_close(LmProcess *process, int milliseconds) {
  DWORD status = KILLED, count;
  if (process->is_writing) {
    if (!ends_within(process->input, &process->writing, milliseconds)) {
      milliseconds = 0;
      CancelIo(process->input);
    }
    GetOverlappedResult(process->input, &process->writing, &count, TRUE);
  }
  CloseHandle(process->input);
  process->input = NULL;
  WaitForSingleObject(process->child, milliseconds);
  TerminateJobObject(process->job, KILLED);
  WaitForSingleObject(process->child, INFINITE);
  GetExitCodeProcess(process->child, &status);
  release(process);
  return (int)(status & INT_MAX); /* a crash's status has its top bit set, and is no signal */
}
