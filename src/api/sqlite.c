/* luamino.sqlite; see scripts/types/sqlite.lua. */
#include <sqlite3.h>
#include <stdbool.h>

#include "api/object.h"

enum { BUSY_MILLISECONDS = 5000 };

typedef struct {
  sqlite3 *connection;
  sqlite3_stmt *statement; /* kept here so that a Lua error in mid-query leaks nothing */
} Database;

static const LmClass database_class;

static void end_statement(Database *database) {
  sqlite3_finalize(database->statement);
  database->statement = NULL;
}

static int l_open(lua_State *L) {
  const char *path = luaL_checkstring(L, 1);
  Database *database = lm_new_object(L, &database_class, sizeof *database);
  if (sqlite3_open(path, &database->connection) != SQLITE_OK) {
    return lm_push_failure(L, sqlite3_errmsg(database->connection));
  }
  sqlite3_busy_timeout(database->connection, BUSY_MILLISECONDS);
  sqlite3_db_config(database->connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
  return 1;
}

/* Strings stay on Lua's stack while the statement runs, so SQLite need not copy them. */
static int bind(lua_State *L, int arg, sqlite3_stmt *statement, int index) {
  size_t size;
  const char *bytes;
  switch (lua_type(L, arg)) {
  case LUA_TNIL: return sqlite3_bind_null(statement, index);
  case LUA_TNUMBER:
    if (lua_isinteger(L, arg)) return sqlite3_bind_int64(statement, index, lua_tointeger(L, arg));
    return sqlite3_bind_double(statement, index, lua_tonumber(L, arg));
  case LUA_TSTRING:
    bytes = lua_tolstring(L, arg, &size);
    return sqlite3_bind_text64(statement, index, bytes, size, SQLITE_STATIC, SQLITE_UTF8);
  default: return luaL_typeerror(L, arg, "nil, number or string");
  }
}

static void push_column(lua_State *L, sqlite3_stmt *statement, int column) {
  const char *bytes;
  switch (sqlite3_column_type(statement, column)) {
  case SQLITE_NULL: lua_pushnil(L); break;
  case SQLITE_INTEGER: lua_pushinteger(L, sqlite3_column_int64(statement, column)); break;
  case SQLITE_FLOAT: lua_pushnumber(L, sqlite3_column_double(statement, column)); break;
  default:
    bytes = sqlite3_column_blob(statement, column);
    lua_pushlstring(L, bytes, (size_t)sqlite3_column_bytes(statement, column));
  }
}

/* Pushes a list of the statement's rows. Returns whether it ran to its end. */
static bool push_rows(lua_State *L, sqlite3_stmt *statement) {
  int status, columns = sqlite3_column_count(statement);
  lua_newtable(L);
  for (lua_Integer row = 1; (status = sqlite3_step(statement)) == SQLITE_ROW; row++) {
    lua_createtable(L, 0, columns);
    for (int column = 0; column < columns; column++) {
      push_column(L, statement, column);
      lua_setfield(L, -2, sqlite3_column_name(statement, column));
    }
    lua_rawseti(L, -2, row);
  }
  return status == SQLITE_DONE;
}

static int l_run(lua_State *L) {
  Database *database = lm_check_object(L, 1, &database_class);
  const char *sql = luaL_checkstring(L, 2), *rest;
  luaL_argcheck(L, database->connection, 1, "it is closed");
  end_statement(database);
  if (sqlite3_prepare_v2(database->connection, sql, -1, &database->statement, &rest) != SQLITE_OK) {
    return lm_push_failure(L, sqlite3_errmsg(database->connection));
  }
  int count = lua_gettop(L) - 2;
  luaL_argcheck(L, database->statement && !*rest, 2, "expected one statement");
  luaL_argcheck(L, count == sqlite3_bind_parameter_count(database->statement), 2,
                "wrong number of values");
  bool bound = true;
  for (int i = 1; bound && i <= count; i++) {
    bound = bind(L, i + 2, database->statement, i) == SQLITE_OK;
  }
  int results = bound && push_rows(L, database->statement)
                    ? 1
                    : lm_push_failure(L, sqlite3_errmsg(database->connection));
  end_statement(database);
  return results;
}

static int l_close(lua_State *L) {
  Database *database = lm_check_object(L, 1, &database_class);
  end_statement(database);
  sqlite3_close(database->connection);
  database->connection = NULL;
  return 0;
}

static const luaL_Reg methods[] = {
    {"run", l_run}, {"close", l_close}, {"__close", l_close}, {"__gc", l_close}, {NULL, NULL},
};
static const LmClass database_class = {"luamino.Database", methods};

int lm_open_sqlite(lua_State *L) {
  static const luaL_Reg functions[] = {{"open", l_open}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
