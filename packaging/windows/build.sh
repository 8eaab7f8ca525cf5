#!/usr/bin/env bash
# Cross-compiles the windowless program, and leaves a copy that needs nothing else in
# build-windows/luamino.
set -euo pipefail
cd "$(dirname "$0")/../.."
libraries=$PWD/build-windows-libraries
# shellcheck source=tools/configure.sh
. tools/configure.sh

tools/fetch_lua.sh
packaging/windows/libraries/build.sh "$libraries"
configure build-windows --cross-file packaging/windows/cross.ini --prefix /luamino --libdir lib \
  --pkg-config-path "$libraries/prefix/lib/pkgconfig" -Dpinned_lua=enabled -Dwindow=false \
  -Ddebug=false >/dev/null
ninja --quiet -C build-windows
rm -rf build-windows/luamino
meson install -C build-windows --quiet --no-rebuild --strip --destdir .
cp -r "$libraries/prefix/licences" build-windows/luamino/share/doc/luamino
