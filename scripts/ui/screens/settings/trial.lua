--- The small board on the settings screen: an endless game with the handling as it now stands.
local Controls = require("host.play.controls")
local Session = require("host.game.session")
local board = require("ui.playfield.board")
local core = require("luamino.core")
local draw = require("luamino.draw")
local new_game = require("host.play.new_game")
local theme = require("ui.look.theme")

---@class luamino.TrialBoard
---@field active boolean whether it has the keys
---@field view luamino.View
---@field well? luamino.Well where it was last drawn
---@field private app luamino.App
---@field private session luamino.Session
---@field private controls luamino.Controls
---@field private clock luamino.Clock
---@field private read_at integer
local Trial = {}
Trial.__index = Trial

--- A few blocks of each colour, to show what a theme looks like.
local STACK = { "J.......OO", "JJJ..SS.OO", "LLL.SSZZ.T", "LIIII..ZZT" }

---@param app luamino.App
---@return luamino.TrialBoard
function Trial.new(app)
  local self = setmetatable({ app = app, active = false }, Trial)
  self:deal(STACK)
  return self
end

---@private
---@param stack string[]?
function Trial:deal(stack)
  local app = self.app
  local setup = {
    mode = "zen",
    seed = new_game.seed(),
    board = stack,
    handling = app.settings:handling(),
  }
  if self.session then self.session:close() end
  self.session = Session.new(setup, { events = true })
  self.session:advance(1)
  self.view = self.session:view()
  self.clock, self.read_at = core.clock(self.session.info.rate, app.now, self.session.time), app.now
  local maps = Controls.keymaps(self.session.info.actions, app.settings)
  self.controls = Controls.new(maps, function(action, down, at)
    self.session:input(self:time_of(at), action, down)
  end)
end

---@private
---@param at integer
---@return integer
function Trial:time_of(at)
  if self.read_at ~= self.app.now then self.clock:read(self.app.now) end
  self.read_at = self.app.now
  return math.max(self.session.time, self.clock:time_of(at))
end

---@return luamino.Info
function Trial:info()
  return self.session.info
end

function Trial:start()
  self:deal()
  self.active = true
end

--- Pause, or Escape, hands the keys back.
---@param event luamino.InputEvent
---@return boolean used
function Trial:event(event)
  local action = self.controls:action_of(event)
  local leaves = event.down and (action == "pause" or (not action and event.nav == "back"))
  local is_cut_off = event.focused == false or event.connected == false
  if leaves or is_cut_off or (event.type == "button" and event.down) then
    self.active = false
    return leaves == true
  end
  if action == "restart" and event.down then self:deal() end
  return self.controls:event(event) or event.nav ~= nil
end

function Trial:update()
  if not self.active then return end
  self.session:advance(self:time_of(self.app.now))
  self.view = self.session:view()
  for _, event in ipairs(self.session:events()) do
    self.app.features.named.sound.player:event(event)
  end
  if self.view.status ~= "playing" then self:deal() end
  self.app:animate()
end

---@param box luamino.Box
function Trial:draw(box)
  local well = board.fit(self.view, box, 2)
  self.well = well
  board.draw(self.view, well)
  if self.active then
    draw.rect(well.x - 3, well.y + well.h + 12, well.w + 6, 3, theme.color.good, 2)
  end
end

return Trial
