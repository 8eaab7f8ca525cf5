#!/usr/bin/env bash
# usage: build.sh FOLDER
# Builds the libraries for Windows from Debian's sources, and installs them in FOLDER/prefix.
#
# To add one, put its source package in PACKAGES. Then either list its files in meson.build, or, if it
# must be configured, call build_with_cmake at the end.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=$1
PACKAGES=(cmocka jansson libzip libzstd sqlite3 utf8proc zlib)
# shellcheck source=tools/debian_sources.sh
. "$here/../../../tools/debian_sources.sh"

# build_with_cmake PACKAGE [OPTION...]
build_with_cmake() {
  cmake -S "sources/$1" -B "build/$1" -G Ninja --log-level=ERROR -DCMAKE_SYSTEM_NAME=Windows \
    -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-win32 -DCMAKE_RC_COMPILER=x86_64-w64-mingw32-windres \
    -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_C_FLAGS=-w -DBUILD_SHARED_LIBS=OFF \
    -DCMAKE_PREFIX_PATH="$work/prefix" -DCMAKE_INSTALL_PREFIX="$work/prefix" -DCMAKE_INSTALL_LIBDIR=lib \
    "${@:2}" >/dev/null
  ninja --quiet -C "build/$1"
  cmake --install "build/$1" >/dev/null
}

recipe=$(cat "$here"/* "$here/../cross.ini" | sha256sum)
[ "$recipe" != "$(cat "$work/recipe" 2>/dev/null)" ] || exit 0
rm -rf "$work"
mkdir -p "$work"/{sources,prefix/licences}
cd "$work"

fetch_debian_sources "$work/apt" "${PACKAGES[@]}"
for package in "${PACKAGES[@]}"; do
  dpkg-source -q --no-check --extract apt/"$package"_*.dsc "sources/$package" >/dev/null
  [ "$package" = cmocka ] || cp "sources/$package/debian/copyright" "prefix/licences/$package.txt"
done
cp /usr/share/doc/mingw-w64-common/copyright prefix/licences/mingw-w64.txt
cp /usr/share/doc/liblua5.4-dev/copyright prefix/licences/lua5.4.txt

make -s -C sources/sqlite3 -f Makefile.linux-gcc TOP=. sqlite3.c >/dev/null
: >sources/jansson/src/jansson_private_config.h # meson.build gives its settings as flags

cp "$here/meson.build" sources
meson setup build/listed sources --cross-file "$here/../cross.ini" --prefix "$work/prefix" --libdir lib >/dev/null
ninja --quiet -C build/listed
meson install -C build/listed --quiet --no-rebuild

build_with_cmake libzip -DENABLE_{BZIP2,LZMA,COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF \
  -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
# Meson asks for what a shared library needs, and this one is static.
echo 'Requires: zlib' >>prefix/lib/pkgconfig/libzip.pc

rm -rf apt build sources
echo "$recipe" >recipe
