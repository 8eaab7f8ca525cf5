--- The controls of two people at one machine: on halves of the keyboard, or one on a gamepad.
local Controls = require("host.play.controls")
local action_hints = require("ui.screens.play.action_hints")
local keymap = require("host.settings.keymap")
local strings = require("ui.text.strings")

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

--- What a shared keyboard calls one person's action: "p2.left".
---@param player integer
---@param name string
---@return string
function Seats.action(player, name)
  return ("p%d.%s"):format(player, name)
end

--- The keymap of a shared keyboard.
---@param actions { name: string }[] a mode's
---@param settings luamino.Settings
---@return luamino.Keymap
function Seats.shared_keymap(actions, settings)
  local both = {}
  for player, keys in ipairs(SHARED_KEYS) do
    for _, action in ipairs(actions) do
      both[#both + 1] = { name = Seats.action(player, action.name), keys = { keys[action.name] } }
    end
  end
  return keymap.new(both, settings)
end

---@param play luamino.Play
---@param device "keyboard"|"gamepad" the second player's
---@return luamino.Seats
function Seats.new(play, device)
  local actions, settings, named = {}, play.app.settings, {}
  for player = 1, 2 do
    for _, action in ipairs(play.session:board_info(player).actions) do
      actions[#actions + 1], named[action.name] = not named[action.name] and action or nil, true
    end
  end
  local function send(player, action, down, at)
    if play.state == "running" then play.game:input(action, down, at, player) end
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

--- Player 1's gamepad: the first, if there are several.
---@private
---@return integer?
function Seats:first_pad()
  local lowest, count = math.maxinteger, 0
  for pad in pairs(self.play.app.features.named.gamepad.names) do
    lowest, count = math.min(lowest, pad), count + 1
  end
  return count > 1 and lowest or nil
end

---@private
---@param event luamino.InputEvent
---@return luamino.Controls
function Seats:owner(event)
  local is_second = event.type == "pad_button" and event.pad ~= self:first_pad()
  return is_second and self.controls[2] or self.controls[1]
end

---@param event luamino.InputEvent
---@return string?
function Seats:action_of(event)
  return (self:owner(event):action_of(event))
end

--- Returns whether the event is used up. So is the restart key: one slip would end both games.
---@param event luamino.InputEvent
---@return boolean
function Seats:event(event)
  local controls = self:owner(event)
  if event.down and self.play.state ~= "running" then return false end
  return controls:event(event) or event.down and controls:action_of(event) == "restart" or false
end

--- A row for each person.
---@return luamino.KeyHint[][]
function Seats:hints()
  local info, rows = self.play.session.info, {}
  for player = 1, 2 do
    local is_shared = not self.controls[2]
    local has_pad = not is_shared and (player == 2 or self:first_pad())
    local device, bound = has_pad and "buttons" or "keys", {}
    local map = self.controls[is_shared and 1 or player].maps[device]
    for _, action in ipairs(info.actions) do
      bound[action.name] = map.keys[is_shared and Seats.action(player, action.name) or action.name]
    end
    local name = strings.get("versus.player", { number = player })
    rows[player] = { { name, "", button = name }, table.unpack(action_hints(info, bound, device)) }
  end
  return rows
end

return Seats
