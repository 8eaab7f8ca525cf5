#!/usr/bin/env bash
# usage: libraries.sh FOLDER OPTIMISATION PACKAGE...
# Builds libraries for Windows from Debian's source packages, in the order given, and installs them in
# FOLDER. One is built again only if its recipe has changed. To add one, write a function recipe_PACKAGE.
# shellcheck disable=SC2317 # the recipes are called by name
# shellcheck disable=SC2086 # the entries of C_FILES are patterns, and flags are split into words
set -euo pipefail
# shellcheck source=packaging/library_sources.sh
. "$(dirname "$0")/../library_sources.sh"
prefix=$1 optimisation=$2
shift 2

TARGET=x86_64-w64-mingw32
# Only the compiler for POSIX threads has all of C++.
CC=$TARGET-gcc-win32 CXX=$TARGET-g++-posix

# describe NAME VERSION [COMPILER FLAGS [LINKER FLAGS]]: tells pkg-config of a library.
describe() {
  printf 'Name: %s\nDescription: %s\nVersion: %s\nCflags: -I%s %s\nLibs: -L%s %s\n' \
    "$1" "$1" "$2" "$prefix/include" "${3:-}" "$prefix/lib" "${4:--l${1#lib}}" >"$prefix/lib/pkgconfig/$1.pc"
}

# compile NAME FLAGS FILE...: makes the static library libNAME.a.
compile() {
  local name=$1 flags=$2
  shift 2
  printf '%s\n' "$@" | xargs -P "$(nproc)" -n 1 "$CC" -c -w "$optimisation" -I"$prefix/include" $flags
  rm -f "$prefix/lib/lib$name.a"
  $TARGET-ar rcs "$prefix/lib/lib$name.a" ./*.o
}

headers() { cp -r "$@" "$prefix/include"; }

# with_cmake [OPTION...]
with_cmake() {
  cmake -S . -B built -G Ninja -Wno-dev --no-warn-unused-cli --log-level=ERROR -DCMAKE_SYSTEM_NAME=Windows \
    -DCMAKE_C_COMPILER="$CC" -DCMAKE_CXX_COMPILER="$CXX" -DCMAKE_RC_COMPILER=$TARGET-windres \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_{C,CXX}_FLAGS="-w -DNDEBUG $optimisation" -DBUILD_SHARED_LIBS=OFF \
    -DCMAKE_{FIND_ROOT_PATH,INSTALL_PREFIX}="$prefix" -DCMAKE_PREFIX_PATH=/ -DCMAKE_INSTALL_LIBDIR=lib \
    -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE,PACKAGE}=ONLY -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON \
    "$@" >/dev/null
  ninja --quiet -j "$(nproc)" -C built >&2
  cmake --install built >/dev/null
}

recipe_cmocka() {
  compile cmocka '-Iinclude -DHAVE_INTTYPES_H -DHAVE_SIGNAL_H -DHAVE_SNPRINTF -DHAVE_VSNPRINTF' src/cmocka.c
  headers include/cmocka.h
  describe cmocka 1.1
}

recipe_jansson() {
  : >src/jansson_private_config.h # its settings are given as flags
  compile jansson '-Iandroid -Isrc -DHAVE_STDINT_H -DHAVE_UNISTD_H -DUSE_WINDOWS_CRYPTOAPI' ${C_FILES[jansson]}
  headers src/jansson.h android/jansson_config.h
  describe jansson 2.14
}

recipe_libzstd() {
  compile zstd '-DZSTD_DISABLE_ASM -DDYNAMIC_BMI2=0 -DZSTD_NO_INLINE' ${C_FILES[libzstd]}
  headers lib/zstd.h lib/zstd_errors.h
  describe libzstd 1.5
}

recipe_sqlite3() {
  make -s -f Makefile.linux-gcc TOP=. sqlite3.c >/dev/null
  rm -f ./*.o
  compile sqlite3 -DSQLITE_OMIT_LOAD_EXTENSION sqlite3.c
  headers sqlite3.h
  describe sqlite3 3.40
}

recipe_utf8proc() {
  compile utf8proc -DUTF8PROC_STATIC utf8proc.c
  headers utf8proc.h
  describe libutf8proc 2.8 -DUTF8PROC_STATIC
}

recipe_zlib() {
  compile z '' ${C_FILES[zlib]}
  headers zconf.h zlib.h
  describe zlib 1.2 '' -lz
}

recipe_libzip() {
  with_cmake -DENABLE_{BZIP2,LZMA,COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF \
    -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
  describe libzip 1.7 '' '-lzip -lz'
}

recipe_mbedtls() {
  compile mbedtls -Iinclude library/*.c
  headers include/mbedtls include/psa
}

recipe_libwebsockets() {
  # Its own look for these functions of Mbed TLS does not link.
  local found=(-DLWS_HAVE_mbedtls_ssl_{conf_alpn_protocols,get_alpn_protocol,conf_sni}"=1"
    -DLWS_HAVE_mbedtls_{ssl_set_hs_{ca_chain,own_cert,authmode},net_init,md_setup,rsa_complete}"=1")
  with_cmake "${found[@]}" -DCMAKE_DISABLE_FIND_PACKAGE_Git=ON \
    -DLWS_WITH_{STATIC,MBEDTLS}=ON -DLWS_IPV6=ON -DLWS_WITHOUT_{TESTAPPS,EXTENSIONS}=ON \
    -DLWS_WITH_{SHARED,HTTP2,ZLIB,BUNDLED_ZLIB,LEJP,LEJP_CONF,LWSAC,SEQUENCER,SYS_SMD,EVLIB_PLUGINS}=OFF \
    -DLWS_WITH_{CONMON,SYS_STATE,MINIMAL_EXAMPLES}=OFF \
    -DLWS_UNIX_SOCK=OFF -DDISABLE_WERROR=ON -DLWS_MBEDTLS_INCLUDE_DIRS="$prefix/include" \
    -DLWS_MBEDTLS_LIBRARIES="$prefix/lib/libmbedtls.a"
  describe libwebsockets 4.3 '' '-lwebsockets_static -lmbedtls -lws2_32 -luserenv -lpsapi -liphlpapi -lcrypt32'
}

recipe_libpng1.6() {
  cp scripts/pnglibconf.h.prebuilt pnglibconf.h
  compile png '' ${C_FILES[libpng1.6]}
  headers png.h pngconf.h pnglibconf.h
  describe libpng 1.6 '' '-lpng -lz'
}

recipe_freetype() {
  with_cmake -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON -DFT_REQUIRE_ZLIB=ON
  describe freetype2 24 "-I$prefix/include/freetype2" '-lfreetype -lz'
}

# Built so, it needs nothing from the library of C++.
recipe_harfbuzz() {
  CC=$CXX compile harfbuzz '-fno-exceptions -fno-rtti -fno-threadsafe-statics -Wa,-mbig-obj -DHB_NO_MT -DHB_MINI
    -DHB_NO_COLOR -DHB_NO_DRAW -DHB_NO_MATH -DHB_NO_BUFFER_SERIALIZE' src/harfbuzz.cc
  headers src/hb*.h
  describe harfbuzz 6.0
}

recipe_libunibreak() {
  compile unibreak '' ${C_FILES[libunibreak]}
  headers src/linebreak.h src/unibreakbase.h
  describe libunibreak 6.1
}

recipe_libogg() {
  compile ogg -Iinclude ${C_FILES[libogg]}
  headers include/ogg
}

recipe_libvorbis() {
  compile vorbis '-Iinclude -Ilib' ${C_FILES[libvorbis]}
  headers include/vorbis
  describe vorbisfile 1.3 '' '-lvorbis -logg'
}

recipe_glfw3() {
  with_cmake -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF
  describe glfw3 3.4 '' '-lglfw3 -lgdi32'
}

# Its licence is the LGPL, so it is a DLL, which a user can replace.
recipe_openal-soft() {
  sed -i s/BUILD_LOCAL_INTERFACE/BUILD_INTERFACE/ CMakeLists.txt # which needs CMake 3.26
  tar -cJf "$prefix/licences/openal-soft-source.tar.xz" --exclude=.pc --exclude=hrtf .
  with_cmake -DCMAKE_C_COMPILER=$TARGET-gcc-posix -DCMAKE_SHARED_LINKER_FLAGS='-static -s' \
    -DALSOFT_{UTILS,EXAMPLES,EAX,EMBED_HRTF_DATA,BUILD_IMPORT_LIB,UPDATE_BUILD_VERSION}=OFF \
    -DALSOFT_INSTALL_{CONFIG,HRTF_DATA,AMBDEC_PRESETS}=OFF -DALSOFT_REQUIRE_WASAPI=ON \
    -DALSOFT_BACKEND_{DSOUND,WINMM,PIPEWIRE,PULSEAUDIO,JACK,PORTAUDIO,OBOE,OPENSL}=OFF
  cp COPYING "$prefix/licences/LGPL-2.txt"
  describe openal 1.24 "-I$prefix/include/AL" -lOpenAL32
}

fingerprint() { { declare -f "recipe_$1" && echo "$optimisation${C_FILES[$1]:-}"; } | sha256sum; }

# make_library PACKAGE
make_library() {
  local package=$1
  echo "building $package for Windows" >&2
  unpack_libraries "$work" "$prefix/licences" "$package"
  (cd "$work/$package" && "recipe_$package")
  rm -rf "${work:?}/$package"
}

mkdir -p "$prefix"/{include,lib/pkgconfig,licences,made}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for package; do
  (
    flock 9 # another checkout may be building it
    [ "$(fingerprint "$package")" != "$(cat "$prefix/made/$package" 2>/dev/null)" ] || exit 0
    make_library "$package"
    fingerprint "$package" >"$prefix/made/$package"
  ) 9>"$prefix/made/$package.lock"
done
