--- Plays a bot alone and in a match, a match between two shipped bots, and a mode that needs
--- `general`.
local Bots = require("host.bots")
local Session = require("host.game.session")
local catalog = require("host.catalog")
local command = require("host.check.command")
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local play_twice = require("host.check.determinism")
local quick_bots = require("host.check.quick_bots")
local simulate = require("host.play.simulate")
local suited = require("host.play.suited_bot")

local matches = {}

local MODE, MATCH, OPPONENT = "zen", "luamino/versus", "luamino/greedy"

local BOT_FRAMES, MATCH_FRAMES = 300, 3000

--- Plays a trial as `sim` would, and gives its hash.
---@param trial luamino.Trial
---@return string
local function play(trial)
  local session <close> = Session.new(trial.setup, { print = function() end })
  local bots <close> = Bots.new(Bots.line_up(trial.bots, session.info, 0), {
    report = function(message)
      fault.script("%s", message)
    end,
  })
  simulate(session, { bots = bots, frames = trial.frames })
  session:view()
  return session:state().hash
end

---@param subject luamino.Subject
---@param seed integer
---@return luamino.Trial[]
local function trials_of(subject, seed)
  local own, opponent = "@" .. subject.script, { id = OPPONENT, options = quick_bots.PACE }
  if subject.kind == "mode" then
    local setup = { mode = own, seed = seed }
    if suited(setup, nil, 1) == "beam" then return {} end
    return { { setup = setup, bots = { quick_bots.GENERAL }, frames = 2 * BOT_FRAMES } }
  elseif subject.kind == "match" then
    local setup, match = { mode = MODE, match = own, seed = seed }, catalog.load("match", own)
    -- Bots that share a well have far more to work out, and so has a crowd of them.
    local frames = match.wells and 2 * BOT_FRAMES
      or MATCH_FRAMES * 4 // math.max(4, match.players or 0)
    return { { setup = setup, bots = { opponent }, frames = frames } }
  end
  local bot = { id = own, options = quick_bots.PACE }
  return {
    { setup = { mode = "marathon", seed = seed }, bots = { bot }, frames = BOT_FRAMES },
    {
      setup = { mode = MODE, match = MATCH, seed = seed },
      bots = { bot, opponent },
      frames = BOT_FRAMES,
    },
  }
end

--- Plays a trial here and in another process, and reports what goes wrong.
---@param trial luamino.Trial
---@param script string to blame
---@param report luamino.Report
---@return boolean ok false after a fault
local function try(trial, script, report)
  local ok, result = fault.catch(play, trial)
  report.games = report.games + 1
  if ok then
    play_twice(trial, result, script, report)
  else
    report:add(result.message, command.line(trial))
  end
  return ok
end

--- Plays until the first fault.
---@param subject luamino.Subject
---@param rounds integer
---@param report luamino.Report
function matches.check(subject, rounds, report)
  if subject.kind == "mode" and report.status ~= 0 then return end
  for seed = 1, rounds do
    for _, trial in ipairs(trials_of(subject, seed)) do
      if not try(trial, subject.script, report) then return end
    end
  end
end

--- Plays the start of a campaign's match, between a shipped bot and the stage's own.
---@param setup luamino.Setup
---@param stage luamino.StageInfo
---@param rounds integer
---@param report luamino.Report
function matches.check_stage(setup, stage, rounds, report)
  for seed = 1, rounds do
    local trial = { setup = copy(setup, { seed = seed }), frames = BOT_FRAMES }
    local function bot(number, id)
      return { id = id or suited(trial.setup, nil, number), options = quick_bots.PACE }
    end
    trial.bots = { bot(1), bot(2, stage.opponent.bot) }
    if not try(trial, stage.campaign, report) then return end
  end
end

return matches
