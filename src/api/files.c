/* luamino.files; see scripts/types/files.lua. */
#include "api/files.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "api/object.h"
#include "platform/os/files.h"

/* A path with a zero byte in it names no file, rather than the file named by its first part. */
static const char *check_path(lua_State *L, int arg) {
  size_t size;
  const char *path = luaL_checklstring(L, arg, &size);
  return strlen(path) == size ? path : "";
}

static int push_outcome(lua_State *L, bool done) {
  if (!done) return lm_push_failure(L, strerror(errno));
  lua_pushboolean(L, true);
  return 1;
}

static int l_info(lua_State *L) {
  static const char *const types[] = {"file", "folder", "other"};
  LmFileInfo info;
  if (!lm_files_info(check_path(L, 1), &info)) return lm_push_failure(L, strerror(errno));
  lua_createtable(L, 0, 3);
  lm_set_string(L, "type", types[info.type]);
  lm_set_integer(L, "size", (lua_Integer)info.size);
  lua_pushfstring(L, "%I:%I:%I", (lua_Integer)info.id, (lua_Integer)info.size,
                  (lua_Integer)info.changed);
  lua_setfield(L, -2, "stamp");
  return 1;
}

static int l_append_name(lua_State *L) {
  lua_pushstring(L, lua_touserdata(L, 2));
  lua_rawseti(L, 1, (lua_Integer)lua_rawlen(L, 1) + 1);
  return 0;
}

/* Adds to the list on top of the stack. An error takes the list's place, as raising it now would
 * leave the folder open. */
static void append_name(void *data, const char *name) {
  lua_State *L = data;
  if (name[0] == '.' || !lua_istable(L, -1)) return;
  lua_pushcfunction(L, l_append_name);
  lua_pushvalue(L, -2);
  lua_pushlightuserdata(L, (void *)name);
  if (lua_pcall(L, 2, 0, 0) != LUA_OK) lua_remove(L, -2);
}

static int compare_names(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Pushes a sorted copy of the list of names on top of the stack. */
static void push_sorted(lua_State *L) {
  int list = lua_gettop(L), count = (int)lua_rawlen(L, list);
  const char **names = lua_newuserdatauv(L, count * sizeof *names, 0);
  for (int i = 0; i < count; i++, lua_pop(L, 1)) {
    lua_rawgeti(L, list, i + 1);
    names[i] = lua_tostring(L, -1);
  }
  qsort(names, count, sizeof *names, compare_names);
  lua_createtable(L, count, 0);
  for (int i = 0; i < count; i++) {
    lua_pushstring(L, names[i]);
    lua_rawseti(L, -2, i + 1);
  }
}

static int l_list(lua_State *L) {
  const char *folder = check_path(L, 1);
  lua_newtable(L);
  if (!lm_files_list(folder, append_name, L)) return lm_push_failure(L, strerror(errno));
  if (!lua_istable(L, -1)) return lua_error(L);
  push_sorted(L);
  return 1;
}

static int l_real_path(lua_State *L) {
  char real[LM_MAX_PATH];
  if (!lm_files_real_path(check_path(L, 1), real)) return lm_push_failure(L, strerror(errno));
  lua_pushstring(L, real);
  return 1;
}

static int l_make_folder(lua_State *L) {
  return push_outcome(L, lm_files_make_folder(check_path(L, 1), lua_toboolean(L, 2)));
}

static int l_make_private(lua_State *L) {
  return push_outcome(L, lm_files_make_private(check_path(L, 1)));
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
  *stream = (luaL_Stream){.f = lm_files_lock(path)};
  if (!stream->f) return lm_push_failure(L, strerror(errno));
  stream->closef = unlock;
  luaL_setmetatable(L, LUA_FILEHANDLE);
  return 1;
}

static FILE *check_stream(lua_State *L, int arg) {
  const luaL_Stream *stream = luaL_checkudata(L, arg, LUA_FILEHANDLE);
  luaL_argcheck(L, stream->closef, arg, "the file is closed");
  return stream->f;
}

static int l_has_failed(lua_State *L) {
  lua_pushboolean(L, ferror(check_stream(L, 1)));
  return 1;
}

static int l_read_line(lua_State *L) {
  FILE *stream = check_stream(L, 1);
  int room = lm_check_int(L, 2, 1, INT_MAX), byte = 0;
  luaL_Buffer line;
  luaL_buffinit(L, &line);
  while (room-- > 0 && byte != '\n' && byte != '\r' && (byte = getc(stream)) != EOF) {
    luaL_addchar(&line, (char)byte);
  }
  if (luaL_bufflen(&line) == 0) return 0;
  luaL_pushresult(&line);
  return 1;
}

int lm_open_files(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"info", l_info},
      {"list", l_list},
      {"real_path", l_real_path},
      {"make_folder", l_make_folder},
      {"make_private", l_make_private},
      {"replace", l_replace},
      {"lock", l_lock},
      {"has_failed", l_has_failed},
      {"read_line", l_read_line},
      {NULL, NULL},
  };
  luaL_newlib(L, functions);
  return 1;
}

static int l_remove(lua_State *L) {
  const char *path = check_path(L, 1);
  return luaL_fileresult(L, lm_files_remove(path), path);
}

static int l_rename(lua_State *L) {
  return luaL_fileresult(L, lm_files_rename(check_path(L, 1), check_path(L, 2)), NULL);
}

static int l_tmpname(lua_State *L) {
  char path[LM_MAX_PATH];
  if (!lm_files_make_temporary(path)) {
    return luaL_error(L, "cannot make a temporary file: %s", strerror(errno));
  }
  lua_pushstring(L, path);
  return 1;
}

void lm_mend_os_library(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"remove", l_remove}, {"rename", l_rename}, {"tmpname", l_tmpname}, {NULL, NULL}};
  lua_getglobal(L, "os");
  luaL_setfuncs(L, functions, 0);
  lua_pop(L, 1);
}
