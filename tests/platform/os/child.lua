--- The other process of these tests. Its first argument says what it does.
local Subprocess = require("host.base.subprocess")
local files = require("luamino.files")
local journal = require("luamino.journal")
local json = require("host.base.json")
local system = require("luamino.system")

local function say_and_stay(line)
  io.stdout:write(line, "\n"):flush()
  system.sleep(60 * 1000000000)
end

local acts = {}

function acts.echo(...)
  print(json.encode({ ... }))
  return 3
end

function acts.complain()
  io.stderr:write("complaint\n")
end

function acts.relay(how)
  local child = Subprocess[how](system.executable, "tests/platform/os/child.lua", "complain")
  child:close(60000)
end

function acts.copy()
  for bytes in io.stdin:lines(1000) do
    io.stdout:write(bytes):flush()
  end
end

function acts.claim(path)
  local _ <close> = assert(journal.open(path, "new"))
  say_and_stay("claimed")
end

function acts.delegate(path)
  local command = ('"%s" tests/platform/os/child.lua claim "%s"'):format(system.executable, path)
  -- cmd.exe takes off a pair of quotes.
  local grandchild = io.popen(system.os == "windows" and '"' .. command .. '"' or command)
  say_and_stay(grandchild:read("l"))
end

function acts.lock(folder)
  local _ <close> = assert(files.lock(folder))
  say_and_stay("locked")
end

return function(arguments)
  return acts[arguments[1]](table.unpack(arguments, 2)) or 0
end
