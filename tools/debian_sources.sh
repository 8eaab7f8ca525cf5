# shellcheck shell=bash
# Fetches packages from the machine's own mirror of Debian.

# The mirror, as a line of sources.list. It names the machine's own release, or DEBIAN_RELEASE if that is set.
debian_mirror() {
  # shellcheck disable=SC2016,SC1091
  apt-get indextargets --format 'deb-src $(REPO_URI) '"${DEBIAN_RELEASE:-\$(RELEASE)} main" 'Origin: Debian' \
    "Codename: $(. /etc/os-release && echo "$VERSION_CODENAME")" | sort -u
}

# private_apt FOLDER TYPE ARCHITECTURE COMMAND...: runs apt-get in FOLDER, an absolute path, for packages
# of the type deb or deb-src. It keeps lists of its own there, so that the machine's stay as they are.
private_apt() {
  local folder=$1 type=$2
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$folder/lists" -o Dir::Cache="$folder" -o APT::Sandbox::User="$(id -un)"
    -o APT::Architecture="$3" -o APT::Architectures="$3" -o Dir::State::status=/dev/null)
  shift 3
  mkdir -p "$folder/lists/partial"
  [ -n "$(debian_mirror)" ] || [ "$(id -u)" != 0 ] || apt-get update -qq
  debian_mirror | sed "s/^deb-src/$type/" >"$folder/sources.list"
  [ -s "$folder/sources.list" ] || {
    echo "$0: apt knows no mirror of Debian; run apt-get update" >&2
    return 1
  }
  "${apt[@]}" update && (cd "$folder" && "${apt[@]}" "$@" >/dev/null)
}

# fetch_debian_sources FOLDER PACKAGE...: downloads source packages into FOLDER, an absolute path.
fetch_debian_sources() {
  private_apt "$1" deb-src "$(dpkg --print-architecture)" source --download-only --only-source "${@:2}"
}

# unpack_debian_packages FOLDER ARCHITECTURE PACKAGE...: unpacks binary packages into FOLDER, an
# absolute path, without installing them. It does nothing if they are there already.
unpack_debian_packages() {
  local folder=$1 package
  [ "${*:2}" != "$(cat "$folder/unpacked" 2>/dev/null)" ] || return 0
  private_apt "$folder/apt" deb "$2" download "${@:3}"
  for package in "$folder"/apt/*.deb; do dpkg-deb --extract "$package" "$folder"; done
  rm -r "$folder/apt"
  echo "${*:2}" >"$folder/unpacked"
}
