--- Plays every stage of a campaign, however far into it that is.
local Session = require("host.game.session")
local campaigns = require("host.records.campaigns")
local command = require("host.check.command")
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local games = require("host.check.games")
local input_script = require("host.game.input_script")
local matches = require("host.check.matches")
local place = require("host.check.place")
local simulate = require("host.play.simulate")

--- Plays a stage's `solution`, and says what is wrong with the result.
---@param trial luamino.Trial gains the actions
---@param solution string
---@return string? problem
local function try_solution(trial, solution)
  local session <close> = Session.new(trial.setup, { print = function() end })
  trial.actions = input_script.actions(solution, session.info)
  simulate(session, { actions = trial.actions })
  local state = session:state()
  if state.status ~= "won" then
    return ("expected a win, but the game is %s"):format(state.status)
  end
  return state.stars < 3 and ("expected 3 stars, got %d"):format(state.stars) or nil
end

---@param campaign luamino.CampaignInfo
---@param number integer
---@param report luamino.Report
local function check_solution(campaign, number, report)
  local trial = { setup = copy(campaigns.setup(campaign, number), { seed = 1 }) }
  local ok, result = fault.catch(try_solution, trial, campaign.stages[number].solution)
  report.tests = report.tests + 1
  if not result then return end
  local message = ok and result or result.message
  if ok or not fault.place(message) then
    message = ("%s: solution: %s"):format(
      place(campaign.script, { "stages", number, "solution" }),
      message
    )
  end
  report:add(message, command.line(trial))
end

---@param subject luamino.Subject
---@param rounds integer
---@param report luamino.Report
return function(subject, rounds, report)
  local loads, campaign = report:try(campaigns.load, "@" .. subject.script)
  for number, stage in ipairs(loads and campaign.stages or {}) do
    local ok, session = report:try(games.load, subject.script, "campaign", nil, stage.id)
    if ok then
      local _ <close> = session
      if stage.solution then check_solution(campaign, number, report) end
      if stage.opponent then
        matches.check_stage(campaigns.setup(campaign, number), stage, rounds, report)
      else
        games.series(subject, rounds, report):check_stage(session)
      end
    end
  end
end
