/* luamino.archive, which reads zip files through Minizip; see scripts/types/archive.lua. */
#include <limits.h>
#include <stdbool.h>
#include <string.h>
#include <unzip.h>

#include "script/binding.h"

enum { MAX_DEPTH = 16, MAX_NAME = 1024 };

/* From the zip format: a flag, and the file types in the upper half of an entry's attributes. */
enum { ENCRYPTED = 1, TYPE_BITS = 0xf000, LINK = 0xa000 };

/* The arguments of read_all. */
enum { UNPACKING = 1, WANTS };

typedef struct {
  unzFile zip;
  lua_Integer max_files, max_bytes, files, bytes;
} Unpacking;

static int fail(lua_State *L, const char *cause) {
  return luaL_error(L, "not a readable zip file (%s)", cause);
}

/* Puts "/" for the backslashes that some programs write. Returns whether the name is of a file, and
 * means the same place within the archive on every system. */
static bool tidy_name(lua_State *L, char *name) {
  for (char *slash = name; (slash = strchr(slash, '\\'));) *slash = '/';
  for (int depth = 0; depth <= MAX_DEPTH; depth++) {
    size_t length = strcspn(name, "/:");
    if (name[length] == ':' || strspn(name, ". ") >= length) return false;
    if (name[length] == '\0') return true;
    name += length + 1;
  }
  return luaL_error(L, "its folders are nested over %d deep", MAX_DEPTH);
}

static void push_contents(lua_State *L, unzFile zip, const unz_file_info64 *entry) {
  size_t size = entry->uncompressed_size;
  if (entry->flag & ENCRYPTED) fail(L, "it has a password");
  if (entry->compression_method != 0 && entry->compression_method != Z_DEFLATED) {
    fail(L, "it is packed by a method other than Deflate");
  }
  luaL_Buffer buffer;
  char *bytes = luaL_buffinitsize(L, &buffer, size);
  bool whole = unzOpenCurrentFile(zip) == UNZ_OK &&
               unzReadCurrentFile(zip, bytes, (unsigned)size) == (int)size &&
               unzCloseCurrentFile(zip) == UNZ_OK; /* which checks the CRC */
  if (!whole) fail(L, "it is damaged");
  luaL_pushresultsize(&buffer, size);
}

static bool is_wanted(lua_State *L, const char *name) {
  lua_pushvalue(L, WANTS);
  lua_pushstring(L, name);
  lua_call(L, 1, 1);
  bool wanted = lua_toboolean(L, -1);
  lua_pop(L, 1);
  return wanted;
}

/* Adds the archive's current entry to the table on top of the stack, if it is a plain file. */
static void read_entry(lua_State *L, Unpacking *with) {
  unz_file_info64 entry;
  char name[MAX_NAME];
  if (unzGetCurrentFileInfo64(with->zip, &entry, name, sizeof name, NULL, 0, NULL, 0) != UNZ_OK) {
    fail(L, "it is damaged");
  }
  if (++with->files > with->max_files) luaL_error(L, "it has over %I files", with->max_files);
  if (entry.size_filename >= sizeof name) fail(L, "a name in it is too long");
  if ((entry.external_fa >> 16 & TYPE_BITS) == LINK || !tidy_name(L, name)) return;
  if (entry.uncompressed_size > (ZPOS64_T)(with->max_bytes - with->bytes)) {
    luaL_error(L, "it unpacks to over %I MB", with->max_bytes >> 20);
  }
  with->bytes += (lua_Integer)entry.uncompressed_size;
  if (is_wanted(L, name)) {
    push_contents(L, with->zip, &entry);
  } else {
    lua_pushboolean(L, true);
  }
  lua_setfield(L, -2, name);
}

static int read_all(lua_State *L) {
  Unpacking *with = lua_touserdata(L, UNPACKING);
  unz_global_info64 archive;
  if (unzGetGlobalInfo64(with->zip, &archive) != UNZ_OK) fail(L, "it is damaged");
  lua_newtable(L);
  for (ZPOS64_T i = 0; i < archive.number_entry; i++) {
    if (i > 0 && unzGoToNextFile(with->zip) != UNZ_OK) fail(L, "it is damaged");
    read_entry(L, with);
  }
  return 1;
}

static int l_unpack(lua_State *L) {
  const char *path = luaL_checkstring(L, 1);
  Unpacking with = {.max_files = luaL_checkinteger(L, 2),
                    .max_bytes = lm_check_int(L, 3, 0, INT_MAX)};
  luaL_checktype(L, 4, LUA_TFUNCTION);
  lua_pushnil(L);
  with.zip = unzOpen64(path);
  if (!with.zip) {
    lua_pushliteral(L, "not a readable zip file");
    return 2;
  }
  lua_pushcfunction(L, read_all);
  lua_pushlightuserdata(L, &with);
  lua_pushvalue(L, 4);
  int status = lua_pcall(L, 2, 1, 0);
  unzClose(with.zip);
  return status == LUA_OK ? 1 : 2;
}

int lm_open_archive(lua_State *L);
int lm_open_archive(lua_State *L) {
  static const luaL_Reg functions[] = {{"unpack", l_unpack}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
