--- The window's busy notice (see `host.base.busy`). While scripts hold up a frame, it keeps the
--- events that arrive for the next one, and shows the last one with a notice over it.
local appearance = require("ui.look.appearance")
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local system = require("luamino.system")
local theme = require("ui.look.theme")
local window = require("luamino.window")

---@class luamino.WindowBusyNotice: luamino.BusyNotice
---@field private app luamino.App
---@field private events luamino.InputEvent[]
---@field private notice? { progress: number?, stop_on: luamino.StopOn?, at: integer } as last shown
local BusyNotice = {}
BusyNotice.__index = BusyNotice

local WIDTH, HEIGHT, TOP, INSET = 320, 46, 12, 14

--- With no progress to show, a mark of this part of the bar sweeps to and fro.
local MARK, SWEEP_SECONDS = 0.25, 1.2

--- The notice stays for so many nanoseconds, or it would blink between one slow frame and the next.
local LINGER = 200000000

local INPUTS = { key = true, button = true, pointer = true, scroll = true, drop = true, pad = true }

---@param app luamino.App
---@return luamino.WindowBusyNotice
function BusyNotice.new(app)
  return setmetatable({ app = app, events = {} }, BusyNotice)
end

--- Whether an event is a press of Esc, or of what a gamepad pauses or goes back with.
---@private
---@param event luamino.InputEvent
---@return boolean
function BusyNotice:is_request(event)
  local play = self.app:top() --[[@as luamino.Play?]]
  local controls = play and play.name == "play" and play.state == "running" and play.controls
  if event.type == "pad" then
    return event.value == 1 and (event.control == "start" or event.control == "b" and not controls)
  end
  if event.type ~= "key" or not event.down or event.repeated then return false end
  return event.key == "escape" or controls and controls:action_of(event) == "pause" or false
end

--- All the events that have arrived and are yet to be taken.
---@return luamino.InputEvent[]
function BusyNotice:poll()
  local events = self.events
  for index = self.app.has_stopped and #events or 0, 1, -1 do
    if self:is_request(events[index]) then table.remove(events, index) end
  end
  self.app.has_stopped = false
  for event in window.poll do
    events[#events + 1] = event
  end
  return events
end

function BusyNotice:look()
  local done
  for _, event in ipairs(self:poll()) do
    if event.type == "close" or self:is_request(event) then return "request" end
    if INPUTS[event.type] and event.down ~= false then done = "input" end
  end
  return done
end

--- The events that have been kept, in their order and with their times.
---@return luamino.InputEvent[]
function BusyNotice:take_events()
  local events = self.events
  self.events = {}
  return events
end

---@private
---@param w number
function BusyNotice:draw_notice(w)
  local x, notice = (w - WIDTH) / 2, assert(self.notice)
  local length, y = WIDTH - 2 * INSET, TOP + HEIGHT - 12
  draw.rect(x, TOP, WIDTH, HEIGHT, theme.color.raised, theme.radius)
  draw.outline(x, TOP, WIDTH, HEIGHT, theme.color.accent, theme.radius, 1)
  local words =
    strings.get(notice.stop_on == "request" and "common.working_esc" or "common.working")
  paint.text(words, w / 2, TOP + 18, { size = 15, font = "bold", align = "center", width = length })
  local sweep = math.abs(system.now() / 1e9 / SWEEP_SECONDS % 2 - 1)
  local start, part = notice.progress and 0 or sweep * (1 - MARK), notice.progress or MARK
  draw.rect(x + INSET, y, length, 4, theme.color.background, 2)
  draw.rect(x + INSET + start * length, y, part * length, 4, theme.color.accent, 2)
end

function BusyNotice:show(progress, stop_on)
  local width, height, content_scale = window.metrics()
  local display = { width = width, height = height, content_scale = content_scale }
  local scale = appearance.scale(display, self.app.settings:get("scale"))
  self.notice = { progress = progress, stop_on = stop_on, at = system.now() }
  draw.over_last_frame(width, height, scale, theme.color.background, function()
    self:draw_notice(width / scale)
    window.present()
  end)
end

--- To be called when a frame has been drawn, before it is shown.
function BusyNotice:draw()
  if not self.notice or system.now() - self.notice.at > LINGER then return end
  self:draw_notice(self.app.width)
  self.app:animate()
end

return BusyNotice
