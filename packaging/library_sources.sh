# shellcheck shell=bash disable=SC2034
# The sources of the libraries that the builds for Windows and for browsers compile. Each library goes
# by the name of its source package in Debian.
# shellcheck source=tools/debian_sources.sh
. "$(dirname "${BASH_SOURCE[0]}")/../tools/debian_sources.sh"
shopt -s extglob

# Debian 12's sources of these are missing or too old, so they are Debian 13's.
NEWER=(glfw3 libunibreak libwebsockets openal-soft)

# The files to compile, of the libraries that both builds compile without configuring them.
declare -A C_FILES=(
  [jansson]='src/*.c'
  [libogg]='src/@(bitwise|framing).c'
  [libpng1.6]='png?(error|get|mem|pread|read|rio|rtran|rutil|set|trans|wio|write|wtran|wutil).c'
  [libunibreak]='src/@(linebreak?(data|def)|unibreak@(base|def)|eastasianwidthdef).c'
  [libvorbis]='lib/!(barkmel|psytune|tone|vorbisenc).c'
  [libzstd]='lib/@(common|compress|decompress)/*.c'
  [zlib]='@(adler32|crc32|deflate|inffast|inflate|inftrees|trees|zutil).c'
)

# unpack_libraries FOLDER LICENCES PACKAGE...: unpacks each as FOLDER/PACKAGE, and copies its licence to
# LICENCES/PACKAGE.txt. FOLDER is an absolute path.
unpack_libraries() {
  local folder=$1 licences=$2 package usual=() newer=()
  shift 2
  for package; do
    if [[ " ${NEWER[*]} " == *" $package "* ]]; then newer+=("$package"); else usual+=("$package"); fi
  done
  [ ${#usual[@]} = 0 ] || fetch_debian_sources "$folder/apt-12" "${usual[@]}"
  [ ${#newer[@]} = 0 ] || DEBIAN_RELEASE=trixie fetch_debian_sources "$folder/apt-13" "${newer[@]}"
  for package; do
    dpkg-source -q --no-check --no-copy --extract "$folder"/apt-*/"${package}_"*.dsc "$folder/$package" >/dev/null
    cp "$folder/$package/debian/copyright" "$licences/$package.txt"
  done
}
