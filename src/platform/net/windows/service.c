#include "platform/net/service.h"

#include <winsock2.h>

#include <bcrypt.h> /* these after winsock2.h */
#include <iphlpapi.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <ws2tcpip.h>

static atomic_bool is_stopping;

static BOOL WINAPI on_stop(DWORD event) {
  is_stopping = true;
  return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

void lm_service_catch_stop(void) {
  SetConsoleCtrlHandler(on_stop, TRUE);
}

bool lm_service_is_stopping(void) {
  return is_stopping;
}

bool lm_service_random(void *bytes, size_t size) {
  return BCRYPT_SUCCESS(BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG));
}

/* libwebsockets 4.1 waits on one event for each socket. */
int lm_service_allow_files(int wanted) {
  return min(wanted, WSA_MAXIMUM_WAIT_EVENTS);
}

void lm_service_addresses(void (*found)(const char *address, void *data), void *data) {
  ULONG size = 1 << 18;
  IP_ADAPTER_ADDRESSES *all = malloc(size);
  bool is_listed = all && GetAdaptersAddresses(AF_INET, 0, NULL, all, &size) == NO_ERROR;
  for (const IP_ADAPTER_ADDRESSES *one = is_listed ? all : NULL; one; one = one->Next) {
    if (one->OperStatus != IfOperStatusUp || one->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
    for (const IP_ADAPTER_UNICAST_ADDRESS *at = one->FirstUnicastAddress; at; at = at->Next) {
      char text[INET_ADDRSTRLEN];
      struct sockaddr_in *address = (struct sockaddr_in *)at->Address.lpSockaddr;
      found(inet_ntop(AF_INET, &address->sin_addr, text, sizeof text), data);
    }
  }
  free(all);
}

/* The job stays open until the process ends. */
bool lm_service_confine(int64_t memory, int cpu_seconds) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
      .BasicLimitInformation =
          {
              .LimitFlags = JOB_OBJECT_LIMIT_ACTIVE_PROCESS |
                            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                            (memory ? JOB_OBJECT_LIMIT_PROCESS_MEMORY : 0) |
                            (cpu_seconds ? JOB_OBJECT_LIMIT_PROCESS_TIME : 0),
              .ActiveProcessLimit = 1,
              .PerProcessUserTimeLimit.QuadPart = cpu_seconds * 10000000LL,
          },
      .ProcessMemoryLimit = (SIZE_T)memory,
  };
  if (cpu_seconds > 0) SetPriorityClass(GetCurrentProcess(), BELOW_NORMAL_PRIORITY_CLASS);
  HANDLE job = CreateJobObjectW(NULL, NULL);
  return job &&
         SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits) &&
         AssignProcessToJobObject(job, GetCurrentProcess());
}
