--- The terminal's busy notice (see `host.base.busy`). While scripts hold up a frame, it keeps the
--- keys that arrive for the next one, and writes a notice over the top row.
local terminal = require("luamino.terminal")

---@class luamino.TerminalBusyNotice: luamino.BusyNotice
---@field private play luamino.TerminalPlay
---@field private decoder luamino.TerminalDecoder
---@field private events luamino.TerminalEvent[]
---@field private notice string? from `terminal.wait`
---@field private has_shown boolean?
local BusyNotice = {}
BusyNotice.__index = BusyNotice

---@param play luamino.TerminalPlay
---@param decoder luamino.TerminalDecoder
---@return luamino.TerminalBusyNotice
function BusyNotice.new(play, decoder)
  return setmetatable({ play = play, decoder = decoder, events = {} }, BusyNotice)
end

--- Whether a key pauses, suspends or quits.
---@private
---@param event luamino.TerminalEvent
---@return boolean
function BusyNotice:is_request(event)
  if event.type ~= "press" and event.type ~= "tap" then return false end
  if event.shortcut == "c" or event.shortcut == "z" then return true end
  local action = self.play.keymap.action[event.key or ""]
  return action == "pause" or event.key == "q" and not action
end

--- Heartbeats are far enough apart for a sequence that has not gone on to be the Escape key.
function BusyNotice:look()
  local bytes, notice = terminal.wait(0)
  local events = (bytes ~= "" or notice) and self.decoder:feed(bytes) or self.decoder:flush()
  table.move(events, 1, #events, #self.events + 1, self.events)
  if not self.notice or self.notice == "redraw" or notice == "quit" then
    self.notice = notice or self.notice
  end
  if self.notice and self.notice ~= "redraw" then return "request" end
  for _, event in ipairs(self.events) do
    if self:is_request(event) then return "request" end
  end
  return self.events[1] and "input" or nil
end

function BusyNotice:show(progress)
  local part = progress and (" %3d%%"):format(math.floor(progress * 100)) or ""
  terminal.write(("\27[H\27[0;7m Working...%s \27[0m"):format(part))
  self.has_shown = true
end

--- Whether the screen has been written on since the last call.
---@return boolean
function BusyNotice:take_shown()
  local has_shown = self.has_shown or false
  self.has_shown = false
  return has_shown
end

--- What has been kept since the last call.
---@return luamino.TerminalEvent[]
---@return string? notice
function BusyNotice:take_events()
  local events, notice = self.events, self.notice
  self.events, self.notice = {}, nil
  return events, notice
end

return BusyNotice
