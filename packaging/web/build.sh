#!/usr/bin/env bash
# usage: build.sh CACHE
# Compiles the program for the browser, and leaves the whole site in build-web/site. Emscripten must
# be on the PATH.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tools/configure.sh
. tools/configure.sh

tools/fetch_lua.sh
libraries=$(packaging/web/libraries.sh "$1")
[ "$libraries" = "$(cat build-web/libraries 2>/dev/null)" ] || rm -rf build-web
PKG_CONFIG_LIBDIR=$libraries/lib/pkgconfig configure build-web --cross-file packaging/web/cross.ini \
  --pkg-config-path "$libraries/lib/pkgconfig" -Dpinned_lua=enabled -Donline=disabled -Ddebug=false >/dev/null
echo "$libraries" >build-web/libraries
ninja --quiet -C build-web src/web/program.js
node packaging/web/site.js "$libraries/licences" "$1"
