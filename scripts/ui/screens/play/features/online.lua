--- A match in a room: its chat and its connection, a menu in place of the pause, and the rematch.
local dialogs = require("ui.screens.play.dialogs")
local key_hints = require("ui.widgets.key_hints")
local sharing = require("ui.widgets.sharing")
local shortcuts = require("ui.screens.play.shortcuts")
local strings = require("ui.text.strings")

---@class luamino.OnlineFeature
---@field private play luamino.Play
---@field private room luamino.RoomScreen
---@field private match luamino.OnlineMatch
---@field private problem? string why the match cannot go on
local Online = {}
Online.__index = Online

local MARGIN, PING_WIDTH = 20, 90
local ACROSS = { left = -1, right = 1, previous = -1, next = 1 }

---@param play luamino.Play
---@return luamino.OnlineFeature?
local function new(play)
  local self = { play = play, room = play.flags.room, match = play.flags.online }
  return self.room and setmetatable(self, Online)
end

--- Puts a spectator behind another board.
---@param step integer?
function Online:watch_next(step)
  local play, match = self.play, assert(self.play.view.match)
  if play.state ~= "running" then return end
  play.session:set_seat(((match.seat or 1) + (step or 1) - 1) % #match.players + 1)
  play.playfield:jump()
end

---@private
---@param is_typing boolean
function Online:open_menu(is_typing)
  if self.room:is_open() then self.play.app:push("online.match_menu", self.play, is_typing) end
end

--- It takes the keys of the tools that would give one player an edge, too.
---@param event luamino.InputEvent
---@return boolean
function Online:event(event)
  local play = self.play
  if not event.down or event.type == "button" then return false end
  local action, is_running = play.controls:action_of(event), play.state == "running"
  local is_free = not (action and self.match.seat)
  if is_running and (action == "pause" or is_free and event.nav == "back") then
    if not event.repeated then self:open_menu(false) end
  elseif is_running and is_free and event.nav == "accept" and event.key ~= "space" then
    self:open_menu(true)
  elseif is_running and not self.match.seat and ACROSS[event.nav] then
    self:watch_next(ACROSS[event.nav])
  else
    local shortcut = shortcuts.pressed(play, event)
    return action == "restart" or shortcut == "solver"
  end
  return true
end

---@param problem luamino.Fault
function Online:fault(problem)
  self.problem = problem.message
end

--- A match that has failed gives way to the room.
function Online:update()
  if not self.problem then return end
  self.play.app:warn(require("ui.screens.online.words").sentence(self.problem))
  self.problem = nil
  self.room:come_to_top()
end

--- A match that is left between its result and its last frame is still saved.
function Online:stop()
  if self.match.result then self.match:close() end
end

---@param results luamino.Results
function Online:results(results)
  local app, room, rows = self.play.app, self.room, {}
  local client, recorder = assert(room.visit.client), self.match.recorder
  if self.match.seat and room:is_open() then
    dialogs.add_button(rows, "online.rematch", 10, function()
      client:set_ready(true)
      app:pop()
    end)
  end
  dialogs.add_button(rows, "online.to_room", 20, app.pop, app)
  dialogs.add_button(rows, "online.chat", 30, self.open_menu, self, true)
  if recorder then
    dialogs.add_button(rows, "replay.watch", 40, app.push, app, "replay", recorder.replay)
    dialogs.add_button(rows, "replay.export", 41, sharing.export, app, recorder.replay)
  end
  results.rows = rows
  if self.match.session.info.match.is_coop then return end
  if self.match.seat and self.match.seat == assert(self.match.result).winner then
    results.title = strings.get("versus.you_win")
  end
end

--- Draws what should not be dimmed by the results.
---@param w number
---@param h number
function Online:draw_over(w, h)
  local app, visit = self.play.app, self.room.visit
  require("ui.screens.online.connection")(assert(visit.client), w - MARGIN, h - 26)
  require("ui.screens.online.status").draw_banner(app, visit, w)
  if app:top() ~= self.play then return end
  if not self.match.seat and self.play.state == "running" then
    key_hints.draw({
      { "horizontal", strings.get("online.next_player") },
      { "accept", strings.get("online.chat") },
      { "back", strings.get("online.menu") },
    }, w, h)
  end
  self.room.chat:draw_latest(MARGIN, h - 26, w - 2 * MARGIN - PING_WIDTH)
end

--- Its `results` come after the match's own, and its `event` before the restart key is held.
return { new = new, order = 65 }
