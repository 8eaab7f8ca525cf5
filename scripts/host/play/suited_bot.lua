--- Chooses the bot that can play a board: `beam` where its model is true, and else `general`.
local Session = require("host.game.session")
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local ids = require("host.sandbox.ids")
local live_queries = require("host.search.live_queries")

--- A mode is tried alone, where no garbage disturbs the trial.
---@param setup luamino.Setup
---@param sources luamino.Sources?
---@return boolean
local function beam_fits(setup, sources)
  local options = { sources = sources, print = function() end, is_brief = true }
  local loads, alone = fault.catch(Session.new, setup, options)
  if not loads then return true end
  local _ <close> = alone
  return live_queries.fits(alone, "beam")
end

--- For the setup of a session, the answer for each mode of its boards. Its sources never change.
---@type table<luamino.Setup, table<string, string>>
local answers = setmetatable({}, { __mode = "k" })

---@param setup luamino.Setup
---@param sources luamino.Sources? those of the session that has this setup
---@param number integer of the board
---@return string id
return function(setup, sources, number)
  local alone, mode = copy(setup), ((setup.players or {})[number] or {}).mode
  alone.match, alone.players, alone.latency = nil, nil, nil
  if mode and mode ~= setup.mode then alone = { mode = mode, seed = 1 } end
  alone.seed = setup.seed or 1
  local known, key = sources and answers[setup] or {}, alone.mode or ""
  known[key] = known[key] or beam_fits(alone, sources) and "beam" or ids.shipped("bot", "general")
  if sources then answers[setup] = known end
  return known[key]
end
