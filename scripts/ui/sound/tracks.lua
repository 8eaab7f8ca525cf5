--- The music that a game or a theme names: its recordings, and its pieces for the synthesizer. A
--- piece is written out in the background, so that no frame waits for it.
local background = require("host.base.background")
local fault = require("host.base.fault")
local music = require("host.music")

---@class luamino.TrackEntry
---@field track luamino.Track?
---@field is_loading boolean?
---@field is_shipped boolean?

---@class luamino.Tracks
---@field private bank luamino.SoundBank
---@field private warn fun(message: string)
---@field private entries table<string, luamino.TrackEntry>
local Tracks = {}
Tracks.__index = Tracks

---@param bank luamino.SoundBank
---@param warn fun(message: string) told once of each piece that cannot be played
---@return luamino.Tracks
function Tracks.new(bank, warn)
  return setmetatable({ bank = bank, warn = warn, entries = {} }, Tracks)
end

--- A mod may name new music in every frame.
local MAX_ENTRIES = 32

---@private
---@param name string
---@return luamino.TrackEntry
function Tracks:load(name)
  if music.is_recording(name) then
    local sound = self.bank:get(name, "music")
    return { track = sound and { sound = sound } }
  end
  local ok, definition = fault.catch(music.read, name)
  if not ok then
    self.warn(definition.message)
    return {}
  end
  local entry = { is_loading = true, is_shipped = definition.script:find("^luamino/") ~= nil }
  background.add(function()
    local is_written, song = fault.catch(music.song, definition, background.pause)
    entry.track, entry.is_loading = is_written and song or nil, false
    if not is_written then self.warn(song.message) end
  end)
  return entry
end

---@param name string
---@return luamino.TrackEntry
function Tracks:get(name)
  if not self.entries[name] then
    local count = 0
    for _ in pairs(self.entries) do
      count = count + 1
    end
    if count == MAX_ENTRIES then self.entries = {} end
    self.entries[name] = self:load(name)
  end
  return self.entries[name]
end

--- Drops all but Luamino's own pieces, so that the files are read anew.
---@param playing luamino.Track?
---@return boolean had_it whether that track was dropped
function Tracks:forget(playing)
  local had_it = playing ~= nil and self.bank:holds(playing.sound)
  for name, entry in pairs(self.entries) do
    if not entry.is_shipped then
      had_it = had_it or playing ~= nil and entry.track == playing
      if entry.track then entry.track.sound:free() end
      self.entries[name] = nil
    end
  end
  return had_it
end

return Tracks
