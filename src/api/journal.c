/* luamino.journal; see scripts/types/journal.lua. */
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "api/object.h"
#include "platform/os/journal.h"

static const LmClass journal_class;

static int push_failure(lua_State *L) {
  int cause = errno;
  lm_push_failure(L, strerror(cause));
  lua_pushboolean(L, cause == EAGAIN || cause == ENOENT);
  return 3;
}

static int l_open(lua_State *L) {
  static const char *const modes[] = {"existing", "new", NULL};
  const char *path = luaL_checkstring(L, 1);
  bool create = luaL_checkoption(L, 2, NULL, modes) == 1;
  int *journal = lm_new_object(L, &journal_class, sizeof *journal);
  *journal = lm_journal_open(path, create);
  return *journal < 0 ? push_failure(L) : 1;
}

static int l_write(lua_State *L) {
  const int *journal = lm_check_object(L, 1, &journal_class);
  size_t offset = (size_t)lm_check_int(L, 2, 0, INT_MAX), size;
  const char *bytes = luaL_checklstring(L, 3, &size);
  luaL_argcheck(L, *journal >= 0, 1, "it is closed");
  if (!lm_journal_write(*journal, offset, bytes, size)) return push_failure(L);
  lua_pushboolean(L, true);
  return 1;
}

static int l_close(lua_State *L) {
  int *journal = lm_check_object(L, 1, &journal_class);
  if (*journal >= 0) close(*journal);
  *journal = -1;
  return 0;
}

static const luaL_Reg methods[] = {
    {"write", l_write}, {"close", l_close}, {"__close", l_close}, {"__gc", l_close}, {NULL, NULL},
};
static const LmClass journal_class = {"luamino.Journal", methods};

int lm_open_journal(lua_State *L) {
  static const luaL_Reg functions[] = {{"open", l_open}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
