--- What the player's records add to the menu: a game to resume, and each mode's best. It also opens
--- a replay that is dropped on the window, and a fumen that is pasted in the menu or in a game.
local Names = require("ui.history.names")
local about = require("host.replay.about")
local fault = require("host.fault")
local records = require("host.records")
local replays = require("host.replay")
local results = require("ui.history.results")
local sharing = require("ui.replay.sharing")
local strings = require("ui.strings")
local unfinished = require("host.unfinished")
local widgets = require("ui.widgets")

---@class luamino.RecordsFeature
---@field app luamino.App
---@field private reported table<string, true>
local Records = {}
Records.__index = Records

---@param app luamino.App
---@return luamino.RecordsFeature
function Records.new(app)
  return setmetatable({ app = app, reported = {} }, Records)
end

---@private
---@param message string
function Records:report_once(message)
  if not self.reported[message] then self.app:warn(message) end
  self.reported[message] = true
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
  local games, problems = unfinished.list()
  for _, problem in ipairs(problems) do
    self:report_once(problem)
  end
  if not games[1] then return end
  local row = { label = strings.get("history.resume"), order = 1 }
  row.detail = games[2] and tostring(#games) or Names.new():mode(games[1].title)
  function row.run()
    self:resume(games)
  end
  table.insert(rows, widgets.button(row))
end

---@param notes string[]
---@param session luamino.Session
function Records:mode_notes(notes, session)
  local ok, best = fault.catch(records.best, about(session))
  if not ok then return self:report_once(best.message) end
  if best then
    table.insert(notes, strings.get("history.best_is", { best = results.value(best) }))
  end
end

---@param event luamino.InputEvent
---@return boolean
function Records:event(event)
  local app, top = self.app, self.app:top() --[[@as luamino.Play]]
  if event.type == "drop" and event.path:lower():find("%.replay$") then
    app:push("replay", replays.read(event.path))
    return true
  end
  local may_paste = top.name == "menu" or top.name == "play" and top.controls:is_shortcut(event)
  if event.shortcut ~= "ctrl+v" or event.repeated or not may_paste then return false end
  local pages = sharing.paste(app)
  if pages then app:push("editor", { pages = pages, setup = top.session and top.session.setup }) end
  return true
end

--- Before the feature that takes any other dropped file for a mod.
return { new = Records.new, order = 10 }
