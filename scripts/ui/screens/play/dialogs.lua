--- What shows over a game: the pause menu and a script's fault, and what all dialogs share.
local Controls = require("host.play.controls")
local by_order = require("host.base.by_order")
local format = require("ui.text.format")
local key_hints = require("ui.widgets.key_hints")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")
local window = require("luamino.window")

local dialogs = {}

---@class luamino.Dialog
---@field name "pause"|"fault"|"results"|string
---@field list luamino.List
---@field message? string
---@field results? luamino.Results
---@field event fun(self: luamino.Dialog, event: luamino.InputEvent): boolean?
---@field draw fun(self: luamino.Dialog, w: number, h: number)

--- The orders of the pause menu's rows that are tools for practice.
local FIRST_TOOL, LAST_TOOL = 25, 49

--- By dialog, the seconds for which the keys that play the game must rest before they answer it.
--- A game can end with no warning, so the time starts again at each such key.
local GUARDS = { results = 0.8, fault = 1.2 }

--- Adds a button to a dialog's rows.
---@param rows luamino.Row[]
---@param key string of its label
---@param order integer
---@param run function is called with the arguments that follow
---@return luamino.Row
function dialogs.add_button(rows, key, order, run, ...)
  local row, arguments = { order = order }, table.pack(...)
  function row.label()
    return strings.get(key)
  end
  function row.run()
    run(table.unpack(arguments, 1, arguments.n))
  end
  table.insert(rows, widgets.button(row))
  return row
end

--- The ways out that every dialog has.
---@param play luamino.Play
---@param restart_key string
---@return luamino.Row[]
function dialogs.exits(play, restart_key)
  local rows = {}
  local restart = dialogs.add_button(rows, restart_key, 20, play.restart, play)
  function restart.detail()
    local device = play.app.device
    local bound = play.controls.maps[device].keys.restart[1]
    return bound and not key_hints.are_hidden and format.input(device, bound) or ""
  end
  dialogs.add_button(rows, play.flags.exit_label or "game.to_menu", 100, play.app.pop, play.app)
  return rows
end

---@param play luamino.Play
---@param dialog table
---@param rows luamino.Row[]
---@param back fun()
---@return luamino.Dialog
function dialogs.new(play, dialog, rows, back)
  dialog.list = widgets.list(play.app, by_order(rows))
  local guard, pressed = GUARDS[dialog.name] or 0, {}
  local guarded_until = play.app.seconds + guard
  function dialog:event(event)
    local action, key = event.down and play:action_of(event), event.key or event.button
    if action and Controls.is_move(action) then
      local is_early = play.app.seconds < guarded_until
      if is_early then guarded_until = play.app.seconds + guard end
      -- A key that is still held from the game only repeats.
      if not event.repeated then pressed[key] = not is_early end
      if not pressed[key] then return true end
    end
    if self.list:event(event) then return true end
    if event.nav ~= "back" then return false end
    play.app:feedback("back")
    back()
    return true
  end
  return dialog
end

--- Moves the tools below the rest, under a heading, so that the ways out stay in sight.
---@param rows luamino.Row[]
local function gather_tools(rows)
  local any = false
  for _, row in ipairs(rows) do
    if row.order and row.order >= FIRST_TOOL and row.order <= LAST_TOOL then
      row.order, any = row.order + 1000, true
    end
  end
  local function label()
    return strings.get("game.tools")
  end
  if any then table.insert(rows, widgets.heading({ label = label, order = 1000 })) end
end

---@param play luamino.Play
---@return luamino.Dialog
function dialogs.pause(play)
  local function resume()
    play.game:count_down()
  end
  local rows = dialogs.exits(play, "game.restart")
  dialogs.add_button(rows, "game.resume", 10, resume)
  play.features:call("pause_rows", rows)
  gather_tools(rows)
  local dialog = dialogs.new(play, { name = "pause" }, rows, resume)
  function dialog:draw(w, h)
    local box = page.dialog(360, 56 + self.list:height(), w, h)
    paint.text(strings.get("game.paused"), box.x + 14, box.y + 16, { font = "heading", size = 30 })
    self.list:draw({ x = box.x, y = box.y + 56, w = box.w, h = box.h - 56 })
  end
  return dialog
end

---@param play luamino.Play
---@param message string
---@return luamino.Dialog
function dialogs.fault(play, message)
  local rows = dialogs.exits(play, "game.restart")
  dialogs.add_button(rows, "game.copy_message", 30, function()
    window.set_clipboard(message)
    play.app:toast(strings.get("common.copied"))
  end)
  local dialog = dialogs.new(play, { name = "fault", message = message }, rows, function()
    play.app:pop()
  end)
  function dialog:draw(w, h)
    local list = self.list:height()
    self.list:draw(page.fault(message, list, w, h))
  end
  return dialog
end

return dialogs
