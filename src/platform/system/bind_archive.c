/* luamino.archive, which reads zip files through PhysicsFS; see scripts/types/archive.lua. */
#include <physfs.h>
#include <stdbool.h>
#include <string.h>

#include "platform/system/system.h"
#include "script/binding.h"

enum { MAX_DEPTH = 16 };

typedef struct {
  lua_Integer max_files, max_bytes, files, bytes;
} Budget;

static int fail(lua_State *L) {
  const char *cause = PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
  return luaL_error(L, "not a readable zip file (%s)", cause);
}

static void push_contents(lua_State *L, const char *path, size_t size) {
  luaL_Buffer buffer;
  char *bytes = luaL_buffinitsize(L, &buffer, size);
  PHYSFS_File *file = PHYSFS_openRead(path);
  if (!file) fail(L);
  bool whole = PHYSFS_readBytes(file, bytes, size) == (PHYSFS_sint64)size;
  PHYSFS_close(file);
  if (!whole) fail(L);
  luaL_pushresultsize(&buffer, size);
}

static PHYSFS_EnumerateCallbackResult append_name(void *data, const char *folder,
                                                  const char *name) {
  lua_State *L = data;
  lua_pushfstring(L, "%s%s%s", folder, *folder ? "/" : "", name);
  lua_rawseti(L, -2, luaL_len(L, -2) + 1);
  return PHYSFS_ENUM_OK;
}

/* Adds the files under `folder` to the table at index 2. Links are left out. */
static void read_folder(lua_State *L, const char *folder, Budget *budget, int depth) {
  if (depth > MAX_DEPTH) luaL_error(L, "its folders are nested over %d deep", MAX_DEPTH);
  luaL_checkstack(L, 8, NULL);
  lua_newtable(L);
  if (!PHYSFS_enumerate(folder, append_name, L)) fail(L);
  budget->files += luaL_len(L, -1);
  if (budget->files > budget->max_files) luaL_error(L, "it has over %I files", budget->max_files);
  for (int i = 1; lua_rawgeti(L, -1, i) == LUA_TSTRING; i++, lua_pop(L, 1)) {
    const char *path = lua_tostring(L, -1);
    PHYSFS_Stat info;
    if (!PHYSFS_stat(path, &info)) continue;
    if (info.filetype == PHYSFS_FILETYPE_DIRECTORY) read_folder(L, path, budget, depth + 1);
    if (info.filetype != PHYSFS_FILETYPE_REGULAR) continue;
    if (info.filesize < 0 || info.filesize > budget->max_bytes - budget->bytes) {
      luaL_error(L, "it unpacks to over %I MB", budget->max_bytes >> 20);
    }
    budget->bytes += info.filesize;
    push_contents(L, path, (size_t)info.filesize);
    lua_setfield(L, 2, path);
  }
  lua_pop(L, 2);
}

static int read_all(lua_State *L) {
  lua_newtable(L);
  read_folder(L, "", lua_touserdata(L, 1), 0);
  return 1;
}

/* PhysicsFS reads many formats, and picks one by a file's contents. */
static bool start_with_zip_alone(void) {
  if (!PHYSFS_init(lm_system_executable())) return false;
  for (const PHYSFS_ArchiveInfo **format = PHYSFS_supportedArchiveTypes(); *format;) {
    if (strcmp((*format)->extension, "ZIP") == 0) {
      format++;
    } else if (PHYSFS_deregisterArchiver((*format)->extension)) {
      format = PHYSFS_supportedArchiveTypes();
    } else {
      return false;
    }
  }
  return true;
}

static int l_unpack(lua_State *L) {
  const char *path = luaL_checkstring(L, 1);
  Budget budget = {.max_files = luaL_checkinteger(L, 2), .max_bytes = luaL_checkinteger(L, 3)};
  bool mounted = start_with_zip_alone() && PHYSFS_mount(path, NULL, 0);
  int status = LUA_ERRRUN;
  lua_pushnil(L);
  if (mounted) {
    lua_pushcfunction(L, read_all);
    lua_pushlightuserdata(L, &budget);
    status = lua_pcall(L, 1, 1, 0);
  } else {
    lua_pushliteral(L, "not a readable zip file");
  }
  if (PHYSFS_isInit()) PHYSFS_deinit();
  return status == LUA_OK ? 1 : 2;
}

int lm_open_archive(lua_State *L);
int lm_open_archive(lua_State *L) {
  static const luaL_Reg functions[] = {{"unpack", l_unpack}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
