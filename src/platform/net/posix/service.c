#include "platform/net/service.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/resource.h>

enum { NICENESS = 14, FEW_FILES = 32 };

static volatile sig_atomic_t is_stopping;

static void on_stop(int signal) {
  (void)signal;
  is_stopping = 1;
}

void lm_service_catch_stop(void) {
  struct sigaction action = {.sa_handler = on_stop, .sa_flags = SA_RESTART};
  sigaction(SIGTERM, &action, NULL);
  sigaction(SIGINT, &action, NULL);
}

bool lm_service_is_stopping(void) {
  return is_stopping;
}

bool lm_service_random(void *bytes, size_t size) {
  return getrandom(bytes, size, 0) == (ssize_t)size;
}

int lm_service_allow_files(int wanted) {
  struct rlimit files;
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return 0;
  files.rlim_cur = (rlim_t)wanted < files.rlim_max ? (rlim_t)wanted : files.rlim_max;
  return setrlimit(RLIMIT_NOFILE, &files) == 0 ? (int)files.rlim_cur : 0;
}

void lm_service_addresses(void (*found)(const char *address, void *data), void *data) {
  struct ifaddrs *all;
  if (getifaddrs(&all) != 0) return;
  for (const struct ifaddrs *one = all; one; one = one->ifa_next) {
    if (!one->ifa_addr || one->ifa_addr->sa_family != AF_INET) continue;
    if ((one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) continue;
    char text[INET_ADDRSTRLEN];
    found(inet_ntop(AF_INET, &((struct sockaddr_in *)one->ifa_addr)->sin_addr, text, sizeof text),
          data);
  }
  freeifaddrs(all);
}

/* A limit that is lower already stays. */
static bool limit(int resource, rlim_t most) {
  struct rlimit now;
  if (getrlimit(resource, &now) != 0) return false;
  if (now.rlim_max < most) most = now.rlim_max;
  return setrlimit(resource, &(struct rlimit){most, most}) == 0;
}

/* The address sanitizer maps terabytes, and checks for leaks from a process of its own. */
#if defined(__SANITIZE_ADDRESS__)
#define IS_SANITIZED true
#elif defined(__has_feature)
#define IS_SANITIZED __has_feature(address_sanitizer)
#else
#define IS_SANITIZED false
#endif

bool lm_service_confine(int64_t memory, int cpu_seconds) {
  /* It gives way to the process that relays inputs. This fails if it is lower already. */
  setpriority(PRIO_PROCESS, 0, cpu_seconds > 0 ? NICENESS : NICENESS / 2);
  return (IS_SANITIZED || memory == 0 || limit(RLIMIT_AS, (rlim_t)memory)) &&
         (IS_SANITIZED || limit(RLIMIT_NPROC, 0)) &&
         (cpu_seconds == 0 || limit(RLIMIT_CPU, (rlim_t)cpu_seconds)) && limit(RLIMIT_FSIZE, 0) &&
         limit(RLIMIT_CORE, 0) && limit(RLIMIT_NOFILE, FEW_FILES) &&
         prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0;
}

const char *lm_service_roots(void) {
  return NULL;
}
