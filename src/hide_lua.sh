#!/bin/sh
# usage: hide_lua.sh OUTPUT HOST_ARCHIVE LUA_ARCHIVE OBJCOPY COMPILER...
# Links the sandbox and the core's bindings with the pinned Lua, as one object that shows only the
# sandbox's functions and lm_open_rules_core. The Lua module can then hold it beside code that calls
# another Lua.
set -e
output=$1 host=$2 lua=$3 objcopy=$4
shift 4
"$@" -r -nostdlib -Wl,-u,lm_sandbox_call -Wl,-u,lm_open_rules_core \
  -Wl,--start-group "$host" "$lua" -Wl,--end-group -o "$output"
"$objcopy" --wildcard -L '!lm_sandbox_*' -L '!lm_open_rules_core' -L '*lm_*' -L 'lua*' "$output"
