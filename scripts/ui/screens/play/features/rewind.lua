--- Undo, redo and scrubbing. The game waits wherever it is put, until one of its keys is pressed.
local SeekBar = require("ui.screens.play.seek_bar")
local core = require("luamino.core")
local dialogs = require("ui.screens.play.dialogs")
local key_hints = require("ui.widgets.key_hints")
local shortcuts = require("ui.screens.play.shortcuts")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.RewindFeature
---@field play luamino.Play
---@field private rewind luamino.Rewind
---@field private bar luamino.SeekBar
local Rewind = {}
Rewind.__index = Rewind

--- Pieces to undo or redo, or seconds to scrub.
local SHORTCUTS = {
  undo = { "undo" },
  redo = { "redo" },
  rewind = { "scrub", -0.25 },
  advance = { "scrub", 0.25 },
  rewind_far = { "scrub", -5 },
  advance_far = { "scrub", 5 },
}
local PAD_MOVES = { left = "undo", right = "redo" }

---@param play luamino.Play
---@return luamino.RewindFeature?
local function new(play)
  local self = { play = play, rewind = play.game.rewind, bar = SeekBar.new() }
  return self.rewind and setmetatable(self, Rewind)
end

function Rewind:start()
  if self.play.game.saving.is_continued then self:wait() end
end

---@private
---@return boolean
function Rewind:is_possible()
  return self.play.state ~= "failed" and self.play.time >= 0
end

---@param method "undo"|"redo"|"seek"
---@param time number?
function Rewind:move(method, time)
  self.rewind:move(method, time)
  if self.play.state == "paused" and not self.play.dialog then self:wait() end
end

--- Shows the seek bar, as a dialog that any of the game's keys dismisses.
---@private
function Rewind:wait()
  self.play.dialog = {
    name = "rewind",
    list = widgets.list(self.play.app, {}),
    event = function(_, event)
      return self:answer(event)
    end,
    draw = function(_, w, h)
      self:draw_bar(w, h)
    end,
  }
end

---@private
---@return integer
function Rewind:length()
  return (self.rewind.timeline or self.play).time
end

---@private
---@param event luamino.InputEvent
---@return boolean
function Rewind:answer(event)
  local play, part = self.play, self.bar:event(event)
  if part then
    self:move("seek", part * self:length())
  elseif event.type == "pad_button" and PAD_MOVES[event.nav] then
    self:move(PAD_MOVES[event.nav])
  elseif event.down and not event.repeated and not play.controls:is_shortcut(event) then
    local is_only_accept = event.key == "enter"
      or event.type == "pad_button" and event.nav == "accept"
    local is_modifier = (event.key or ""):find("_control$")
    if not is_only_accept and (is_modifier or not play.controls:action_of(event)) then
      return true
    end
    play.game:resume()
    if not is_only_accept then play.controls:event(event) end
  end
  return true
end

--- Names the keys that move in time, and their modifiers only once if those are the same.
---@private
---@param device luamino.Device
---@return string?
function Rewind:scrub_label(device)
  local back = shortcuts.label(self.play, "rewind", device)
  local forward = shortcuts.label(self.play, "advance", device)
  if not (back and forward) then return back or forward end
  local is_alike = back:match(".* ") == forward:match(".* ")
  return back .. " " .. (is_alike and forward:match("%S+$") or forward)
end

---@private
---@param w number
---@param h number
function Rewind:draw_bar(w, h)
  self.bar:draw(self.play.time, self:length(), self.play.session.info.rate, w, h)
  key_hints.draw({
    { "accept", strings.get("replay.play_on") },
    shortcuts.hint(self.play, "undo", strings.get("settings.shortcut_undo"), "←"),
    shortcuts.hint(self.play, "redo", strings.get("settings.shortcut_redo"), "→"),
    { self:scrub_label("keys"), strings.get("replay.scrub"), button = self:scrub_label("buttons") },
  }, w, h)
end

---@param box luamino.Box
function Rewind:arrange(box)
  local dialog = self.play.dialog
  if dialog and dialog.name == "rewind" then box.h = box.h - SeekBar.HEIGHT end
end

---@param event luamino.InputEvent
---@return boolean
function Rewind:event(event)
  local play, shortcut = self.play, SHORTCUTS[shortcuts.pressed(self.play, event)]
  local is_waiting = play.dialog and play.dialog.name == "rewind"
  if
    is_waiting
    and event.down
    and not event.repeated
    and play.controls:action_of(event) == "pause"
  then
    play.dialog = nil
    play:pause()
    return true
  end
  if not shortcut or not self:is_possible() then return false end
  local seconds = shortcut[2]
  if seconds then
    self:move("seek", play.time + seconds * play.session.info.rate * core.FRAME)
  else
    self:move(shortcut[1])
  end
  return true
end

---@param rows luamino.Row[]
function Rewind:pause_rows(rows)
  if not self:is_possible() or self.play.view.pieces == 0 then return end
  local row = dialogs.add_button(rows, "settings.shortcut_undo", 30, self.move, self, "undo")
  row.shortcut = shortcuts.label(self.play, "undo")
end

---@param results luamino.Results
function Rewind:results(results)
  if self.play.view.status == "lost" then self:pause_rows(results.rows) end
end

return { new = new, order = 6 }
