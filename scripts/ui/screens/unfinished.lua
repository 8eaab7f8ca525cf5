--- The games that were cut short, each to be continued or given up.
local CategoryNames = require("ui.text.category_names")
local Recorder = require("host.records.recorder")
local catalog = require("host.catalog")
local journals = require("host.records.journals")
local page = require("ui.widgets.page")
local replays = require("host.replay")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.UnfinishedScreen: luamino.Screen
---@field app luamino.App
---@field list luamino.List
local Unfinished = {}
Unfinished.__index = Unfinished

---@param app luamino.App
---@return luamino.UnfinishedScreen
function Unfinished.new(app)
  return setmetatable({ app = app, list = widgets.list(app, {}) }, Unfinished)
end

---@param game luamino.UnfinishedGame
function Unfinished:give_up(game)
  local function on_problem(message)
    self.app:warn(message)
  end
  Recorder.give_up(game, { on_problem = on_problem })
  self:enter()
  if not self.list:focused() then self.app:pop() end
end

function Unfinished:enter()
  local names, rows = CategoryNames.new((catalog.at_hand("mode"))), {}
  for _, game in ipairs((journals.list())) do
    local function resume()
      self.app:replace("play", replays.fresh_setup(game.setup), { resume = game })
    end
    local function give_up()
      self:give_up(game)
    end
    local date = os.date("%Y-%m-%d %H:%M", game.played_at)
    rows[#rows + 1] = widgets.heading({ label = names:mode(game.title) .. " · " .. date })
    rows[#rows + 1] = widgets.button({ label = strings.get("history.resume"), run = resume })
    rows[#rows + 1] = widgets.button({ label = strings.get("history.give_up"), run = give_up })
  end
  self.list:set_rows(rows)
end

---@param event luamino.InputEvent
---@return boolean
function Unfinished:event(event)
  return self.list:event(event)
end

---@param w number
---@param h number
function Unfinished:draw(w, h)
  local hints = {
    { "vertical" },
    { "accept", strings.get("common.open") },
    { "back" },
  }
  local area = page.draw(strings.get("history.unfinished"), hints, w, h)
  area.w = math.min(area.w, 520)
  self.list:draw(area)
end

return Unfinished
