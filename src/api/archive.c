/* luamino.archive, which reads and writes zip files through libzip; see scripts/types/archive.lua.
 */
#include <limits.h>
#include <stdbool.h>
#include <string.h>
#include <zip.h>

#include "api/object.h"
#include "config.h"
#include "platform/os/library.h"

// clang-format off
#define FUNCTIONS(X) \
  X(zip_close) X(zip_discard) X(zip_fclose) X(zip_file_add) X(zip_file_get_external_attributes) \
  X(zip_file_set_dostime) X(zip_fopen_index) X(zip_fread) X(zip_get_num_entries) X(zip_open) \
  X(zip_open_from_source) X(zip_source_buffer) X(zip_source_buffer_create) X(zip_source_free) \
  X(zip_source_keep) X(zip_source_open) X(zip_source_read) X(zip_source_stat) X(zip_stat_index)
// clang-format on

typedef struct {
  FUNCTIONS(LM_LIBRARY_MEMBER)
} Libzip;

#ifdef LM_ZIP_FILE
static _Thread_local Libzip libzip;
#else
static const Libzip libzip = {FUNCTIONS(LM_LIBRARY_LINKED)};
#endif

/* Makes `libzip` usable on this thread. Returns NULL, or why it failed. */
static const char *load_libzip(void) {
#ifdef LM_ZIP_FILE
  static const char *const names[] = {FUNCTIONS(LM_LIBRARY_NAME) NULL};
  return lm_library_load(LM_ZIP_FILE, names, &libzip);
#else
  return NULL;
#endif
}

enum { MAX_DEPTH = 16, MAX_NAME = 1024 };

/* From the zip format: the file types in the upper half of an entry's attributes. */
enum { TYPE_BITS = 0xf000, LINK = 0xa000 };

/* The arguments of read_all. */
enum { UNPACKING = 1, WANTS };

typedef struct {
  zip_t *zip;
  lua_Integer max_files, max_bytes, files, bytes;
} Unpacking;

static int fail(lua_State *L, const char *cause) {
  return luaL_error(L, "not a readable zip file (%s)", cause);
}

static bool is_part(const char *part, size_t length, const char *name) {
  return length == strlen(name) && memcmp(part, name, length) == 0;
}

/* Writes a name as a path, with "/" for backslashes and without "./". Returns false if it is of a
 * folder or a hidden file, or does not mean the same place within the archive on every system. */
static bool path_of(lua_State *L, const char *name, char path[MAX_NAME]) {
  size_t used = 0;
  for (int depth = 0; depth <= MAX_DEPTH; depth++) {
    while (name[0] == '.' && (name[1] == '/' || name[1] == '\\')) name += 2;
    size_t length = strcspn(name, "/\\:");
    if (name[length] == ':' || strspn(name, ". ") >= length) return false;
    if (name[0] == '.' || is_part(name, length, "__MACOSX")) return false;
    if (used + length >= MAX_NAME) return fail(L, "a name in it is too long");
    memcpy(path + used, name, length);
    used += length;
    path[used++] = name[length] ? '/' : '\0';
    if (!name[length]) return true;
    name += length + 1;
  }
  return luaL_error(L, "its folders are nested over %d deep", MAX_DEPTH);
}

static void push_contents(lua_State *L, zip_t *zip, const zip_stat_t *entry) {
  if (entry->encryption_method != ZIP_EM_NONE) fail(L, "it has a password");
  /* Which others libzip reads depends on how it was built, and a mod has to work everywhere. */
  if (entry->comp_method != ZIP_CM_STORE && entry->comp_method != ZIP_CM_DEFLATE) {
    fail(L, "it is packed by a method other than Deflate");
  }
  luaL_Buffer buffer;
  char *bytes = luaL_buffinitsize(L, &buffer, entry->size), beyond;
  zip_file_t *file = libzip.zip_fopen_index(zip, entry->index, 0);
  bool whole = file && libzip.zip_fread(file, bytes, entry->size) == (zip_int64_t)entry->size &&
               libzip.zip_fread(file, &beyond, 1) == 0; /* reading the end checks the CRC */
  if (file) libzip.zip_fclose(file);
  if (!whole) fail(L, "it is damaged");
  luaL_pushresultsize(&buffer, entry->size);
}

static bool is_wanted(lua_State *L, const char *path) {
  lua_pushvalue(L, WANTS);
  lua_pushstring(L, path);
  lua_call(L, 1, 1);
  bool wanted = lua_toboolean(L, -1);
  lua_pop(L, 1);
  return wanted;
}

/* Adds an entry to the table on top of the stack, if it is a plain file. */
static void read_entry(lua_State *L, Unpacking *with, zip_uint64_t index) {
  zip_stat_t entry;
  zip_uint32_t attributes = 0;
  char path[MAX_NAME];
  if (libzip.zip_stat_index(with->zip, index, 0, &entry) != 0 ||
      libzip.zip_file_get_external_attributes(with->zip, index, 0, NULL, &attributes) != 0) {
    fail(L, "it is damaged");
  }
  if ((attributes >> 16 & TYPE_BITS) == LINK || !path_of(L, entry.name, path)) return;
  if (++with->files > with->max_files) luaL_error(L, "it has over %I files", with->max_files);
  if (entry.size > (zip_uint64_t)(with->max_bytes - with->bytes)) {
    luaL_error(L, "it unpacks to over %I MB", with->max_bytes >> 20);
  }
  with->bytes += (lua_Integer)entry.size;
  if (is_wanted(L, path)) {
    push_contents(L, with->zip, &entry);
  } else {
    lua_pushboolean(L, true);
  }
  lua_setfield(L, -2, path);
}

static int read_all(lua_State *L) {
  Unpacking *with = lua_touserdata(L, UNPACKING);
  zip_int64_t count = libzip.zip_get_num_entries(with->zip, 0);
  lua_newtable(L);
  for (zip_int64_t i = 0; i < count; i++) read_entry(L, with, (zip_uint64_t)i);
  return 1;
}

static int l_unpack(lua_State *L) {
  const char *path = luaL_checkstring(L, 1);
  Unpacking with = {.max_files = luaL_checkinteger(L, 2),
                    .max_bytes = lm_check_int(L, 3, 0, INT_MAX)};
  luaL_checktype(L, 4, LUA_TFUNCTION);
  const char *missing = load_libzip();
  if (missing) return lm_push_failure(L, missing);
  with.zip = libzip.zip_open(path, ZIP_RDONLY, NULL);
  if (!with.zip) return lm_push_failure(L, "not a readable zip file");
  lua_pushnil(L); /* goes before an error's message */
  lua_pushcfunction(L, read_all);
  lua_pushlightuserdata(L, &with);
  lua_pushvalue(L, 4);
  int status = lua_pcall(L, 2, 1, 0);
  libzip.zip_discard(with.zip);
  return status == LUA_OK ? 1 : 2;
}

/* The first of January 1980, so that the same files always make the same bytes. */
enum { DOS_EPOCH = 1 << 5 | 1 };

/* The arguments of l_pack. Their strings outlive the archive, so libzip need not copy them. */
enum { PATHS = 1, CONTENTS };

static bool add_entry(lua_State *L, zip_t *zip, lua_Integer number) {
  size_t size = 0;
  const char *path = lua_rawgeti(L, PATHS, number) == LUA_TSTRING ? lua_tostring(L, -1) : NULL;
  const char *bytes = lua_rawget(L, CONTENTS) == LUA_TSTRING ? lua_tolstring(L, -1, &size) : NULL;
  lua_pop(L, 1);
  zip_source_t *source = path && bytes ? libzip.zip_source_buffer(zip, bytes, size, 0) : NULL;
  zip_int64_t index = source ? libzip.zip_file_add(zip, path, source, ZIP_FL_ENC_UTF_8) : -1;
  if (index < 0) libzip.zip_source_free(source);
  return index >= 0 && libzip.zip_file_set_dostime(zip, (zip_uint64_t)index, 0, DOS_EPOCH, 0) == 0;
}

static int push_written(lua_State *L) {
  zip_source_t *memory = lua_touserdata(L, 1);
  zip_stat_t written;
  if (libzip.zip_source_stat(memory, &written) != 0 || libzip.zip_source_open(memory) != 0)
    return 0;
  luaL_Buffer buffer;
  char *bytes = luaL_buffinitsize(L, &buffer, written.size);
  if (libzip.zip_source_read(memory, bytes, written.size) != (zip_int64_t)written.size) return 0;
  luaL_pushresultsize(&buffer, written.size);
  return 1;
}

static int l_pack(lua_State *L) {
  luaL_checktype(L, PATHS, LUA_TTABLE);
  luaL_checktype(L, CONTENTS, LUA_TTABLE);
  const char *missing = load_libzip();
  if (missing) return lm_push_failure(L, missing);
  zip_source_t *memory = libzip.zip_source_buffer_create(NULL, 0, 0, NULL);
  zip_t *zip = memory ? libzip.zip_open_from_source(memory, ZIP_TRUNCATE, NULL) : NULL;
  bool whole = zip != NULL;
  if (zip) libzip.zip_source_keep(memory);
  for (lua_Integer i = 1; whole && i <= (lua_Integer)lua_rawlen(L, PATHS); i++) {
    whole = add_entry(L, zip, i);
  }
  whole = whole && libzip.zip_close(zip) == 0;
  if (!whole) libzip.zip_discard(zip);
  lua_pushcfunction(L, push_written);
  lua_pushlightuserdata(L, memory);
  whole = whole && lua_pcall(L, 1, 1, 0) == LUA_OK && lua_isstring(L, -1);
  libzip.zip_source_free(memory);
  return whole ? 1 : lm_push_failure(L, "the zip file could not be made");
}

int lm_open_archive(lua_State *L) {
  static const luaL_Reg functions[] = {{"pack", l_pack}, {"unpack", l_unpack}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
