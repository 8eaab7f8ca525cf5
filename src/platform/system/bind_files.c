/* luamino.files; see scripts/types/files.lua. */
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "platform/system/files.h"
#include "script/binding.h"

/* A path with a zero byte in it names no file, rather than the file named by its first part. */
static const char *check_path(lua_State *L, int arg) {
  size_t size;
  const char *path = luaL_checklstring(L, arg, &size);
  return strlen(path) == size ? path : "";
}

static int push_failure(lua_State *L) {
  const char *cause = strerror(errno);
  lua_pushnil(L);
  lua_pushstring(L, cause);
  return 2;
}

static int push_outcome(lua_State *L, bool done) {
  if (!done) return push_failure(L);
  lua_pushboolean(L, true);
  return 1;
}

static int l_info(lua_State *L) {
  struct stat info;
  if (stat(check_path(L, 1), &info) != 0) return push_failure(L);
  lua_createtable(L, 0, 3);
  lua_pushstring(L, S_ISDIR(info.st_mode) ? "folder" : S_ISREG(info.st_mode) ? "file" : "other");
  lua_setfield(L, -2, "type");
  lm_set_integer(L, "size", info.st_size);
  lua_pushfstring(L, "%I:%I:%I.%I", (lua_Integer)info.st_ino, (lua_Integer)info.st_size,
                  (lua_Integer)info.st_ctim.tv_sec, (lua_Integer)info.st_ctim.tv_nsec);
  lua_setfield(L, -2, "stamp");
  return 1;
}

static int l_list(lua_State *L) {
  struct dirent **entries;
  int count = scandir(check_path(L, 1), &entries, NULL, alphasort);
  if (count < 0) return push_failure(L);
  lua_createtable(L, count, 0);
  for (int i = 0, kept = 0; i < count; i++) {
    if (entries[i]->d_name[0] != '.') {
      lua_pushstring(L, entries[i]->d_name);
      lua_rawseti(L, -2, ++kept);
    }
    free(entries[i]);
  }
  free(entries);
  return 1;
}

static int l_real_path(lua_State *L) {
  char real[PATH_MAX];
  if (!realpath(check_path(L, 1), real)) return push_failure(L);
  lua_pushstring(L, real);
  return 1;
}

static int l_make_folder(lua_State *L) {
  return push_outcome(L, lm_files_make_folder(check_path(L, 1)));
}

static int l_replace(lua_State *L) {
  size_t size;
  const char *bytes = luaL_checklstring(L, 2, &size);
  return push_outcome(L, lm_files_replace(check_path(L, 1), bytes, size));
}

static int unlock(lua_State *L) {
  const luaL_Stream *stream = lua_touserdata(L, 1);
  return push_outcome(L, fclose(stream->f) == 0);
}

/* The lock is a file of Lua's own `io`, so that it is released however its holder ends. */
static int l_lock(lua_State *L) {
  const char *path = check_path(L, 1);
  luaL_Stream *stream = lua_newuserdatauv(L, sizeof *stream, 0);
  *stream = (luaL_Stream){.f = fopen(path, "re")};
  if (!stream->f) return push_failure(L);
  stream->closef = unlock;
  luaL_setmetatable(L, LUA_FILEHANDLE);
  return flock(fileno(stream->f), LOCK_EX) == 0 ? 1 : push_failure(L);
}

int lm_open_files(lua_State *L);
int lm_open_files(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"info", l_info},
      {"list", l_list},
      {"real_path", l_real_path},
      {"make_folder", l_make_folder},
      {"replace", l_replace},
      {"lock", l_lock},
      {NULL, NULL},
  };
  luaL_newlib(L, functions);
  return 1;
}
