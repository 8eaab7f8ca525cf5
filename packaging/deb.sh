#!/usr/bin/env bash
# deb.sh BUILD: packs a build with the prefix /usr as BUILD/luamino_VERSION_ARCH.deb.
# DEBFULLNAME and DEBEMAIL name the maintainer, and SOURCE_DATE_EPOCH dates the changelog.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cd "$1"
umask 022

tree=$PWD/debian/luamino
rm -rf debian luamino_*.deb
meson install --quiet --strip --destdir "$tree"
gzip -9n "$tree/usr/share/man/man1/luamino.1"
find "$tree/usr/lib" -type f -exec chmod 644 {} +

# Lua and glad's loader are linked into the program, so their licences go along.
{
  cat "$tree/usr/share/doc/luamino/LICENSE"
  printf '\nThe program contains Lua, under these terms:\n\n'
  cat /usr/share/doc/liblua5.4-dev/copyright
  printf '\nIt contains an OpenGL loader that glad has generated, under these terms:\n\n'
  cat /usr/share/doc/python3-glad/copyright
} >"$tree/usr/share/doc/luamino/copyright"

# opened NAME: the package of a library that the program opens at run time, by its name in config.h.
opened() {
  local file
  file=$(sed -n "s/^#define LM_$1_FILE \"\(.*\)\"/\1/p" src/config.h)
  dpkg-query --search "*/$(gcc -print-multiarch)/$file" | cut -d : -f 1
}

: >debian/control
mkdir "$tree/DEBIAN"
mapfile -t binaries < <(find "$tree/usr/bin" "$tree/usr/lib" -type f \( -name luamino -o -name '*.so*' \))
websockets=$(opened LWS)
zip=$(opened ZIP)
postgres=$(opened PQ)
linked=$(dpkg-shlibdeps --warnings=0 -O "${binaries[@]}")
version=$(./luamino --version | cut -d ' ' -f 2)
# The field must have an address, and the project has none. No mail can go to this one.
maintainer="${DEBFULLNAME:-Luamino} <${DEBEMAIL:-luamino@luamino.invalid}>"

gzip -9n >"$tree/usr/share/doc/luamino/changelog.gz" <<END
luamino ($version) unstable; urgency=medium

  * Version $version. CHANGELOG.md, beside this file, lists what has changed.

 -- $maintainer  $(date -R -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
END
install -D -m 644 "$here/lintian-overrides" "$tree/usr/share/lintian/overrides/luamino"

(cd "$tree" && find usr -type f -exec md5sum {} +) >"$tree/DEBIAN/md5sums"
echo "libluamino 1 luamino (>= $version)" >"$tree/DEBIAN/shlibs"
echo 'activate-noawait ldconfig' >"$tree/DEBIAN/triggers"
cat >"$tree/DEBIAN/control" <<END
Package: luamino
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Section: games
Priority: optional
Installed-Size: $(du -sk "$tree/usr" | cut -f1)
Depends: ${linked#shlibs:Depends=}, libgl1, libxrandr2, $websockets, $zip, fonts-inter
Recommends: ca-certificates, fonts-noto-cjk
Suggests: $postgres, lua5.4
Description: falling-block games whose rules are Lua scripts
 Modern, arcade and console modes with replays, bots and versus play, and an
 engine for making more. Includes the C library and the Lua module.
END
dpkg-deb --root-owner-group --build "$tree" .
