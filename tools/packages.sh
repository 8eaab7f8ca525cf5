# shellcheck shell=bash disable=SC2034
# What ./dev needs, by Debian's names, and how it gets it.

# GLFW opens libxrandr2 as it starts. Without that, a full-screen window lands at a random place.
BUILD_PACKAGES=(
  gcc libc6-dev meson ninja-build patch pkg-config python3-glad
  liblua5.4-dev libjansson-dev libzip-dev libutf8proc-dev libcmocka-dev
  libglfw3-dev libxcb1-dev x11proto-dev libfreetype-dev libharfbuzz-dev libfontconfig-dev libpng-dev
  libunibreak-dev libgl1 libxrandr2 libgl1-mesa-dri fonts-inter
  libopenal-dev libvorbis-dev libsqlite3-dev libzstd-dev libwebsockets-dev libpq-dev
)
TEST_PACKAGES=(
  lua5.4 locales xvfb xdotool xclip x11-apps x11-xkb-utils tmux zip vorbis-tools fontconfig fonts-noto-cjk
)
# Debian starts these as services, so only the full check installs them. Their test is skipped without.
SERVER_PACKAGES=(nginx openssl postgresql systemd)
COMPILER_PACKAGES=(clang)
PACKAGE_PACKAGES=(dpkg-dev)
INSTALLED_PACKAGES=(git lintian lua5.4)
WINDOWS_PACKAGES=(gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-posix cmake dpkg-dev make tcl zip)
# Without its preloader, Wine now and then cannot start a program.
PORTS_PACKAGES=(
  wine wine64 wine64-preloader icoutils openssl socat unzip
  gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user weston
)
WEB_PACKAGES=(dpkg-dev make tcl libharfbuzz-bin fonts-noto-cjk python3)
WEB_TEST_PACKAGES=(chromium)
LINT_PACKAGES=(git clang-format clang-tidy lua-check shellcheck libgles-dev mingw-w64-x86-64-dev libmbedtls-dev)

# Tools and libraries that are slow to get are kept here, for every checkout.
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/luamino

# need PACKAGE...: installs those that are missing. Without apt it only names them, and goes on.
need() {
  if ! command -v apt-get >/dev/null; then
    echo "dev: this needs your system's equivalents of these Debian packages: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if [ "$(id -u)" != 0 ]; then
    as_root=(sudo)
    command -v sudo >/dev/null || {
      echo "dev: as root, run: apt-get install ${missing[*]}" >&2
      exit 1
    }
  fi
  echo "dev: installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Debian 12 has neither the Lua language server nor StyLua. StyLua comes from its makers' npm
# package, because conda-forge's build reads only Lua 5.1.
need_lua_tools() {
  local prefix=$CACHE/tools
  PATH=$prefix/bin:$PATH
  if ! command -v lua-language-server >/dev/null; then
    command -v micromamba >/dev/null || {
      echo "dev: install lua-language-server, or micromamba to have it fetched" >&2
      exit 1
    }
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" -c conda-forge lua-language-server=3.17 >&2
  fi
  if ! command -v stylua >/dev/null; then
    command -v npm >/dev/null || need npm
    npm install --loglevel=error --global --prefix "$prefix" @johnnymorganz/stylua-bin@2.5.2 >&2
  fi
}

# Debian 12's Emscripten is too old. Conda's own bin is kept off the PATH, as it would hide gcc and node.
need_emscripten() {
  local version=4.0.9
  local prefix=$CACHE/emscripten-$version
  PATH=$prefix/lib/emscripten-$version:$PATH
  export EMSDK_PYTHON=/usr/bin/python3
  if [ ! -f "$prefix/lib/emscripten-$version/.emscripten" ]; then
    command -v micromamba >/dev/null || {
      echo "dev: Emscripten comes from conda-forge, so put micromamba on the PATH. Debian has no package of it." >&2
      exit 1
    }
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" -c conda-forge emscripten=$version >&2
  fi
  # The site's build needs this of Node.js. Debian 12's lacks it, and Emscripten comes with another.
  if ! node -e 'new CompressionStream("deflate-raw")' 2>/dev/null; then
    mkdir -p "$prefix/only-node"
    ln -sf ../bin/{node,npm} "$prefix/only-node"
    PATH=$prefix/only-node:$PATH
  fi
}

# need_page_tools ROOT: installs what ROOT/package.json names. A lock file would name a registry.
need_page_tools() {
  PATH=$1/node_modules/.bin:$PATH
  ! cmp -s "$1/package.json" "$1/node_modules/.installed" || return 0
  command -v npm >/dev/null || need npm
  npm install --loglevel=error --no-package-lock --no-audit --no-fund --ignore-scripts --prefix "$1" >&2
  cp "$1/package.json" "$1/node_modules/.installed"
}
