#!/bin/sh
# generate.sh GLAD SCRATCH HEADER: Meson wants its outputs in one folder, and glad writes a tree.
set -e
"$1" --quiet --reproducible --api gl:core=3.3 --extensions '' --out-path "$2" c --header-only
cp "$2/include/glad/gl.h" "$3"
