-- Child processes behave alike on every system.
local Subprocess = require("host.base.subprocess")
local journal = require("luamino.journal")
local json = require("host.base.json")
local shell = require("host.base.shell")
local system = require("luamino.system")
local t = require("support.test")

local SCRIPT = "tests/platform/os/child.lua"

local function start(...)
  local child = Subprocess.start(system.executable, SCRIPT, ...)
  t.defer(function()
    child:close()
  end)
  return child
end

-- stylua: ignore
local WORDS = {
  "plain", "", "two words", 'a "quote"', "it's", "back\\slash", "last\\", 'both\\"', "\\\\", "50%",
  "$HOME", "a&b|c", "<(^)>", "*", "a,b=c", "日本語 é 😀",
}

t.test("arguments arrive as they were given, and the exit status comes back", function()
  local child = start("echo", table.unpack(WORDS))
  t.equal(json.decode(child:line()), WORDS)
  t.equal(child:close(60000), "exited with status 3")
end)

t.test("words that are quoted for the shell arrive as they were", function()
  local words = { t.quote(system.executable), SCRIPT, "echo" }
  for _, word in ipairs(WORDS) do
    table.insert(words, shell.quote(word))
  end
  local child = Subprocess.shell(table.concat(words, " "))
  t.equal(json.decode(child:line()), WORDS)
  t.equal(child:close(60000), "exited with status 3")
end)

t.test("every byte passes through pipes that are full both ways", function()
  local child, bytes = start("copy"), {}
  for byte = 0, 255 do
    if byte ~= 10 then table.insert(bytes, string.char(byte)) end
  end
  local line = table.concat(bytes):rep(4):sub(1, 998) .. "\r"
  child:send((line .. "\n"):rep(500))
  for _ = 1, 500 do
    t.equal(child:line(), line)
  end
  t.equal({ child:line(1) }, { nil, "timeout" })
  t.equal(child:close(60000), "exited with status 0")
end)

t.test("closing a child ends what it has started, and so frees a journal", function()
  local path = t.folder .. "/journal"
  local child = start("delegate", path)
  t.equal(child:line(), "claimed")
  t.equal(select(3, journal.open(path, "existing")), true)
  child:send(("x"):rep(1 << 20))
  child:close()
  local deadline, claimed = system.now() + 30e9
  repeat
    system.sleep(1000000)
    claimed = journal.open(path, "existing")
  until claimed or system.now() > deadline
  assert(claimed):close()
end)

t.test("a folder's lock passes on when its holder is killed", function()
  local first = start("lock", t.folder)
  t.equal(first:line(), "locked")
  local second = start("lock", t.folder)
  t.equal({ second:line(500) }, { nil, "timeout" })
  first:close()
  t.equal(second:line(), "locked")
end)

t.test("there may be many arguments", function()
  local words = {}
  for i = 1, 300 do
    words[i] = tostring(i)
  end
  t.equal(json.decode(start("echo", table.unpack(words)):line()), words)
end)

t.test("a child shares the standard error, unless it is quiet", function()
  for how, heard in pairs({ start = "complaint", start_quiet = false }) do
    local words = { shell.quote(system.executable), SCRIPT, "relay", how, "2>&1" }
    local child = Subprocess.shell(table.concat(words, " "))
    t.equal(child:line() or false, heard)
    t.equal(child:close(60000), "exited with status 0")
  end
end)
