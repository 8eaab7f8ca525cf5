--- What the player's records add to the menu: a game to resume, and each mode's best. It also opens
--- a replay that is dropped on the window, and a fumen that is pasted in the menu or in a game.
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
---@field private unplayable table<string, true> the names of games that could not be resumed
local Records = {}
Records.__index = Records

---@param app luamino.App
---@return luamino.RecordsFeature
function Records.new(app)
  return setmetatable({ app = app, reported = {}, unplayable = {} }, Records)
end

---@private
---@param message string
function Records:report_once(message)
  if not self.reported[message] then self.app:warn(message) end
  self.reported[message] = true
end

---@private
---@param game luamino.UnfinishedGame
function Records:resume(game)
  local app = self.app
  if app:try(app.push, app, "play", replays.fresh_setup(game.setup), { resume = game }) then
    return
  end
  self.unplayable[game.name] = true
  app:find("menu"):refresh()
end

--- Offers the newest game that was cut short. The one before it is offered once that has ended.
---@param rows luamino.Row[]
function Records:menu_rows(rows)
  local games, problems = unfinished.list()
  for _, problem in ipairs(problems) do
    self:report_once(problem)
  end
  for _, game in ipairs(games) do
    if not self.unplayable[game.name] then
      local row =
        { label = strings.get("history.resume"), detail = strings.translate(game.title), order = 1 }
      function row.run()
        self:resume(game)
      end
      return table.insert(rows, widgets.button(row))
    end
  end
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
