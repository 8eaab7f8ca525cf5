#!/usr/bin/env bash
# usage: with_wine.sh COMMAND...
# Runs a command in the project's root, with a Wine of its own that goes afterwards.
set -euo pipefail
cd "$(dirname "$0")/../.."

WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all LC_ALL=C.UTF-8
# No .NET, browser, menu entries or debugger, so a crash is a failure and not a dialog.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
# The programs of the tests need the DLL that is there.
export WINEPATH=$PWD/build-windows/luamino
unset DISPLAY WAYLAND_DISPLAY
trap 'wineserver --kill; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
wineserver --persistent
log=$WINEPREFIX/boot.log
wineboot --init >"$log" 2>&1 || {
  cat "$log" >&2
  exit 1
}

"$@"
