--- The keys and the seek bar of a replay that is being watched; see `host.play.playback`.
local SeekBar = require("ui.screens.play.seek_bar")
local key_hints = require("ui.widgets.key_hints")
local key_display = require("ui.screens.play.key_display")
local mods = require("host.mods")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local replays = require("host.replay")
local sharing = require("ui.widgets.sharing")
local shortcuts = require("ui.screens.play.shortcuts")
local strings = require("ui.text.strings")

---@class luamino.Viewer
---@field private play luamino.Play
---@field private playback luamino.Playback
---@field private bar luamino.SeekBar
---@field private has_asset table<string, boolean>
local Viewer = {}
Viewer.__index = Viewer

local SKIP_SECONDS = 5

---@param play luamino.Play
---@return luamino.Viewer?
local function new(play)
  local self = { play = play, playback = play.game.playback, bar = SeekBar.new(), has_asset = {} }
  return self.playback and setmetatable(self, Viewer)
end

function Viewer:differs()
  self.play.app:warn(strings.get("replay.differs"))
end

--- A replay holds no images, so those of a mod that is not installed are left out.
---@private
function Viewer:drop_missing_images()
  local view, kept = self.play.view, {}
  for _, item in ipairs(view.drawing) do
    local asset = item.asset
    if asset and self.has_asset[asset] == nil then
      self.has_asset[asset] = mods.asset(asset) ~= nil
    end
    if not asset or self.has_asset[asset] then kept[#kept + 1] = item end
  end
  view.drawing = kept
end

function Viewer:update()
  local play, playback = self.play, self.playback
  if play.state == "failed" then return end
  if playback.is_playing or not playback.is_loaded then play.app:animate() end
  self:drop_missing_images()
end

--- The new game has a screen of its own, so that leaving it comes back to this place.
function Viewer:take_over()
  local app = self.play.app
  local session = app:attempt(self.playback.take_over, self.playback)
  if not session then return app:toast(strings.get("replay.cannot_take_over")) end
  local setup = replays.fresh_setup(self.playback.replay.setup)
  app:push("play", setup, { take_over = session, exit_label = "replay.back" })
end

function Viewer:race()
  self.play.app:push("race", self.playback.replay)
  self.playback.is_playing = false
end

function Viewer:export()
  sharing.export(self.play.app, self.playback.replay)
end

--- By shortcut, or else by `nav`, which a gamepad sends too: a method of the viewer or of its
--- playback, and the arguments.
local COMMANDS = {
  accept = { "toggle" },
  left = { "skip", -SKIP_SECONDS },
  right = { "skip", SKIP_SECONDS },
  up = { "change_speed", 1 },
  down = { "change_speed", -1 },
  page_up = { "move", "undo" },
  page_down = { "move", "redo" },
  [","] = { "step", -1 },
  ["."] = { "step", 1 },
  home = { "move", "seek", 0 },
  ["end"] = { "move", "seek", math.huge },
  t = { "take_over" },
  g = { "race" },
  ["pad+back"] = { "race" },
  ["ctrl+s"] = { "export" },
  ["pad+left_bumper"] = { "step", -1 },
  ["pad+right_bumper"] = { "step", 1 },
  ["pad+start"] = { "toggle" },
  ["pad+x"] = { "take_over" },
  ["pad+y"] = { "export" },
}

---@param event luamino.InputEvent
---@return boolean
function Viewer:event(event)
  local play, playback = self.play, self.playback
  if play.state == "failed" then return false end
  if playback.is_loaded and shortcuts.pressed(play, event) == "solver" then return false end
  local part, command = self.bar:event(event), COMMANDS[event.shortcut] or COMMANDS[event.nav]
  if event.nav == "back" then
    play.app:pop()
  elseif playback.is_loaded and part then
    playback:move("seek", part * playback.replay.time)
  elseif playback.is_loaded and command then
    local owner = self[command[1]] and self or playback
    owner[command[1]](owner, table.unpack(command, 2))
  end
  return true
end

---@param box luamino.Box
function Viewer:arrange(box)
  box.h = box.h - SeekBar.HEIGHT - key_display.HEIGHT
end

---@param _ luamino.Layout
---@param w number
---@param h number
function Viewer:draw(_, w, h)
  local session, playback = self.play.session, self.playback
  local status = not playback.is_loaded and strings.get("replay.loading")
    or ("%s  ×%g"):format(
      strings.get(playback.is_playing and "replay.title" or "game.paused"),
      playback.SPEEDS[playback.speed]
    )
  paint.text(status, w - 16, 22, { font = "bold", size = 15, color = "accent", align = "right" })
  if playback.is_loaded then key_display.draw(session, w, h - page.FOOTER - SeekBar.HEIGHT) end
  self.bar:draw(math.max(session.time, 0), playback.replay.time, session.info.rate, w, h)
  key_hints.draw({
    { "Space", strings.get("settings.action_pause"), button = "A" },
    { "horizontal", strings.get("replay.skip") },
    { "vertical", strings.get("replay.speed") },
    { "T", strings.get("replay.take_over"), button = "X" },
    { "G", strings.get("ghost.race"), button = "Back" },
    { ", .", strings.get("replay.frame"), button = "LB RB" },
    { "pages", strings.get("replay.piece") },
    shortcuts.hint(self.play, "copy", strings.get("editor.copy")),
    { "Ctrl S", strings.get("replay.export"), button = "Y" },
    { "back", strings.get("common.back") },
  }, w, h)
end

return { new = new, order = 8 }
