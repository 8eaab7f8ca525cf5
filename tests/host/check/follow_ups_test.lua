--- What `check` finds in the games that follow a game, and in the pace of one.
local mods = require("support.mods")
local t = require("support.test")

local function check(status, body, ...)
  mods.write("m.lua", "mode", body)
  return (mods.run(status, "check", "m.lua", ...))
end

local function staged(event)
  return (
    "goal = { pieces = 2 }, options = { stage = { min = 1, max = 5 } },\n"
    .. "on_finish = function(game) local n = game.options.stage game:emit('sequel', %s) end,"
  ):format(event)
end

t.test("a sequel must offer games that can be started", function()
  for event, message in pairs({
    ["{ next = { stge = 2 } }"] = "m.lua:3: sequel.next: ",
    ["{ next = { stage = n + 1 } }"] = "got 6",
    ["{ again = 3 }"] = "m.lua:3: sequel.again: expected a table of options, got 3",
    ["{ nxt = { stage = 2 } }"] = "m.lua:3: sequel.nxt: unknown field",
  }) do
    t.contains(check(1, staged(event)), message)
  end
  check(0, staged("{ again = { stage = n }, next = n < 5 and { stage = n + 1 } }"))
end)

t.test("the stages that sequels lead to are played", function()
  local fails = "\non_start = function(game) assert(game.options.stage ~= 4, 'four') end"
  local messages = check(1, staged("{ next = { stage = math.min(n + 1, 5) } }") .. fails)
  t.contains(messages, "m.lua:4: four")
  t.contains(mods.shell(mods.command_in(messages)).err, "m.lua:4: four")
end)

t.test("the sequel of a test's game is checked", function()
  local test = "tests = { { inputs = 'hard hard', expect = { status = 'won' } } }"
  t.contains(check(1, staged("{ next = { stage = 9 } }") .. test, "--effort", "0"), "sequel.next")
end)

t.test("an error that needs saved progress is found, with the values", function()
  local body = [[goal = { lines = 4 }, progress = { wins = 0, best = 0 },
    on_start = function(game) game:say(({ "a", "b", "c" })[%s] .. "!") end,
    on_finish = function(game, status)
      game.progress.best = math.max(game.progress.best, game.pieces)
      if status == "won" then game.progress.wins = game.progress.wins + 1 end
    end]]
  local messages = check(1, body:format("game.progress.wins + 1"))
  t.contains(messages, "m.lua:3: attempt to concatenate", "starts with the progress ", "wins=3")
  check(0, body:format("game.progress.wins % 3 + 1"))
end)

--- Checks a mode against a clock that moves only when a script asks for the module "work".
local function findings_with_cost(milliseconds, body)
  local Sources, system = require("host.sandbox.sources"), require("luamino.system")
  local answer, cpu_time, executable, now = Sources.answer, system.cpu_time, system.executable, 0
  system.executable = t.binary
  t.defer(function()
    Sources.answer, system.cpu_time, system.executable = answer, cpu_time, executable
  end)
  function Sources:answer(question, ...)
    if question == "module" and ... == "work" then now = now + milliseconds * 1000000 end
    return answer(self, question, ...)
  end
  function system.cpu_time()
    return now
  end
  t.write("work.lua", "")
  local messages, path = {}, mods.write("m.lua", "mode", body)
  for i, finding in ipairs(require("host.check").run({ path }, 1).findings) do
    messages[i] = finding.message:sub(#path + 3)
  end
  return messages
end

local SLOW =
  "too slow to play in real time: %sa frame takes %d ms of CPU time, but lasts only 16.7 ms"

t.test("rules that cannot keep up with real time are a problem", function()
  local found = findings_with_cost(100, "on_frame = function() require('work') end")
  t.equal(found, { SLOW:format("", 100) })
end)

t.test("so is drawing", function()
  local found = findings_with_cost(100, "on_draw = function() require('work') end")
  t.equal(found, { SLOW:format("drawing ", 100) })
end)

t.test("rules that use most of each frame are not", function()
  t.equal(findings_with_cost(15, "on_frame = function() require('work') end"), {})
end)

t.test("nor is one long pause", function()
  local body = "on_lock = function(game) if game.pieces == 3 then require('work') end end"
  t.equal(findings_with_cost(900, body), {})
end)
