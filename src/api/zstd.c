/* luamino.zstd; see scripts/types/zstd.lua. */
#include <limits.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "api/object.h"

static int l_compress(lua_State *L) {
  size_t size;
  const char *bytes = luaL_checklstring(L, 1, &size);
  int level = lm_check_int(L, 2, 1, ZSTD_maxCLevel());
  luaL_Buffer buffer;
  size_t room = ZSTD_compressBound(size);
  char *frame = luaL_buffinitsize(L, &buffer, room);
  ZSTD_CCtx *context = ZSTD_createCCtx();
  if (!context) return luaL_error(L, "not enough memory");
  ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, level);
  ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
  size_t length = ZSTD_compress2(context, frame, room, bytes, size);
  ZSTD_freeCCtx(context);
  if (ZSTD_isError(length)) return luaL_error(L, "zstd: %s", ZSTD_getErrorName(length));
  luaL_pushresultsize(&buffer, length);
  return 1;
}

static int l_decompress(lua_State *L) {
  size_t size;
  const char *bytes = luaL_checklstring(L, 1, &size);
  size_t skipped = (size_t)lm_check_range(L, 2, 1, (lua_Integer)size + 1) - 1;
  unsigned limit = (unsigned)lm_check_int(L, 3, 0, INT_MAX);
  const char *frame = bytes + skipped;
  size_t length = ZSTD_findFrameCompressedSize(frame, size - skipped);
  if (ZSTD_isError(length)) {
    return lm_push_failure(L, ZSTD_getErrorCode(length) == ZSTD_error_srcSize_wrong ? "cut"
                                                                                    : "damaged");
  }
  unsigned long long stated = ZSTD_getFrameContentSize(frame, length);
  if (stated >= ZSTD_CONTENTSIZE_ERROR) return lm_push_failure(L, "damaged");
  if (stated > limit) return lm_push_failure(L, "large");
  luaL_Buffer buffer;
  char *contents = luaL_buffinitsize(L, &buffer, stated);
  size_t made = ZSTD_decompress(contents, stated, frame, length);
  if (ZSTD_getErrorCode(made) == ZSTD_error_memory_allocation) {
    return luaL_error(L, "not enough memory");
  }
  if (made != stated) return lm_push_failure(L, "damaged");
  luaL_pushresultsize(&buffer, stated);
  lua_pushinteger(L, (lua_Integer)(skipped + length) + 1);
  return 2;
}

int lm_open_zstd(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"compress", l_compress},
      {"decompress", l_decompress},
      {NULL, NULL},
  };
  luaL_newlib(L, functions);
  return 1;
}
