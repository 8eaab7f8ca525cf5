#!/usr/bin/env bash
# Gets the source of the pinned Lua from Debian's archive, for subprojects/lua.wrap. Builds that exist
# already take it up, and so they do any change to its patches.
set -euo pipefail
cd "$(dirname "$0")/../subprojects"
# shellcheck source=tools/debian_sources.sh
. ../tools/debian_sources.sh

setting() { sed -n "s/^$1 = //p" lua.wrap; }
unpacked=$(setting directory)
tarball=packagecache/$(setting source_filename)

# Meson patches the source only as it unpacks it.
if [ -d "$unpacked" ] && ! { cmp -s {packagefiles/lua,"$unpacked"}/meson.build &&
  diff -r {packagefiles/lua,"$unpacked"}/patches >/dev/null; }; then
  rm -r "$unpacked"
fi
[ ! -f "$tarball" ] && [ ! -d "$unpacked" ] || exit 0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fetch_debian_sources "$work" lua5.4
mkdir -p packagecache
# Meson checks it against the wrap's hash.
mv "$work/lua5.4_${unpacked#lua-}.orig.tar.gz" "$tarball"
touch ../src/meson.build
