#!/bin/sh
# usage: hide_lua.sh OUTPUT HOST_ARCHIVE LUA_ARCHIVE OBJCOPY COMPILER...
# Links the sandbox and all that it needs with the pinned Lua, as one object that shows only the
# sandbox's functions. The Lua module can then hold it beside code that calls another Lua.
set -e
output=$1 host=$2 lua=$3 objcopy=$4
shift 4
"$@" -r -nostdlib -Wl,-u,lm_sandbox_call -Wl,--start-group "$host" "$lua" -Wl,--end-group -o "$output"
"$objcopy" --wildcard -L '!lm_sandbox_*' -L '*lm_*' -L 'lua*' "$output"
