#!/usr/bin/env bash
# Cross-compiles the game into the folder build-windows/luamino, and makes a zip file of that.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tools/configure.sh
. tools/configure.sh

# Each comes after those that it needs.
LIBRARIES=(
  zlib libzip libzstd jansson utf8proc sqlite3 mbedtls libwebsockets libpng1.6 freetype harfbuzz libunibreak
  glfw3 libogg libvorbis openal-soft
)
FONTS=(Inter-{Regular,SemiBold,Bold} InterDisplay-{Regular,SemiBold,Bold})

libraries=${XDG_CACHE_HOME:-$HOME/.cache}/luamino/windows-O1
packaging/windows/libraries.sh "$libraries" -O1 "${LIBRARIES[@]}" cmocka
tools/fetch_lua.sh
configure build-windows --cross-file packaging/windows/cross.ini --prefix /luamino --libdir lib \
  --pkg-config-path "$libraries/lib/pkgconfig" -Dpinned_lua=enabled -Donline=enabled -Ddebug=false >/dev/null
ninja --quiet -C build-windows luamino.exe packaging/windows/windowed.exe

game=build-windows/luamino
rm -rf "$game" build-windows/luamino-*-windows.zip
mkdir -p "$game"/{bin,licences,share/luamino/fonts}
x86_64-w64-mingw32-strip -o "$game/bin/luamino.exe" build-windows/luamino.exe
x86_64-w64-mingw32-strip -o "$game/luamino.exe" build-windows/packaging/windows/windowed.exe
for folder in "$game" "$game/bin"; do cp "$libraries/bin/OpenAL32.dll" "$folder"; done
cp -r scripts shaders "$game/share/luamino"
cp -r README.md CHANGELOG.md LICENSE docs examples "$game"
for font in "${FONTS[@]}"; do cp "/usr/share/fonts/opentype/inter/$font.otf" "$game/share/luamino/fonts"; done

cp LICENSE "$game/licences/luamino.txt"
cp packaging/windows/licences.txt "$game/licences/README.txt"
for name in "${LIBRARIES[@]}" LGPL-2; do cp "$libraries/licences/$name.txt" "$game/licences"; done
for pair in mingw-w64-common:mingw-w64 gcc-mingw-w64-base:gcc liblua5.4-dev:lua fonts-inter:inter python3-glad:glad; do
  cp "/usr/share/doc/${pair%:*}/copyright" "$game/licences/${pair#*:}.txt"
done
# The files above name these texts, and do not hold them.
for name in Apache-2.0 GPL-3; do cp "/usr/share/common-licenses/$name" "$game/licences/$name.txt"; done
cp "$libraries/licences/openal-soft-source.tar.xz" "$game/licences"

version=$(sed -n 's/^#define LM_VERSION "\(.*\)"/\1/p' build-windows/src/config.h)
(cd build-windows && zip -qr "luamino-$version-windows.zip" luamino)
echo "build-windows/luamino-$version-windows.zip"
