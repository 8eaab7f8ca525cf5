#!/bin/sh
# usage: prune.sh SOURCE INSTALLED
# Meson runs this as it installs, with the scripts' folder in the source and within the prefix. It
# removes an earlier version's scripts, which would be loaded in place of those that have moved.
set -eu
cd "$MESON_INSTALL_DESTDIR_PREFIX/$2"
find . -name '*.lua' -type f ! -exec test -e "$1/{}" \; -delete
find . -type d -empty -delete
