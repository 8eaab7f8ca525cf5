/* Windows' root certificates, for Mbed TLS, which has none of its own. */
#include "platform/net/service.h"

#include <mbedtls/x509_crt.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <wincrypt.h> /* after windows.h */

static char *roots;
static size_t size;

/* Some roots are only for signing programs or mail. */
static bool is_for_servers(const CERT_CONTEXT *root) {
  union {
    CERT_ENHKEY_USAGE uses;
    char room[4096];
  } found;
  if (!CertGetEnhancedKeyUsage(root, 0, &found.uses, &(DWORD){sizeof found})) return false;
  if (found.uses.cUsageIdentifier == 0) return GetLastError() == (DWORD)CRYPT_E_NOT_FOUND;
  for (DWORD i = 0; i < found.uses.cUsageIdentifier; i++) {
    if (strcmp(found.uses.rgpszUsageIdentifier[i], szOID_PKIX_KP_SERVER_AUTH) == 0) return true;
  }
  return false;
}

/* libwebsockets refuses a whole list if one certificate in it cannot be read. */
static bool is_readable(const CERT_CONTEXT *root) {
  mbedtls_x509_crt parsed;
  mbedtls_x509_crt_init(&parsed);
  int failure = mbedtls_x509_crt_parse_der(&parsed, root->pbCertEncoded, root->cbCertEncoded);
  mbedtls_x509_crt_free(&parsed);
  return !failure;
}

static void append(const CERT_CONTEXT *root) {
  DWORD length = 0, form = CRYPT_STRING_BASE64HEADER;
  if (!CryptBinaryToStringA(root->pbCertEncoded, root->cbCertEncoded, form, NULL, &length)) return;
  char *grown = realloc(roots, size + length);
  if (!grown) return;
  roots = grown;
  if (CryptBinaryToStringA(root->pbCertEncoded, root->cbCertEncoded, form, roots + size, &length)) {
    size += length;
  }
  roots[size] = '\0';
}

static void read_roots(void) {
  HCERTSTORE store = CertOpenSystemStoreA(0, "ROOT");
  if (!store) return;
  for (const CERT_CONTEXT *root = NULL; (root = CertEnumCertificatesInStore(store, root));) {
    if (is_for_servers(root) && is_readable(root)) append(root);
  }
  CertCloseStore(store, 0);
}

const char *lm_service_roots(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, read_roots);
  return roots;
}
