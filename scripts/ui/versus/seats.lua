--- The controls of two people at one machine: on halves of the keyboard, or one on a gamepad.
local Controls = require("ui.controls")
local format = require("ui.format")
local keymap = require("host.keymap")
local strings = require("ui.strings")

---@class luamino.Seats
---@field private play luamino.Play
---@field private controls luamino.Controls[] for a shared keyboard, one that serves both
local Seats = {}
Seats.__index = Seats

-- stylua: ignore
local SHARED_KEYS = {
  { left = "a", right = "d", soft = "s", hard = "w", flip = "x", ccw = "c", cw = "v", hold = "b" },
  {
    left = "left", right = "right", soft = "down", hard = "up",
    flip = "m", ccw = "comma", cw = "period", hold = "slash",
  },
}

--- The keymap of a shared keyboard. Its actions are as "p2_left".
---@param actions { name: string }[] a mode's
---@param settings luamino.Settings
---@return luamino.Keymap
function Seats.shared_keymap(actions, settings)
  local both = {}
  for player, keys in ipairs(SHARED_KEYS) do
    for _, action in ipairs(actions) do
      both[#both + 1] =
        { name = ("p%d_%s"):format(player, action.name), keys = { keys[action.name] } }
    end
  end
  return keymap.new(both, settings)
end

---@param play luamino.Play
---@param device "keyboard"|"gamepad" the second player's
---@return luamino.Seats
function Seats.new(play, device)
  local actions, settings = play.session.info.actions, play.app.settings
  local function send(player, action, down, at)
    if play.state ~= "running" then return end
    play.time = play:time_of(at)
    action = player == 1 and action or "2:" .. action
    play:guard(play.driver.input, play.driver, play.time, action, down)
  end
  local controls = {}
  if device == "keyboard" then
    controls[1] = Controls.new(
      { keys = Seats.shared_keymap(actions, settings) },
      function(name, ...)
        send(tonumber(name:sub(2, 2)), name:sub(4), ...)
      end
    )
  end
  for player = 1, device == "gamepad" and 2 or 0 do
    local maps = { buttons = keymap.new(actions, settings, "buttons") }
    maps.keys = player == 1 and keymap.new(actions, settings) or nil
    controls[player] = Controls.new(maps, function(...)
      send(player, ...)
    end)
  end
  return setmetatable({ play = play, controls = controls }, Seats)
end

--- The keyboard is player 1's, and so is the first of several gamepads.
---@private
---@param event luamino.InputEvent
---@return luamino.Controls
function Seats:owner(event)
  if event.type ~= "pad_button" or not self.controls[2] then return self.controls[1] end
  local lowest, count = math.maxinteger, 0
  for pad in pairs(self.play.app.features.named.gamepad.names) do
    lowest, count = math.min(lowest, pad), count + 1
  end
  return self.controls[count > 1 and event.pad == lowest and 1 or 2]
end

--- Returns whether the event is used up. So is the restart key: one slip would end both games.
---@param event luamino.InputEvent
---@return boolean
function Seats:event(event)
  local controls = self:owner(event)
  if event.down and self.play.state ~= "running" then return false end
  return controls:event(event) or event.down and controls:action_of(event) == "restart" or false
end

--- Lets go of every action. It works once the game has been paused, too.
function Seats:release_all()
  local play = self.play
  for _, action in ipairs(play.session.info.actions) do
    play.driver:input(play.time, action.name, false)
    play.driver:input(play.time, "2:" .. action.name, false)
  end
end

--- Actions that share a hint, after its string's name.
local GROUPS = {
  { "move", "left", "right" },
  { "turn", "ccw", "cw" },
  { "hard", "hard" },
  { "hold", "hold" },
  { "soft", "soft" },
  { "flip", "flip" },
}

--- For a shared keyboard, a row of each player's keys.
---@return luamino.Hint[][]
function Seats:hints()
  local keys, rows = self.controls[1].maps.keys.keys, {}
  for player = 1, self.controls[2] and 0 or 2 do
    rows[player] = { { strings.get("versus.player", { number = player }), "" } }
    for _, group in ipairs(GROUPS) do
      local labels = {}
      for i = 2, #group do
        local key = (keys[("p%d_%s"):format(player, group[i])] or {})[1]
        labels[#labels + 1] = key and format.key(key)
      end
      local hint = { table.concat(labels, " "), strings.get("game.hint_" .. group[1]) }
      if labels[1] then table.insert(rows[player], hint) end
    end
  end
  return rows
end

return Seats
