-- The browser's build beside this one. `./dev web test` runs this.
local json = require("host.base.json")
local parity = require("ports.parity")
local t = require("support.test")

local function in_chromium(commands)
  local run =
    t.shell("node " .. t.quote(t.root .. "/tests/web/run_commands.js"), json.encode(commands))
  t.equal(run.status, 0, run.err)
  return json.decode(run.out)
end

t.test("every kept replay, mode and example gives the same hashes in Chromium", function()
  parity.compare(in_chromium)
end)

t.test("the solver, which works in slices there, finds the same", function()
  local commands = {
    { "solve", "--width", "4", "--pattern", "*p5" },
    { "solve", "--queue", "IOLJSZTIOLJ", "--limit", "3" },
    { "solve", "--queue", "SZSZSZOSZSZ" },
    { "solve", "--queue", "IOLJSZTIOLJ", "--rotation", "ars" },
    { "perft", "--queue", "TIOL" },
  }
  local function untimed(output)
    return (output:gsub('"seconds":[^,}]*', ""))
  end
  for i, result in ipairs(in_chromium(commands)) do
    local native = t.luamino(commands[i])
    assert(native.out ~= "", native.err)
    t.equal(
      { result.status, untimed(result.out) },
      { native.status, untimed(native.out) },
      result.err
    )
  end
end)

t.test("the browser's window has every function of the desktop's", function()
  package.loaded["luamino.page"] = {}
  local missing = {}
  for name in pairs(require("luamino.window")) do
    if not require("web.window")[name] then table.insert(missing, name) end
  end
  t.equal(missing, {})
end)
