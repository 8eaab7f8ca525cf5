--- The small board on the settings screen: an endless game with the handling as it now stands.
local Controls = require("host.play.controls")
local LiveGame = require("host.play")
local board = require("ui.playfield.board")
local draw = require("luamino.draw")
local theme = require("ui.look.theme")

---@class luamino.TrialBoard
---@field active boolean whether it has the keys
---@field player? integer whose handling it has
---@field game luamino.LiveGame
---@field well? luamino.Well where it was last drawn
---@field private app luamino.App
---@field private controls luamino.Controls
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
  if self.game then self.game.session:close() end
  local setup = { mode = "zen", board = stack, handling = app.settings:handling(nil, self.player) }
  self.game = LiveGame.new(setup, { unsaved = true }, {
    settings = app.settings,
    now = function()
      return app.now
    end,
    notify = function(what, value)
      if what == "start" then self.game:advance(1) end
      if what == "game_event" and self.active then app.features.named.sound.player:event(value) end
      if what == "fault" then app:warn(value.message) end
    end,
  })
  self.game:start()
  self.controls = Controls.new(Controls.keymaps(self:info().actions, app.settings), function(...)
    self.game:input(...)
  end)
end

---@return luamino.Info
function Trial:info()
  return self.game.session.info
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
  self.game:update()
  if self.game.state == "over" then self:deal() end
  self.app:animate()
end

---@param box luamino.Box
function Trial:draw(box)
  local well = board.fit(self.game.view, box, 2)
  self.well = well
  board.draw(self.game.view, well)
  if self.active then
    draw.rect(well.x - 3, well.y + well.h + 12, well.w + 6, 3, theme.color.good, 2)
  end
end

return Trial
