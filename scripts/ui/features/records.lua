--- What the player's records add to the menu: a game to resume, and each mode's best and rank.
local CategoryNames = require("ui.text.category_names")
local catalog = require("host.catalog")
local category = require("host.replay.category")
local fault = require("host.base.fault")
local journals = require("host.records.journals")
local ranks = require("host.records.ranks")
local records = require("host.records")
local replays = require("host.replay")
local results = require("ui.text.results")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.RecordsFeature
---@field app luamino.App
local Records = {}
Records.__index = Records

---@param app luamino.App
---@return luamino.RecordsFeature
function Records.new(app)
  return setmetatable({ app = app }, Records)
end

--- A lone game is taken up at once. If that fails, the list offers to give it up.
---@private
---@param games luamino.UnfinishedGame[]
function Records:resume(games)
  local app, game = self.app, games[1]
  local setup, flags = replays.fresh_setup(game.setup), { resume = game }
  if games[2] or not app:try(app.push, app, "play", setup, flags) then app:push("unfinished") end
end

---@param rows luamino.Row[]
function Records:menu_rows(rows)
  local games, problems = journals.list()
  for _, problem in ipairs(problems) do
    self.app:warn_once(problem)
  end
  if not games[1] then return end
  local row = { label = strings.get("history.resume"), order = 1 }
  row.detail = games[2] and tostring(#games)
    or CategoryNames.new((catalog.at_hand("mode"))):mode(games[1].title)
  function row.run()
    self:resume(games)
  end
  table.insert(rows, widgets.button(row))
end

---@param notes string[]
---@param session luamino.Session
function Records:mode_notes(notes, session)
  local about = category(session)
  local ok, best = fault.catch(records.best, about)
  if not ok then return self.app:warn_once(best.message) end
  local thresholds = ranks.thresholds(session.info, about.variant)
  local earned = ranks.earned(thresholds, best)
  if best then
    local rank = earned > 0 and " · " .. results.rank(earned) or ""
    table.insert(notes, strings.get("history.best_is", { best = results.value(best) }) .. rank)
  end
  notes[#notes + 1] = results.target(thresholds, earned)
end

return Records
