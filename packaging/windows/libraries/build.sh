#!/usr/bin/env bash
# usage: build.sh FOLDER
# Builds the libraries for Windows from Debian's sources, and installs them in FOLDER/prefix.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=$1
PACKAGES=(cmocka jansson libzstd lua5.4 sqlite3 zlib)

recipe=$(cat "$here"/* "$here/../cross.ini" | sha256sum)
[ "$recipe" != "$(cat "$work/recipe" 2>/dev/null)" ] || exit 0
rm -rf "$work"
mkdir -p "$work"/{apt/lists/partial,sources,prefix/licences}
cd "$work"

# The machine's own mirror of Debian, as a line of sources.list.
mirror() {
  # shellcheck disable=SC2016,SC1091
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' \
    "Codename: $(. /etc/os-release && echo "$VERSION_CODENAME")" | sort -u
}

# With lists of its own, so that the machine's stay as they are.
private_apt() {
  apt-get -qq -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# edit FILE OLD NEW
edit() {
  grep -q "$2" "$1" || {
    echo "$0: '$2' is not in $1" >&2
    exit 1
  }
  sed -i "s/$2/$3/" "$1"
}

[ -n "$(mirror)" ] || [ "$(id -u)" != 0 ] || apt-get update -qq
mirror >apt/sources.list
[ -s apt/sources.list ] || {
  echo "$0: apt knows no mirror of Debian; run apt-get update" >&2
  exit 1
}
private_apt update
(cd apt && private_apt source --download-only --only-source "${PACKAGES[@]}" >/dev/null)
for package in "${PACKAGES[@]}"; do
  dpkg-source -q --no-check --extract apt/"$package"_*.dsc "sources/$package" >/dev/null
  [ "$package" = cmocka ] || cp "sources/$package/debian/copyright" "prefix/licences/$package.txt"
done
cp /usr/share/doc/mingw-w64-common/copyright prefix/licences/mingw-w64.txt

make -s -C sources/sqlite3 -f Makefile.linux-gcc TOP=. sqlite3.c >/dev/null

# Scripts must see the same Lua as on Linux: C99's conversions of numbers, a long of 8 bytes,
# and a sign before a NaN that has one.
edit sources/lua5.4/src/luaconf.h '^#define LUA_USE_C89' ''
edit sources/lua5.4/src/lstrlib.c 'sizeof(long)' 8
edit sources/lua5.4/src/luaconf.h '(s), sz, LUA_NUMBER_FMT' \
  '(s), sz, (n) != (n) \&\& __builtin_signbit(n) ? "-nan" : LUA_NUMBER_FMT'
# With no frame, an error is a plain jump, and Windows does not unwind the stack for it.
edit sources/lua5.4/src/ldo.c '(setjmp((c)->b)' '(_setjmp((c)->b, NULL)'

: >sources/jansson/src/jansson_private_config.h # meson.build gives its settings as flags

cp "$here/meson.build" sources
meson setup build sources --cross-file "$here/../cross.ini" --prefix "$work/prefix" --libdir lib >/dev/null
ninja --quiet -C build
meson install -C build --quiet --no-rebuild
rm -rf apt build sources
echo "$recipe" >recipe
