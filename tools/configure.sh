# shellcheck shell=bash

# configure FOLDER [MESON OPTION...]: sets up a build of the project in the working directory, unless
# it is set up already. Warnings are errors if LUAMINO_WERROR is set, as it is in CI.
configure() {
  local folder=$1 werror=false state
  shift
  [ -z "${LUAMINO_WERROR:-}" ] || werror=true
  # Meson looks for tests only as it configures, so a new one must make it configure again.
  state=$(echo "$werror" && find tests -name '*_test.*' | sort)
  if [ ! -f "$folder/build.ninja" ]; then
    meson setup "$folder" -Dwerror=$werror "$@"
  elif [ "$state" != "$(cat "$folder/configured-for" 2>/dev/null)" ]; then
    meson setup --reconfigure "$folder" -Dwerror=$werror >/dev/null
  fi
  echo "$state" >"$folder/configured-for"
}
