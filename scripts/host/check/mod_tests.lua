--- Runs the tests that a definition carries.
local Observer = require("host.check.observer")
local command = require("host.check.command")
local core = require("luamino.core")
local examine = require("host.check.examine")
local fault = require("host.base.fault")
local games = require("host.check.games")
local input_script = require("host.game.input_script")
local place = require("host.check.place")
local simulate = require("host.play.simulate")
local sorted_keys = require("host.base.sorted_keys")

local mod_tests = {}

local COUNTERS = { "status", "pieces", "lines", "level", "score" }

--- Rows with "#" for every filled cell, and no empty rows on top.
---@param rows string[]
---@return string[]
local function silhouette(rows)
  local plain = {}
  for _, row in ipairs(rows) do
    local cells = row:gsub("_", "."):gsub(utf8.charpattern, function(cell)
      return cell ~= "." and "#"
    end)
    if plain[1] or cells:find("#") then plain[#plain + 1] = cells end
  end
  return plain
end

--- Two boards side by side, standing on one floor.
---@param wanted string[]
---@param got string[]
---@return string
local function side_by_side(wanted, got)
  local width = math.max(#(wanted[1] or ""), #"expected") + 3
  local function line(left, right)
    return ("    " .. left .. (" "):rep(width - #left) .. right):gsub(" +$", "")
  end
  local lines, height = { "another board", (line("expected", "got")) }, math.max(#wanted, #got)
  for above = height - 1, 0, -1 do
    local none = above == 0 and "(empty)" or ""
    lines[#lines + 1] = line(wanted[#wanted - above] or none, got[#got - above] or none)
  end
  return table.concat(lines, "\n")
end

--- How a game differs from what was expected of it.
---@param session luamino.Session
---@param expect luamino.Expectation
---@return { message: string, path: string[] }[] differences each with its keys under `expect`
local function compare(session, expect)
  local state, values, differences = session:state(), {}, {}
  local function note(wanted, got, ...)
    if wanted == got then return end
    local message = ("%s %s, got %s"):format(select(-1, ...), wanted, got or "no such field")
    differences[#differences + 1] = { message = message, path = { ... } }
  end
  for _, name in ipairs(COUNTERS) do
    note(expect[name] or state[name], state[name], name)
  end
  for _, field in ipairs(session:view().fields) do
    values[field.name] = field.value
  end
  for _, name in ipairs(sorted_keys(expect.fields or {})) do
    note(expect.fields[name], values[name], "fields", name)
  end
  local wanted, got = silhouette(expect.board or state.board), silhouette(state.board)
  if table.concat(wanted, "\n") ~= table.concat(got, "\n") then
    differences[#differences + 1] = { message = side_by_side(wanted, got), path = { "board" } }
  end
  return differences
end

--- Plays a test.
---@param subject luamino.Subject
---@param number integer
---@param trial table is filled in as a `luamino.Trial`, once the game has loaded
---@param series luamino.Series
---@return { message: string, path: string[] }[] differences
local function play(subject, number, trial, series)
  local test = subject.tests[number]
  local mode = test.mode and "@" .. examine("test_mode", subject.script, number, test.mode) or nil
  local session <close> = games.load(subject.script, subject.kind, test.options or nil, mode)
  local setup, actions = session.setup, input_script.actions(test.inputs or "", session.info)
  setup.seed, setup.board, setup.queue = test.seed or 1, test.board or nil, test.queue or nil
  trial.setup, trial.subject = setup, not mode and "@" .. subject.script or nil
  trial.actions, trial.frames = actions[1] and actions, test.frames or nil
  local observer <close> = Observer.new(session, subject.script, series.report)
  local plan = { actions = trial.actions, frames = trial.frames }
  session:restart()
  simulate(session, plan)
  observer:look()
  series:note(session, observer, function(player)
    simulate(player.session, plan)
    player.frame = player.session.time // core.FRAME
  end, mode)
  return compare(session, test.expect or {})
end

---@param subject luamino.Subject
---@param series luamino.Series
function mod_tests.run(subject, series)
  local report = series.report
  for number, test in ipairs(subject.tests) do
    local trial = {}
    local function fail(message, ...)
      local where = place(subject.script, { "tests", number, ... })
      local name = test.name and ("'%s'"):format(test.name) or number
      report:add(
        ("%s: test %s: %s"):format(where, name, message),
        trial.setup and command.line(trial)
      )
    end
    local ok, result = fault.catch(play, subject, number, trial, series)
    report.tests = report.tests + 1
    if ok then
      for _, difference in ipairs(result) do
        fail("expected " .. difference.message, "expect", table.unpack(difference.path))
      end
    elseif fault.place(result.message) and not result.message:find("%(in engine%.") then
      report:add(result.message, trial.setup and command.line(trial))
      if result.message:find(": stopped for ") then return end
    else
      fail((result.message:gsub(" %(in engine%..*%)$", ""):gsub("^.-%.lua: ", "")))
    end
  end
end

return mod_tests
