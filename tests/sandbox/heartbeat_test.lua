-- The host is called from the midst of a script's long work, and can stop it.
local attend = require("support.busy_notice")
local busy = require("host.base.busy")
local fault = require("host.base.fault")
local sandbox = require("luamino.sandbox")
local system = require("luamino.system")
local t = require("support.test")

--- A rules state whose entry point `run` counts its calls and then runs some code.
local function open(code, answer)
  local state = sandbox.new(answer or function() end, function(problem)
    error(problem, 0)
  end)
  local source = [[
    local entries, ask = ...
    local calls = 0
    function entries.calls() return calls end
    function entries.run() calls = calls + 1; ]] .. code .. " end"
  state:call("boot", source, "@script.lua")
  return state
end

local ENDLESS = {
  "while true do end",
  "while true do pcall(function() while true do end end) end",
  "coroutine.wrap(function() while true do end end)()",
  '(("a"):rep(40)):find(("a*"):rep(40) .. "b")',
  "table.move({}, 1, math.maxinteger - 1, 2)",
  "while true do local _ = { {}, tostring(calls) } end",
  "while true do ask() end",
}

for _, code in ipairs(ENDLESS) do
  t.test("a stopped call is undone: " .. code, function()
    local state = open(code)
    local notice = attend(function(self)
      self.done = self.looks >= 3 and "request" or nil
    end)
    t.equal(busy.attempt("request", state.call, state, "run"), false)
    t.equal({ notice.looks, #notice.shown }, { 3, 2 })
    t.equal(state:call("calls"), 0)
  end)
end

t.test("each kind of work is stopped by what it names, and by more", function()
  local state, plan = open("while true do end"), { [3] = "input", [5] = "request" }
  local notice = attend(function(self)
    self.done = plan[self.looks] or self.done
  end)
  for kind, looks in pairs({ delay = 1, input = 3, request = 5 }) do
    notice.looks, notice.done = 0, nil
    t.equal(busy.attempt(kind, state.call, state, "run"), false)
    t.equal(notice.looks, looks, kind)
  end
end)

t.test("other work is attended but not stopped, and the notice's time is not its own", function()
  local state = open("while true do end")
  local notice = attend(function(self)
    local began = system.cpu_time()
    while self.looks == 2 and system.cpu_time() - began < 1.2e9 do
      self.done = "request"
    end
  end)
  t.fails(function()
    state:call("run")
  end, "stopped for running over")
  assert(notice.looks > 10, notice.looks)
end)

t.test("a run of quick calls is attended, and stopped between two", function()
  local state, made = open(""), 0
  attend(function(self)
    self.done = self.looks >= 3 and "request" or nil
  end)
  local finished = busy.attempt("request", function()
    while true do
      fault.catch(state.call, state, "run")
      made = made + 1
    end
  end)
  t.equal({ finished, state:call("calls") }, { false, made })
end)

t.test("a state too large to copy for a call is stopped just after it", function()
  local state = open('entries.ballast = ("x"):rep(8 << 20); for _ = 1, 2e6 do end')
  state:call("run")
  local notice = attend(function(self)
    self.done = self.looks >= 2 and "request" or nil
  end)
  busy.attempt("request", function()
    while notice.looks < 20 do
      state:call("run")
    end
  end)
  assert(notice.looks < 20)
end)

t.test("heartbeats leave a script's work as it would have been", function()
  local notice = attend(function()
    collectgarbage()
  end)
  local code = [[
    local sum, words = 0.0, {}
    for i = 1, 10000 do
      sum = sum + math.sin(i) / i
      words[i % 64 + 1] = ("%g"):format(sum):gsub("%d", "%0%0")
    end
    return sum, table.concat(words)]]
  local first = { open(code):call("run") }
  while notice.looks < 5 do
    t.equal({ open(code):call("run") }, first)
  end
end)

t.test("an attempt passes on results and faults", function()
  t.equal({ busy.attempt("request", math.modf, 1.5) }, { true, 1.0, 0.5 })
  local ok, problem = fault.catch(busy.attempt, "request", fault.usage, "no %s", "way")
  t.equal({ ok, problem.message }, { false, "no way" })
end)
