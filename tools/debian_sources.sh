# shellcheck shell=bash
# Fetches source packages from the machine's own mirror of Debian.

# The mirror, as a line of sources.list. It names the machine's own release, or DEBIAN_RELEASE if that is set.
debian_mirror() {
  # shellcheck disable=SC2016,SC1091
  apt-get indextargets --format 'deb-src $(REPO_URI) '"${DEBIAN_RELEASE:-\$(RELEASE)} main" 'Origin: Debian' \
    "Codename: $(. /etc/os-release && echo "$VERSION_CODENAME")" | sort -u
}

# fetch_debian_sources FOLDER PACKAGE...: downloads into FOLDER, an absolute path. Apt keeps lists of
# its own there, so that the machine's stay as they are.
fetch_debian_sources() {
  local folder=$1
  shift
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$folder/lists" -o Dir::Cache="$folder" -o APT::Sandbox::User="$(id -un)")
  mkdir -p "$folder/lists/partial"
  [ -n "$(debian_mirror)" ] || [ "$(id -u)" != 0 ] || apt-get update -qq
  debian_mirror >"$folder/sources.list"
  [ -s "$folder/sources.list" ] || {
    echo "$0: apt knows no mirror of Debian; run apt-get update" >&2
    return 1
  }
  "${apt[@]}" update && (cd "$folder" && "${apt[@]}" source --download-only --only-source "$@" >/dev/null)
}
