/* luamino.postgres; see scripts/types/postgres.lua. */
#include <libpq-fe.h>

#include "api/object.h"
#include "platform/os/library.h"

// clang-format off
#define FUNCTIONS(X) \
  X(PQclear) X(PQconnectdbParams) X(PQerrorMessage) X(PQexecParams) X(PQfinish) X(PQfname) \
  X(PQgetisnull) X(PQgetvalue) X(PQnfields) X(PQntuples) X(PQresultStatus) X(PQstatus)
// clang-format on

enum { MAX_PARAMETERS = 32 };

static struct { FUNCTIONS(LM_LIBRARY_MEMBER) } pq;

typedef struct {
  PGconn *connection;
  PGresult *result; /* is kept here, so that it is freed if Lua raises */
} Database;

static const LmClass database_class;

static void push_rows(lua_State *L, const PGresult *result) {
  lua_newtable(L);
  for (int row = 0; row < pq.PQntuples(result); row++) {
    lua_newtable(L);
    for (int column = 0; column < pq.PQnfields(result); column++) {
      if (pq.PQgetisnull(result, row, column)) continue;
      lm_set_string(L, pq.PQfname(result, column), pq.PQgetvalue(result, row, column));
    }
    lua_rawseti(L, -2, row + 1);
  }
}

static int l_run(lua_State *L) {
  Database *database = lm_check_object(L, 1, &database_class);
  luaL_argcheck(L, database->connection, 1, "the database is closed");
  const char *sql = lm_check_text(L, 2), *values[MAX_PARAMETERS];
  int count = lua_gettop(L) - 2;
  luaL_argcheck(L, count <= MAX_PARAMETERS, 2, "too many parameters");
  for (int i = 0; i < count; i++) values[i] = lua_isnil(L, i + 3) ? NULL : lm_check_text(L, i + 3);
  pq.PQclear(database->result);
  database->result = pq.PQexecParams(database->connection, sql, count, NULL, values, NULL, NULL, 0);
  ExecStatusType status = pq.PQresultStatus(database->result);
  if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK) {
    return lm_push_failure(L, pq.PQerrorMessage(database->connection));
  }
  push_rows(L, database->result);
  return 1;
}

static int l_close(lua_State *L) {
  Database *database = lm_check_object(L, 1, &database_class);
  pq.PQclear(database->result);
  pq.PQfinish(database->connection);
  *database = (Database){0};
  return 0;
}

static const luaL_Reg methods[] = {
    {"run", l_run}, {"close", l_close}, {"__gc", l_close}, {NULL, NULL}};
static const LmClass database_class = {"postgres", methods};

static int l_open(lua_State *L) {
  static const char *const names[] = {FUNCTIONS(LM_LIBRARY_NAME) NULL};
  /* What the address says wins over the keys before it, and loses to those after. */
  const char *keys[] = {"connect_timeout", "application_name", "dbname", "client_encoding", NULL};
  const char *values[] = {"5", "luamino", lm_check_text(L, 1), "UTF8", NULL};
  const char *cause = lm_library_load(LM_PQ_FILE, names, &pq);
  if (cause) return lm_push_failure(L, lua_pushfstring(L, "PostgreSQL needs libpq: %s", cause));
  Database *database = lm_new_object(L, &database_class, sizeof *database);
  database->connection = pq.PQconnectdbParams(keys, values, 1);
  if (pq.PQstatus(database->connection) == CONNECTION_OK) return 1;
  return lm_push_failure(L, pq.PQerrorMessage(database->connection));
}

int lm_open_postgres(lua_State *L) {
  static const luaL_Reg functions[] = {{"open", l_open}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
