--- Plays `flags.replay`, with pause, speed, steps and a seek bar. The screen itself stays paused,
--- so that no key reaches the game, and this keeps the time.
local SeekBar = require("ui.screens.play.seek_bar")
local Timeline = require("host.replay.timeline")
local busy = require("host.base.busy")
local core = require("luamino.core")
local fault = require("host.base.fault")
local key_hints = require("ui.widgets.key_hints")
local key_display = require("ui.screens.play.key_display")
local mods = require("host.mods")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local replays = require("host.replay")
local sharing = require("ui.widgets.sharing")
local shortcuts = require("ui.screens.play.shortcuts")
local strings = require("ui.text.strings")
local system = require("luamino.system")

---@class luamino.Viewer: luamino.Driver
---@field play luamino.Play
---@field replay luamino.Replay
---@field timeline luamino.Timeline
---@field is_loaded boolean
---@field is_playing boolean
---@field speed integer an index in `SPEEDS`
---@field private needs_own_engine boolean? the installed engine does not play the replay alike
---@field private is_behind boolean? the scripts held up the last frame, so the next is a short step
---@field private bar luamino.SeekBar
---@field private seconds number the app's clock at the last update
---@field private has_asset table<string, boolean>
local Viewer = {}
Viewer.__index = Viewer

local SPEEDS, USUAL_SPEED = { 0.1, 0.25, 0.5, 1, 2, 4, 8, 16 }, 4
local LOAD_STEP, LOAD_NANOSECONDS = 600 * core.FRAME, 30000000
local SKIP_SECONDS, LONGEST_FRAME = 5, 0.25

---@param play luamino.Play
---@return luamino.Viewer?
local function new(play)
  if not play.flags.replay then return nil end
  local self = { play = play, replay = play.flags.replay, bar = SeekBar.new(), has_asset = {} }
  return setmetatable(self, Viewer)
end

--- It is under the installed engine, unless that has been found to play the replay differently.
---@return luamino.Session
function Viewer:session()
  if not self.needs_own_engine then
    local ok, session = fault.catch(function()
      local installed = replays.start_installed(self.replay, true)
      installed:view()
      return installed
    end)
    if ok then return session end
    self.needs_own_engine = true
  end
  return replays.start(self.replay, true)
end

function Viewer:start()
  local play = self.play
  self.timeline = Timeline.new(play.session)
  self.timeline:set_future(self.replay.inputs, self.replay.time, self.replay.checks)
  self.is_loaded, self.is_playing, self.speed = false, true, USUAL_SPEED
  play.unranked, play.driver, play.time = "replay", self, 0
end

--- As the driver, it gives the game the replay's inputs and no others.
---@return true
function Viewer:input()
  return true
end

---@param time integer
function Viewer:advance(time)
  replays.play_to(self.play.session, self.replay, time)
end

--- Shows the session after a jump.
---@private
function Viewer:show()
  self.play:set_session(self.play.session, self)
  self.play.features:call("rewound")
end

---@param time number
function Viewer:seek(time)
  self.timeline:seek(time)
  self:show()
end

--- Runs a method that moves the game. If the player stops it, the game stays where it got to.
---@private
---@param method function
---@param argument any
function Viewer:attempt(method, argument)
  self.play:guard(function()
    if busy.attempt("request", method, self, argument) then return end
    self.play.session:events(true)
    self.play.time = math.max(0, self.play.session.time)
  end)
end

--- Plays the whole game once, a slice in each frame, so that any seek is quick afterwards.
---@private
function Viewer:load()
  local session, deadline = self.play.session, system.now() + LOAD_NANOSECONDS
  local _ <close> = session:show_progress(self.replay.time, 0)
  repeat
    local time = math.max(session.time, 0) + LOAD_STEP
    local ok, problem = fault.catch(self.timeline.seek, self.timeline, time)
    if not self.needs_own_engine and (not ok or self.timeline.differs) then
      self.needs_own_engine = true
      return self.play:start()
    end
    if not ok then error(problem, 0) end
    self.is_loaded = session.time >= self.replay.time
  until self.is_loaded or system.now() > deadline
  if not self.is_loaded then return end
  if self.timeline.differs then self.play.app:warn(strings.get("replay.differs")) end
  self:seek(0)
end

---@private
---@param seconds number
function Viewer:run(seconds)
  local play = self.play
  local ticks = math.min(seconds, LONGEST_FRAME)
    * SPEEDS[self.speed]
    * play.session.info.rate
    * core.FRAME
  if self.is_behind then ticks = math.min(ticks, core.FRAME) end
  local delays = busy.delays
  play:advance(math.min(self.replay.time, play.time + math.floor(ticks + 0.5)))
  self.is_behind = busy.delays ~= delays
  if play.time >= self.replay.time then self.is_playing = false end
end

--- A replay holds no images, so those of a mod that is not installed are left out.
---@private
function Viewer:drop_missing_images()
  local view, kept = self.play.view, {}
  for _, item in ipairs(view.drawing) do
    local asset = item.type == "image" and item.asset
    if asset and self.has_asset[asset] == nil then
      self.has_asset[asset] = mods.asset(asset) ~= nil
    end
    if not asset or self.has_asset[asset] then kept[#kept + 1] = item end
  end
  view.drawing = kept
end

function Viewer:update()
  local play, app = self.play, self.play.app
  if play.state == "failed" then return end
  if play.state == "running" then play:pause(true) end
  if not self.is_loaded then
    self:attempt(self.load)
  elseif self.is_playing then
    play:guard(self.run, self, app.seconds - self.seconds)
  end
  if play.state == "over" then self:show() end
  if play.state == "paused" then play.dialog = nil end
  if self.is_playing or not self.is_loaded then app:animate() end
  self.seconds = app.seconds
  self:drop_missing_images()
end

---@private
function Viewer:toggle()
  if self.play.time >= self.replay.time then self:seek(0) end
  self.is_playing, self.seconds = not self.is_playing, self.play.app.seconds
end

---@private
---@param direction 1|-1
function Viewer:skip(direction)
  self:seek(self.play.time + direction * SKIP_SECONDS * self.play.session.info.rate * core.FRAME)
end

--- Goes to the next or the previous start of a frame.
---@private
---@param direction 1|-1
function Viewer:step(direction)
  local frames = self.play.time / core.FRAME
  self.is_playing = false
  self:seek((direction > 0 and math.floor(frames) + 1 or math.ceil(frames) - 1) * core.FRAME)
end

---@private
---@param method "undo"|"redo"
function Viewer:step_piece(method)
  self.is_playing = false
  self.timeline[method](self.timeline)
  self:show()
end

---@private
---@param by 1|-1
function Viewer:change_speed(by)
  self.speed = math.max(1, math.min(#SPEEDS, self.speed + by))
end

--- The new game has a session of its own, so that leaving it comes back to this place.
---@private
function Viewer:take_over()
  local play = self.play
  if play.session.status ~= "playing" or self.replay.setup.match then
    return play.app:toast(strings.get("replay.cannot_take_over"))
  end
  local session = self:session()
  session:events(false)
  replays.play_to(session, self.replay, play.time)
  session:events(true)
  self.is_playing = false
  play.app:push(
    "play",
    replays.fresh_setup(self.replay.setup),
    { take_over = session, exit_label = "replay.back" }
  )
end

---@private
function Viewer:export()
  sharing.export(self.play.app, self.replay)
end

--- By shortcut, or else by `nav`, which a gamepad sends too: a method and its argument.
local COMMANDS = {
  accept = { "toggle" },
  left = { "skip", -1 },
  right = { "skip", 1 },
  up = { "change_speed", 1 },
  down = { "change_speed", -1 },
  page_up = { "step_piece", "undo" },
  page_down = { "step_piece", "redo" },
  [","] = { "step", -1 },
  ["."] = { "step", 1 },
  home = { "seek", 0 },
  ["end"] = { "seek", math.huge },
  t = { "take_over" },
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
  local play = self.play
  if play.state == "failed" then return false end
  local part, command = self.bar:event(event), COMMANDS[event.shortcut] or COMMANDS[event.nav]
  if event.nav == "back" then
    play.app:pop()
  elseif self.is_loaded and part then
    self:attempt(self.seek, part * self.replay.time)
  elseif self.is_loaded and command then
    self:attempt(self[command[1]], command[2])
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
  local session = self.play.session
  local status = not self.is_loaded and strings.get("replay.loading")
    or ("%s  ×%g"):format(
      strings.get(self.is_playing and "replay.title" or "game.paused"),
      SPEEDS[self.speed]
    )
  paint.text(status, w - 16, 22, { font = "bold", size = 15, color = "accent", align = "right" })
  if self.is_loaded then key_display.draw(session, w, h - page.FOOTER - SeekBar.HEIGHT) end
  self.bar:draw(math.max(session.time, 0), self.replay.time, session.info.rate, w, h)
  key_hints.draw({
    { "Space", strings.get("game.hint_pause"), button = "A" },
    { "horizontal", strings.get("replay.skip") },
    { "vertical", strings.get("replay.speed") },
    { "T", strings.get("replay.take_over"), button = "X" },
    { ", .", strings.get("replay.frame"), button = "LB RB" },
    { "pages", strings.get("replay.piece") },
    shortcuts.hint(self.play, "copy", strings.get("editor.copy")),
    { "Ctrl S", strings.get("replay.export"), button = "Y" },
    { "back", strings.get("common.back") },
  }, w, h)
end

return { new = new, order = 8 }
