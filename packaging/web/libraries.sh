#!/usr/bin/env bash
# usage: libraries.sh CACHE
# Builds the browser's libraries from Debian's sources, unless a folder in CACHE has them already,
# and prints that folder. Emscripten must be on the PATH.
#
# No library is configured, and Clang is called without emcc around it: either would take longer
# than the compiling does.
# shellcheck disable=SC2086 # the entries of C_FILES are patterns
set -euo pipefail
PACKAGES=(freetype harfbuzz jansson libogg libpng1.6 libunibreak libvorbis libzip libzstd sqlite3 utf8proc zlib)
# shellcheck source=packaging/library_sources.sh
. "$(dirname "$0")/../library_sources.sh"

recipe=$({ cat "$0" "$(dirname "$0")/../library_sources.sh" && command -v emcc; } | sha256sum)
prefix=$1/web-libraries-${recipe:0:12}
echo "$prefix"
[ ! -f "$prefix/complete" ] || exit 0
exec >&2

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{sources,objects} "$prefix"/{include/{ogg,vorbis},lib/pkgconfig,licences}
include=$prefix/include

unpack_libraries "$work/sources" "$prefix/licences" "${PACKAGES[@]}"
cd "$work/sources"

# library NAME VERSION FLAGS SOURCE...: NAME is the one that pkg-config knows.
library() {
  local source
  printf 'Name: %s\nDescription: -\nVersion: %s\nCflags: -I%s\nLibs: %s\n' \
    "$1" "$2" "$include" "$prefix/lib/libraries.a" >"$prefix/lib/pkgconfig/$1.pc"
  for source in "${@:4}"; do
    echo "${3:+$3 }$source -o ../objects/${source//\//_}.o" >>../commands
  done
}

# The slowest to compile come first.
cp harfbuzz/src/*.h "$include"
library harfbuzz 6.0 '-Oz -fno-exceptions -fno-rtti -fno-threadsafe-statics -DHB_TINY -DHB_CONFIG_OVERRIDE_H=<hb_ours.h>' \
  harfbuzz/src/harfbuzz.cc
printf '#undef HB_NO_%s\n' OPEN CFF >"$include/hb_ours.h"

make -s -C sqlite3 -f Makefile.linux-gcc TOP=. sqlite3.c >/dev/null
cp sqlite3/sqlite3.h "$include"
library sqlite3 3.40 "-Oz -DSQLITE_THREADSAFE=0 -DSQLITE_TEMP_STORE=3 $(echo -DSQLITE_OMIT_{DEPRECATED,JSON,LOAD_EXTENSION,SHARED_CACHE,WAL})" \
  sqlite3/sqlite3.c

cp libzstd/lib/zstd{,_errors}.h "$include"
library libzstd 1.5 '-DZSTD_NO_INLINE -DZSTD_NO_INTRINSICS -DHUF_FORCE_DECOMPRESS_X1 -DZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT' \
  libzstd/${C_FILES[libzstd]}

sed -i '/^#define FT_CONFIG_OPTION_\(USE_ZLIB\|USE_LZW\|MAC_FONTS\|SVG\)/d' freetype/include/freetype/config/ftoption.h
grep -E 'tt_driver|cff_driver|psaux|psnames|pshinter|sfnt|smooth_renderer|autofit' \
  freetype/include/freetype/config/ftmodule.h >ftmodule.h
mv ftmodule.h freetype/include/freetype/config
cp -r freetype/include/* "$include"
library freetype2 24 -DFT2_BUILD_LIBRARY freetype/src/base/ft{base,bitmap,debug,glyph,init,mm,stroke,system}.c \
  freetype/src/{autofit/autofit,cff/cff,psaux/psaux,pshinter/pshinter,psnames/psnames}.c \
  freetype/src/{sfnt/sfnt,smooth/smooth,truetype/truetype}.c

cp libpng1.6/png{,conf}.h "$include"
cp libpng1.6/scripts/pnglibconf.h.prebuilt "$include/pnglibconf.h"
library libpng 1.6 '' libpng1.6/${C_FILES[libpng1.6]}

cp libogg/include/ogg/*.h "$include/ogg"
sed 's/@INCLUDE_[A-Z_]*@/1/; s/@SIZE\([0-9]*\)@/int\1_t/; s/@USIZE\([0-9]*\)@/uint\1_t/' \
  libogg/include/ogg/config_types.h.in >"$include/ogg/config_types.h"
cp libvorbis/include/vorbis/*.h "$include/vorbis"
library vorbisfile 1.3 '' libogg/${C_FILES[libogg]} libvorbis/${C_FILES[libvorbis]}

cp zlib/z{conf,lib}.h "$include"
library zlib 1.2 '' zlib/${C_FILES[zlib]}

cp jansson/{src/jansson,android/jansson_config}.h "$include"
: >jansson/src/jansson_private_config.h
library jansson 2.14 '-DHAVE_STDINT_H -DHAVE_UNISTD_H' jansson/${C_FILES[jansson]}

cp utf8proc/utf8proc.h "$include"
library libutf8proc 2.8 '' utf8proc/utf8proc.c

cp libunibreak/src/{linebreak,unibreakbase}.h "$include"
library libunibreak 6.1 '' libunibreak/${C_FILES[libunibreak]}

# CMake would write these three files.
cp libzip/lib/zip.h "$include"
sed -E '/cmakedefine|VERSION/d; s/.\{ZIP_(U?INT[0-9]+_T)\}/\L\1/; s/.\{LIBZIP_TYPES_INCLUDE\}/#include <inttypes.h>/
  s/.\{ZIP_NULLABLE_DEFINES\}//' libzip/cmake-zipconf.h.in >"$include/zipconf.h"
{
  echo '#include "zipconf.h"'
  printf '#define HAVE_%s\n' FILENO FSEEKO FTELLO LOCALTIME_R MKSTEMP SNPRINTF STRCASECMP STRDUP STRTOLL \
    STRTOULL STDBOOL_H STRINGS_H UNISTD_H
  printf '#define SIZEOF_%s\n' 'OFF_T 8' 'SIZE_T 4'
} >libzip/lib/config.h
errors() { sed -nE "s|^#define ZIP_ER_[A-Z0-9_]+ +[0-9]+ +/\* (.) (.*) \*/|$1,|p" libzip/lib/zip.h; }
cat >libzip/lib/zip_err_str.c <<END
#include "zipint.h"
enum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };
const char *const _zip_err_str[] = {$(errors '"\2"')};
const int _zip_err_type[] = {$(errors '\1')};
const int _zip_nerr_str = sizeof _zip_err_str / sizeof *_zip_err_str;
END
rm libzip/lib/zip_{algorithm_{bzip2,xz},crypto_*,libzip_version,random_uwp,*win32*,*winzip*}.c
library libzip 1.7 '' libzip/lib/*.c

read -ra flags < <(emcc -sSUPPORT_LONGJMP=wasm --cflags)
xargs -P "$(nproc)" -L 1 "$(em-config LLVM_ROOT)/clang" "${flags[@]}" -c -w -Os -DNDEBUG -I"$include" <../commands
emar rcs "$prefix/lib/libraries.a" ../objects/*.o
touch "$prefix/complete"
